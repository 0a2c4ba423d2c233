#include "core/managers/collision/collision.h"

#include "core/platform.h"
#include "core/world/fetch.h"

enum { KEY_NO_CONTACT = KEY_DEAD | KEY_DISABLED | KEY_FREED };

void collision_check_groups(uint32_t *matrix, int a, int b, bool on) {
    matrix[a] = (matrix[a] & ~GR_GROUP(b)) | (on ? GR_GROUP(b) : 0);
    matrix[b] = (matrix[b] & ~GR_GROUP(a)) | (on ? GR_GROUP(a) : 0);
}

typedef enum contact_phase { CONTACT_ENTER, CONTACT_STAY, CONTACT_EXIT } contact_phase;

typedef struct contact {
    object *a, *b;
} contact;

static contact contact_of(const collision_manager *collision, uint64_t pair) {
    return (contact){collision->world->slots.at[pair >> 32],
                     collision->world->slots.at[(uint32_t)pair]};
}

static inline void tell(collision_manager *collision, contact_phase phase, object *self,
                        const object *other) {
    static const char *const names[] = {"collision_enter", "collision_stay", "collision_exit"};
    const class_info *type = world_type(collision->world, self);
    gr_contact_thunk thunk = phase == CONTACT_ENTER  ? type->code.collision_enter
                             : phase == CONTACT_STAY ? type->code.collision_stay
                                                     : type->code.collision_exit;
    if (!thunk) return;
    call outer = call_begin(collision->calls, type->plugin, names[phase], self->public.id);
    thunk(&self->public, object_fields(self), &other->public);
    call_end(collision->calls, outer);
}

static inline void announce(collision_manager *collision, contact_phase phase, contact c) {
    uint32_t change = phase == CONTACT_ENTER ? 1 : phase == CONTACT_EXIT ? UINT32_MAX : 0;
    c.a->public.contacts += change;
    c.b->public.contacts += change;
    if (change)
        call_note(collision->calls, phase == CONTACT_ENTER ? NOTE_ENTER : NOTE_EXIT,
                  .subject = c.a->public.id, .other = c.b->public.id);
    tell(collision, phase, c.a, c.b);
    tell(collision, phase, c.b, c.a);
}

// For two whose placed boxes overlap.
static inline bool shapes_overlap(const world *w, contact c) {
    return (object_is_upright_box(c.a) && object_is_upright_box(c.b)) ||
           the_platform->geometry_overlaps(w, c.a, c.b, NULL);
}

// Tells a pair what has become of it, and returns whether it is a contact from now on. Earlier
// callbacks may have disabled, unpaired or paused it since the broad phase ran.
static inline bool update_contact(collision_manager *collision, uint64_t pair, bool touched,
                                  bool boxes_overlap, const contact_report *said) {
    contact c = contact_of(collision, pair);
    const gr_object *a = &c.a->public, *b = &c.b->public;
    uint32_t paused = collision->frozen | collision->scene->state.paused;
    if ((paused >> a->group | paused >> b->group) & 1 && !a->dead && !b->dead) return touched;
    bool touches = boxes_overlap && !((a->key_ | b->key_) & KEY_NO_CONTACT) &&
                   collision->matrix[a->group] >> b->group & 1 &&
                   (said ? said->contact.touching : shapes_overlap(collision->world, c));
    if (touches)
        announce(collision, touched ? CONTACT_STAY : CONTACT_ENTER, c);
    else if (touched)
        announce(collision, CONTACT_EXIT, c);
    return touches;
}

// A pair has spare bits above each slot. Merging uses two to say which lists it was in.
static const uint64_t TOUCHED = 1ULL << 63, OVERLAPS = 1ULL << 62, PAIR = (1ULL << 62) - 1;

static void merge_pairs(pair_array before, pair_array now, pair_array *merged) {
    size_t count = 0;
    for (size_t i = 0, j = 0; i < before.count || j < now.count; count++) {
        uint64_t old_pair = i < before.count ? before.at[i] : PAIR;
        uint64_t new_pair = j < now.count ? now.at[j] : PAIR;
        bool touched = old_pair <= new_pair, overlaps = new_pair <= old_pair;
        array_reserve(merged, count + 1);
        merged->at[count] =
            (touched ? old_pair : new_pair) | touched * TOUCHED | overlaps * OVERLAPS;
        i += touched;
        j += overlaps;
    }
    merged->count = count;
}

// A pair's objects are anywhere in memory, and waiting for them would cost more than most callbacks
// do. So the slots of a later pair are fetched now, and the objects of one whose slots have come.
enum { CACHE_LINE = 64, FIELDS_FETCHED = 32 };

FETCH fetch_ahead(const collision_manager *collision, const uint64_t *pairs) {
    __builtin_prefetch(&collision->world->slots.at[(uint32_t)pairs[FETCH_FAR]]);
    contact soon = contact_of(collision, pairs[FETCH_NEAR] & PAIR);
    for (size_t line = 0; line < 3; line++) {
        size_t offset = line < 2 ? line * CACHE_LINE : sizeof(object) + FIELDS_FETCHED - 1;
        __builtin_prefetch((char *)soon.a + offset);
        __builtin_prefetch((char *)soon.b + offset);
    }
}

void collision_update(collision_manager *collision) {
    the_platform->broad_phase_run(&collision->broad, collision->matrix);
    collision->reports.is_open = false;
    the_platform->broad_phase_add_reports(&collision->reports, collision->world, &collision->broad);
    merge_pairs(collision->contacts, collision->broad.pairs, &collision->merged);
    pair_array pairs = collision->merged;
    const contact_report *reports = collision->reports.sorted.at;
    size_t kept = 0, unheard = collision->reports.sorted.count;
    for (size_t i = 0; i < pairs.count; i++) {
        if (i + FETCH_FAR < pairs.count) fetch_ahead(collision, pairs.at + i);
        const uint64_t marked = pairs.at[i];
        pairs.at[kept] = marked & PAIR;
        const contact_report *said = unheard && reports->pair == (marked & PAIR) ? reports++ : NULL;
        unheard -= said != NULL;
        kept += update_contact(collision, marked & PAIR, marked & TOUCHED, marked & OVERLAPS, said);
    }
    collision->reports.sorted.count = 0;
    pairs.count = kept;
    collision->merged = collision->contacts;
    collision->contacts = pairs;
}

bool collision_end_some(collision_manager *collision,
                        bool (*leaves)(const object *self, const void *context),
                        const void *context) {
    pair_array *contacts = &collision->contacts;
    size_t kept = 0;
    for (size_t i = 0; i < contacts->count; i++) {
        contact c = contact_of(collision, contacts->at[i]);
        if (!leaves || leaves(c.a, context) || leaves(c.b, context))
            announce(collision, CONTACT_EXIT, c);
        else
            contacts->at[kept++] = contacts->at[i];
    }
    const bool any = kept < contacts->count;
    contacts->count = kept;
    return any;
}

void collision_end_scene(collision_manager *collision) {
    collision_end_some(collision, NULL, NULL);
}

void collision_free(collision_manager *collision) {
    array_free(&collision->contacts);
    array_free(&collision->merged);
    side_free(&collision->tracks.entries);
    report_free(&collision->reports);
    the_platform->broad_phase_free(&collision->broad);
    the_platform->space_free(&collision->space);
    array_free(&collision->space.moved);
}

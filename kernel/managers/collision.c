#include "managers/collision.h"

#include "managers/game.h"

#include <float.h>
#include <math.h>

enum { KEY_UNTOUCHABLE = KEY_DEAD | KEY_DISABLED | KEY_FREED };

void collision_check_groups(collision_manager *collision, int a, int b, bool on) {
    collision->matrix[a] = (collision->matrix[a] & ~GR_GROUP(b)) | (on ? GR_GROUP(b) : 0);
    collision->matrix[b] = (collision->matrix[b] & ~GR_GROUP(a)) | (on ? GR_GROUP(a) : 0);
}

static void report_lost(game *g, const object *self) {
    const class_info *type = world_type(&g->world, self);
    call outer = call_begin(&g->calls, type->plugin, NULL, self->public.id);
    call_mistake(&g->calls,
                 "a %s has a position or a collider that is NaN or infinite, so it cannot be drawn "
                 "or touched",
                 type->name);
    call_end(&g->calls, outer);
}

// Writes the object's collider, or zero, and returns whether it has one.
static inline bool find_box(game *g, const object *self, box *found) {
    const gr_object *o = &self->public;
    float x = o->pos.x + o->collider.offset.x, half_width = o->collider.size.x / 2;
    float y = o->pos.y + o->collider.offset.y, half_height = o->collider.size.y / 2;
    box made = {x - half_width, y - half_height, x + half_width, y + half_height};
    bool finite = fabsf(made.right - made.left) + fabsf(made.bottom - made.top) <= FLT_MAX;
    bool solid = finite && made.left < made.right && made.top < made.bottom;
    if (!finite) report_lost(g, self);
    *found = solid ? made : (box){0};
    return solid;
}

void collision_place(game *g, object *self) {
    find_box(g, self, &self->placed);
    space_moved(&g->collision.space, self);
}

static void place_group(game *g, const group *members, bool paired) {
    const world *w = &g->world;
    broad_phase *broad = &g->collision.broad;
    const bool keeps = g->collision.queried;
    const object *end = group_end(members);
    for (object *self = group_first(members); self != end; self = world_step(w, self)) {
        uint32_t key = self->public.key_;
        if (key & (KEY_DEAD | KEY_FREED) || !world_type(w, self)->plugin) continue;
        box found;
        bool solid = find_box(g, self, &found);
        if (keeps) self->placed = found;
        if (solid && paired && !(key & KEY_DISABLED))
            *array_push(&broad->entries) = (broad_entry){found, broad_tag(self)};
    }
}

void collision_place_all(game *g) {
    collision_manager *collision = &g->collision;
    collision->frozen = g->scene.state.paused;
    collision->broad.entries.count = 0;
    space_invalidate(&collision->space);
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        bool paired = !(collision->frozen >> i & 1) && collision->matrix[i] & ~collision->frozen;
        if (paired || collision->queried || !collision->lean)
            place_group(g, &g->world.groups[i], paired);
    }
}

typedef enum contact_phase { CONTACT_ENTER, CONTACT_STAY, CONTACT_EXIT } contact_phase;

typedef struct contact {
    object *a, *b;
} contact;

static contact contact_of(const game *g, uint64_t pair) {
    return (contact){g->world.slots.at[pair >> 32], g->world.slots.at[(uint32_t)pair]};
}

static inline void tell(game *g, contact_phase phase, object *self, const object *other) {
    static const char *const names[] = {"collision_enter", "collision_stay", "collision_exit"};
    const class_info *type = world_type(&g->world, self);
    gr_contact_thunk thunk = phase == CONTACT_ENTER  ? type->code.collision_enter
                             : phase == CONTACT_STAY ? type->code.collision_stay
                                                     : type->code.collision_exit;
    if (!thunk) return;
    call outer = call_begin(&g->calls, type->plugin, names[phase], self->public.id);
    thunk(&self->public, object_fields(self), &other->public);
    call_end(&g->calls, outer);
}

static inline void announce(game *g, contact_phase phase, contact c) {
    uint32_t change = phase == CONTACT_ENTER ? 1 : phase == CONTACT_EXIT ? UINT32_MAX : 0;
    c.a->public.contacts += change;
    c.b->public.contacts += change;
    tell(g, phase, c.a, c.b);
    tell(g, phase, c.b, c.a);
}

// Tells a pair what has become of it, and returns whether it is a contact from now on. Earlier
// callbacks may have disabled, unpaired or paused it since the broad phase ran.
static inline bool settle_pair(game *g, uint64_t pair, bool touched, bool overlaps) {
    contact c = contact_of(g, pair);
    const gr_object *a = &c.a->public, *b = &c.b->public;
    uint32_t paused = g->collision.frozen | g->scene.state.paused;
    if ((paused >> a->group | paused >> b->group) & 1 && !a->dead && !b->dead) return touched;
    bool touches = overlaps && !((a->key_ | b->key_) & KEY_UNTOUCHABLE) &&
                   g->collision.matrix[a->group] >> b->group & 1;
    if (touches)
        announce(g, touched ? CONTACT_STAY : CONTACT_ENTER, c);
    else if (touched)
        announce(g, CONTACT_EXIT, c);
    return touches;
}

void collision_update(game *g) {
    collision_manager *collision = &g->collision;
    broad_phase_run(&collision->broad, collision->matrix, &collision->overlaps);
    const pair_array before = collision->contacts, now = collision->overlaps;
    pair_array *lasting = &collision->lasting;
    lasting->count = 0;
    for (size_t i = 0, j = 0; i < before.count || j < now.count;) {
        uint64_t old_pair = i < before.count ? before.at[i] : UINT64_MAX;
        uint64_t new_pair = j < now.count ? now.at[j] : UINT64_MAX;
        bool touched = old_pair <= new_pair, overlaps = new_pair <= old_pair;
        uint64_t pair = touched ? old_pair : new_pair;
        i += touched;
        j += overlaps;
        if (settle_pair(g, pair, touched, overlaps)) *array_push(lasting) = pair;
    }
    collision->contacts = *lasting;
    *lasting = before;
}

void collision_end_types(game *g, const bool *leaving) {
    pair_array *contacts = &g->collision.contacts;
    size_t kept = 0;
    for (size_t i = 0; i < contacts->count; i++) {
        contact c = contact_of(g, contacts->at[i]);
        if (!leaving || leaving[c.a->public.key_ & KEY_TYPE] ||
            leaving[c.b->public.key_ & KEY_TYPE])
            announce(g, CONTACT_EXIT, c);
        else
            contacts->at[kept++] = contacts->at[i];
    }
    contacts->count = kept;
}

void collision_end_scene(game *g) { collision_end_types(g, NULL); }

void collision_free(collision_manager *collision) {
    array_free(&collision->contacts);
    array_free(&collision->overlaps);
    array_free(&collision->lasting);
    broad_phase_free(&collision->broad);
    space_free(&collision->space);
}

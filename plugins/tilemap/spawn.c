#include "spawn.h"

#include "../common/argument.h"
#include "../common/shelf.h"
#include "collider.h"
#include "kept.h"
#include "late.h"
#include "notes.h"
#include "patch.h"
#include "world.h"

#include <stdlib.h>

static Spawned *spawned_at(const placed *p, int index) {
    return gr_list_at(Spawned, p->state->spawned, index);
}

static int compare_number(const void *number, const void *item) {
    int64_t a = *(const int64_t *)number, b = ((const Spawned *)item)->number;
    return (a > b) - (a < b);
}

const Spawned *spawn_find(const placed *p, int64_t number) {
    int count = p->state && number ? gr_list_count(p->state->spawned) : 0;
    return count
               ? bsearch(&number, spawned_at(p, 0), (size_t)count, sizeof(Spawned), compare_number)
               : NULL;
}

gr_id spawn_id_of(const placed *p, int64_t number) {
    const Spawned *found = spawn_find(p, number);
    return found ? found->id : gr_no_id();
}

// Objects ask in the order of their creation, so the search goes on from the last that was found.
const Spawned *spawn_record_of(const placed *p, gr_id id) {
    static int last;
    int count =
        p->state && !p->map->is_world && !gr_is_null(id) ? gr_list_count(p->state->spawned) : 0;
    const Spawned *all = count ? spawned_at(p, 0) : NULL;
    for (int tried = 0, i = last < count ? last : 0; tried < count; tried++, i = (i + 1) % count)
        if (gr_same(all[i].id, id)) return &all[last = i];
    return NULL;
}

const Spawned *spawn_record_anywhere(gr_id id, placed *in) {
    *in = placed_find(gr_owner_of(id));
    const Spawned *found = spawn_record_of(in, id);
    gr_id *ids = NULL;
    for (int i = found ? 0 : placed_list(&ids, &(int){0}); i-- && !found;) {
        *in = placed_find(ids[i]);
        found = spawn_record_of(in, id);
    }
    free(ids);
    return found;
}

const thing *spawn_source_of(gr_id id, placed *in) {
    *in = placed_find(gr_owner_of(id));
    const Spawned *found = spawn_record_of(in, id);
    return found ? map_thing(in->map, found->number) : NULL;
}

static void warn_of_type(const placed *p, const thing *t) {
    const char *types[MAP_GUESSES_MAX];
    int count = 0;
    while (count < MAP_GUESSES_MAX && (types[count] = gr_registered(GR_ROLE_TYPE, count))) count++;
    asset_warn(&p->map->file, "object %d: no object type \"%.64s\"%s", t->number, t->class,
               gr_guess(t->class, types, count));
}

static gr_id create(const placed *p, const thing *t) {
    if (!type_exists(t->class)) {
        late_miss_type(t->class);
        if (!t->needs_no_type) warn_of_type(p, t);
        return gr_no_id();
    }
    gr_id id = kept_take_back(p, t);
    if (gr_is_null(id))
        id = gr_create((gr_spawn){.type = t->class,
                                  .name = *t->name ? t->name : NULL,
                                  .owner = p->id,
                                  .pos = gr_add(p->pos, thing_centre(p->map, t)),
                                  .scale = thing_size(p->map, t)});
    if (t->is_shaped && gr_alive(id)) collider_give(p->map, t, id);
    if (t->is_turned && gr_alive(id)) gr_set_angle(id, t->angle);
    return id;
}

// One turn of bringing a map's objects in line.
typedef struct revision {
    const placed *placed;
    bool is_edited; ///< the file is another than it was
    bool is_late;   ///< something is due; see late.h
    bool *is_new;   ///< for each that the map has spawned
} revision;

static void mend_references(const revision *r, const thing *t, gr_id id) {
    const placed *p = r->placed;
    for (int i = 0; i < t->properties.count; i++) {
        const property *each = &t->properties.at[i];
        int64_t number = each->value.as.i;
        if (!spawn_refers(id, each) || number <= 0 || number > INT32_MAX) continue;
        const Spawned *other = spawn_find(p, number);
        if (other ? r->is_new[other - spawned_at(p, 0)]
                  : r->is_late && late_thing_is_due(p->map, (int)number))
            spawn_set_field(p, t, id, each);
    }
}

// One that never came to be gets another try, if the file or the game's types have changed.
static bool is_current(const revision *r, const Spawned *made) {
    const thing *now = map_thing(r->placed->map, made->number);
    if (!now || thing_digest(now) != made->digest) return false;
    if (r->is_late && late_thing_is_due(r->placed->map, made->number)) return false;
    return !gr_is_null(made->id) || !type_exists(now->class) ||
           !(r->is_edited || late_type_is_due(now->class));
}

// As a key is when it has been collected.
static bool is_taken(const placed *p, gr_id id) {
    return !gr_is_null(id) && !gr_is_away(id) &&
           (!gr_alive(id) || !gr_read(id)->enabled || !gr_same(gr_owner_of(id), p->id));
}

// A designer who edits an object while the game runs wants to see it, whatever has become of it.
static bool stays(const revision *r, Spawned *made) {
    const placed *p = r->placed;
    if (is_current(r, made)) return true;
    const thing *now = map_thing(p->map, made->number);
    if (!now || !*now->class) return false;
    if (gr_is_away(made->id)) {
        made->digest = 0;
        p->state->digest = digest_while_waiting(p->map);
        return true;
    }
    if (!is_taken(p, made->id) || late_thing_is_edited_live(p->map, made->number)) return false;
    made->digest = thing_digest(now);
    return true;
}

static void delete_changed(const revision *r) {
    const placed *p = r->placed;
    int kept = 0;
    for (int i = gr_list_count(p->state->spawned); i--;) {
        if (stays(r, spawned_at(p, i))) continue;
        gr_id id = spawned_at(p, i)->id;
        int owned = gr_owned(id, NULL, 0);
        if (gr_delete(id) && owned)
            gr_log("\"%s\" has changed in the map, so it is deleted with the %d that it owns",
                   gr_name_of(id), owned);
        spawned_at(p, i)->number = 0;
    }
    for (int i = 0; i < gr_list_count(p->state->spawned); i++)
        if (spawned_at(p, i)->number) *spawned_at(p, kept++) = *spawned_at(p, i);
    if (kept < gr_list_count(p->state->spawned)) gr_list_resize(p->state->spawned, kept);
}

// Returns how many the map has now.
static int create_missing(const revision *r) {
    const placed *p = r->placed;
    int count = 0;
    for (int i = 0; i < p->map->thing_count; i++) {
        const thing *t = p->map->things[i];
        if (!*t->class) continue;
        r->is_new[count] =
            count == gr_list_count(p->state->spawned) || spawned_at(p, count)->number != t->number;
        if (r->is_new[count]) {
            Spawned made = {create(p, t), thing_digest(t), t->number};
            *gr_list_insert(Spawned, p->state->spawned, count) = made;
        }
        count++;
    }
    return count;
}

static void revise(placed *p, bool is_late) {
    const map *m = p->map;
    placed_renumber(p);
    MapNote *note = is_late ? notes_find(p->id) : NULL;
    if (note) note->caught_up = gr_frame() + 1;
    if (p->state->no_objects || !m->loaded || m->is_world) return;
    const bool waits = p->state->digest == digest_while_waiting(m);
    revision r = {p, !waits && p->state->digest != m->digest, is_late, NULL};
    if (!r.is_edited && !is_late && !(waits && placed_has_returned(p))) return;
    p->state->digest = m->digest;
    delete_changed(&r);
    r.is_new = shelf_alloc((size_t)m->thing_count, sizeof *r.is_new);
    int count = create_missing(&r);
    gr_pause_watchdog(); // None of the game's code runs here.
    for (int i = 0; i < count; i++) {
        gr_id id = spawned_at(p, i)->id;
        const thing *t = map_thing(m, spawned_at(p, i)->number);
        if (!gr_alive(id)) continue;
        if (r.is_new[i] || is_late)
            spawn_set_fields(p, t, id, r.is_new[i] ? NULL : late_field_is_due);
        if (!r.is_new[i]) mend_references(&r, t, id);
    }
    gr_resume_watchdog();
    for (int i = 0; i < count; i++)
        if (r.is_new[i]) gr_send(spawned_at(p, i)->id, "gr.placed", p->id);
    free(r.is_new);
}

// Disabled maps get their share too, since nothing is due twice.
static void catch_up(map *m, bool again) {
    late_note_map(m);
    if (!late_begin(again)) return;
    gr_id *ids = NULL;
    int count = placed_list(&ids, &(int){0});
    for (int i = 0; i < count; i++) {
        placed each = placed_find(ids[i]);
        revise(&each, true);
    }
    free(ids);
    late_end();
}

// Objects that came with a save were made in another run, which knew what they lack.
static void note_misses(const placed *p) {
    p->map->is_checked = true;
    for (int i = 0; i < gr_list_count(p->state->spawned); i++) {
        gr_id id = spawned_at(p, i)->id;
        const thing *t = map_thing(p->map, spawned_at(p, i)->number);
        if (t && gr_is_null(id) && !type_exists(t->class)) late_miss_type(t->class);
        for (int j = 0; t && gr_alive(id) && j < t->properties.count; j++) {
            const property *each = &t->properties.at[j];
            if (!strchr(each->name, '[') && !gr_field_kind(id, each->name))
                late_miss_field(id, t->class, each);
        }
    }
}

static void catch_up_after_absence(placed *p) {
    const MapNote *note = notes_find(p->id);
    if (!note || !late_begin_since(note->caught_up)) return;
    revise(p, true);
    late_end();
}

void spawn_sync(placed *p) {
    if (p->map->is_world) {
        world_sync(p, false);
        return;
    }
    catch_up_after_absence(p);
    catch_up(p->map, false);
    revise(p, false);
    if (!p->map->is_checked) note_misses(p);
    patch_note(p);
}

static void inherit(const placed *heir, placed from) {
    placed_inherit(heir, &from);
    gr_enable(heir->id, gr_read(from.id)->enabled);
    for (int i = 0; i < gr_list_count(from.state->spawned); i++) {
        const Spawned made = *spawned_at(&from, i);
        if (!is_taken(&from, made.id)) continue;
        *gr_list_push(Spawned, heir->state->spawned) = made;
        if (!gr_alive(made.id) || !gr_same(gr_owner_of(made.id), from.id)) continue;
        gr_set_owner(made.id, heir->id);
        gr_teleport(made.id, gr_add(gr_read(made.id)->pos, gr_sub(heir->pos, from.pos)));
    }
}

gr_id spawn_map(gr_map asked, gr_id owner, const char *name, gr_id former) {
    char file[sizeof((Tilemap *)0)->file] = "";
    if (!asked.file) gr_warn("gr_map_create is given no file");
    argument_keep_text(file, asked.file, "the name of the map");
    if (!gr_may_change("gr_map_create")) return gr_no_id();
    // What is due is for the maps that are there already.
    if (*file) catch_up(map_get(file, false), true);
    gr_id id =
        gr_create((gr_spawn){.type = TILEMAP_TYPE, .name = name, .owner = owner, .pos = asked.pos});
    Tilemap *state = gr_fields(Tilemap, id);
    if (!state) return id;
    memcpy(state->file, file, sizeof file);
    state->layer = asked.layer;
    state->no_objects = asked.no_objects;
    placed p = placed_find(id);
    if (placed_find(former).state) inherit(&p, placed_find(former));
    p = placed_find(id);
    spawn_sync(&p);
    return id;
}

#include "kept.h"

#include "../common/pile.h"
#include "spawn.h"

#include <inttypes.h>

typedef struct adoption {
    gr_id map, object;
    int number;
} adoption;

static PILE(adoption) adoptions;

flaw kept_line(const placed *p, const thing *t, gr_id id, bool is_new) {
    const gr_object *object = is_new ? gr_read(id) : NULL;
    flaw place = {0}, line = {0};
    if (is_new)
        flawed(&place, " %.9g %.9g", object ? object->pos.x : 0, object ? object->pos.y : 0);
    flawed(&line, "map-keep %" PRIu64 " %d %" PRIu64 " %" PRIu64 "%s", p->id.bits, t->number,
           thing_digest(t), id.bits, place.text);
    return line;
}

static bool is_stray(gr_id id, const thing *t) {
    return gr_alive(id) && strcmp(gr_variant_of(id), t->class) == 0 &&
           !spawn_record_anywhere(id, &(placed){0});
}

// When time runs again with an object more in the map, later objects get other ids than they had.
static gr_id find_stray(gr_id id, const thing *t, gr_vec2 pos) {
    const gr_filter like = {.type = t->class};
    int count = gr_repeating() ? gr_count(like) : 0;
    gr_id *ids = shelf_alloc((size_t)count + 1, sizeof *ids),
          found = is_stray(id, t) ? id : gr_no_id();
    if (count) count = gr_find_all(like, ids, count);
    for (int i = 0; i < count; i++) {
        const gr_vec2 at = gr_read(ids[i])->pos;
        if (at.x == pos.x && at.y == pos.y && is_stray(ids[i], t)) found = ids[i];
    }
    free(ids);
    return found;
}

static void adopt(const placed *p, Spawned record) {
    int index = gr_list_count(p->state->spawned);
    while (index && gr_list_at(Spawned, p->state->spawned, index - 1)->number > record.number)
        index--;
    *gr_list_insert(Spawned, p->state->spawned, index) = record;
    gr_set_owner(record.id, p->id);
    gr_send(record.id, "gr.placed", p->id);
    *pile_push(&adoptions) = (adoption){p->id, record.id, record.number};
}

const char *kept_command(int count, const char *const *words) {
    if (count != 5 && count != 7) return "write map-keep MAP NUMBER DIGEST OBJECT [X Y]";
    const placed p = placed_find((gr_id){strtoull(words[1], NULL, 10)});
    const long number = strtol(words[2], NULL, 10);
    const thing *t = map_thing(p.map, number);
    if (!t || !*t->class) return NULL; // A replay may meet another file.
    const Spawned kept = {{strtoull(words[4], NULL, 10)}, strtoull(words[3], NULL, 10), t->number};
    Spawned *made = (Spawned *)spawn_find(&p, number);
    if (made && gr_same(made->id, kept.id)) made->digest = kept.digest;
    p.state->digest = 0; // By the next look, the file may be as it was before the write.
    if (count == 5) return NULL;
    const gr_id stray =
        find_stray(kept.id, t, gr_xy(strtof(words[5], NULL), strtof(words[6], NULL)));
    if (made)
        gr_delete(stray);
    else if (!gr_is_null(stray))
        adopt(&p, (Spawned){stray, kept.digest, kept.number});
    return NULL;
}

gr_id kept_take_back(const placed *p, const thing *t) {
    for (int i = adoptions.count; i--;) {
        const adoption *a = &adoptions.at[i];
        if (!gr_same(a->map, p->id) || a->number != t->number || !is_stray(a->object, t)) continue;
        gr_set_owner(a->object, p->id);
        gr_teleport(a->object, gr_add(p->pos, thing_centre(p->map, t)));
        return a->object;
    }
    return gr_no_id();
}

void kept_free(void) { pile_free(&adoptions); }

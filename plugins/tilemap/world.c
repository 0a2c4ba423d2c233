#include "world.h"

#include "../common/pile.h"
#include "folder.h"
#include "notes.h"
#include "spawn.h"

#include <stdlib.h>

static Spawned *part_at(const placed *p, int index) {
    return gr_list_at(Spawned, p->state->spawned, index);
}

static gr_id create_part(const placed *p, const world_part *part, gr_id former) {
    const char *name = folder_leaf(part->file);
    gr_map asked = {
        part->file, gr_add(p->pos, part->pos), p->state->layer, p->state->no_objects, {0}};
    return spawn_map(asked, p->id, *name && strlen(name) <= GR_NAME_MAX ? name : NULL, former);
}

// A map that the world had before an edit.
typedef struct former_part {
    Spawned spawned;
    uint64_t file; ///< the digest of its name
    bool is_matched;
} former_part;

static former_part *list_former(const placed *p, int count) {
    former_part *all = shelf_alloc((size_t)count, sizeof *all);
    const MapNote *note = notes_find(p->id);
    for (int i = 0; i < count; i++) {
        const Tilemap *state = placed_find(part_at(p, i)->id).state;
        all[i] = (former_part){*part_at(p, i), state ? name_digest(state->file) : 0, false};
        if (note && i < gr_list_count(note->files))
            all[i].file = *gr_list_at(uint64_t, note->files, i);
    }
    return all;
}

// A file may be listed twice, so those that have not moved come first.
static former_part **match(const map *m, former_part *former, int count) {
    former_part **matches = shelf_alloc((size_t)m->part_count, sizeof *matches);
    for (int has_moved = 0; has_moved < 2; has_moved++) {
        for (int i = 0; i < m->part_count; i++) {
            const uint64_t sought =
                has_moved ? name_digest(m->parts[i].file) : part_digest(&m->parts[i]);
            for (former_part *f = former; !matches[i] && f < former + count; f++)
                if (!f->is_matched && (has_moved ? f->file : f->spawned.digest) == sought)
                    (matches[i] = f)->is_matched = true;
        }
    }
    return matches;
}

static bool holds(const placed *p, gr_vec2 point) {
    return cell_box_holds(p->map->box, grid_cell_at(&p->map->grid, gr_sub(point, p->pos)));
}

typedef PILE(gr_id) id_pile;

static void add_owned(id_pile *ids, gr_id owner) {
    const int count = gr_owned(owner, NULL, 0);
    if (count <= 0) return;
    pile_reserve(ids, ids->count + count);
    ids->count += gr_owned(owner, ids->at + ids->count, count);
}

void world_shift(gr_id id, gr_vec2 by) {
    if (by.x == 0 && by.y == 0) return;
    id_pile all = {0};
    *pile_push(&all) = id;
    for (int i = 0; i < all.count; i++) {
        const gr_id next = all.at[i];
        if (!gr_attachment_of(next).attached) gr_teleport(next, gr_add(gr_read(next)->pos, by));
        add_owned(&all, next);
    }
    pile_free(&all);
}

// A hero may belong to the map that it began in, and be in another.
static void shift_part(gr_id id, gr_vec2 pos) {
    const placed part = placed_find(id);
    id_pile owned = {0};
    add_owned(&owned, id);
    for (int i = 0; i < owned.count; i++)
        if (holds(&part, gr_read(owned.at[i])->pos))
            world_shift(owned.at[i], gr_sub(pos, part.pos));
    pile_free(&owned);
    gr_teleport(id, pos);
}

static Spawned place_part(const placed *p, const world_part *part, const former_part *former,
                          bool shifts) {
    const Spawned was = former ? former->spawned : (Spawned){.digest = 0};
    const uint64_t digest = part_digest(part);
    if (was.digest == digest) return was;
    if (gr_is_away(was.id)) {
        p->state->digest = digest_while_waiting(p->map);
        return (Spawned){was.id, 0, 0};
    }
    if (!gr_is_null(was.id) && !gr_alive(was.id)) return (Spawned){was.id, digest, 0};
    if (shifts && placed_find(was.id).state) {
        shift_part(was.id, gr_add(p->pos, part->pos));
        return (Spawned){was.id, digest, 0};
    }
    const gr_id made = create_part(p, part, was.id);
    gr_delete(was.id);
    return (Spawned){made, digest, 0};
}

static void note_files(const placed *p) {
    const MapNote *note = notes_obtain(p->id);
    if (!note) return;
    gr_list_resize(note->files, 0);
    for (int i = 0; i < p->map->part_count; i++)
        *gr_list_push(uint64_t, note->files) = name_digest(p->map->parts[i].file);
}

void world_sync(const placed *p, bool shifts) {
    const map *m = p->map;
    if (p->state->digest == m->digest && !notes_find(p->id)) note_files(p);
    if (p->state->digest == m->digest ||
        (p->state->digest == digest_while_waiting(m) && !placed_has_returned(p)))
        return;
    if (placed_find(gr_owner_of(p->id)).map->is_world) {
        asset_warn(&m->file, "a world cannot be a part of a world");
        return;
    }
    p->state->digest = m->digest;
    const int count = gr_list_count(p->state->spawned);
    former_part *former = list_former(p, count), **matches = match(m, former, count);
    gr_list_resize(p->state->spawned, 0);
    for (int i = 0; i < m->part_count; i++) {
        const Spawned part = place_part(p, &m->parts[i], matches[i], shifts);
        *gr_list_push(Spawned, p->state->spawned) = part;
    }
    for (int i = 0; i < count; i++)
        if (!former[i].is_matched) gr_delete(former[i].spawned.id);
    note_files(p);
    free(matches);
    free(former);
}

static span cells_of(const placed *p) {
    return span_moved(grid_span(&p->map->grid, p->map->box), p->pos);
}

static int count_parts(const placed *p) {
    return p->map->is_world ? gr_list_count(p->state->spawned) : 0;
}

// Of one that is away, the world's file tells where it is.
static placed living_part(const placed *p, int index) {
    gr_id id = part_at(p, index)->id;
    if (gr_is_away(id) && index < p->map->part_count) {
        const world_part *part = &p->map->parts[index];
        return (placed){
            .id = id, .map = map_get(part->file, false), .pos = gr_add(p->pos, part->pos)};
    }
    return placed_find(gr_alive(id) ? id : gr_no_id());
}

span world_bounds(const placed *p) {
    span all = span_none;
    for (int i = 0; i < count_parts(p); i++) {
        placed part = living_part(p, i);
        if (part.map->loaded) all = span_join(all, cells_of(&part));
    }
    return all.min.x <= all.max.x ? all : cells_of(p);
}

gr_id world_map_at(gr_id id, gr_vec2 point) {
    placed p = placed_find(id);
    for (int i = count_parts(&p); i--;) {
        placed part = living_part(&p, i);
        if (holds(&part, point)) return part.id;
    }
    return holds(&p, point) ? id : gr_no_id();
}

#include "world.h"

#include "../common/shelf.h"
#include "folder.h"
#include "spawn.h"

#include <stdlib.h>

static Spawned *part_at(const placed *p, int index) {
    return gr_list_at(Spawned, p->state->spawned, index);
}

static gr_id create_part(const placed *p, const world_part *part) {
    const char *name = folder_leaf(part->file);
    gr_map asked = {
        part->file, gr_add(p->pos, part->pos), p->state->layer, p->state->no_objects, {0}};
    return spawn_map(asked, p->id, *name && strlen(name) <= GR_NAME_MAX ? name : NULL);
}

// Takes the one with that digest out of `former`, or else gives one with a number.
static Spawned take(Spawned *former, int count, uint64_t digest) {
    for (int i = 0; i < count; i++) {
        if (former[i].digest != digest || former[i].number) continue;
        Spawned found = former[i];
        former[i].number = 1;
        return found;
    }
    return (Spawned){.digest = digest, .number = 1};
}

void world_sync(const placed *p) {
    const map *m = p->map;
    if (p->state->digest == m->digest) return;
    if (placed_find(gr_owner_of(p->id)).map->is_world) {
        asset_warn(&m->file, "a world cannot be a part of a world");
        return;
    }
    p->state->digest = m->digest;
    int count = gr_list_count(p->state->spawned);
    Spawned *former = shelf_alloc((size_t)count, sizeof *former);
    for (int i = 0; i < count; i++)
        former[i] = (Spawned){part_at(p, i)->id, part_at(p, i)->digest, 0};
    gr_list_resize(p->state->spawned, 0);
    for (int i = 0; i < m->part_count; i++) {
        Spawned part = take(former, count, part_digest(&m->parts[i]));
        if (part.number) part = (Spawned){create_part(p, &m->parts[i]), part.digest, 0};
        *gr_list_push(Spawned, p->state->spawned) = part;
    }
    for (int i = 0; i < count; i++)
        if (!former[i].number) gr_delete(former[i].id);
    free(former);
}

static span cells_of(const placed *p) {
    return span_moved(grid_span(&p->map->grid, p->map->box), p->pos);
}

static int count_parts(const placed *p) {
    return p->map->is_world ? gr_list_count(p->state->spawned) : 0;
}

static placed living_part(const placed *p, int index) {
    gr_id id = part_at(p, index)->id;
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

static bool holds(const placed *p, gr_vec2 point) {
    return cell_box_holds(p->map->box, grid_cell_at(&p->map->grid, gr_sub(point, p->pos)));
}

gr_id world_map_at(gr_id id, gr_vec2 point) {
    placed p = placed_find(id);
    for (int i = count_parts(&p); i--;) {
        placed part = living_part(&p, i);
        if (holds(&part, point)) return part.id;
    }
    return holds(&p, point) ? id : gr_no_id();
}

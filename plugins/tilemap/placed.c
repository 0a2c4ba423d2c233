#include "placed.h"

#include "../common/shelf.h"
#include "notes.h"

#include <stdlib.h>

static numbering former_numbering(const MapNote *note, const map *m) {
    const int count = note && m->loaded && note->numbering != m->numbering_digest
                          ? gr_list_count(note->tilesets)
                          : 0;
    return (numbering){count ? gr_list_at(TileNumbers, note->tilesets, 0) : NULL, count};
}

placed placed_find(gr_id id) {
    static map empty = {.grid = {.width = 1, .height = 1}};
    Tilemap *state = gr_fields(Tilemap, id);
    if (!state) return (placed){.map = &empty};
    state->file[sizeof state->file - 1] = '\0';
    int count = gr_list_count(state->edits);
    map *m = state->file[0] ? map_get(state->file, false) : &empty;
    return (placed){id,
                    state,
                    m,
                    gr_read(id)->pos,
                    count ? gr_list_at(CellEdit, state->edits, 0) : NULL,
                    count,
                    former_numbering(count ? notes_find(id) : NULL, m)};
}

static void renumber_edits(const placed *p, numbering former) {
    int kept = 0;
    for (int i = 0; i < p->edit_count; i++) {
        CellEdit edit = p->edits[i];
        edit.tile = numbering_carry(former, p->map->numbering, edit.tile);
        if (edit.tile || !p->edits[i].tile) *gr_list_at(CellEdit, p->state->edits, kept++) = edit;
    }
    if (kept == p->edit_count) return;
    asset_warn(&p->map->file,
               "%d changed cells are as in the file again, since their tiles are gone",
               p->edit_count - kept);
    gr_list_resize(p->state->edits, kept);
}

// A tile object is not changed by its tile's having another number.
static void renumber_objects(const placed *p, numbering former) {
    for (int i = 0; i < gr_list_count(p->state->spawned); i++) {
        Spawned *made = gr_list_at(Spawned, p->state->spawned, i);
        const thing *now = map_thing(p->map, made->number);
        if (!now || !now->tile) continue;
        thing was = *now;
        was.tile = numbering_carry(p->map->numbering, former, now->tile);
        if (thing_digest(&was) == made->digest) made->digest = thing_digest(now);
    }
}

void placed_renumber(placed *p) {
    const map *m = p->map;
    MapNote *note = m->loaded && !m->is_world ? notes_obtain(p->id) : NULL;
    if (!note || note->numbering == m->numbering_digest) return;
    const numbering former = former_numbering(note, m);
    renumber_edits(p, former);
    renumber_objects(p, former);
    note->numbering = m->numbering_digest;
    gr_list_resize(note->tilesets, 0);
    for (int i = 0; i < m->numbering.count; i++)
        *gr_list_push(TileNumbers, note->tilesets) = m->numbering.sets[i];
    *p = placed_find(p->id);
}

void placed_inherit(const placed *heir, placed *from) {
    placed_renumber(from);
    for (int i = 0; i < from->edit_count; i++)
        *gr_list_push(CellEdit, heir->state->edits) = from->edits[i];
    for (int i = 0; i < gr_list_count(from->state->showing); i++)
        *gr_list_push(Showing, heir->state->showing) =
            *gr_list_at(Showing, from->state->showing, i);
}

int placed_list(gr_id **ids, int *capacity) {
    for (;;) {
        int count = gr_find_all((gr_filter){.type = TILEMAP_TYPE}, *ids, *capacity);
        if (count < *capacity) return count;
        free(*ids);
        *capacity = *capacity ? 4 * *capacity : 64;
        *ids = shelf_alloc((size_t)*capacity, sizeof **ids);
    }
}

bool placed_is_enabled(const gr_object *self) {
    if (!self->enabled) return false;
    const gr_object *owner = gr_is_null(self->owner) ? NULL : gr_read(self->owner);
    return !owner || owner->enabled || !placed_find(self->owner).map->is_world;
}

static bool comes_before(const CellEdit *a, const CellEdit *b) {
    if (a->layer != b->layer) return a->layer < b->layer;
    return a->row != b->row ? a->row < b->row : a->column < b->column;
}

// Finds where an edit of that cell is, or belongs.
static bool find_edit(const placed *p, const CellEdit *sought, int *index) {
    int low = 0, high = p->edit_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (comes_before(&p->edits[middle], sought))
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < p->edit_count && !comes_before(sought, &p->edits[low]);
}

static uint32_t tile_in_file(const layer *l, gr_cell cell) {
    return cell_box_holds(l->box, cell) ? *layer_cell(l, cell) : 0;
}

uint32_t placed_tile(const placed *p, const layer *l, gr_cell cell) {
    int index;
    if (!p->edit_count || !find_edit(p, &(CellEdit){l->number, cell.row, cell.column, 0}, &index))
        return tile_in_file(l, cell);
    const uint32_t gid = p->edits[index].tile,
                   now = p->former.count ? numbering_carry(p->former, p->map->numbering, gid) : gid;
    return now || !gid ? now : tile_in_file(l, cell);
}

void placed_set_tile(placed *p, const layer *l, gr_cell cell, uint32_t gid) {
    placed_renumber(p);
    CellEdit edit = {l->number, cell.row, cell.column, gid};
    int index;
    if (find_edit(p, &edit, &index)) gr_list_remove(p->state->edits, index);
    if (gid != tile_in_file(l, cell)) *gr_list_insert(CellEdit, p->state->edits, index) = edit;
}

static Showing *find_showing(const placed *p, const layer *l) {
    for (int i = 0; p->state && i < gr_list_count(p->state->showing); i++)
        if (gr_list_at(Showing, p->state->showing, i)->layer == l->number)
            return gr_list_at(Showing, p->state->showing, i);
    return NULL;
}

bool placed_shows(const placed *p, const layer *l) {
    const Showing *changed = find_showing(p, l);
    return (changed ? changed->shown : l->visible) && (!l->group || placed_shows(p, l->group));
}

void placed_show(const placed *p, const layer *l, bool shown) {
    Showing *changed = find_showing(p, l);
    *(changed ? changed : gr_list_push(Showing, p->state->showing)) = (Showing){l->number, shown};
}

bool placed_has_returned(const placed *p) {
    for (int i = 0; i < gr_list_count(p->state->spawned); i++) {
        const Spawned *each = gr_list_at(Spawned, p->state->spawned, i);
        if (!each->digest && !gr_is_away(each->id)) return true;
    }
    return false;
}

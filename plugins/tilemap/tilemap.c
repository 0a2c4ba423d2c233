// The service gr.tilemap, and its object type. The contract is in include/graft/tilemap.h.
#include "../common/argument.h"
#include "draw.h"
#include "edit/service.h"
#include "kept.h"
#include "late.h"
#include "notes.h"
#include "solids.h"
#include "spawn.h"
#include "world.h"

static gr_id create(const gr_map *given, size_t size) {
    gr_map asked;
    argument_take(&asked, given, size);
    return spawn_map(asked, gr_no_id(), NULL, gr_no_id());
}

static void get_info(gr_id id, gr_map_info *into, size_t size) {
    placed p = placed_find(id);
    cell_box b = p.map->box;
    span all = world_bounds(&p);
    gr_map_info info = {
        all.min,           all.max,   p.map->is_world ? gr_xy(0, 0) : grid_cell_size(&p.map->grid),
        {b.column, b.row}, b.columns, b.rows,
        p.map->loaded,     {0}};
    gr_copy_struct(into, size, p.state ? &info : &(gr_map_info){.rows = 0}, sizeof info);
}

// For the calls that mean nothing to a world, to which it is as a stale id.
static placed find_map(gr_id id) {
    placed p = placed_find(id);
    if (!p.map->is_world) return p;
    asset_warn(&p.map->file, "a world has no cells, layers or tiles; gr_map_at finds its maps");
    return placed_find(gr_no_id());
}

static gr_cell cell_at(gr_id id, gr_vec2 point) {
    placed p = find_map(id);
    return p.state ? grid_cell_at(&p.map->grid, gr_sub(point, p.pos)) : (gr_cell){0, 0};
}

static gr_vec2 cell_center(gr_id id, gr_cell cell) {
    placed p = find_map(id);
    return p.state ? grid_centre(&p.map->grid, cell, p.pos) : gr_xy(0, 0);
}

static const layer *find_layer(const placed *p, const char *name) {
    const layer *found = map_layer(p->map, name ? name : "");
    if (found || !p->map->loaded) return found;
    const char *names[MAP_GUESSES_MAX];
    int count = 0;
    for (const layer *l = p->map->layers; l && count < MAP_GUESSES_MAX; l = l->next)
        names[count++] = l->name;
    asset_warn(&p->map->file, "no layer \"%.64s\"%s", name ? name : "",
               gr_guess(name, names, count));
    return NULL;
}

static uint32_t tile_at(gr_id id, const char *name, gr_cell cell) {
    placed p = find_map(id);
    uint32_t topmost = 0;
    for (const layer *l = name ? find_layer(&p, name) : p.map->layers; l; l = name ? NULL : l->next)
        if (placed_tile(&p, l, cell)) topmost = placed_tile(&p, l, cell);
    return topmost;
}

static bool set_tile(gr_id id, const char *name, gr_cell cell, uint32_t gid) {
    placed p = find_map(id);
    const layer *l = find_layer(&p, name);
    if (l && l->kind != LAYER_TILES)
        asset_warn(&p.map->file, "\"%s\" is no layer of tiles", l->name);
    if (!l || l->kind != LAYER_TILES || !cell_box_holds(p.map->box, cell) ||
        !gr_may_change("gr_map_set_tile"))
        return false;
    placed_set_tile(&p, l, cell, gid);
    return true;
}

static bool show_layer(gr_id id, const char *name, bool shown) {
    placed p = find_map(id);
    const layer *l = find_layer(&p, name);
    if (l && gr_may_change("gr_map_show_layer")) placed_show(&p, l, shown);
    return l != NULL;
}

static const char *tile_class(gr_id id, uint32_t gid) {
    const tile *t = map_tile(find_map(id).map, gid);
    return t ? t->class : "";
}

static uint32_t find_tile(gr_id id, const char *class) {
    const map *m = find_map(id).map;
    for (int i = 0; class && i < m->tileset_count; i++)
        for (const tile *t = m->tilesets[i].tiles;
             t < m->tilesets[i].tiles + m->tilesets[i].tile_count; t++)
            if (strcmp(t->class, class) == 0) return m->tilesets[i].first + t->id;
    return 0;
}

static gr_value value_of(const placed *p, const property *found) {
    if (!found) return (gr_value){.kind = GR_KIND_NONE};
    return found->is_reference ? gr_value_id(spawn_id_of(p, found->value.as.i)) : found->value;
}

static gr_value get_property(gr_id id, const char *layer_name, const char *name) {
    placed p = placed_find(id);
    const layer *l = layer_name ? find_layer(&p, layer_name) : NULL;
    return value_of(
        &p, layer_name && !l ? NULL : property_named(l ? l->properties : p.map->properties, name));
}

static gr_value get_tile_property(gr_id id, uint32_t gid, const char *name) {
    placed p = find_map(id);
    const tile *own = map_tile(p.map, gid);
    const tileset *set = map_tileset(p.map, gid);
    const property *found = own ? property_named(own->properties, name) : NULL;
    return value_of(&p, found || !set ? found : property_named(set->properties, name));
}

static void get_object(gr_id id, gr_map_object *into, size_t size) {
    placed p;
    const thing *t = spawn_source_of(id, &p);
    gr_map_object found = {.number = 0};
    if (t)
        found = (gr_map_object){
            p.id,     t->number,      t->tile,
            t->angle, t->point_count, t->shape == GR_MAP_POLYGON,
            {0},      t->shape,       t->visible ? t->opacity * t->layer->opacity : 0};
    gr_copy_struct(into, size, &found, sizeof found);
}

static int get_points(gr_id id, gr_vec2 *points, int capacity) {
    placed p;
    const thing *t = spawn_source_of(id, &p);
    int count = 0;
    for (; t && points && count < t->point_count && count < capacity; count++)
        points[count] = gr_add(p.pos, thing_point(p.map, t, t->points[count]));
    return count;
}

static void draw_one_tile(gr_id id, uint32_t gid, gr_vec2 centre, gr_vec2 size, float angle) {
    placed p = find_map(id);
    if (p.state && gid & GR_TILE_NUMBER) draw_tile(&p, gid, centre, size, angle, NULL);
}

static void tilemap_update(gr_object *self, Tilemap *state, float dt) {
    (void)state, (void)dt;
    placed p = placed_find(self->id);
    spawn_sync(&p);
}

static void tilemap_draw(const gr_object *self, const Tilemap *state) {
    if (!placed_is_enabled(self)) return;
    placed p = placed_find(self->id);
    const gr_view box = gr_get_view(gr_current_view());
    const gr_vec2 half = gr_mul(box.size, 0.5f);
    span view = {gr_to_world(gr_sub(box.pos, half)), gr_to_world(gr_add(box.pos, half))};
    p.pos = self->pos;
    if (p.map->background.a) gr_draw_background(p.map->background);
    if (p.map->loaded) {
        draw_map(&p, view);
    } else {
        gr_draw_layer(state->layer);
        image_draw(&(image){0},
                   (gr_quad){.pos = gr_to_world(box.pos),
                             .size = gr_mul(gr_sub(view.max, view.min), 0.25f)},
                   gr_rgb(0xffffff));
    }
}

static void take_edit(void) {
    map_forget_all();
    late_edit();
}

static void unload(void) {
    map_forget_all();
    solids_free();
    late_free();
    kept_free();
}

GR_TYPE(Tilemap, .name = TILEMAP_TYPE, .update = tilemap_update, .draw = tilemap_draw);

GR_PLUGIN("gr.tilemap") {
    static const gr_tilemap_table table = {
        solids_find, create,     get_info,      cell_at,      cell_center,  tile_at,
        set_tile,    show_layer, tile_class,    find_tile,    get_property, get_tile_property,
        get_object,  get_points, draw_one_tile, world_map_at, solids_stamp};
    gr_provide(GR_TILEMAP_SERVICE, GR_TILEMAP_VERSION, &table, sizeof table);
    gr_provide(GR_TILEMAP_IF_USED, GR_TILEMAP_VERSION, &table, sizeof table);
    gr_register(Tilemap);
    notes_register();
    gr_register_command("map-image", draw_to_file);
    gr_register_command("map-keep", kept_command);
#ifndef __EMSCRIPTEN__
    edit_provide();
#endif
    gr_on_assets(take_edit);
    gr_on_jump(late_jump);
    gr_on_unload(unload);
}

#include "draw.h"

#include "../common/normal_map.h"

#include <math.h>

enum { REPEATS_MAX = 1 << 17 }; // of an image in the view
enum { STAMPS = 32 };

static uint32_t animated(const placed *p, uint32_t gid) {
    const tile *t = map_tile(p->map, gid);
    if (!t || !t->frame_count) return gid;
    uint64_t at =
        p->state && t->milliseconds ? (uint64_t)(gr_time() * 1000 + 0.01) % t->milliseconds : 0;
    const tile_frame *frame = t->frames;
    while (frame < t->frames + t->frame_count - 1 && at >= frame->milliseconds && t->milliseconds)
        at -= frame++->milliseconds;
    return (gid & ~GR_TILE_NUMBER) |
           ((map_tileset(p->map, gid)->first + frame->id) & GR_TILE_NUMBER);
}

// A tile's picture: a part of an image, at its own size.
typedef struct look {
    const tileset *set;
    map_image *source;
    const image *image;
    gr_quad quad;
} look;

static void cut_from_grid(look *l, uint32_t id) {
    const tileset *set = l->set;
    int columns = (l->image->width - set->margin + set->spacing) / (set->width + set->spacing);
    if (columns <= 0 || id / (uint32_t)columns > IMAGE_SIDE_MAX) return;
    l->quad.region.x = set->margin + (int)id % columns * (set->width + set->spacing);
    l->quad.region.y = set->margin + (int)id / columns * (set->height + set->spacing);
    l->quad.region.width = set->width;
    l->quad.region.height = set->height;
}

static bool is_tinted(const layer *l) {
    return l && l->tint[0] + l->tint[1] + l->tint[2] + l->tint[3] < 4;
}

static uint8_t channel_of(float share) { return (uint8_t)(share * 255 + 0.5f); }

// Tiled rounds an opacity down, in 256ths.
static gr_color tint_of(const layer *l) {
    if (!l) return gr_rgb(0xffffff);
    float opacity = floorf(floorf(l->opacity * 256) * 255 / 256) / 255;
    return (gr_color){channel_of(l->tint[0]), channel_of(l->tint[1]), channel_of(l->tint[2]),
                      channel_of(l->tint[3] * opacity)};
}

static look look_of(const placed *p, uint32_t gid, const layer *on) {
    static tileset none;
    gid = animated(p, gid);
    tileset *set = map_tileset(p->map, gid);
    if (!set) set = &none;
    tile *own = set->image.name ? NULL : map_tile(p->map, gid);
    map_image *source = own ? &own->image : &set->image;
    look l = {set,
              source,
              map_image_get(source, is_tinted(on)),
              {.size = {(float)set->width, (float)set->height}}};
    if (set->image.name) {
        cut_from_grid(&l, (gid & GR_TILE_NUMBER) - set->first);
    } else if (own && l.image->width) {
        l.quad = (gr_quad){.region.x = own->x,
                           .region.y = own->y,
                           .region.width = own->width ? own->width : l.image->width,
                           .region.height = own->height ? own->height : l.image->height};
        l.quad.size = gr_xy((float)l.quad.region.width, (float)l.quad.region.height);
    } else {
        l.quad.size = tile_size(p->map, gid);
    }
    bool has_image = set->image.name || (own && own->image.name);
    if (!has_image ||
        (l.image->width &&
         (!l.quad.region.width || l.quad.region.y + l.quad.region.height > l.image->height)))
        asset_warn(&p->map->file, "no tileset has a picture for the tile %u",
                   (unsigned)(gid & GR_TILE_NUMBER));
    return l;
}

// In a map that has normal maps, what has none is flat, or it would take those of the layers under
// it. `on` is null for a tile that the game draws.
static void draw_normals(const placed *p, const look *l, const layer *on, gr_color tint) {
    const bool has_own = l->set && l->set->has_normal_map;
    if (!p->state || (on ? on->adds_light : !has_own) || !image_holds(l->image, l->quad.region))
        return;
    const gr_light_table *lights = normal_map_lights();
    gr_normal_map normals = {.fade = 1 - (float)tint.a / 255};
    if (has_own) normals.texture = map_image_normals(l->source);
    gr_quad quad = l->quad;
    quad.texture = l->image->texture;
    if (lights) lights->quad_normals(&quad, sizeof quad, &normals, sizeof normals);
}

static void flip(const map *m, gr_quad *quad, uint32_t gid) {
    bool flips_x = gid & GR_TILE_FLIP_X, flips_y = gid & GR_TILE_FLIP_Y;
    if (m->grid.orientation == HEXAGONAL) {
        quad->angle +=
            (gid & GR_TILE_SWAP_XY ? GR_PI / 3 : 0) + (gid & TILE_TURN_120 ? 2 * GR_PI / 3 : 0);
    } else if (gid & GR_TILE_SWAP_XY) {
        quad->angle += GR_PI / 2;
        flips_x = gid & GR_TILE_FLIP_Y;
        flips_y = !(gid & GR_TILE_FLIP_X);
    }
    quad->size =
        gr_xy(flips_x ? -quad->size.x : quad->size.x, flips_y ? -quad->size.y : quad->size.y);
}

static void paint(const placed *p, const look *l, const layer *on, gr_color tint) {
    image_draw(l->image, l->quad, tint);
    if (p->map->has_normal_map) draw_normals(p, l, on, tint);
}

// Tiled puts what is neither scaled nor turned on whole pixels, and a half goes up.
static gr_vec2 on_pixels(gr_vec2 centre, gr_vec2 size) {
    gr_vec2 corner = gr_sub(centre, gr_mul(size, 0.5f));
    return gr_add(centre,
                  gr_xy(floorf(corner.x + 0.5f) - corner.x, floorf(corner.y + 0.5f) - corner.y));
}

void draw_tile(const placed *p, uint32_t gid, gr_vec2 centre, gr_vec2 size, float angle,
               const layer *on) {
    look l = look_of(p, gid, on);
    if (size.x != 0 || size.y != 0) l.quad.size = tile_fitted(l.set, l.quad.size, size);
    l.quad.pos = centre;
    l.quad.angle = angle;
    flip(p->map, &l.quad, gid);
    paint(p, &l, on, tint_of(on));
}

// A layer as it is being drawn.
typedef struct pass {
    const placed *placed;
    const layer *layer;
    gr_vec2 origin; ///< of the map in the world, as parallax has moved it
    span view;      ///< from the layer's own (0, 0)
    gr_color tint;
    bool sorts; ///< by y, which Tiled itself does not do
} pass;

// `foot` is measured from the map's (0, 0).
static void sort_at(const pass *s, uint32_t gid, float foot) {
    const tile *own = map_tile(s->placed->map, gid);
    gr_draw_sort_y(s->origin.y + foot + (own ? own->sort_offset : 0));
}

// A tile as it lies in any cell of a layer. The last few are kept, since most cells repeat them.
typedef struct stamp {
    uint32_t gid;
    look look;
    gr_vec2 room, inside; ///< the box that it takes, and its centre from the cell's corner
} stamp;

// A tile stands on the bottom left corner of its cell.
static stamp stamp_of(const pass *s, uint32_t gid) {
    const grid *g = &s->placed->map->grid;
    look l = look_of(s->placed, gid, s->layer);
    gr_vec2 own = l.quad.size, cell_size = grid_cell_size(g),
            room = l.set->fills_cell ? cell_size : own;
    // In a collection, the frames of an animation take the size of the tile that has it.
    const tile *base =
        l.set->image.name || l.set->fills_cell ? NULL : map_tile(s->placed->map, gid);
    if (base && base->frame_count && base->image.declared.x > 0)
        room = tile_size(s->placed->map, gid);
    l.quad.size = tile_fitted(l.set, own, room);
    bool lies = gid & GR_TILE_SWAP_XY && g->orientation != HEXAGONAL;
    if (lies) room = gr_xy(room.y, room.x);
    gr_vec2 inside = {room.x / 2 + l.set->offset.x * l.quad.size.x / own.x,
                      cell_size.y - room.y / 2 + l.set->offset.y * l.quad.size.y / own.y};
    flip(s->placed->map, &l.quad, gid);
    return (stamp){gid, l, room, inside};
}

static void draw_cell(const pass *s, stamp *recent, gr_cell cell) {
    uint32_t gid = placed_tile(s->placed, s->layer, cell);
    if (!(gid & GR_TILE_NUMBER)) return;
    stamp *it = &recent[(gid ^ gid >> 28) % STAMPS];
    if (it->gid != gid) *it = stamp_of(s, gid);
    const grid *g = &s->placed->map->grid;
    gr_vec2 corner = gr_add(grid_corner(g, cell), s->layer->offset);
    it->look.quad.pos = gr_add(on_pixels(gr_add(corner, it->inside), it->room), s->origin);
    if (s->sorts) sort_at(s, gid, corner.y + grid_cell_size(g).y);
    paint(s->placed, &it->look, s->layer, s->tint);
}

// In every orientation, what is nearer the bottom of the screen comes later.
static void draw_tiles(const pass *s) {
    const map *m = s->placed->map;
    const grid *g = &m->grid;
    span area = {gr_sub(s->view.min, m->overhang), gr_add(s->view.max, m->overhang)};
    cell_box b = grid_cells_in(g, area, s->placed->edit_count ? m->box : s->layer->box);
    if (!cell_box_area(b)) return;
    stamp recent[STAMPS] = {{0}};
    if (g->orientation == ISOMETRIC) {
        for (int sum = 0; sum < b.columns + b.rows - 1; sum++)
            for (int x = sum < b.rows ? 0 : sum - b.rows + 1; x <= sum && x < b.columns; x++)
                draw_cell(s, recent, (gr_cell){b.column + x, b.row + sum - x});
        return;
    }
    bool zigzags = g->orientation >= STAGGERED && g->staggers_x;
    for (int y = 0; y < b.rows; y++) {
        for (int shifted = 0; shifted <= zigzags; shifted++) {
            for (int x = 0; x < b.columns; x++) {
                gr_cell cell = {b.column + (m->leftwards ? b.columns - 1 - x : x),
                                b.row + (m->upwards ? b.rows - 1 - y : y)};
                if (!zigzags || grid_is_shifted(g, cell.column) == shifted)
                    draw_cell(s, recent, cell);
            }
        }
    }
}

static void draw_things(const pass *s) {
    const placed *p = s->placed;
    bool has_spawned = p->state && !p->state->no_objects;
    for (const thing *t = s->layer->things; t < s->layer->things + s->layer->thing_count; t++) {
        if (!(t->tile & GR_TILE_NUMBER) || !t->visible || (has_spawned && !thing_is_scenery(t)))
            continue;
        gr_vec2 size = thing_size(p->map, t), own = tile_size(p->map, t->tile),
                centre = thing_centre(p->map, t);
        if (t->angle == 0 && size.x == own.x && size.y == own.y) centre = on_pixels(centre, size);
        if (s->sorts) sort_at(s, t->tile, centre.y + size.y / 2);
        layer faded = *s->layer;
        faded.opacity *= t->opacity;
        draw_tile(p, t->tile, gr_add(centre, s->origin), size, t->angle, &faded);
    }
}

static int repeats_in(float length, float side) {
    return (int)fmaxf(fminf(length / side, REPEATS_MAX - 1), 0) + 1;
}

static void draw_image(const pass *s) {
    const layer *l = s->layer;
    if (!l->image.name) return;
    const image *from = map_image_get((map_image *)&l->image, is_tinted(l));
    gr_vec2 size = from->width
                       ? gr_xy((float)from->width, (float)from->height)
                       : gr_xy(fmaxf(l->image.declared.x, 32), fmaxf(l->image.declared.y, 32));
    gr_vec2 first = {l->repeats_x ? floorf(s->view.min.x / size.x) * size.x : 0,
                     l->repeats_y ? floorf(s->view.min.y / size.y) * size.y : 0};
    int columns = l->repeats_x ? repeats_in(s->view.max.x - first.x, size.x) : 1;
    int rows = l->repeats_y ? repeats_in(s->view.max.y - first.y, size.y) : 1;
    if (rows > REPEATS_MAX / columns) {
        asset_warn(&s->placed->map->file, "\"%s\": its image is drawn at most %d times in a view",
                   l->name, REPEATS_MAX);
        rows = REPEATS_MAX / columns;
    }
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            gr_vec2 centre = gr_add(gr_add(first, l->offset),
                                    gr_xy(((float)x + 0.5f) * size.x, ((float)y + 0.5f) * size.y));
            gr_quad quad = {.pos = gr_add(on_pixels(centre, size), s->origin),
                            .size = size,
                            .region.width = from->width,
                            .region.height = from->height};
            image_draw(from, quad, s->tint);
            if (s->placed->map->has_normal_map)
                draw_normals(s->placed, &(look){.image = from, .quad = quad}, l, s->tint);
        }
    }
}

void draw_map(const placed *p, span view) {
    static void (*const painters[])(const pass *) = {draw_tiles, draw_things, draw_image};
    gr_vec2 gaze =
        gr_sub(gr_sub(gr_mul(gr_add(view.min, view.max), 0.5f), p->pos), p->map->parallax_origin);
    for (const layer *l = p->map->layers; l; l = l->next) {
        if (l->kind == LAYER_GROUP || !placed_shows(p, l)) continue;
        pass s = {p, l, p->pos, view, tint_of(l), p->state && l->sorts_by_y};
        if (p->state) {
            s.origin =
                gr_add(s.origin, gr_xy((1 - l->parallax.x) * gaze.x, (1 - l->parallax.y) * gaze.y));
            gr_draw_layer(p->state->layer + (l->above_objects && p->state->layer < INT32_MAX));
        }
        gr_draw_additive(l->adds_light);
        gr_draw_still(l->parallax.x == 1 && l->parallax.y == 1);
        gr_vec2 zero = gr_add(s.origin, l->offset);
        s.view = (span){gr_sub(view.min, zero), gr_sub(view.max, zero)};
        gr_draw_push();
        if (isfinite(zero.x + zero.y)) painters[l->kind](&s);
        gr_draw_pop();
    }
}

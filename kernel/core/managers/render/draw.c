#include "core/managers/render/draw.h"

#include "core/base/sort.h"
#include "core/platform.h"

#include <graft/math.h>

#include <string.h>

// Squares of numbers below this do not overflow.
static const float far = 1e18f;

// One for each blend, so that the pen's blend is an offset from the first.
static void add_materials(picture *made, painter_texture *texture) {
    for (blend_mode blend = 0; blend < BLEND_COUNT; blend++)
        *array_push(&made->materials) = (material){texture, blend};
}

static float nudge_of(float centre, float half, float zoom, float density) {
    const double pixels = (half - (double)centre * zoom) * density;
    return density > 0 && isfinite(pixels)
               ? (float)((floor(pixels + 1 - PIXEL_MIDDLE) - pixels) / density)
               : 0;
}

void draw_begin(draw_queue *queue, gr_vec2 screen_size, gr_camera camera, float density) {
    picture *made = &queue->picture;
    made->background = gr_rgb(0);
    made->instances.count = made->order.count = made->vertices.count = made->clips.count = 0;
    made->passes.count = made->materials.count = 0;
    add_materials(made, NULL);
    *array_push(&made->clips) = (area){0, 0, screen_size.x, screen_size.y};
    queue->pass_start = 0;
    queue->density = density;
    queue->world_pen =
        (draw_pen){.origin = camera.pos, .shift = gr_mul(screen_size, 0.5f), .zoom = camera.zoom};
    queue->world_pen.nudge = gr_xy(nudge_of(camera.pos.x, screen_size.x / 2, camera.zoom, density),
                                   nudge_of(camera.pos.y, screen_size.y / 2, camera.zoom, density));
    draw_fresh_pen(queue);
}

void draw_on_screen(draw_queue *queue, bool on) {
    draw_pen view = on ? (draw_pen){.zoom = 1} : queue->world_pen;
    queue->pen.origin = view.origin;
    queue->pen.shift = view.shift;
    queue->pen.nudge = view.nudge;
    queue->pen.zoom = view.zoom;
}

static gr_vec2 to_screen(const draw_pen *pen, gr_vec2 point) {
    return gr_add(gr_mul(gr_sub(point, pen->origin), pen->zoom), pen->shift);
}

// For what the painter rounds to pixels.
static gr_vec2 held_still(const draw_pen *pen, gr_vec2 on_screen) {
    return pen->still ? gr_add(on_screen, pen->nudge) : on_screen;
}

static gr_vec2 unsigned_size(gr_vec2 size) { return gr_xy(fabsf(size.x), fabsf(size.y)); }

static bool is_finite(gr_vec2 centre, gr_vec2 size, float other) {
    return isfinite(centre.x) && isfinite(centre.y) && isfinite(size.x) && isfinite(size.y) &&
           isfinite(other);
}

bool draw_clip(draw_queue *queue, gr_vec2 centre, gr_vec2 size) {
    if (!is_finite(centre, size, 0)) return false;
    picture *made = &queue->picture;
    gr_vec2 half = gr_mul(unsigned_size(size), 0.5f);
    gr_vec2 from = held_still(&queue->pen, to_screen(&queue->pen, gr_sub(centre, half)));
    gr_vec2 to = held_still(&queue->pen, to_screen(&queue->pen, gr_add(centre, half)));
    area screen = made->clips.at[0], last = made->clips.at[made->clips.count - 1];
    area clip = {gr_clamp(from.x, 0, screen.right), gr_clamp(from.y, 0, screen.bottom),
                 gr_clamp(to.x, 0, screen.right), gr_clamp(to.y, 0, screen.bottom)};
    // Objects that set the same clip, each for itself, then share a batch.
    if (clip.left != last.left || clip.top != last.top || clip.right != last.right ||
        clip.bottom != last.bottom)
        *array_push(&made->clips) = clip;
    queue->pen.clip = (uint32_t)made->clips.count - 1;
    return true;
}

// The next instance, without a texture, for the caller to fill in. It counts once it is kept.
static inline instance *next_instance(draw_queue *queue, instance_kind kind, gr_vec2 centre,
                                      gr_vec2 size, gr_color color) {
    picture *made = &queue->picture;
    array_reserve(&made->instances, made->instances.count + 1);
    instance *it = &made->instances.at[made->instances.count];
    *it = (instance){.centre = to_screen(&queue->pen, centre),
                     .size = gr_mul(size, queue->pen.zoom),
                     .color = color,
                     .material = queue->pen.blend,
                     .clip = queue->pen.clip,
                     .kind = kind};
    return it;
}

static inline void set_texture(draw_queue *queue, instance *it, draw_texture *texture) {
    picture *made = &queue->picture;
    if (texture->material >= made->materials.count ||
        made->materials.at[texture->material].texture != texture->pixels) {
        texture->material = (uint32_t)made->materials.count;
        add_materials(made, texture->pixels);
    }
    it->material = texture->material + queue->pen.blend;
}

// Keeps the instance if it can be seen. Returns false if it is not finite.
static inline bool keep(draw_queue *queue, instance *it) {
    picture *made = &queue->picture;
    const area *clip = &made->clips.at[it->clip];
    gr_vec2 reach = instance_reach(it);
    // A comparison with NaN is false, so the test for that is off the common path.
    bool seen = it->centre.x + reach.x > clip->left && it->centre.x - reach.x < clip->right &&
                it->centre.y + reach.y > clip->top && it->centre.y - reach.y < clip->bottom &&
                reach.x + reach.y + fabsf(it->angle) < far && it->size.x != 0 && it->size.y != 0 &&
                it->color.a;
    if (!seen) return is_finite(it->centre, it->size, it->angle);
    uint64_t rank = (uint32_t)queue->pen.layer ^ 0x80000000u;
    *array_push(&made->order) = rank << 32 | made->instances.count;
    made->instances.count++;
    return true;
}

bool draw_rect(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color) {
    instance *it = next_instance(queue, INSTANCE_BOX, centre, size, color);
    it->centre = held_still(&queue->pen, it->centre);
    return keep(queue, it);
}

// A hard-edged stroke is a whole number of pixels, or its width would change from place to place.
static float stroke_width(const draw_queue *queue, float width) {
    float density = queue->density * queue->pen.zoom;
    return fmaxf(roundf(width * density), 1) / density;
}

bool draw_rect_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                       gr_color color) {
    if (!is_finite(centre, size, width)) return false;
    if (width <= 0) return true;
    size = unsigned_size(size);
    width = stroke_width(queue, width);
    if (2 * width >= fminf(size.x, size.y)) return draw_rect(queue, centre, size, color);
    gr_vec2 across = {(size.x - width) / 2, 0}, down = {0, (size.y - width) / 2};
    gr_vec2 row = {size.x, width}, column = {width, size.y - 2 * width};
    return draw_rect(queue, gr_sub(centre, down), row, color) &&
           draw_rect(queue, gr_add(centre, down), row, color) &&
           draw_rect(queue, gr_sub(centre, across), column, color) &&
           draw_rect(queue, gr_add(centre, across), column, color);
}

bool draw_ellipse(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color) {
    return keep(queue, next_instance(queue, INSTANCE_OVAL, centre, unsigned_size(size), color));
}

bool draw_ellipse_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                          gr_color color) {
    if (!is_finite(centre, size, width)) return false;
    if (width <= 0) return true;
    size = unsigned_size(size);
    if (2 * width >= fminf(size.x, size.y)) return draw_ellipse(queue, centre, size, color);
    instance *it = next_instance(queue, INSTANCE_OVAL, centre, size, color);
    it->as.ring = width * queue->pen.zoom;
    return keep(queue, it);
}

static bool draw_bar(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float angle, gr_color color) {
    instance *it = next_instance(queue, INSTANCE_BAR, centre, unsigned_size(size), color);
    it->angle = angle;
    return keep(queue, it);
}

bool draw_line(draw_queue *queue, gr_vec2 from, gr_vec2 to, float width, gr_color color) {
    if (!is_finite(from, to, width)) return false;
    if (width <= 0) return true;
    gr_vec2 way = gr_sub(to, from), middle = gr_add(from, gr_mul(way, 0.5f));
    if (way.y == 0)
        return draw_rect(queue, middle, gr_xy(way.x, stroke_width(queue, width)), color);
    if (way.x == 0)
        return draw_rect(queue, middle, gr_xy(stroke_width(queue, width), way.y), color);
    return draw_bar(queue, middle, gr_xy(hypotf(way.x, way.y), width), atan2f(way.y, way.x), color);
}

bool draw_quad(draw_queue *queue, const gr_quad *quad, draw_texture *texture, gr_color tint) {
    if (!texture->pixels)
        return quad->angle == 0 ? draw_rect(queue, quad->pos, quad->size, tint)
                                : draw_bar(queue, quad->pos, quad->size, quad->angle, tint);
    int width = quad->region.width ? quad->region.width : texture->width - quad->region.x;
    int height = quad->region.height ? quad->region.height : texture->height - quad->region.y;
    bool sized = quad->size.x != 0 || quad->size.y != 0;
    instance *it = next_instance(queue, INSTANCE_IMAGE, quad->pos,
                                 sized ? quad->size : gr_xy((float)width, (float)height), tint);
    it->angle = quad->angle;
    if (queue->pen.still &&
        (texture->crisp || fabsf(fabsf(it->size.x) * queue->density - (float)width) < 0.01f))
        it->centre = held_still(&queue->pen, it->centre);
    set_texture(queue, it, texture);
    it->as.source.x = (uint16_t)quad->region.x;
    it->as.source.y = (uint16_t)quad->region.y;
    it->as.source.width = (uint16_t)width;
    it->as.source.height = (uint16_t)height;
    return keep(queue, it);
}

// Adds the mesh's vertices, in the screen's coordinates. Returns false if one is not finite.
static bool place_vertices(draw_queue *queue, const gr_mesh *mesh, size_t stride, area *bounds) {
    gr_vec2 scale = mesh->scale.x == 0 && mesh->scale.y == 0 ? gr_xy(1, 1) : mesh->scale;
    float c = cosf(mesh->angle), s = sinf(mesh->angle);
    int count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    for (int i = 0; i < count; i++) {
        gr_vertex v;
        size_t index = (size_t)(mesh->indices ? mesh->indices[i] : i);
        memcpy(&v, (const char *)mesh->vertices + index * stride, sizeof v);
        float x = v.pos.x * scale.x, y = v.pos.y * scale.y;
        v.pos = to_screen(&queue->pen, gr_add(mesh->pos, gr_xy(x * c - y * s, x * s + y * c)));
        if (!is_finite(v.pos, v.uv, 0)) return false;
        v.uv = gr_xy(gr_clamp(v.uv.x, 0, 1), gr_clamp(v.uv.y, 0, 1));
        *bounds = (area){fminf(bounds->left, v.pos.x), fminf(bounds->top, v.pos.y),
                         fmaxf(bounds->right, v.pos.x), fmaxf(bounds->bottom, v.pos.y)};
        *array_push(&queue->picture.vertices) = v;
    }
    return true;
}

bool draw_mesh(draw_queue *queue, const gr_mesh *mesh, size_t stride, draw_texture *texture) {
    picture *made = &queue->picture;
    size_t first = made->vertices.count, instances_before = made->instances.count;
    area bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    bool finite = place_vertices(queue, mesh, stride, &bounds);
    if (finite && made->vertices.count > first) {
        instance *it =
            next_instance(queue, INSTANCE_MESH, mesh->pos, gr_xy(0, 0), gr_rgb(0xffffff));
        it->centre = gr_xy((bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2);
        it->size = gr_xy(bounds.right - bounds.left, bounds.bottom - bounds.top);
        set_texture(queue, it, texture);
        it->as.vertices.first = (uint32_t)first;
        it->as.vertices.count = (uint32_t)(made->vertices.count - first);
        finite = keep(queue, it);
    }
    if (made->instances.count == instances_before) made->vertices.count = first;
    return finite;
}

// Each entry of the order has its layer in the high half.
static void sort_by_layer(draw_queue *queue, uint64_t *entries, size_t count) {
    size_t rising = 1;
    while (rising < count && entries[rising - 1] < entries[rising]) rising++;
    if (rising == count) return;
    uint32_t least = UINT32_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t rank = (uint32_t)(entries[i] >> 32);
        least = rank < least ? rank : least;
        most = rank > most ? rank : most;
    }
    for (size_t i = 0; i < count; i++) entries[i] -= (uint64_t)least << 32;
    array_resize(&queue->spare, count);
    sort_keys(entries, queue->spare.at, count, sort_width(most - least), 0);
}

void draw_end_pass(draw_queue *queue) {
    picture *made = &queue->picture;
    draw_pass ended = {queue->pass_start, made->order.count - queue->pass_start, WHOLE_VIEW};
    if (!ended.count) return;
    sort_by_layer(queue, made->order.at + ended.first, ended.count);
    *array_push(&made->passes) = ended;
    queue->pass_start = made->order.count;
}

void draw_set_view(draw_queue *queue, draw_view view) {
    for (size_t i = 0; i < queue->picture.passes.count; i++)
        queue->picture.passes.at[i].view = view;
}

void draw_free(draw_queue *queue) {
    array_free(&queue->picture.passes);
    array_free(&queue->picture.materials);
    array_free(&queue->picture.instances);
    array_free(&queue->picture.order);
    array_free(&queue->picture.vertices);
    array_free(&queue->picture.clips);
    array_free(&queue->spare);
}

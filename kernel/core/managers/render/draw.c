// Shapes, as the instances of a picture.
#include "core/managers/render/draw.h"

#include <string.h>

// Squares of numbers below this do not overflow.
static const float far = 1e18f;

static gr_vec2 unsigned_size(gr_vec2 size) { return gr_xy(fabsf(size.x), fabsf(size.y)); }

// The next instance, for the caller to fill in. It counts once it is kept.
static inline instance *next_instance(draw_queue *queue, instance_kind kind, gr_vec2 centre,
                                      gr_vec2 size, gr_color color) {
    picture *made = &queue->picture;
    array_reserve(&made->instances, made->instances.count + 1);
    instance *it = &made->instances.at[made->instances.count];
    *it = (instance){.centre = draw_place(&queue->pen, centre),
                     .size = gr_mul(size, queue->pen.zoom),
                     .color = color,
                     .values = queue->pen.values,
                     .kind = kind};
    return it;
}

static inline span *span_for(draw_queue *queue, painter_texture *texture, primitive of) {
    picture *made = &queue->picture;
    if (made->spans.count) {
        span *last = &made->spans.at[made->spans.count - 1];
        if (last->texture == texture && last->primitive == of &&
            memcmp(&last->style, &queue->pen.style, sizeof(style)) == 0)
            return last;
    }
    span *next = array_push(&made->spans);
    *next = (span){queue->pen.style, texture, of, false, (uint32_t)made->instances.count, 0};
    return next;
}

static inline bool reaches_clip(const draw_queue *queue, const instance *it, gr_vec2 reach) {
    const area *clip = &queue->picture.clips.at[queue->pen.style.clip];
    return it->centre.x + reach.x > clip->left && it->centre.x - reach.x < clip->right &&
           it->centre.y + reach.y > clip->top && it->centre.y - reach.y < clip->bottom;
}

// Keeps the instance if it can be seen. Returns false if it is not finite.
__attribute__((always_inline)) static inline bool keep(draw_queue *queue, instance *it,
                                                       painter_texture *texture, bool smooth) {
    const gr_vec2 reach = instance_reach(it);
    // A comparison with NaN is false, so the test for that is off the common path.
    const bool seen = (reaches_clip(queue, it, reach) ||
                       (queue->pen.anywhere && reaches_clip(queue, it, gr_xy(far, far)))) &&
                      reach.x + reach.y + fabsf(it->angle) < far && it->size.x != 0 &&
                      it->size.y != 0 && (it->color.a || queue->pen.style.shading);
    if (!seen) return draw_is_finite(it->centre, it->size, it->angle);
    span *in =
        span_for(queue, texture, it->kind == INSTANCE_MESH ? PRIMITIVE_MESH : PRIMITIVE_QUAD);
    in->smooth |= smooth;
    in->count++;
    queue->picture.instances.count++;
    return true;
}

void draw_filter(draw_queue *queue, painter_texture *from) {
    if (queue->pen.style.clip == CLIP_NOTHING) return;
    next_instance(queue, INSTANCE_FILTER, gr_xy(0, 0), gr_xy(0, 0), gr_rgb(0xffffff));
    queue->pen.style.depth = DEPTH_FILTER;
    queue->has_depths = true;
    *array_push(&queue->picture.spans) = (span){queue->pen.style,
                                                from,
                                                PRIMITIVE_FILTER,
                                                false,
                                                (uint32_t)queue->picture.instances.count++,
                                                1};
}

bool draw_rect(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color) {
    instance *it = next_instance(queue, INSTANCE_BOX, centre, size, color);
    it->centre = draw_held_still(&queue->pen, it->centre);
    return keep(queue, it, NULL, false);
}

// A hard-edged stroke is a whole number of pixels, or its width would change from place to place.
static float stroke_width(const draw_queue *queue, float width) {
    float density = queue->pen.density * queue->pen.zoom;
    return fmaxf(roundf(width * density), 1) / density;
}

bool draw_rect_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                       gr_color color) {
    if (!draw_is_finite(centre, size, width)) return false;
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
    return keep(queue, next_instance(queue, INSTANCE_OVAL, centre, unsigned_size(size), color),
                NULL, true);
}

bool draw_ellipse_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                          gr_color color) {
    if (!draw_is_finite(centre, size, width)) return false;
    if (width <= 0) return true;
    size = unsigned_size(size);
    if (2 * width >= fminf(size.x, size.y)) return draw_ellipse(queue, centre, size, color);
    instance *it = next_instance(queue, INSTANCE_OVAL, centre, size, color);
    it->as.ring = width * queue->pen.zoom;
    return keep(queue, it, NULL, true);
}

static bool draw_bar(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float angle, gr_color color) {
    instance *it = next_instance(queue, INSTANCE_BAR, centre, unsigned_size(size), color);
    it->angle = angle;
    return keep(queue, it, NULL, true);
}

bool draw_line(draw_queue *queue, gr_vec2 from, gr_vec2 to, float width, gr_color color) {
    if (!draw_is_finite(from, to, width)) return false;
    if (width <= 0) return true;
    gr_vec2 way = gr_sub(to, from), middle = gr_add(from, gr_mul(way, 0.5f));
    if (way.y == 0)
        return draw_rect(queue, middle, gr_xy(way.x, stroke_width(queue, width)), color);
    if (way.x == 0)
        return draw_rect(queue, middle, gr_xy(stroke_width(queue, width), way.y), color);
    return draw_bar(queue, middle, gr_xy(hypotf(way.x, way.y), width), atan2f(way.y, way.x), color);
}

// Then no pixel reads a texel outside its region.
static bool lands_on_pixels(const draw_queue *queue, const instance *it,
                            const draw_texture *texture) {
    const gr_vec2 pixels = gr_mul(unsigned_size(it->size), queue->pen.density);
    return it->angle == 0 &&
           (texture->crisp || (fabsf(pixels.x - (float)it->as.source.width) < 0.005f &&
                               fabsf(pixels.y - (float)it->as.source.height) < 0.005f));
}

bool draw_quad(draw_queue *queue, const gr_quad *quad, const draw_texture *texture, gr_color tint) {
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
        (texture->crisp || fabsf(fabsf(it->size.x) * queue->pen.density - (float)width) < 0.01f))
        it->centre = draw_held_still(&queue->pen, it->centre);
    it->as.source.x = (uint16_t)quad->region.x;
    it->as.source.y = (uint16_t)quad->region.y;
    it->as.source.width = (uint16_t)width;
    it->as.source.height = (uint16_t)height;
    const bool is_part = width < texture->width || height < texture->height;
    return keep(queue, it, texture->pixels, is_part && !lands_on_pixels(queue, it, texture));
}

// Adds the mesh's vertices, in the pass's units. Returns false if one is not finite.
static bool place_vertices(draw_queue *queue, const gr_mesh *mesh, size_t stride, area *bounds) {
    gr_vec2 scale = mesh->scale.x == 0 && mesh->scale.y == 0 ? gr_xy(1, 1) : mesh->scale;
    float c = cosf(mesh->angle), s = sinf(mesh->angle);
    int count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    for (int i = 0; i < count; i++) {
        gr_vertex v;
        size_t index = (size_t)(mesh->indices ? mesh->indices[i] : i);
        memcpy(&v, (const char *)mesh->vertices + index * stride, sizeof v);
        float x = v.pos.x * scale.x, y = v.pos.y * scale.y;
        v.pos = draw_place(&queue->pen, gr_add(mesh->pos, gr_xy(x * c - y * s, x * s + y * c)));
        if (!draw_is_finite(v.pos, v.uv, 0)) return false;
        v.uv = gr_xy(gr_clamp(v.uv.x, 0, 1), gr_clamp(v.uv.y, 0, 1));
        *bounds = (area){fminf(bounds->left, v.pos.x), fminf(bounds->top, v.pos.y),
                         fmaxf(bounds->right, v.pos.x), fmaxf(bounds->bottom, v.pos.y)};
        *array_push(&queue->picture.vertices) = (mesh_vertex){v, queue->pen.values};
    }
    return true;
}

bool draw_mesh(draw_queue *queue, const gr_mesh *mesh, size_t stride, const draw_texture *texture) {
    picture *made = &queue->picture;
    size_t first = made->vertices.count, instances_before = made->instances.count;
    area bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    bool finite = place_vertices(queue, mesh, stride, &bounds);
    if (finite && made->vertices.count > first) {
        instance *it =
            next_instance(queue, INSTANCE_MESH, mesh->pos, gr_xy(0, 0), gr_rgb(0xffffff));
        it->centre = gr_xy((bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2);
        it->size = gr_xy(bounds.right - bounds.left, bounds.bottom - bounds.top);
        it->as.vertices.first = (uint32_t)first;
        it->as.vertices.count = (uint32_t)(made->vertices.count - first);
        finite = keep(queue, it, texture->pixels, false);
    }
    if (made->instances.count == instances_before) made->vertices.count = first;
    return finite;
}

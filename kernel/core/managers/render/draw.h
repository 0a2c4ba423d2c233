// The draw queue: takes shapes through a pen, and keeps those that can be seen, as a picture.
#ifndef KERNEL_CORE_MANAGERS_RENDER_DRAW_H
#define KERNEL_CORE_MANAGERS_RENDER_DRAW_H

#include "core/managers/render/painter.h"

#include <graft/math.h>

enum { PENS_KEPT_MAX = 16 };
enum { CLIP_SCREEN, CLIP_NOTHING }; ///< every picture's first clips
enum { DEPTH_FILTER, DEPTH_PLAIN }; ///< a depth by y is greater than these

typedef struct draw_pen {
    style style;
    gr_vec2 origin; ///< the point that is at `shift` in the pass
    gr_vec2 shift;
    gr_vec2 nudge; ///< what puts the world's (0, 0) on a pixel's corner
    float zoom;
    float density;   ///< pixels to a unit of the pass
    uint32_t bounds; ///< the clip that it has when it is given none
    area clip;       ///< as it was given, if it `has_clip`
    uint32_t values;
    bool has_clip;
    uint8_t kept;  ///< how many pens have been pushed
    bool moving;   ///< it is that of an object which has moved, and cannot be `still`
    bool still;    ///< what lands on pixels gets the nudge
    bool anywhere; ///< its shader moves what it draws
} draw_pen;

typedef struct draw_queue {
    picture picture;
    draw_pen pen;
    draw_pen world_pen; ///< a fresh one, through the camera
    draw_pen kept[PENS_KEPT_MAX];
    int view_layers[GR_VIEW_COUNT];
    bool has_depths, has_views;
    ARRAY(uint64_t) spare; ///< for sorting
} draw_queue;

/// A texture as the queue needs it. All zero is none.
typedef struct draw_texture {
    painter_texture *pixels;
    int width, height;
    bool crisp;
} draw_texture;

/// Starts an empty picture, whatever was left of the last.
void draw_begin(draw_queue *queue, gr_vec2 screen_size);

/// Fresh pens now draw in that pass of the screen, with `density` pixels to a unit, through a view.
void draw_through(draw_queue *queue, int pass, float density, int view_index, gr_view view);

void draw_free(draw_queue *queue);

static inline void draw_fresh_pen(draw_queue *queue) { queue->pen = queue->world_pen; }

/// From the pen's coordinates to its pass's.
static inline gr_vec2 draw_place(const draw_pen *pen, gr_vec2 point) {
    return gr_add(gr_mul(gr_sub(point, pen->origin), pen->zoom), pen->shift);
}

/// For what the painter rounds to pixels.
static inline gr_vec2 draw_held_still(const draw_pen *pen, gr_vec2 placed) {
    return pen->still ? gr_add(placed, pen->nudge) : placed;
}

/// The calls of the SDK. Each bool is false, and nothing is done, if a number is not finite.
void draw_on_screen(draw_queue *queue, bool on);
bool draw_clip(draw_queue *queue, gr_vec2 centre, gr_vec2 size);
void draw_unclip(draw_queue *queue);
bool draw_sort_y(draw_queue *queue, float y);
void draw_target(draw_queue *queue, const draw_texture *texture, gr_target options);
void draw_material(draw_queue *queue, shading *with, const void *values, size_t word_count);
void draw_filter(draw_queue *queue, painter_texture *from); ///< with the pen's material

bool draw_rect(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color);
bool draw_rect_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                       gr_color color);
bool draw_ellipse(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color);
bool draw_ellipse_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                          gr_color color);
bool draw_line(draw_queue *queue, gr_vec2 from, gr_vec2 to, float width, gr_color color);

/// The quad's source is inside the texture, or has no size.
bool draw_quad(draw_queue *queue, const gr_quad *quad, const draw_texture *texture, gr_color tint);

/// The mesh has whole triangles, and its indices are in range. `stride` is that of its vertices.
bool draw_mesh(draw_queue *queue, const gr_mesh *mesh, size_t stride, const draw_texture *texture);

static inline bool draw_is_finite(gr_vec2 centre, gr_vec2 size, float other) {
    return isfinite(centre.x) && isfinite(centre.y) && isfinite(size.x) && isfinite(size.y) &&
           isfinite(other);
}

#endif

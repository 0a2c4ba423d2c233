// The draw queue: takes shapes through a pen, and keeps those that can be seen, as a picture.
#ifndef KERNEL_CORE_MANAGERS_RENDER_DRAW_H
#define KERNEL_CORE_MANAGERS_RENDER_DRAW_H

#include "core/managers/render/painter.h"

typedef struct draw_pen {
    gr_vec2 origin; ///< the point that is at `shift` on the screen
    gr_vec2 shift;
    gr_vec2 nudge; ///< what puts the world's (0, 0) on a pixel's corner
    bool moving;   ///< it is that of an object which has moved, and cannot be `still`
    bool still;    ///< what lands on pixels gets the nudge
    float zoom;
    int layer;
    uint32_t clip;
    blend_mode blend;
} draw_pen;

typedef struct draw_queue {
    picture picture;
    draw_pen pen;
    draw_pen world_pen;    ///< a fresh one, through the camera
    float density;         ///< the target's pixels to a unit of the screen
    size_t pass_start;     ///< how many instances belong to the passes that have ended
    ARRAY(uint64_t) spare; ///< for sorting
} draw_queue;

/// A texture as the queue needs it. All zero is none.
typedef struct draw_texture {
    painter_texture *pixels;
    int width, height;
    uint32_t material; ///< its first, in the last picture that used it
    bool crisp;
} draw_texture;

/// Starts an empty picture, whatever was left of the last.
void draw_begin(draw_queue *queue, gr_vec2 screen_size, gr_camera camera, float density);

static inline void draw_fresh_pen(draw_queue *queue) { queue->pen = queue->world_pen; }
void draw_on_screen(draw_queue *queue, bool on);

/// The calls of draw.h in the SDK. Each returns false, and does nothing, if a number is not finite.
bool draw_clip(draw_queue *queue, gr_vec2 centre, gr_vec2 size);
bool draw_rect(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color);
bool draw_rect_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                       gr_color color);
bool draw_ellipse(draw_queue *queue, gr_vec2 centre, gr_vec2 size, gr_color color);
bool draw_ellipse_outline(draw_queue *queue, gr_vec2 centre, gr_vec2 size, float width,
                          gr_color color);
bool draw_line(draw_queue *queue, gr_vec2 from, gr_vec2 to, float width, gr_color color);

/// The quad's source is inside the texture, or has no size.
bool draw_quad(draw_queue *queue, const gr_quad *quad, draw_texture *texture, gr_color tint);

/// The mesh has whole triangles, and its indices are in range. `stride` is that of its vertices.
bool draw_mesh(draw_queue *queue, const gr_mesh *mesh, size_t stride, draw_texture *texture);

/// Makes a pass of what has been drawn since the last, sorted by layer.
void draw_end_pass(draw_queue *queue);

/// Gives the view to all the passes that have ended.
void draw_set_view(draw_queue *queue, draw_view view);

void draw_free(draw_queue *queue);

#endif

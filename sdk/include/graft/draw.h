// Drawing, and the camera.
//
// The gr_draw_ calls work in `draw` callbacks and overlays only. Lower layers are drawn first, and
// each layer in the order of the calls. Every callback starts with a fresh pen: layer 0, the
// world's coordinates, ordinary blending, no clip, no shader. A service draws with its caller's
// pen.
#ifndef GRAFT_DRAW_H
#define GRAFT_DRAW_H

#include "abi.h"

/// The view of the world. A new scene's camera makes the world's coordinates those of the screen.
struct gr_camera {
    gr_vec2 pos; ///< the point at the middle of the screen
    float zoom;  ///< 2 shows things twice as large. 0 means 1
    bool cut;    ///< when setting: jump there, without drawing the way between
    uint8_t reserved_[3];
};

/// Pixels for a texture.
struct gr_image {
    const gr_color *pixels; ///< rows from the top. If null, a new texture is transparent
    int width, height;      ///< from 1 to 8,192
    int pitch;              ///< bytes from one row to the next; 0 if there is no gap
    bool crisp;             ///< a new texture scales without smoothing, for pixel art
    uint8_t reserved_[3];
};

/// A part of an image, in its pixels. It never grows.
typedef struct gr_region {
    int x, y, width, height;
} gr_region;

/// A texture, or a part of one, on a rectangle.
struct gr_quad {
    gr_texture texture; ///< none gives a plain rectangle
    gr_vec2 pos;        ///< its centre
    gr_vec2 size;       ///< that of the region if zero. A negative side flips it
    gr_region region;   ///< of the texture; all of it if zero
    float angle;        ///< about its centre
    uint32_t reserved_;
};

typedef struct gr_vertex {
    gr_vec2 pos;
    gr_vec2 uv; ///< from 0 to 1 across the texture
    gr_color color;
} gr_vertex;

/// Triangles. The vertices are scaled, then turned, then moved to `pos`.
struct gr_mesh {
    gr_texture texture;
    const gr_vertex *vertices;
    const int *indices; ///< three for a triangle. If null, the vertices are taken in order
    int vertex_count, index_count;
    gr_vec2 pos;
    gr_vec2 scale; ///< 1 by 1 if zero
    float angle;
    uint32_t reserved_;
};

typedef enum gr_blend {
    GR_BLEND_ALPHA,   ///< it covers what is under it, as far as it is opaque
    GR_BLEND_ADD,     ///< it adds its light
    GR_BLEND_MULTIPLY ///< it darkens: white changes nothing, and nor does what is transparent
} gr_blend;

/// A texture as something to draw into. All zero is the screen.
struct gr_target {
    gr_texture texture;
    gr_color background; ///< what it is cleared to, once in each picture that draws into it
    float density;       ///< its texels to a unit of the pen; 1 if zero
    bool keep;           ///< it is not cleared
    bool spills;         ///< what a view draws of the world is not kept to that view's box
    uint8_t reserved_[6];
};

typedef enum gr_cursor_mode {
    GR_CURSOR_SHOWN,
    GR_CURSOR_HIDDEN,   ///< while it is over the window
    GR_CURSOR_CONFINED, ///< it shows, and cannot leave the window
    GR_CURSOR_CAPTURED  ///< it is hidden, and gr_mouse_pos moves on without any edge
} gr_cursor_mode;

/// The mouse's cursor. All zero is the system's arrow.
struct gr_cursor {
    gr_cursor_mode mode;
    uint32_t reserved_;
    /// Is called at once, to draw the cursor's picture with the usual calls. (0, 0) is the spot
    /// that it points at, and a unit is one of the screen's. It reaches 256 of the display's
    /// pixels.
    gr_painter paint;
    void *context;
};

/// Sets the camera, which is game state. It is interpolated as objects are.
static inline void gr_set_camera(gr_camera camera) { gr_set_camera_(&camera, sizeof camera); }

/// The camera; while drawing, as it is drawn.
static inline gr_camera gr_get_camera(void) {
    gr_camera camera;
    gr_get_camera_(&camera, sizeof camera);
    return camera;
}

/// Converts a point between the screen and the world, through gr_get_camera.
static inline gr_vec2 gr_to_world(gr_vec2 on_screen);
static inline gr_vec2 gr_to_screen(gr_vec2 in_world);

/// Sets the colour behind this picture. It is black otherwise.
static inline void gr_draw_background(gr_color color);

/// Pen: the layer of what follows.
static inline void gr_draw_layer(int layer);

/// Pen: whether what follows is in the screen's coordinates, which the camera does not move.
static inline void gr_draw_on_screen(bool on);

/// Pen: whether what follows stands still in the world. Its rectangles, crisp images and text then
/// keep their places among each other to the pixel while the camera moves. It starts on for an
/// object, but is always off in a frame in which that has moved. It goes off when the callback
/// reads the camera, or converts a point through it.
static inline void gr_draw_still(bool on);

/// Pen: whether what follows adds its light to what is under it.
static inline void gr_draw_additive(bool on);

/// Pen: how what follows is mixed with what is under it.
static inline void gr_draw_blend(gr_blend blend) { gr_draw_blend_((int)blend); }

/// Pen: within its layer, what follows lies in front of all with a lesser `y`, and of all that has
/// none. Give the height of an object's feet, in a game that is seen from above.
static inline void gr_draw_sort_y(float y);

/// Pen: what follows is drawn into a texture, with no clip and (0, 0) at its top left. After
/// gr_draw_on_screen(false) it lands where it would on the screen. Any callback may add to a
/// target, and the first call of a picture says how it is cleared. Targets are painted before the
/// screen, in the order of those first calls. All zero goes back to the screen, and to the world.
static inline void gr_draw_target(gr_target target) { gr_draw_target_(&target, sizeof target); }

/// The size of the pen's target: its texels over its density. Zero if it draws on the screen.
static inline gr_vec2 gr_draw_target_size(void);

/// Keeps the pen, and brings back the one that was kept last. They nest, up to 16 deep.
static inline void gr_draw_push(void);
static inline void gr_draw_pop(void);

/// Pen: what follows shows only inside this box, until the next clip or gr_draw_unclip.
static inline void gr_draw_clip(gr_vec2 centre, gr_vec2 size);
static inline void gr_draw_unclip(void);

/// Shapes. An outline of that width lies inside the shape's edge.
static inline void gr_draw_rect(gr_vec2 centre, gr_vec2 size, gr_color color);
static inline void gr_draw_rect_outline(gr_vec2 centre, gr_vec2 size, float width, gr_color color);
static inline void gr_draw_ellipse(gr_vec2 centre, gr_vec2 size, gr_color color);
static inline void gr_draw_ellipse_outline(gr_vec2 centre, gr_vec2 size, float width,
                                           gr_color color);
static inline void gr_draw_line(gr_vec2 from, gr_vec2 to, float width, gr_color color);

/// Draws a quad, with its colours multiplied by `tint`.
static inline void gr_draw_quad(gr_quad quad, gr_color tint) {
    gr_draw_quad_(&quad, sizeof quad, tint);
}

/// Draws a mesh, whose arrays are copied at once. An index that is out of range is a mistake.
static inline void gr_draw_mesh(gr_mesh mesh) {
    gr_draw_mesh_(&mesh, sizeof mesh, sizeof(gr_vertex));
}

/// Sets the cursor for as long as this picture shows, so call it for each. The last call counts.
/// The system moves it, so it does not lag, and is in no screenshot. It is the system's own, and
/// free, while time is paused or the inspector is open.
static inline void gr_draw_cursor(gr_cursor cursor) { gr_draw_cursor_(&cursor, sizeof cursor); }

/// Calls `paint` as if it were a `draw` callback, and paints what it draws into `pixels`, on a
/// clear background, a unit to a pixel from (0, 0). It takes the processor, not the graphics card.
/// Not while drawing. Each side is from 1 to 32,767. Returns whether it did.
static inline bool gr_draw_offscreen(gr_color *pixels, int width, int height, gr_painter paint,
                                     void *context);

/// How far this picture is from the frame before (0) to the latest one (1). 1 outside drawing.
static inline float gr_draw_fraction(void);

/// Counts the pictures that have been begun, for what is to be done once in each. No state may
/// depend on it. No plugin is reloaded within a picture.
static inline uint64_t gr_picture_number(void);

/// Whether this picture is a screenshot, or is drawn offscreen. What it shows should then not
/// depend on earlier pictures.
static inline bool gr_picture_is_kept(void);

/// Where any object is in this picture. Zero for a stale id.
static inline gr_vec2 gr_drawn_pos(gr_id id);

/// How many of the display's pixels one unit of the pen's coordinates spans, for crisp text.
static inline float gr_draw_density(void);

/// Makes a texture, or returns none and logs why. Any time but inside GR_PLUGIN. Keep it in a
/// static and not in a field, and destroy it in the plugin's unload hook.
static inline gr_texture gr_texture_create(gr_image image) {
    return gr_texture_create_(&image, sizeof image);
}

/// Replaces the part of a texture whose top left is (x, y), also for what this picture has already
/// drawn with it. Returns whether it did.
static inline bool gr_texture_update(gr_texture texture, int x, int y, gr_image image) {
    return gr_texture_update_(texture, x, y, &image, sizeof image);
}

/// Frees a texture, once this picture is done with it. None, or a stale one, is harmless.
static inline void gr_texture_destroy(gr_texture texture);

#endif

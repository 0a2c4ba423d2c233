// Images and animations, from the bundled service gr.sprite:
//
//     gr_animate(&hero->walk, (gr_clip){.image = "hero.json", .tag = "run"}, dt);   // in `update`
//     gr_draw_sprite((gr_sprite){.image = "hero.json", .pos = self->pos,            // in `draw`
//                                .frame = hero->walk.frame});
//
// An image is a file in assets/: a PNG, a JPEG, or the JSON of a sheet from Aseprite or
// TexturePacker. It is loaded when it is first named. One that is missing or broken is logged, and
// drawn as a placeholder.
#ifndef GRAFT_SPRITE_H
#define GRAFT_SPRITE_H

#include <graft/graft.h>

/// What to draw. A member left zero takes its default.
typedef struct gr_sprite {
    const char *image;
    gr_vec2 pos;      ///< where its pivot goes
    gr_vec2 size;     ///< that of its frame, times `scale`
    gr_vec2 pivot;    ///< about which it turns and flips: from its centre, in the image's pixels
    gr_region region; ///< of a PNG or a JPEG; all of it
    int frame_width, frame_height; ///< cut the region into a grid of frames, row by row; one frame
    int frame;                     ///< of the grid or the sheet, from 0
    float scale;                   ///< 1
    float angle;                   ///< is added to that of the object that is being drawn, if any
    gr_color tint;                 ///< white
    bool flip_x, flip_y;
    bool smooth; ///< blends pixels as it scales. Otherwise they stay crisp
    uint8_t reserved_[5];
    const char *layer; ///< of a sheet with split layers: draws that layer as it is at `frame`
    float shrink;      ///< from 0, as large as it is, to 1, nothing at all
    float fade;        ///< from 0, as opaque as it is, to 1, invisible
    bool sheet_pivot;  ///< `pivot` counts from TexturePacker's pivot, and not from the centre
    uint8_t more_reserved_[7];
    bool normal_map; ///< lights shade it by NAME_n.png, which lies beside its image; see light.h
    bool flat;       ///< lights shade it evenly, and not by the normal map of what lies under it
    bool upright;    ///< it does not turn with that object, as a shadow or a gauge should not
    uint8_t last_reserved_[5];
} gr_sprite;

/// Frames to play: a tag of a sheet, or a run of a grid's frames.
typedef struct gr_clip {
    const char *image; ///< the sheet's JSON. Null for a grid
    /// Aseprite's tag, TexturePacker's animation, or "walk" for the frames walk_1.png, walk_2.png
    /// and so on. All frames, forwards, if null.
    const char *tag;
    int first, count; ///< of a grid
    float fps;        ///< of a grid, or of a tag that is not Aseprite's; 10
    bool once;        ///< stays on its last frame. So does a tag once it has had its repeats
    uint8_t reserved_[3];
} gr_clip;

/// Where a clip has got to. Embed it: F(struct(gr_animation), animation, {0}). Set `clip` to 0 to
/// have it start again.
#define GR_ANIMATION_FIELDS_(F) \
    F(i32, frame, 0)            \
    F(bool, finished, false)    \
    F(u32, clip, 0)             \
    F(i32, step, 0)             \
    F(i32, laps, 0)             \
    F(f32, time, 0)
GR_FIELDS(gr_animation, GR_ANIMATION_FIELDS_);

/// A box that was marked in Aseprite, in the frame's pixels and from its centre. It never grows.
typedef struct gr_slice {
    gr_vec2 centre, size;
    gr_vec2 pivot; ///< its centre, if it has none
} gr_slice;

typedef struct gr_sprite_table {
    void (*draw)(const gr_sprite *sprite, size_t size);
    gr_vec2 (*size)(const char *name);
    bool (*animate)(gr_animation *animation, size_t animation_size, const gr_clip *clip,
                    size_t size, float dt);
    int (*frame)(const char *sheet, const char *name);
    void (*slice)(const char *sheet, int frame, const char *name, gr_slice *slice);
    gr_vec2 (*measure)(const gr_sprite *sprite, size_t size);
} gr_sprite_table;

#define GR_SPRITE_SERVICE "gr.sprite"
/// The same table for gr_service, under a name that does not bring sprites into a package.
#define GR_SPRITE_IF_USED "gr.icons"
#define GR_SPRITE_VERSION 1
#define GR_SPRITE_(member) \
    GR_SERVICE(gr_sprite_table, service, GR_SPRITE_SERVICE, GR_SPRITE_VERSION, member)

/// Draws with the caller's pen, and so on its layer. In `draw` callbacks and overlays only.
static inline void gr_draw_sprite(gr_sprite sprite) {
    GR_SPRITE_(draw);
    service->draw(&sprite, sizeof sprite);
}

static inline void gr_paint_sprite_(void *sprite) { gr_draw_sprite(*(const gr_sprite *)sprite); }

/// As gr_draw_cursor, with a sprite for its picture. It points with the sprite's pivot.
static inline void gr_draw_sprite_cursor(gr_sprite sprite, gr_cursor_mode mode) {
    gr_cursor cursor = {mode, 0, gr_paint_sprite_, &sprite};
    sprite.upright = true;
    gr_draw_cursor(cursor);
}

/// The size of an image, or of a sheet's first frame before it was trimmed. 32 by 32 for a
/// placeholder. In any callback.
static inline gr_vec2 gr_sprite_size(const char *name) {
    GR_SPRITE_(size);
    return service->size(name);
}

/// As gr_sprite_size, for the sprite's own frame, whatever its size and scale.
static inline gr_vec2 gr_measure_sprite(gr_sprite sprite) {
    GR_SPRITE_(measure);
    return service->measure(&sprite, sizeof sprite);
}

/// The number of the frame that a sheet calls `name`, with or without its extension. -1, with a
/// warning, if there is none. In any callback.
static inline int gr_sprite_frame(const char *sheet, const char *name) {
    GR_SPRITE_(frame);
    return service->frame(sheet, name);
}

/// A slice as it is in that frame, for a hit box or the place of a hand. All zero where it is
/// absent. In any callback.
static inline gr_slice gr_sprite_slice(const char *sheet, int frame, const char *name) {
    GR_SPRITE_(slice);
    gr_slice slice;
    service->slice(sheet, frame, name, &slice);
    return slice;
}

/// Plays `dt` seconds of the clip, or starts it if another was playing. When it gets to the end of
/// a lap, it sends the caller gr.animation_end (text: the tag, or "") and returns true.
static inline bool gr_animate(gr_animation *animation, gr_clip clip, float dt) {
    GR_SPRITE_(animate);
    return service->animate(animation, sizeof *animation, &clip, sizeof clip, dt);
}

#endif

// Sheets: the JSON that Aseprite or TexturePacker exports beside an image.
#ifndef SPRITE_SHEET_H
#define SPRITE_SHEET_H

#include "../common/asset.h"

#include <graft/sprite.h>

enum { SHEET_MOMENT_MAX = 65535 }; ///< the last frame that Aseprite's timeline can have

typedef struct sheet_frame {
    const char *name;
    int page;
    gr_region region; ///< in the page's image
    bool rotated;     ///< it lies there a quarter turn clockwise
    gr_vec2 size;     ///< before it was trimmed
    gr_vec2 shift;    ///< of the region's centre from that of the whole frame
    gr_vec2 pivot;    ///< from the centre of the whole frame
    float seconds;    ///< 0 if the sheet gives none
    /// The triangles of a frame that is packed as a polygon: `pos` from the centre of the whole
    /// frame, and `uv` in the image's pixels.
    gr_vertex *vertices;
    int vertex_count;
    int sprite;   ///< which of the files that were exported together it is from
    int moment;   ///< its frame in that file's timeline
    int neighbor; ///< the next frame with that moment, in a ring
} sheet_frame;

typedef struct sheet_tag {
    const char *name;
    int from, to; ///< moments
    int *frames;  ///< in order. Null for a grid, whose frames run on from `from`
    int count;
    int repeats; ///< passes in either direction; 0 for no end
    bool reversed, bounces;
} sheet_tag;

/// One that is missing or broken has no frames.
typedef struct sheet {
    asset file;
    asset *pages;
    sheet_frame *frames;
    sheet_tag *tags;
    int page_count, frame_count, tag_count;
    int own_frame_count;    ///< those after them are from the further files of a multipack
    struct json_t *sources; ///< an array of those files, which holds all the names
    struct json_t *numbers; ///< of the frames, by name
} sheet;

/// Logs what is wrong with it. Good until sheet_forget_all.
const sheet *sheet_get(const char *name);

/// The "meta" of the sheet's own file, or null.
struct json_t *sheet_meta(const sheet *from);

void sheet_forget_all(void);

#endif

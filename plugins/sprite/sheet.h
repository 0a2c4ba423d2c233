// Sheets: the JSON that Aseprite exports beside an image.
#ifndef SPRITE_SHEET_H
#define SPRITE_SHEET_H

#include "../common/asset.h"

#include <graft/sprite.h>

typedef struct sheet_frame {
    gr_region region; ///< in the image
    gr_vec2 size;     ///< before it was trimmed
    gr_vec2 shift;    ///< of the region's centre from that of the whole frame
    float seconds;
} sheet_frame;

typedef struct sheet_tag {
    const char *name;
    int first, count;
    int repeats; ///< passes in either direction; 0 for no end
    bool reversed, bounces;
} sheet_tag;

/// One that is missing or broken has no frames.
typedef struct sheet {
    asset image;
    sheet_frame *frames;
    sheet_tag *tags;
    int frame_count, tag_count;
    struct json_t *source;
} sheet;

/// Logs what is wrong with it. Good until sheet_forget_all.
const sheet *sheet_get(const char *name);

/// Null, with a warning, if it has none of that name.
const sheet_tag *sheet_tag_named(const sheet *from, const char *sheet_name, const char *name);

void sheet_forget_all(void);

#endif

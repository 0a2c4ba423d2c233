// Finding the parts of a sheet by their names. Each call warns of a name that is not there.
#ifndef SPRITE_SHEET_NAMES_H
#define SPRITE_SHEET_NAMES_H

#include "sheet.h"

/// Prepares a sheet that has been read for the calls below.
void sheet_names_index(sheet *made);

/// A frame's number, or -1. Its extension may be left out.
int sheet_frame_named(const sheet *from, const char *name);

/// One of Aseprite's tags, one of TexturePacker's animations, or else the frames whose names are
/// this one and a number. Null if there are no such frames. Good until sheet_forget_all.
const sheet_tag *sheet_tag_named(const sheet *from, const char *name);

/// That layer's frame for the moment of `frame`, or null if it is empty then.
const sheet_frame *sheet_layer_named(const sheet *from, const sheet_frame *frame, const char *name);

/// As gr_sprite_slice.
gr_slice sheet_slice_named(const sheet *from, const sheet_frame *frame, const char *name);

/// With sheet_forget_all.
void sheet_names_forget_all(void);

#endif

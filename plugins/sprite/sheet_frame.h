// Reading one frame of a sheet.
#ifndef SPRITE_SHEET_FRAME_H
#define SPRITE_SHEET_FRAME_H

#include "sheet.h"

/// Fills in all that the JSON says of it. Free its `vertices` either way.
bool sheet_frame_read(sheet_frame *frame, struct json_t *from, int index, flaw *why);

#endif

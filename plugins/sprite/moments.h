// Which frames of a sheet each of Aseprite's tags means.
//
// A tag counts the frames of its file's timeline. The sheet may lack some of those ("Ignore Empty",
// one tag), have them twice (split layers or tags), or hold several files. Only their names tell.
#ifndef SPRITE_MOMENTS_H
#define SPRITE_MOMENTS_H

#include "sheet.h"

/// Gives each frame its sprite, moment and neighbor, and each tag its frames. Warns where the
/// sheet can be read in two ways.
void moments_resolve(sheet *made);

#endif

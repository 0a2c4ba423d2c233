// Loop points that stand in tags: LOOPSTART, and LOOPLENGTH or LOOPEND. The decoder's rate must be
// known, since a tag may give a time. A value that cannot be read is a flaw, and is left out.
#ifndef AUDIO_LOOP_TAGS_H
#define AUDIO_LOOP_TAGS_H

#include "codec.h"

/// Takes one tag, if it is one of those.
void loop_tags_take(const decoder *d, const char *name, const char *value, loop_points *points,
                    flaw *why);

/// The same for a comment of Vorbis, NAME=value, which has no terminator.
void loop_tags_take_comment(const decoder *d, const char *comment, size_t size, loop_points *points,
                            flaw *why);

/// Takes the comments of a file that is Opus.
void loop_tags_take_from_opus(const decoder *d, loop_points *points, flaw *why);

#endif

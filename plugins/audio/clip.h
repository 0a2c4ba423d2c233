// A clip: one file of sound, in memory. The frame's thread makes and frees it, and one thread
// loads it. After that it never changes, so any thread may read it.
#ifndef AUDIO_CLIP_H
#define AUDIO_CLIP_H

#include "decoders/decoder.h"

#include <stdatomic.h>

typedef enum clip_state { CLIP_UNREAD, CLIP_PLAYABLE, CLIP_BROKEN } clip_state;

typedef struct clip {
    _Atomic clip_state state;
    asset file, path;
    int64_t file_size;
    flaw why;
    bool is_reported;

    uint64_t hash; ///< of the file
    int rate;
    int64_t length;
    span loop;
    // A short clip has all its levels, of one channel or of two by turns. A long one keeps the
    // file's bytes, and is decoded as it plays.
    float *levels;
    int channels;
    asset_bytes bytes;
} clip;

/// Finds a file in assets/, and reads none of it.
clip *clip_new(const char *name);

/// Reads an unread clip. It calls no kernel. A check only finds what is wrong with the file, and
/// leaves a clip that must not be played.
void clip_load(clip *c);
void clip_check(clip *c);

/// Logs what is wrong with a clip that has been read, once.
void clip_report(clip *c);

/// Whether the file still is what was read, and was good.
bool clip_is_current(const clip *c);

void clip_free(clip *c);

#endif

// A track: one clip as it is being played. Three threads share the tracks, and take no lock, since
// the watchdog can jump out of a frame at any instruction. A track's state says whose it is.
#ifndef AUDIO_TRACK_H
#define AUDIO_TRACK_H

#include "resampler.h"

enum {
    TRACK_COUNT = 256, ///< all that can play at once, and as many again that are being cut off
    TRACK_BLOCK = 512  ///< samples that are mixed at a time
};

typedef enum track_state {
    TRACK_FREE,    ///< the frame's, to fill in
    TRACK_WAITING, ///< for the loader to take, or the frame to end
    TRACK_LOADING, ///< the loader's
    TRACK_READY,   ///< for the device to take, or the frame to end
    TRACK_PLAYING, ///< the device's
    TRACK_ENDED    ///< the frame's, to free
} track_state;

typedef struct track {
    _Atomic track_state state;

    // The frame may set these at any time.
    _Atomic float volume, pan, pitch;
    atomic_bool is_cut_off;

    // And these while the track is free.
    _Atomic uint64_t serial; ///< counts the tracks that have been started
    atomic_int number;       ///< of a loop or of music, and 0 for a sound
    clip *clip;
    bool is_music, repeats;
    bool eases_in;  ///< it starts in the middle of a wave or a fade, and would click
    double seconds; ///< where it starts; see source_open
    float fade;     ///< seconds in which a sound rises

    source source;

    // The device's.
    resampler *resampler; ///< apart, since a module for the web spells out its zeroed statics
    sample gain, target;
    int ramp_left;
    int64_t played;
} track;

typedef struct track_table {
    track all[TRACK_COUNT];
    atomic_int used; ///< those from here on have always been free
    _Atomic float sounds_volume, music_volume;
    /// Loops and music up to this serial may start. Those of one frame then start on one sample.
    _Atomic uint64_t released;
} track_table;

extern track_table tracks;

/// Changes the state if it is `from`, and says whether it did.
static inline bool track_pass(track *t, track_state from, track_state to) {
    return atomic_compare_exchange_strong(&t->state, &from, to);
}

/// Opens the source of a track that the caller holds, and passes the track on.
void track_load(track *t);

/// For the loader: loads each track that waits, the oldest first.
void tracks_load(void);

/// For the device: gives `count` pairs of left and right.
void tracks_mix(int16_t *out, int count, int rate);

/// For the device, while it is not mixing: ends the sounds, whose moment has passed.
void tracks_drop_sounds(void);

#endif

// How one piece of music follows another. `next_music` waits until `music` has faded out, or, for
// a crossfade, only until the frame's end.
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "voices.h"

enum { MUSIC_LEAVING_MAX = 3 }; ///< pieces that crossfades are fading out at once

void music_play(Audio *audio, const gr_sound *sound);

/// Of the piece that was last asked for.
void music_set_pitch(Audio *audio, float pitch);

void music_update(Audio *audio, float dt);

#endif

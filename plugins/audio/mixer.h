// The mixer: all that is heard, and nothing that the game's state depends on. In a window, no call
// but the last two waits for a file, a decoder or the device, which is opened for the first sound.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include <graft/audio.h>

/// A loop or a piece of music that should be playing.
typedef struct mixer_voice {
    int number;
    const char *file;
    float volume, pan, pitch;
    bool is_music, once;
    bool is_fading;
    bool is_resumed; ///< it has played before, though perhaps not in this process
    double seconds;  ///< of the file that resumed music has played
} mixer_voice;

/// Its pitch must be within the limits.
void mixer_play(const gr_sound *sound);

/// The volume of every sound and loop, and that of the music.
void mixer_set_volumes(float sounds, float music);

/// Has these play and no others, and logs what has gone wrong since the last call. One that is
/// playing already goes on from where it is.
void mixer_keep(const mixer_voice *voices, int count);

/// Cuts off the sounds that are no loops, since time has jumped.
void mixer_hush(void);

/// Forgets the files that have changed, and stops what plays them.
void mixer_forget_changed(void);

void mixer_close(void);

#endif

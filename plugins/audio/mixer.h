// The mixer: all that is heard, and nothing that the game's state depends on. The device is opened
// for the first sound.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include <graft/audio.h>

void mixer_play(const gr_sound *sound);

/// The volume of every sound and loop, and that of the music.
void mixer_set_volumes(float sounds, float music);

/// Has one of GR_LOOP_COUNT voices play the loop with that number, or with 0 nothing.
void mixer_keep_loop(int voice, int number, const char *file, float volume, float pan);

/// Has the music with that number play, or with the file "" none. If it must start, it does so
/// `seconds` in.
void mixer_keep_music(int number, const char *file, float volume, bool once, double seconds);

/// Cuts off the sounds that are no loops.
void mixer_hush(void);

/// Forgets the files that have changed, and stops what plays them.
void mixer_forget_changed(void);

void mixer_close(void);

#endif

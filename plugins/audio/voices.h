// The state of gr.audio: the loops and the music that should be playing.
//
// A new field would change the hash of every game. So all that only some games use is an entry in
// `loops`, whose negative `channel` says what it is.
#ifndef AUDIO_VOICES_H
#define AUDIO_VOICES_H

#include <graft/audio.h>

// `level` follows a fade from 0 to 1, by `rate` a second. A loop that has none of either is over.
// Music has played the file since `began`, which its pitch moves. A loop has it once it has waited.
#define VOICE_FIELDS(F)                      \
    F(text(GR_SOUND_NAME_MAX + 1), file, "") \
    F(i32, number, 0)                        \
    F(i32, channel, 0)                       \
    F(id, owner, {0})                        \
    F(f32, volume, 0)                        \
    F(f32, pan, 0)                           \
    F(f32, level, 0)                         \
    F(f32, rate, 0)                          \
    F(f64, began, 0)                         \
    F(bool, once, false)
GR_FIELDS(Voice, VOICE_FIELDS);

#define AUDIO_FIELDS(F)                \
    F(struct(Voice), music, {""})      \
    F(struct(Voice), next_music, {""}) \
    F(list(struct(Voice)), loops, {0}) \
    F(i32, last_number, 0)
GR_FIELDS(Audio, AUDIO_FIELDS);

enum {
    CHANNEL_CROSSFADE = -1, ///< music in a crossfade. In `loops`, it is on its way out
    CHANNEL_PITCH = -2,     ///< no voice: its `rate` is the pitch of the one with its number
    CHANNEL_WAITING = -3    ///< a loop whose owner is away, or is back while every channel is taken
};

static inline float rate_of(float fade) { return fade > 1e-6f ? 1 / fade : 1e6f; }

/// Gives it a number, and its pitch. Returns false for a mistake.
bool voice_make(Audio *audio, Voice *made, const gr_sound *sound);

/// Moves its level on, and returns whether it has faded out.
bool voice_fade(Voice *voice, float dt);

/// Its volume, as far as it has faded.
float voice_gain(const Voice *voice);

/// A pitch that is set must be within the limits. One of 1 leaves no entry.
float voice_pitch(const Audio *audio, int number);
void voice_set_pitch(Audio *audio, int number, float pitch);

/// Removes the pitches of the voices that have gone.
void voices_forget_pitches(Audio *audio);

#endif

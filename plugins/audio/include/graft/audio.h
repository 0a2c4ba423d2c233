// Sound, from the bundled service gr.audio:
//
//     gr_play_music((gr_sound){.file = "theme.ogg", .fade = 1});
//     gr_play_sound((gr_sound){.file = "coin.wav", .pan = -0.5f});
//
// A file is WAV, Ogg Vorbis, MP3 or another format of docs/audio.md, in assets/. No call waits for
// it to be read. One that is missing or broken is logged, and is silent. Music and loops repeat
// between the file's loop points. They are game state, so they follow a load or a rewind. Other
// sounds are not played in a frame that is being repeated.
#ifndef GRAFT_AUDIO_H
#define GRAFT_AUDIO_H

#include <graft/graft.h>

enum {
    GR_SOUND_NAME_MAX = 127, ///< bytes in the name of a loop or of music
    GR_SOUND_COUNT = 32,     ///< sounds at once; a further one cuts off the oldest
    GR_LOOP_COUNT = 32       ///< loops at once, beside those
};

/// A pitch beyond these counts as the nearer one. A negative pitch is a mistake.
#define GR_PITCH_MIN 0.01f
#define GR_PITCH_MAX 8.0f

/// What to play. Only `file` is needed.
typedef struct gr_sound {
    const char *file;
    float volume; ///< up to 1; 1 if zero, and silent if negative
    float pan;    ///< from -1, the left, to 1. Music has none
    float fade;   ///< seconds in which it rises from silence
    bool once;    ///< of music: it plays to its end, past any loop points, and stops
    uint8_t reserved_[3];
    float pitch;     ///< its speed: 2 is an octave up and half as long; 1 if zero
    float crossfade; ///< of music, in place of `fade`: seconds in which it rises as the old falls
} gr_sound;

/// What the player can turn down.
typedef enum gr_bus { GR_BUS_MASTER, GR_BUS_SOUNDS, GR_BUS_MUSIC } gr_bus;

typedef struct gr_audio_table {
    void (*play)(const gr_sound *sound, size_t size);
    int (*play_loop)(const gr_sound *sound, size_t size);
    void (*set_loop)(int loop, float volume, float pan);
    void (*stop_loop)(int loop, float fade);
    void (*play_music)(const gr_sound *music, size_t size);
    float (*volume)(int bus);
    void (*set_volume)(int bus, float volume);
    void (*set_loop_pitch)(int loop, float pitch);
    void (*set_music_pitch)(float pitch);
    float (*player_volume)(int player, int bus);
    void (*set_player_volume)(int player, int bus, float volume);
} gr_audio_table;

#define GR_AUDIO_SERVICE "gr.audio"
#define GR_AUDIO_VERSION 1
#define GR_AUDIO_(member) \
    GR_SERVICE(gr_audio_table, service, GR_AUDIO_SERVICE, GR_AUDIO_VERSION, member)

/// Plays a sound once.
static inline void gr_play_sound(gr_sound sound) {
    GR_AUDIO_(play);
    service->play(&sound, sizeof sound);
}

/// Plays a sound over and over, until it is stopped or the calling object or scene is gone. Returns
/// a number to keep in a field, or 0 for a mistake.
static inline int gr_play_loop(gr_sound sound) {
    GR_AUDIO_(play_loop);
    return service->play_loop(&sound, sizeof sound);
}

/// Changes a loop's volume, where 0 is silent, and its pan. A number that is stale or 0 is
/// harmless.
static inline void gr_set_loop(int loop, float volume, float pan) {
    GR_AUDIO_(set_loop);
    service->set_loop(loop, volume, pan);
}

/// Changes a loop's pitch as it plays. A number that is stale or 0 is harmless.
static inline void gr_set_loop_pitch(int loop, float pitch) {
    GR_AUDIO_(set_loop_pitch);
    service->set_loop_pitch(loop, pitch);
}

/// Fades a loop out in that many seconds.
static inline void gr_stop_loop(int loop, float fade) {
    GR_AUDIO_(stop_loop);
    service->stop_loop(loop, fade);
}

/// Plays music, which outlives scenes. Other music first fades out, also in `fade` seconds; with
/// `crossfade`, both are heard at once, at a level power. If this file is looping already, and
/// `once` is not set, it goes on, at the new volume and pitch.
static inline void gr_play_music(gr_sound music) {
    GR_AUDIO_(play_music);
    service->play_music(&music, sizeof music);
}

/// Changes the pitch of the music that was last asked for, as it plays.
static inline void gr_set_music_pitch(float pitch) {
    GR_AUDIO_(set_music_pitch);
    service->set_music_pitch(pitch);
}

/// Fades the music out in that many seconds.
static inline void gr_stop_music(float fade) {
    gr_sound silence = {"", 0, 0, fade, false, {0}, 0, 0};
    gr_play_music(silence);
}

/// The player's volume for a bus, from 0 to 1 in hundredths. It is a setting, and starts at 1.
/// Online it is the match's, and each machine plays that share of its own volume.
static inline float gr_volume(gr_bus bus) {
    GR_AUDIO_(volume);
    return service->volume((int)bus);
}
static inline void gr_set_volume(gr_bus bus, float volume) {
    GR_AUDIO_(set_volume);
    service->set_volume((int)bus, volume);
}

/// The same offline. Online, the own volume of one player's machine.
static inline float gr_player_volume(int player, gr_bus bus) {
    GR_AUDIO_(player_volume);
    return service->player_volume(player, (int)bus);
}
static inline void gr_set_player_volume(int player, gr_bus bus, float volume) {
    GR_AUDIO_(set_player_volume);
    service->set_player_volume(player, (int)bus, volume);
}

#endif

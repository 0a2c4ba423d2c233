#include "mixer.h"

#include "../common/asset.h"
#include "../common/shelf.h"

#include <graft/graft.h>

#include <SDL.h>
#include <SDL_mixer.h>

#include <math.h>

enum { CHANNELS = GR_SOUND_COUNT + GR_LOOP_COUNT, SOUND_GROUP = 1 };
enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 512, FADE_SECONDS_MAX = 3600 };

typedef struct track {
    asset_bytes bytes;
    Mix_Chunk *chunk; ///< of a sound
    Mix_Music *music; ///< of music. Both are null if the file is missing or broken
} track;

static struct {
    bool tried, open;
    shelf tracks;
    float sounds_volume, music_volume;
    struct {
        int number;
        const track *track;
        float pan;
    } loops[GR_LOOP_COUNT], music;
} mixer;

static bool open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    // Mix_OpenAudio would allow more channels, and Mix_SetPanning is right only for two.
    const int allowed = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, allowed) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

// SDL's dummy driver plays to nobody, and still has broken files named.
static bool need_device(void) {
    if (mixer.tried) return mixer.open;
    mixer.tried = true;
    if (gr_headless()) SDL_setenv("SDL_AUDIODRIVER", "dummy", false);
    mixer.open = open_device();
    if (!mixer.open) {
        gr_warn("no device for sound, so the game runs silent (%s)", SDL_GetError());
        SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
        mixer.open = open_device();
    }
    if (!mixer.open) return false;
    Mix_AllocateChannels(CHANNELS);
    Mix_GroupChannels(0, GR_SOUND_COUNT - 1, SOUND_GROUP);
    return true;
}

static int steps_of(float volume) { return (int)(gr_clamp(volume, 0, 1) * MIX_MAX_VOLUME + 0.5f); }

// The bus's volume goes on the chunks, since a fade overwrites a channel's. Releases nothing.
static bool follow_bus(const char *name, void *item) {
    (void)name;
    const track *each = item;
    if (each->chunk) Mix_VolumeChunk(each->chunk, steps_of(mixer.sounds_volume));
    return false;
}

static const track *find_track(const char *name, bool is_music) {
    bool is_new;
    track *found = shelf_obtain(&mixer.tracks, name, is_music, sizeof *found, &is_new);
    if (!is_new || !need_device()) return found;
    asset file = asset_named(name);
    flaw why = {0};
    if (asset_read(&file, &found->bytes, &why)) {
        SDL_RWops *in = SDL_RWFromConstMem(found->bytes.at, (int)found->bytes.size);
        if (is_music)
            found->music = Mix_LoadMUS_RW(in, true);
        else
            found->chunk = Mix_LoadWAV_RW(in, true);
        if (!found->music && !found->chunk)
            flawed(&why, "it is not WAV, Ogg Vorbis or MP3, or is damaged (%s)", Mix_GetError());
    }
    if (why.text[0]) asset_warn(&file, "%s", why.text);
    follow_bus(name, found);
    return found;
}

static void set_pan(int channel, float pan) {
    Mix_SetPanning(channel, (Uint8)(255 * gr_clamp(1 - pan, 0, 1)),
                   (Uint8)(255 * gr_clamp(1 + pan, 0, 1)));
}

void mixer_play(const gr_sound *sound) {
    Mix_Chunk *chunk = find_track(sound->file, false)->chunk;
    if (!chunk) return;
    int channel = Mix_GroupAvailable(SOUND_GROUP);
    if (channel < 0) channel = SDL_max(Mix_GroupOldest(SOUND_GROUP), 0);
    Mix_HaltChannel(channel); // Starting it would do so later, and take the new pan away.
    Mix_Volume(channel, steps_of(sound->volume));
    set_pan(channel, sound->pan);
    if (sound->fade > 0)
        Mix_FadeInChannel(channel, chunk, 0,
                          (int)(fminf(sound->fade, FADE_SECONDS_MAX) * 1000) + 1);
    else
        Mix_PlayChannel(channel, chunk, 0);
}

void mixer_set_volumes(float sounds, float music) {
    bool changed = sounds != mixer.sounds_volume;
    mixer.sounds_volume = sounds;
    mixer.music_volume = music;
    if (changed) shelf_sweep(&mixer.tracks, follow_bus);
}

void mixer_keep_loop(int voice, int number, const char *file, float volume, float pan) {
    const track *wanted = number ? find_track(file, false) : NULL;
    int channel = GR_SOUND_COUNT + voice;
    bool starts = mixer.loops[voice].number != number || mixer.loops[voice].track != wanted;
    if (!mixer.open || (!number && !starts)) return;
    if (starts) Mix_HaltChannel(channel);
    Mix_Volume(channel, steps_of(volume));
    if (starts || pan != mixer.loops[voice].pan) set_pan(channel, pan);
    if (starts && wanted && wanted->chunk) Mix_PlayChannel(channel, wanted->chunk, -1);
    mixer.loops[voice].number = number;
    mixer.loops[voice].track = wanted;
    mixer.loops[voice].pan = pan;
}

// Music that is played once, and began long ago, has ended.
static void start_music(Mix_Music *music, bool once, double seconds) {
    double length = 0;
#if SDL_MIXER_VERSION_ATLEAST(2, 6, 0)
    length = Mix_MusicDuration(music);
#endif
    if (once && seconds > fmax(length, 1)) return;
    Mix_PlayMusic(music, once ? 1 : -1);
    if (length > 0 && seconds > 0.1) Mix_SetMusicPosition(fmod(seconds, length));
}

void mixer_keep_music(int number, const char *file, float volume, bool once, double seconds) {
    const track *wanted = *file ? find_track(file, true) : NULL;
    bool starts = mixer.music.number != number || mixer.music.track != wanted;
    if (!mixer.open) return;
    if (starts) Mix_HaltMusic();
    Mix_VolumeMusic(steps_of(volume * mixer.music_volume));
    if (starts && wanted && wanted->music) start_music(wanted->music, once, seconds);
    mixer.music.number = number;
    mixer.music.track = wanted;
}

void mixer_hush(void) {
    if (mixer.open) Mix_HaltGroup(SOUND_GROUP);
}

// Freeing a sound or music stops it.
static bool release(const char *name, void *item) {
    (void)name;
    track *old = item;
    if (mixer.music.track == old) mixer.music.track = NULL;
    for (int i = 0; i < GR_LOOP_COUNT; i++)
        if (mixer.loops[i].track == old) mixer.loops[i].track = NULL;
    if (old->chunk) Mix_FreeChunk(old->chunk);
    if (old->music) Mix_FreeMusic(old->music);
    free(old->bytes.at);
    return true;
}

static bool release_if_changed(const char *name, void *item) {
    const track *old = item;
    asset file = asset_named(name);
    asset_bytes now;
    bool same = asset_read(&file, &now, &(flaw){0}) && now.size == old->bytes.size &&
                memcmp(now.at, old->bytes.at, now.size) == 0;
    free(now.at);
    return !same && release(name, item);
}

void mixer_forget_changed(void) { shelf_sweep(&mixer.tracks, release_if_changed); }

void mixer_close(void) {
    shelf_sweep(&mixer.tracks, release);
    if (mixer.open) {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    memset(&mixer, 0, sizeof mixer);
}

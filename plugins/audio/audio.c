// The service gr.audio. Its contract is in include/graft/audio.h. The system holds what should be
// playing, and brings the mixer in line with that.
#include "../common/argument.h"
#include "../common/percent.h"
#include "mixer.h"
#include "music.h"

#include <math.h>

static const char *const bus_keys[] = {"gr.volume", "gr.volume.sounds", "gr.volume.music"};

static bool is_heard; // The game has made a sound, so a frame is worth the mixer's time.

static bool check_bus(int bus) {
    if (bus < GR_BUS_MASTER || bus > GR_BUS_MUSIC) gr_warn("no bus %d", bus);
    return bus >= GR_BUS_MASTER && bus <= GR_BUS_MUSIC;
}

static float player_volume(int player, int bus) {
    return check_bus(bus) ? percent_read(gr_player_setting(player, bus_keys[bus], NULL), 1, 1) : 0;
}

static void set_player_volume(int player, int bus, float volume) {
    if (check_bus(bus) && argument_finite(volume, "gr_set_volume"))
        percent_set(player, bus_keys[bus], volume, 1);
}

static float volume_of(int bus) { return player_volume(0, bus); }
static void set_volume(int bus, float volume) { set_player_volume(0, bus, volume); }

// A volume that a match has set for everyone is a share of each machine's own, so nobody can make
// another's speakers louder.
static float heard_volume(int bus) {
    const char *own = gr_local_setting(bus_keys[bus], NULL), *all = gr_setting(bus_keys[bus], NULL);
    return percent_read(own, 1, 1) * (all == own ? 1 : percent_read(all, 1, 1));
}

static void tell_volumes(void) {
    float master = heard_volume(GR_BUS_MASTER);
    mixer_set_volumes(master * heard_volume(GR_BUS_SOUNDS), master * heard_volume(GR_BUS_MUSIC));
    is_heard = true;
}

static mixer_voice as_heard(const Audio *audio, const Voice *voice, bool is_music,
                            bool is_resumed) {
    return (mixer_voice){.number = voice->number,
                         .file = voice->file,
                         .volume = voice_gain(voice),
                         .pan = is_music ? 0 : voice->pan,
                         .pitch = voice_pitch(audio, voice->number),
                         .is_music = is_music,
                         .once = is_music && voice->once,
                         .is_fading = voice->level < 1,
                         .is_resumed = is_music || is_resumed || voice->began != 0,
                         .seconds = is_music ? gr_time() - voice->began : 0};
}

// `is_catching_up` is for a call from outside a frame.
static void tell_mixer(const Audio *audio, bool is_catching_up) {
    if (!is_heard && !gr_list_count(audio->loops) && !audio->music.file[0]) return;
    tell_volumes();
    mixer_voice voices[1 + MUSIC_LEAVING_MAX + GR_LOOP_COUNT];
    size_t count = 0;
    if (audio->music.file[0]) voices[count++] = as_heard(audio, &audio->music, true, true);
    for (int i = 0; i < gr_list_count(audio->loops) && count < sizeof voices / sizeof *voices;
         i++) {
        const Voice *entry = gr_list_at(Voice, audio->loops, i);
        if (entry->channel == CHANNEL_PITCH || entry->channel == CHANNEL_WAITING ||
            !entry->number || gr_is_away(entry->owner))
            continue;
        voices[count++] =
            as_heard(audio, entry, entry->channel == CHANNEL_CROSSFADE, is_catching_up);
    }
    mixer_keep(voices, (int)count);
}

static bool take_pitch(float *pitch, const char *call) {
    if (!argument_finite(*pitch, call)) return false;
    if (*pitch < 0) {
        gr_warn("%s is given a negative pitch; 1 is the usual one, and 0.5 an octave down", call);
        return false;
    }
    *pitch = gr_clamp(*pitch, GR_PITCH_MIN, GR_PITCH_MAX);
    return true;
}

static bool take_sound(gr_sound *sound, const gr_sound *given, size_t size) {
    argument_take(sound, given, size);
    if (sound->volume == 0) sound->volume = 1;
    if (sound->pitch == 0) sound->pitch = 1;
    bool is_valid = sound->file && isfinite(sound->volume + sound->pan + sound->fade +
                                            sound->pitch + sound->crossfade);
    if (!is_valid) gr_warn("a sound has no file, or a number that is NaN or infinite");
    return is_valid && take_pitch(&sound->pitch, "a sound") && gr_may_change("playing a sound");
}

static void play(const gr_sound *given, size_t size) {
    gr_sound sound;
    if (!take_sound(&sound, given, size) || !gr_once(sound.file)) return;
    tell_volumes();
    mixer_play(&sound);
}

static bool is_loop(const Voice *entry) {
    return entry->channel >= 0 || entry->channel == CHANNEL_WAITING;
}

static Voice *loop_with(int number, int channel) {
    gr_list loops = gr_system(Audio)->loops;
    for (int i = 0; i < gr_list_count(loops); i++) {
        Voice *loop = gr_list_at(Voice, loops, i);
        if (is_loop(loop) && (loop->number == number || loop->channel == channel)) return loop;
    }
    return NULL;
}

static int free_channel(void) {
    int channel = 0;
    while (channel < GR_LOOP_COUNT && loop_with(0, channel)) channel++;
    return channel;
}

static void free_channels_of_absent(const Audio *audio) {
    for (int i = 0; i < gr_list_count(audio->loops); i++) {
        Voice *loop = gr_list_at(Voice, audio->loops, i);
        if (loop->channel >= 0 && gr_is_away(loop->owner)) loop->channel = CHANNEL_WAITING;
    }
}

static void resume_returned(const Audio *audio) {
    for (int i = 0; i < gr_list_count(audio->loops); i++) {
        Voice *loop = gr_list_at(Voice, audio->loops, i);
        if (loop->channel != CHANNEL_WAITING || !gr_alive(loop->owner)) continue;
        const int channel = free_channel();
        if (channel == GR_LOOP_COUNT) return;
        loop->channel = channel;
        loop->began = gr_time();
    }
}

static int play_loop(const gr_sound *given, size_t size) {
    gr_sound sound;
    Voice made;
    if (!take_sound(&sound, given, size)) return 0;
    Audio *audio = gr_system(Audio);
    if (!voice_make(audio, &made, &sound)) return 0;
    free_channels_of_absent(audio);
    made.channel = free_channel();
    if (made.channel >= GR_LOOP_COUNT) {
        gr_warn("%d loops are playing already, which is the limit", GR_LOOP_COUNT);
        return 0;
    }
    made.owner = gr_self();
    *gr_list_push(Voice, audio->loops) = made;
    return made.number;
}

static void set_loop(int number, float volume, float pan) {
    Voice *loop = gr_may_change("gr_set_loop") ? loop_with(number, -1) : NULL;
    if (!loop || !argument_finite(volume + pan, "gr_set_loop")) return;
    loop->volume = volume;
    loop->pan = pan;
}

static void set_loop_pitch(int number, float pitch) {
    if (gr_may_change("gr_set_loop_pitch") && loop_with(number, -1) &&
        take_pitch(&pitch, "gr_set_loop_pitch"))
        voice_set_pitch(gr_system(Audio), number, pitch);
}

static bool is_orphan(const Voice *loop) {
    return !gr_is_null(loop->owner) && !gr_alive(loop->owner) && !gr_is_away(loop->owner);
}

static void stop_loop(int number, float fade) {
    Voice *loop = gr_may_change("gr_stop_loop") ? loop_with(number, -1) : NULL;
    if (!loop || is_orphan(loop) || !argument_finite(fade, "gr_stop_loop")) return;
    loop->rate = -rate_of(fade);
    if (loop->channel == CHANNEL_WAITING || gr_is_away(loop->owner)) loop->level = 0;
    loop->owner = gr_no_id(); // It may fade on after its owner's death.
}

static void play_music(const gr_sound *given, size_t size) {
    gr_sound sound;
    if (take_sound(&sound, given, size)) music_play(gr_system(Audio), &sound);
}

static void set_music_pitch(float pitch) {
    if (gr_may_change("gr_set_music_pitch") && take_pitch(&pitch, "gr_set_music_pitch"))
        music_set_pitch(gr_system(Audio), pitch);
}

static void audio_update(Audio *audio, float dt) {
    free_channels_of_absent(audio);
    resume_returned(audio);
    for (int i = gr_list_count(audio->loops); i--;) {
        Voice *loop = gr_list_at(Voice, audio->loops, i);
        const bool fades = loop->channel >= 0 || loop->rate < 0;
        if (is_loop(loop) && ((fades && voice_fade(loop, dt)) || is_orphan(loop)))
            gr_list_remove(audio->loops, i);
    }
    music_update(audio, dt);
    voices_forget_pitches(audio);
    if (!gr_repeating()) tell_mixer(audio, false);
}

GR_SYSTEM(Audio, .name = "gr.audio", .order = 1000, .final_update = audio_update);

static void catch_up(void) {
    if (gr_system(Audio)) tell_mixer(gr_system(Audio), true);
}

// A rollback comes back to the present before anything is heard.
static void jumped(void) {
    if (gr_repeating() && gr_online()) return;
    mixer_hush();
    catch_up();
}

static void assets_changed(void) {
    mixer_forget_changed();
    catch_up();
}

static void share_volumes(void) { gr_share_setting(bus_keys[GR_BUS_MASTER]); }

GR_PLUGIN("gr.audio") {
    static const gr_audio_table table = {
        play,       play_loop,      set_loop,        stop_loop,     play_music,       volume_of,
        set_volume, set_loop_pitch, set_music_pitch, player_volume, set_player_volume};
    gr_provide(GR_AUDIO_SERVICE, GR_AUDIO_VERSION, &table, sizeof table);
    gr_register(Audio);
    gr_on_load(share_volumes);
    gr_on_jump(jumped);
    gr_on_assets(assets_changed);
    gr_on_unload(mixer_close);
}

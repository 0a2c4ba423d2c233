#include "music.h"

static Voice *leaving_at(const Audio *audio, int index) {
    Voice *entry = gr_list_at(Voice, audio->loops, index);
    return entry->channel == CHANNEL_CROSSFADE ? entry : NULL;
}

static bool goes_on_as(const Voice *playing, const char *file, bool once) {
    return strcmp(playing->file, file) == 0 && !once && !playing->once;
}

// What is on its way out takes no longer than the newest fade.
static void hurry_leaving(Audio *audio, float rate) {
    for (int i = gr_list_count(audio->loops); i--;) {
        Voice *leaving = leaving_at(audio, i);
        if (leaving && leaving->rate > -rate) leaving->rate = -rate;
    }
}

void music_play(Audio *audio, const gr_sound *sound) {
    const bool crosses = sound->crossfade > 0;
    gr_sound piece = *sound;
    if (crosses) piece.fade = sound->crossfade;
    if (goes_on_as(&audio->music, piece.file, piece.once)) {
        audio->music.volume = piece.volume;
        audio->music.rate = rate_of(piece.fade);
        if (audio->music.file[0]) voice_set_pitch(audio, audio->music.number, piece.pitch);
        if (audio->next_music.channel == CHANNEL_CROSSFADE) audio->next_music = gr_defaults(Voice);
        if (!piece.file[0]) hurry_leaving(audio, rate_of(piece.fade));
        return;
    }
    if (!voice_make(audio, &audio->next_music, &piece)) return;
    if (crosses) audio->next_music.channel = CHANNEL_CROSSFADE;
    audio->music.rate = -rate_of(piece.fade);
    hurry_leaving(audio, rate_of(piece.fade));
}

void music_set_pitch(Audio *audio, float pitch) {
    bool is_replaced = audio->music.rate < 0 && audio->next_music.file[0];
    const Voice *piece = is_replaced ? &audio->next_music : &audio->music;
    if (piece->file[0]) voice_set_pitch(audio, piece->number, pitch);
}

static void begin_next(Audio *audio) {
    audio->music = audio->next_music;
    audio->music.began = gr_time();
    audio->next_music = gr_defaults(Voice);
}

// A piece that is asked for while it is on its way out turns round, and keeps its place.
static void turn_round(Audio *audio) {
    Voice *music = &audio->music;
    for (int i = gr_list_count(audio->loops); i--;) {
        const Voice *leaving = leaving_at(audio, i);
        if (!leaving || !goes_on_as(leaving, music->file, music->once)) continue;
        const Voice former = *leaving;
        gr_list_remove(audio->loops, i);
        voice_set_pitch(audio, former.number, voice_pitch(audio, music->number));
        music->number = former.number;
        music->level = former.level;
        music->began = former.began;
        return;
    }
}

static void send_out(Audio *audio, Voice old) {
    if (old.channel != CHANNEL_CROSSFADE) { // It changes curves, and must stay as loud.
        old.volume *= old.level;
        old.level = 1;
        old.channel = CHANNEL_CROSSFADE;
    }
    *gr_list_push(Voice, audio->loops) = old;
    int count = 0, faintest = 0;
    for (int i = gr_list_count(audio->loops); i--;) {
        const Voice *leaving = leaving_at(audio, i);
        if (leaving && (!count++ || leaving->level < leaving_at(audio, faintest)->level))
            faintest = i;
    }
    if (count > MUSIC_LEAVING_MAX) gr_list_remove(audio->loops, faintest);
}

static void cross(Audio *audio) {
    const Voice old = audio->music;
    begin_next(audio);
    turn_round(audio);
    if (old.file[0] && old.level > 0) send_out(audio, old);
}

static void follow_pitch(const Audio *audio, Voice *piece, float dt) {
    float pitch = voice_pitch(audio, piece->number);
    if (pitch != 1) piece->began += (1 - (double)pitch) * dt;
}

void music_update(Audio *audio, float dt) {
    Voice *music = &audio->music;
    follow_pitch(audio, music, dt);
    for (int i = gr_list_count(audio->loops); i--;)
        if (leaving_at(audio, i)) follow_pitch(audio, leaving_at(audio, i), dt);
    if (audio->next_music.channel == CHANNEL_CROSSFADE) cross(audio);
    for (int i = gr_list_count(audio->loops); i--;)
        if (leaving_at(audio, i) && voice_fade(leaving_at(audio, i), dt))
            gr_list_remove(audio->loops, i);
    if (voice_fade(music, dt) || (music->rate < 0 && !music->file[0])) begin_next(audio);
    if (music->level == 1) music->channel = 0;
}

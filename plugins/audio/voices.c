#include "voices.h"

#include "../common/argument.h"

bool voice_make(Audio *audio, Voice *made, const gr_sound *sound) {
    *made = (Voice){.volume = sound->volume,
                    .pan = sound->pan,
                    .level = sound->fade > 0 ? 0 : 1,
                    .rate = rate_of(sound->fade),
                    .once = sound->once};
    if (!argument_keep_text(made->file, sound->file, "the name of the sound")) return false;
    made->number = audio->last_number = audio->last_number % (INT32_MAX - 1) + 1;
    voice_set_pitch(audio, made->number, sound->pitch);
    return true;
}

bool voice_fade(Voice *voice, float dt) {
    voice->level = gr_clamp(voice->level + voice->rate * dt, 0, 1);
    return voice->rate < 0 && voice->level == 0;
}

// A sine that rises and one that falls have squares that add up to 1, so the power stays level.
float voice_gain(const Voice *voice) {
    bool is_curved = voice->channel == CHANNEL_CROSSFADE;
    return voice->volume * (is_curved ? gr_sin(voice->level * GR_PI / 2) : voice->level);
}

static int pitch_entry(const Audio *audio, int number) {
    for (int i = gr_list_count(audio->loops); i--;) {
        const Voice *entry = gr_list_at(Voice, audio->loops, i);
        if (entry->channel == CHANNEL_PITCH && entry->number == number) return i;
    }
    return -1;
}

// A script or a save can have put anything there.
float voice_pitch(const Audio *audio, int number) {
    int index = pitch_entry(audio, number);
    float pitch = index < 0 ? 1 : gr_list_at(Voice, audio->loops, index)->rate;
    return pitch >= GR_PITCH_MIN && pitch <= GR_PITCH_MAX ? pitch : 1;
}

void voice_set_pitch(Audio *audio, int number, float pitch) {
    int index = pitch_entry(audio, number);
    if (pitch == 1) {
        if (index >= 0) gr_list_remove(audio->loops, index);
        return;
    }
    Voice *entry =
        index >= 0 ? gr_list_at(Voice, audio->loops, index) : gr_list_push(Voice, audio->loops);
    *entry = (Voice){.number = number, .channel = CHANNEL_PITCH, .rate = pitch};
}

static bool has_voice(const Audio *audio, int number) {
    for (int i = gr_list_count(audio->loops); i--;) {
        const Voice *entry = gr_list_at(Voice, audio->loops, i);
        if (entry->channel != CHANNEL_PITCH && entry->number == number) return true;
    }
    return audio->music.number == number || audio->next_music.number == number;
}

void voices_forget_pitches(Audio *audio) {
    for (int i = gr_list_count(audio->loops); i--;) {
        const Voice *entry = gr_list_at(Voice, audio->loops, i);
        if (entry->channel == CHANNEL_PITCH && !has_voice(audio, entry->number))
            gr_list_remove(audio->loops, i);
    }
}

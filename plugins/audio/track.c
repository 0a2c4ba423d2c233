#include "track.h"

#include <math.h>

// Parts of a second. A change of volume takes about a frame, so the steps of a fade join up.
enum { RAMPS_A_SECOND = 60, CUTS_A_SECOND = 200 };

track_table tracks;

void track_load(track *t) {
    clip_load(t->clip);
    bool plays = t->clip->state == CLIP_PLAYABLE && !t->is_cut_off &&
                 source_open(&t->source, t->clip, t->repeats, t->seconds);
    t->state = plays ? TRACK_READY : TRACK_ENDED;
}

void tracks_load(void) {
    for (;;) {
        track *oldest = NULL;
        for (track *t = tracks.all; t < tracks.all + tracks.used; t++)
            if (t->state == TRACK_WAITING && (!oldest || t->serial < oldest->serial)) oldest = t;
        if (!oldest) return;
        if (track_pass(oldest, TRACK_WAITING, TRACK_LOADING)) track_load(oldest);
    }
}

void tracks_drop_sounds(void) {
    for (track *t = tracks.all; t < tracks.all + tracks.used; t++)
        if (!t->number && !track_pass(t, TRACK_READY, TRACK_ENDED))
            track_pass(t, TRACK_PLAYING, TRACK_ENDED);
}

// NaN gives 0.
static float unit(float value) { return value > 0 ? (value < 1 ? value : 1) : 0; }

static sample gain_of(const track *t) {
    float pan = t->pan;
    float volume = unit(t->volume) * (t->is_music ? tracks.music_volume : tracks.sounds_volume);
    return (sample){volume * unit(1 - pan), volume * unit(1 + pan)};
}

// The serial before which loops and music may start. While one is loading, the others wait for it.
static uint64_t start_limit(void) {
    const uint64_t released = tracks.released;
    for (const track *t = tracks.all; t < tracks.all + tracks.used; t++) {
        track_state state = t->state;
        if (t->number && (state == TRACK_WAITING || state == TRACK_LOADING)) return 0;
    }
    return released + 1;
}

static void start_if_due(track *t, uint64_t limit) {
    if (t->state != TRACK_READY || (t->number && t->serial >= limit) ||
        !track_pass(t, TRACK_READY, TRACK_PLAYING))
        return;
    t->gain = t->target = t->eases_in || t->is_cut_off ? (sample){0, 0} : gain_of(t);
    t->ramp_left = 0;
    t->played = 0;
    t->resampler->has_started = false;
}

static void aim(track *t, bool is_cut_off, int rate) {
    sample wanted = is_cut_off ? (sample){0, 0} : gain_of(t);
    if (wanted.left == t->target.left && wanted.right == t->target.right) return;
    t->target = wanted;
    t->ramp_left = rate / (is_cut_off ? CUTS_A_SECOND : RAMPS_A_SECOND) + 1;
}

static sample next_gain(track *t, double fade_length) {
    if (t->ramp_left > 1) {
        t->gain.left += (t->target.left - t->gain.left) / (float)t->ramp_left;
        t->gain.right += (t->target.right - t->gain.right) / (float)t->ramp_left;
        t->ramp_left--;
    } else {
        t->gain = t->target;
        t->ramp_left = 0;
    }
    double played = (double)t->played++;
    if (played >= fade_length) return t->gain;
    float level = (float)(played / fade_length);
    return (sample){t->gain.left * level, t->gain.right * level};
}

static void add_track(track *t, sample *mix, int count, int rate) {
    const bool is_cut_off = t->is_cut_off;
    aim(t, is_cut_off, rate);
    sample own[TRACK_BLOCK];
    double speed = (double)t->pitch * source_rate(&t->source) / rate;
    int got = resampler_read(t->resampler, &t->source, speed, own, count);
    for (int i = 0; i < got; i++) {
        sample gain = next_gain(t, (double)t->fade * rate);
        mix[i].left += own[i].left * gain.left;
        mix[i].right += own[i].right * gain.right;
    }
    if (got < count || (is_cut_off && !t->ramp_left)) t->state = TRACK_ENDED;
}

static int16_t quantised(float level) {
    level *= 32768;
    if (level >= INT16_MAX) return INT16_MAX;
    return (int16_t)(level > INT16_MIN ? level + copysignf(0.5f, level) : INT16_MIN);
}

static void mix_block(int16_t *out, int count, int rate) {
    sample mix[TRACK_BLOCK] = {0};
    const uint64_t limit = start_limit();
    for (track *t = tracks.all; t < tracks.all + tracks.used; t++) start_if_due(t, limit);
    for (track *t = tracks.all; t < tracks.all + tracks.used; t++)
        if (t->state == TRACK_PLAYING) add_track(t, mix, count, rate);
    for (int i = 0; i < count; i++) {
        *out++ = quantised(mix[i].left);
        *out++ = quantised(mix[i].right);
    }
}

void tracks_mix(int16_t *out, int count, int rate) {
    for (; count > 0; count -= TRACK_BLOCK, out += (size_t)2 * TRACK_BLOCK)
        mix_block(out, count < TRACK_BLOCK ? count : TRACK_BLOCK, rate);
}

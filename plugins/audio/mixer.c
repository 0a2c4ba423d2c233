#include "mixer.h"

#include "../common/shelf.h"
#include "device.h"
#include "task.h"
#include "track.h"

#include <math.h>
#include <stdlib.h>

// With nobody to hear, a file up to this size is checked at once, so that a script's log does not
// depend on a thread.
enum { QUICK_CHECK_BYTES = 1 << 20 };

// Game time that may pass between two calls, before it counts as a jump.
static const double LONGEST_STEP = 0.1;

static struct {
    shelf clips; ///< of pointers, since a track may outlast its clip's place here
    bool has_begun;
    bool is_silent; ///< the run is headless, and names no driver
    bool has_jumped;
    uint64_t serial, frames;
    struct {
        bool is_wanted;
        bool owns_clip; ///< which is off the shelf, and goes with the last of its tracks
        double seconds; ///< as the game last had them
        uint64_t first_frame;
    } notes[TRACK_COUNT];
} mixer;

static task loader = {
    .name = "sound loader", .step = tracks_load, .interval_ms = SDL_MUTEX_MAXWAIT};

#define EACH_TRACK(t)                                                                          \
    for (track *t = tracks.all; t < tracks.all + tracks.used; t++) /* NOLINT(*-parentheses) */ \
        if (t->state != TRACK_FREE)                                /* NOLINT(*-parentheses) */
#define NOTES(t) mixer.notes[(t)-tracks.all]

static clip *clip_named(const char *name) {
    if (!mixer.has_begun) {
        const char *driver = SDL_getenv("SDL_AUDIODRIVER");
        mixer.is_silent = gr_headless() && !(driver && *driver);
        mixer.has_begun = true;
    }
    if (!mixer.is_silent) device_open();
    bool is_new;
    clip **found = shelf_obtain(&mixer.clips, name, 0, sizeof *found, &is_new);
    if (!*found) *found = clip_new(name);
    if (mixer.is_silent && (*found)->file_size <= QUICK_CHECK_BYTES) clip_check(*found);
    clip_report(*found);
    return *found;
}

static bool is_worth_a_track(const clip *c) {
    return c->state == CLIP_UNREAD || (c->state == CLIP_PLAYABLE && !mixer.is_silent);
}

static void cut_off(track *t) {
    t->is_cut_off = true;
    if (!track_pass(t, TRACK_WAITING, TRACK_ENDED)) track_pass(t, TRACK_READY, TRACK_ENDED);
}

static void free_track(track *t) {
    clip *c = t->clip;
    bool is_last = NOTES(t).owns_clip;
    clip_report(c);
    source_close(&t->source);
    NOTES(t).owns_clip = false;
    t->state = TRACK_FREE;
    EACH_TRACK(other) is_last = is_last && other->clip != c;
    if (is_last) clip_free(c);
}

// Music that has ended keeps its track, so that it is not started again.
static void free_ended(void) {
    EACH_TRACK(t) {
        clip_report(t->clip);
        if (t->is_cut_off) cut_off(t); // It may have been loading the first time.
        if (t->state == TRACK_ENDED && (t->is_cut_off || !t->number)) free_track(t);
    }
}

// Null only if the device has stopped in the middle of cutting hundreds off.
static track *new_track(clip *c) {
    track *t = tracks.all;
    while (t < tracks.all + TRACK_COUNT && t->state != TRACK_FREE) t++;
    if (t == tracks.all + TRACK_COUNT) return NULL;
    if (!t->resampler) t->resampler = shelf_alloc(1, sizeof *t->resampler);
    if (t == tracks.all + tracks.used) tracks.used++;
    t->clip = c;
    t->serial = ++mixer.serial;
    NOTES(t).first_frame = mixer.frames;
    t->number = 0;
    t->is_cut_off = t->is_music = t->repeats = t->eases_in = false;
    t->seconds = t->fade = 0;
    return t;
}

static void start(track *t) {
    if (t->clip->state == CLIP_PLAYABLE && t->clip->levels) {
        track_load(t);
    } else {
        t->state = TRACK_WAITING;
        task_wake(&loader);
    }
}

static void make_room_for_a_sound(void) {
    track *oldest = NULL;
    int count = 0;
    EACH_TRACK(t) {
        if (t->number || t->is_cut_off || t->state == TRACK_ENDED) continue;
        count++;
        if (!oldest || t->serial < oldest->serial) oldest = t;
    }
    if (count >= GR_SOUND_COUNT) cut_off(oldest);
    free_ended();
}

void mixer_play(const gr_sound *sound) {
    clip *c = clip_named(sound->file);
    if (!is_worth_a_track(c)) return;
    make_room_for_a_sound();
    track *t = new_track(c);
    if (!t) return;
    t->volume = sound->volume;
    t->pan = sound->pan;
    t->pitch = sound->pitch;
    t->fade = sound->fade;
    start(t);
}

void mixer_set_volumes(float sounds, float music) {
    tracks.sounds_volume = sounds;
    tracks.music_volume = music;
}

// Music that ends must do so when the game's time says, so it follows a jump. What repeats is
// better left unbroken.
static track *track_of(const mixer_voice *voice, const clip *c, bool has_been_silent) {
    EACH_TRACK(t) {
        if (t->number != voice->number || t->clip != c || t->is_cut_off || NOTES(t).is_wanted ||
            t->is_music != voice->is_music || t->repeats == voice->once)
            continue;
        bool has_moved =
            mixer.has_jumped &&
            (t->state == TRACK_ENDED || fabs(voice->seconds - NOTES(t).seconds) > LONGEST_STEP);
        if (!voice->once || !(has_moved || has_been_silent)) return t;
    }
    return NULL;
}

static void keep(const mixer_voice *voice, bool has_been_silent) {
    clip *c = clip_named(voice->file);
    if (!is_worth_a_track(c)) return;
    // It starts when the device does, from where the game's time then has it.
    if (voice->once && device_is_held() && c->state != CLIP_UNREAD) return;
    track *t = track_of(voice, c, has_been_silent);
    const bool is_new = !t;
    if (is_new && !(t = new_track(c))) return;
    NOTES(t).is_wanted = true;
    NOTES(t).seconds = voice->seconds;
    t->volume = voice->volume;
    t->pan = voice->pan;
    t->pitch = voice->pitch;
    if (!is_new) return;
    t->number = voice->number;
    t->is_music = voice->is_music;
    t->repeats = !voice->once;
    if (voice->is_resumed) t->seconds = voice->is_music ? fmax(voice->seconds, 0) : SOURCE_AT_LOOP;
    t->eases_in = voice->is_fading || t->seconds != 0;
    start(t);
}

// The newest stay, since the click that frees the device may have made one.
static void drop_stale_sounds(void) {
    EACH_TRACK(t) {
        if (!t->number && mixer.frames - NOTES(t).first_frame > DEVICE_PATIENCE_FRAMES) cut_off(t);
    }
}

void mixer_keep(const mixer_voice *voices, int count) {
    const bool has_been_silent = device_report();
    mixer.frames++;
    if (device_is_held()) drop_stale_sounds();
    EACH_TRACK(t) NOTES(t).is_wanted = false;
    for (int i = 0; i < count; i++) keep(&voices[i], has_been_silent);
    EACH_TRACK(t) {
        if (t->number && !NOTES(t).is_wanted) cut_off(t);
    }
    tracks.released = mixer.serial;
    mixer.has_jumped = false;
    free_ended();
}

void mixer_hush(void) {
    mixer.has_jumped = true;
    EACH_TRACK(t) {
        if (!t->number) cut_off(t);
    }
}

static bool release_if_changed(const char *name, void *item) {
    (void)name;
    clip *c = *(clip **)item;
    if (c && clip_is_current(c)) return false;
    bool is_in_use = false;
    EACH_TRACK(t) {
        if (t->clip != c) continue;
        cut_off(t);
        is_in_use = NOTES(t).owns_clip = true;
    }
    if (c && !is_in_use) clip_free(c);
    return true;
}

// Ending the loader is the way to wait for it. The next track starts it again.
static void finish_loading(void) {
    task_stop(&loader, SDL_MUTEX_MAXWAIT);
    tracks_load();
}

void mixer_forget_changed(void) {
    gr_pause_watchdog();
    finish_loading();
    shelf_sweep(&mixer.clips, release_if_changed);
    gr_resume_watchdog();
}

// A run may end before its last file is read, and must still name it if it is broken.
static bool report(const char *name, void *item) {
    (void)name;
    clip *c = *(clip **)item;
    if (c) clip_check(c), clip_report(c);
    return false;
}

static bool release(const char *name, void *item) {
    (void)name;
    clip *c = *(clip **)item;
    if (c) clip_free(c);
    return true;
}

void mixer_close(void) {
    gr_pause_watchdog();
    EACH_TRACK(t) cut_off(t);
    task_stop(&loader, SDL_MUTEX_MAXWAIT);
    shelf_sweep(&mixer.clips, report);
    if (device_close()) {
        EACH_TRACK(t) free_track(t);
        for (track *t = tracks.all; t < tracks.all + tracks.used; t++) {
            free(t->resampler);
            t->resampler = NULL;
        }
        shelf_sweep(&mixer.clips, release);
        memset(&mixer, 0, sizeof mixer);
        tracks.released = 0;
    } else {
        mixer.is_silent = true;
    }
    gr_resume_watchdog();
}

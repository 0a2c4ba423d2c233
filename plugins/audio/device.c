#include "device.h"

#include "task.h"
#include "track.h"

#include <graft/game.h>

#include <SDL.h>

#include <stdio.h>

enum { USUAL_RATE = 44100, WATCH_MS = 50, PATIENCE_MS = 1500 };
enum { SHORTEST_WAIT_MS = 100, LONGEST_WAIT_MS = 2000 };

// A browser mixes between frames, so its buffer must last through a slow one.
#ifdef __EMSCRIPTEN__
enum { BUFFER = 4 * TRACK_BLOCK, MAY_BE_HELD = true };
#else
enum { BUFFER = TRACK_BLOCK, MAY_BE_HELD = false };
#endif

// The task's own.
static struct {
    SDL_AudioDeviceID id;
    SDL_AudioSpec format;
    atomic_bool has_tried; ///< the frame reads this one
    Uint64 tried_at, wait_ms;
} device;

// From the task to the frame.
static struct {
    char cause[200];
    atomic_bool was_absent; ///< at the first try, for that cause
    atomic_int losses, returns;
} news;

static atomic_int frames_unheard;

static void SDLCALL fill(void *unused, Uint8 *buffer, int size) {
    (void)unused;
    frames_unheard = 0;
    tracks_mix((int16_t *)(void *)buffer, size / 4, device.format.freq);
}

// The drivers complain aloud of each failure, so later tries wait until a device is listed.
static bool try_to_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    const SDL_AudioSpec wanted = {.freq = USUAL_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 2,
                                  .samples = BUFFER,
                                  .callback = fill};
    if (!device.has_tried || SDL_GetNumAudioDevices(false) != 0)
        device.id = SDL_OpenAudioDevice(NULL, false, &wanted, &device.format,
                                        SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!device.id) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device.id;
}

// The driver goes too, since its connection to a server of sound may be what was lost.
static void shut(void) {
    if (!device.id) return;
    SDL_CloseAudioDevice(device.id);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    device.id = 0;
}

static void watch(void) {
    Uint64 since = SDL_GetTicks64() - device.tried_at;
    if (device.id) {
        if (since > LONGEST_WAIT_MS) device.wait_ms = 0;
        if (SDL_GetAudioDeviceStatus(device.id) != SDL_AUDIO_STOPPED) return;
        news.losses++;
        shut();
    }
    if (since < device.wait_ms) return;
    if (!device.has_tried) resampler_prepare();
    if (try_to_open()) {
        if (device.has_tried) tracks_drop_sounds(), news.returns++;
        SDL_PauseAudioDevice(device.id, false);
    } else if (!device.has_tried) {
        snprintf(news.cause, sizeof news.cause, "%s", SDL_GetError());
        news.was_absent = true;
    }
    device.has_tried = true;
    device.tried_at = SDL_GetTicks64();
    device.wait_ms = SDL_clamp(2 * device.wait_ms, SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
}

static task watcher = {
    .name = "sound device", .step = watch, .finish = shut, .interval_ms = WATCH_MS};

void device_open(void) {
    if (watcher.is_started) return;
    task_wake(&watcher);
    // Such a run is recording its sound, and what drives it may look for the file after any frame.
    if (!gr_headless()) return;
    gr_pause_watchdog();
    for (int waited = 0; !device.has_tried && waited < PATIENCE_MS; waited++) SDL_Delay(1);
    gr_resume_watchdog();
}

bool device_is_held(void) { return frames_unheard >= DEVICE_PATIENCE_FRAMES; }

bool device_report(void) {
    task_tend(&watcher);
    if (MAY_BE_HELD && watcher.is_started && !device_is_held()) frames_unheard++;
    if (atomic_exchange(&news.was_absent, false))
        gr_warn("no device for sound, so the game runs silent (%s)", news.cause);
    if (atomic_exchange(&news.losses, 0))
        gr_log("the device for sound is lost, and will be opened again");
    bool is_back = atomic_exchange(&news.returns, 0);
    if (is_back) gr_log("the device for sound is open now");
    return is_back;
}

bool device_close(void) {
    bool is_closed = task_stop(&watcher, PATIENCE_MS);
    device_report();
    if (is_closed) memset(&device, 0, sizeof device);
    return is_closed;
}

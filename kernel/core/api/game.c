// The calls of game.h, input.h and math.h in the SDK.
#include "core/api/api.h"
#include "core/base/angle.h"

uint64_t api_gr_frame(void) { return api_game->time.frame; }
double api_gr_time(void) { return (double)api_game->time.frame * api_game->time.step; }
double api_gr_real_time(void) { return the_platform->clock_seconds(); }
const char *api_gr_status(void) { return api_game->status ? api_game->status : ""; }

bool api_gr_headless(void) { return !api_game->render.window; }
bool api_gr_may_change(const char *call_name) { return api_may_change(call_name ? call_name : ""); }
bool api_gr_repeating(void) { return api_game->repeating; }
gr_vec2 api_gr_screen_size(void) { return api_game->render.screen_size; }
const char *api_gr_notice(void) { return api_game->notice ? api_game->notice : ""; }

void api_gr_log_(bool once, const char *format, va_list arguments) {
    char *text = text_format_list(format, arguments);
    if (once)
        call_warning(&api_game->calls, text);
    else if (api_gr_once(text))
        log_line("%s: %s", call_log_name(&api_game->calls), text);
    free(text);
}

const char *api_gr_guess(const char *wrong, const char *const *names, int count) {
    static guess best;
    best = (guess){.wrong = wrong};
    for (int i = 0; wrong && names && i < count; i++)
        if (names[i]) guess_offer(&best, names[i]);
    return best.hint;
}

void api_gr_pause_watchdog(void) { the_platform->guard_pause_watchdog(true); }

void api_gr_resume_watchdog(void) { the_platform->guard_pause_watchdog(false); }

void api_gr_quit(void) {
    if (api_may_change("gr_quit")) api_game->scene.state.quitting = true;
}

int api_gr_key_(int key) {
    if (key >= 0 && key <= GR_MOUSE_FORWARD) return api_game->input.state.keys[key];
    api_mistake("gr_key: no key %d", key);
    return GR_NONE;
}

static bool check_pad(int pad, int part, int parts, const char *call_name) {
    if (pad < 0 || pad >= GR_PAD_COUNT)
        return api_mistake("%s: no controller %d; they run from 0 to %d", call_name, pad,
                           GR_PAD_COUNT - 1);
    return (part >= 0 && part < parts) ||
           api_mistake("%s: a controller has no part %d", call_name, part);
}

bool api_gr_pad_connected(int pad) {
    return check_pad(pad, 0, 1, "gr_pad_connected") && api_game->input.state.pads >> pad & 1;
}

int api_gr_pad_key_(int pad, int button) {
    if (!check_pad(pad, button, DEVICE_PAD_BUTTONS, "gr_pad")) return GR_NONE;
    return api_game->input.state.keys[device_pad_key(pad, button)];
}

float api_gr_pad_axis_(int pad, int axis) {
    if (!check_pad(pad, axis, DEVICE_PAD_AXES, "gr_pad_axis")) return 0;
    return api_game->input.state.axes[pad * DEVICE_PAD_AXES + axis];
}

void api_gr_rumble(int pad, float low, float high, float seconds) {
    if (!check_pad(pad, 0, 1, "gr_rumble")) return;
    const bool online = api_gr_match_seats();
    if (isnan(low) || isnan(high) || isnan(seconds))
        api_mistake("gr_rumble is given a NaN");
    else if ((!online || pad + 1 == api_game->machine.player) && api_gr_once("gr_rumble"))
        the_platform->window_rumble(api_game->render.window, online ? api_game->machine.pad : pad,
                                    seconds > 0 ? gr_clamp(low, 0, 1) : 0,
                                    seconds > 0 ? gr_clamp(high, 0, 1) : 0,
                                    gr_clamp(seconds, 0, 60));
}

gr_vec2 api_gr_mouse_pos(void) { return api_game->input.state.mouse; }
gr_vec2 api_gr_mouse_wheel(void) { return api_game->input.state.wheel; }

void api_gr_text_input(bool on) {
    if (api_may_change("gr_text_input")) api_game->input.state.wants_text = on;
}

void api_gr_text_input_at(gr_vec2 centre, gr_vec2 size) {
    the_platform->window_place_text(api_game->render.window, centre, size);
}

const char *api_gr_key_name_(int key, bool as_labelled) {
    // The keyboard layout is not an input of the game, so only its pictures may show it.
    bool shown = as_labelled && api_game->calls.mode == MODE_DRAWING && api_game->render.window;
    return shown ? the_platform->device_key_label(key) : the_platform->device_key_name(key);
}

const char *api_gr_pad_button_name_(int button) { return the_platform->device_button_name(button); }

// SplitMix64. Recordings depend on its numbers, so it can never change.
uint32_t api_gr_random_bits(void) {
    if (!api_may_change("gr_random")) return 0;
    uint64_t bits = api_game->random += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

void api_gr_seed_random(uint64_t seed) {
    if (api_may_change("gr_seed_random")) api_game->random = seed;
}

float api_gr_sin(float angle) { return angle_sin(angle); }
float api_gr_cos(float angle) { return angle_cos(angle); }
float api_gr_atan2(float y, float x) { return angle_of(y, x); }

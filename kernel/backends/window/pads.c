#include "backends/window/pads.h"

// SDL would not even note what a controller does while another window has the focus, so it is told
// to pass everything on, and the events are dropped here.
void pads_start(window *w) {
    w->pads_ignore_focus = SDL_GetHintBoolean(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, SDL_FALSE);
    SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_line("graft: game controllers will not be noticed: %s", SDL_GetError());
}

// The number of an open controller, or with null the lowest free one. -1 if there is none.
static int pad_holding(const window *w, const SDL_GameController *controller) {
    for (int pad = 0; pad < GR_PAD_COUNT; pad++)
        if (w->pads[pad] == controller) return pad;
    return -1;
}

static int pad_of(const window *w, SDL_JoystickID id) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller ? pad_holding(w, controller) : -1;
}

static bool is_heard(const window *w, int pad) {
    return pad >= 0 && (w->pads_ignore_focus || SDL_GetKeyboardFocus());
}

static void report_button(window *w, int pad, int button, bool down) {
    if (is_heard(w, pad) && button <= GR_PAD_TOUCHPAD)
        window_report(
            w,
            (device_event){.kind = DEVICE_KEY, .number = device_pad_key(pad, button), .on = down});
}

static void report_axis(window *w, int pad, int axis, Sint16 value) {
    if (is_heard(w, pad) && axis <= GR_AXIS_RIGHT_TRIGGER)
        window_report(w, (device_event){.kind = DEVICE_AXIS,
                                        .number = pad * DEVICE_PAD_AXES + axis,
                                        .at.x = fmaxf((float)value / SDL_JOYSTICK_AXIS_MAX, -1)});
}

void pads_report_held(window *w) {
    for (int pad = 0; pad < GR_PAD_COUNT; pad++) {
        for (int axis = 0; w->pads[pad] && axis <= GR_AXIS_RIGHT_TRIGGER; axis++) {
            Sint16 value = SDL_GameControllerGetAxis(w->pads[pad], (SDL_GameControllerAxis)axis);
            if (value) report_axis(w, pad, axis, value);
        }
        for (int button = 0; w->pads[pad] && button <= GR_PAD_TOUCHPAD; button++)
            if (SDL_GameControllerGetButton(w->pads[pad], (SDL_GameControllerButton)button))
                report_button(w, pad, button, true);
    }
}

// Looks at them all, so that one which found no free number gets the next.
static void admit_controllers(window *w) {
    for (int index = 0, pad; index < SDL_NumJoysticks() && (pad = pad_holding(w, NULL)) >= 0;
         index++) {
        if (!SDL_IsGameController(index) || pad_of(w, SDL_JoystickGetDeviceInstanceID(index)) >= 0)
            continue;
        w->pads[pad] = SDL_GameControllerOpen(index);
        if (!w->pads[pad]) {
            log_line("graft: cannot open a game controller: %s", SDL_GetError());
            continue;
        }
        const char *name = SDL_GameControllerName(w->pads[pad]);
        device_event event = {.kind = DEVICE_ADDED, .number = pad};
        SDL_utf8strlcpy(event.text, name ? name : "", sizeof event.text);
        window_report(w, event);
    }
}

static void controller_removed(window *w, int pad) {
    if (pad < 0) return;
    SDL_GameControllerClose(w->pads[pad]);
    w->pads[pad] = NULL;
    window_report(w, (device_event){.kind = DEVICE_REMOVED, .number = pad});
    admit_controllers(w);
}

static void joystick_added(int index) {
    const char *name = SDL_JoystickNameForIndex(index);
    if (SDL_IsGameController(index) || index >= SDL_NumJoysticks()) return;
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
    log_line("graft: the joystick \"%s\" (%s) is not used, since SDL does not know which of its "
             "buttons is which; give its mapping in SDL_GAMECONTROLLERCONFIG",
             name ? name : "", guid);
}

void pads_translate(window *w, const SDL_Event *from) {
    switch (from->type) {
    case SDL_JOYDEVICEADDED: joystick_added(from->jdevice.which); break;
    case SDL_CONTROLLERDEVICEADDED: admit_controllers(w); break;
    case SDL_CONTROLLERDEVICEREMOVED: controller_removed(w, pad_of(w, from->cdevice.which)); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        report_button(w, pad_of(w, from->cbutton.which), from->cbutton.button,
                      from->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        report_axis(w, pad_of(w, from->caxis.which), from->caxis.axis, from->caxis.value);
        break;
    default: break;
    }
}

// One that has no motors fails, which is nobody's mistake.
void window_rumble(window *w, int pad, float low, float high, float seconds) {
    if (is_heard(w, w && w->pads[pad] ? pad : -1))
        SDL_GameControllerRumble(w->pads[pad], (Uint16)(low * UINT16_MAX),
                                 (Uint16)(high * UINT16_MAX), (Uint32)ceilf(seconds * 1000));
}

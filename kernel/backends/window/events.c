// Turns SDL's events into the kernel's.
#include "backends/window/window_private.h"

static void report(window *w, device_event event) { *array_push(&w->events) = event; }

static void report_text(window *w, device_event_kind kind, const char *whole, int caret) {
    char kept[DEVICE_TEXT_MAX + 1];
    SDL_utf8strlcpy(kept, whole, sizeof kept);
    const char *text = kept;
    device_event event = {.kind = kind, .number = caret};
    do {
        device_take_text(&event, &text);
        report(w, event);
    } while (event.on);
}

// SDL counts the caret in characters.
static void report_composition(window *w, const char *text, int characters) {
    int caret = 0;
    while (text[caret] && ((text[caret] & 0xc0) == 0x80 || characters-- > 0)) caret++;
    report_text(w, DEVICE_COMPOSE, text, caret);
}

static void paste(window *w) {
    char *text = SDL_GetClipboardText();
    if (text && *text) report_text(w, DEVICE_TEXT, text, 0);
    SDL_free(text);
}

static void key_event(window *w, const SDL_KeyboardEvent *key) {
    int code = (int)key->keysym.scancode, held = key->keysym.mod;
    bool down = key->state == SDL_PRESSED;
    if (key->repeat || code == SDL_SCANCODE_UNKNOWN || code >= GR_MOUSE_LEFT) return;
    if (!down && code == w->hidden_key) {
        w->hidden_key = 0;
        return;
    }
    bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (down && enter && (held & KMOD_ALT)) {
        w->hidden_key = code;
        bool full = SDL_GetWindowFlags(w->sdl) & SDL_WINDOW_FULLSCREEN;
        if (SDL_SetWindowFullscreen(w->sdl, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0)
            log_line("graft: cannot switch full screen: %s", SDL_GetError());
        return;
    }
    report(w, (device_event){.kind = DEVICE_KEY, .number = code, .on = down});
    // Windows gives AltGr as Ctrl and Alt. A layout that is not Latin has no V but by its place.
    SDL_Keycode letter = key->keysym.sym;
    bool is_v = letter == SDLK_v || (letter > SDLK_DELETE && code == SDL_SCANCODE_V);
    if (down && w->wants_text && is_v && (held & KMOD_CTRL) && !(held & KMOD_ALT)) paste(w);
}

static device_event mouse_at(const window *w, int x, int y) {
    gr_vec2 points = window_size_in_points(w), pixels = window_size_in_pixels(w);
    letterbox fit = window_letterbox(w);
    gr_vec2 at = {((float)x * (pixels.x / points.x) - (float)fit.inside.x) / fit.scale,
                  ((float)y * (pixels.y / points.y) - (float)fit.inside.y) / fit.scale};
    return (device_event){.kind = DEVICE_MOUSE, .at = at};
}

// The place goes first, since a resize moves the game under a pointer that lies still.
static void button_event(window *w, const SDL_MouseButtonEvent *button) {
    if (button->button < SDL_BUTTON_LEFT || button->button > SDL_BUTTON_X2) return;
    report(w, mouse_at(w, button->x, button->y));
    report(w, (device_event){.kind = DEVICE_KEY,
                             .number = GR_MOUSE_LEFT + button->button - SDL_BUTTON_LEFT,
                             .on = button->state == SDL_PRESSED});
}

static void window_event(window *w, int kind) {
    if (kind == SDL_WINDOWEVENT_FOCUS_GAINED || kind == SDL_WINDOWEVENT_FOCUS_LOST)
        report(w, (device_event){.kind = DEVICE_FOCUS, .on = kind == SDL_WINDOWEVENT_FOCUS_GAINED});
    if (kind == SDL_WINDOWEVENT_SIZE_CHANGED)
        report(w, (device_event){.kind = DEVICE_RESIZE, .at = window_size_in_pixels(w)});
    if (kind == SDL_WINDOWEVENT_EXPOSED) report(w, (device_event){.kind = DEVICE_REDRAW});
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
        report(w, event);
    }
}

static void controller_removed(window *w, int pad) {
    if (pad < 0) return;
    SDL_GameControllerClose(w->pads[pad]);
    w->pads[pad] = NULL;
    report(w, (device_event){.kind = DEVICE_REMOVED, .number = pad});
    admit_controllers(w);
}

static void controller_button(window *w, const SDL_ControllerButtonEvent *button) {
    int pad = pad_of(w, button->which);
    if (pad < 0 || button->button > GR_PAD_TOUCHPAD) return;
    report(w, (device_event){.kind = DEVICE_KEY,
                             .number = device_pad_key(pad, button->button),
                             .on = button->state == SDL_PRESSED});
}

static void controller_axis(window *w, const SDL_ControllerAxisEvent *axis) {
    int pad = pad_of(w, axis->which);
    if (pad < 0 || axis->axis > GR_AXIS_RIGHT_TRIGGER) return;
    report(w, (device_event){.kind = DEVICE_AXIS,
                             .number = pad * DEVICE_PAD_AXES + axis->axis,
                             .at.x = fmaxf((float)axis->value / SDL_JOYSTICK_AXIS_MAX, -1)});
}

static void translate(window *w, const SDL_Event *from) {
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: key_event(w, &from->key); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: button_event(w, &from->button); break;
    case SDL_MOUSEMOTION: report(w, mouse_at(w, from->motion.x, from->motion.y)); break;
    case SDL_MOUSEWHEEL:
        report(w, (device_event){.kind = DEVICE_WHEEL,
                                 .at = {from->wheel.preciseX, from->wheel.preciseY}});
        break;
    case SDL_TEXTINPUT: report_text(w, DEVICE_TEXT, from->text.text, 0); break;
    case SDL_TEXTEDITING: report_composition(w, from->edit.text, from->edit.start); break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        if (from->editExt.text) report_composition(w, from->editExt.text, from->editExt.start);
        SDL_free(from->editExt.text);
        break;
#endif
    case SDL_WINDOWEVENT: window_event(w, from->window.event); break;
    case SDL_CONTROLLERDEVICEADDED: admit_controllers(w); break;
    case SDL_CONTROLLERDEVICEREMOVED: controller_removed(w, pad_of(w, from->cdevice.which)); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: controller_button(w, &from->cbutton); break;
    case SDL_CONTROLLERAXISMOTION: controller_axis(w, &from->caxis); break;
    case SDL_RENDER_DEVICE_RESET:
        w->device_resets++;
        report(w, (device_event){.kind = DEVICE_REDRAW});
        break;
    case SDL_QUIT: report(w, (device_event){.kind = DEVICE_CLOSE}); break;
    default: break;
    }
}

bool window_poll(window *w, device_event *event) {
    if (!w) return false;
    for (SDL_Event from; w->events_taken == w->events.count;) {
        if (!SDL_PollEvent(&from)) return false;
        w->events.count = w->events_taken = 0;
        translate(w, &from);
    }
    *event = w->events.at[w->events_taken++];
    return true;
}

void window_wait(window *w, double seconds) {
    if (!(seconds > 0) || (w && w->events_taken < w->events.count)) return;
    // Rounding down would leave the caller to spin through the last millisecond.
    int milliseconds = (int)ceil(fmin(seconds, 3600) * 1000);
    if (w)
        SDL_WaitEventTimeout(NULL, milliseconds);
    else
        SDL_Delay((Uint32)milliseconds);
}

void window_want_text(window *w, bool on) {
    if (!w || on == w->wants_text) return;
    w->wants_text = on;
    w->text_box = (SDL_Rect){0};
    (on ? SDL_StartTextInput : SDL_StopTextInput)();
}

void window_place_text(window *w, gr_vec2 centre, gr_vec2 size) {
    if (!w || !w->wants_text) return;
    letterbox fit = window_letterbox(w);
    float points = window_size_in_points(w).x / fmaxf(window_size_in_pixels(w).x, 1);
    float scale = fit.scale * points;
    gr_vec2 corner = {(centre.x - size.x / 2) * scale + (float)fit.inside.x * points,
                      (centre.y - size.y / 2) * scale + (float)fit.inside.y * points};
    if (!isfinite(corner.x + corner.y)) return;
    SDL_Rect box = {pixel_round(corner.x), pixel_round(corner.y), pixel_round(size.x * scale),
                    pixel_round(size.y * scale)};
    // Each call is a message to another process.
    if (SDL_RectEquals(&box, &w->text_box)) return;
    w->text_box = box;
    SDL_SetTextInputRect(&box);
}

void window_copy_text(window *w, const char *text) {
    if (w && SDL_SetClipboardText(text) != 0)
        log_line("graft: cannot copy to the clipboard: %s", SDL_GetError());
}

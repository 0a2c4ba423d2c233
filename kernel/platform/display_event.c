// Turns SDL's events into the kernel's.
#include "platform/display_private.h"

static bool key_event(display *d, const SDL_KeyboardEvent *key, device_event *event) {
    int code = (int)key->keysym.scancode;
    bool down = key->state == SDL_PRESSED;
    if (key->repeat || code == SDL_SCANCODE_UNKNOWN || code >= GR_MOUSE_LEFT) return false;
    if (!down && code == d->hidden_key) {
        d->hidden_key = 0;
        return false;
    }
    bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (down && enter && (key->keysym.mod & KMOD_ALT)) {
        d->hidden_key = code;
        bool full = SDL_GetWindowFlags(d->window) & SDL_WINDOW_FULLSCREEN;
        if (SDL_SetWindowFullscreen(d->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0)
            log_line("graft: cannot switch full screen: %s", SDL_GetError());
        return false;
    }
    *event = (device_event){.kind = DEVICE_KEY, .number = code, .on = down};
    return true;
}

static gr_vec2 size_in_pixels(const display *d) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(d->renderer, &width, &height);
    return (gr_vec2){(float)width, (float)height};
}

// SDL counts in the window's points, of which a HiDPI screen has fewer than pixels.
static device_event mouse_at(const display *d, int x, int y) {
    int width = 1, height = 1;
    SDL_GetWindowSize(d->window, &width, &height);
    gr_vec2 pixels = size_in_pixels(d);
    letterbox fit = display_letterbox(d);
    gr_vec2 at = {((float)x * (pixels.x / (float)width) - (float)fit.inside.x) / fit.scale,
                  ((float)y * (pixels.y / (float)height) - (float)fit.inside.y) / fit.scale};
    return (device_event){.kind = DEVICE_MOUSE, .at = at};
}

// The place goes first, since a resize moves the game under a pointer that lies still.
static bool button_event(display *d, const SDL_MouseButtonEvent *button, device_event *event) {
    if (button->button < SDL_BUTTON_LEFT || button->button > SDL_BUTTON_X2) return false;
    *event = mouse_at(d, button->x, button->y);
    d->next = (device_event){.kind = DEVICE_KEY,
                             .number = GR_MOUSE_LEFT + button->button - SDL_BUTTON_LEFT,
                             .on = button->state == SDL_PRESSED};
    d->has_next = true;
    return true;
}

static bool window_event(const display *d, int kind, device_event *event) {
    switch (kind) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        *event = (device_event){.kind = DEVICE_FOCUS, .on = kind == SDL_WINDOWEVENT_FOCUS_GAINED};
        return true;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        *event = (device_event){.kind = DEVICE_RESIZE, .at = size_in_pixels(d)};
        return true;
    case SDL_WINDOWEVENT_EXPOSED: *event = (device_event){.kind = DEVICE_REDRAW}; return true;
    default: return false;
    }
}

// SDL tells of a controller's removal only if it was opened.
static bool controller_added(int index, device_event *event) {
    SDL_GameController *controller = SDL_GameControllerOpen(index);
    if (!controller) return false;
    const char *name = SDL_GameControllerName(controller);
    *event = (device_event){.kind = DEVICE_ADDED, .number = SDL_JoystickGetDeviceInstanceID(index)};
    SDL_utf8strlcpy(event->text, name ? name : "", sizeof event->text);
    return true;
}

static bool controller_removed(int number, device_event *event) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(number);
    if (!controller) return false;
    SDL_GameControllerClose(controller);
    *event = (device_event){.kind = DEVICE_REMOVED, .number = number};
    return true;
}

static bool translate(display *d, const SDL_Event *from, device_event *event) {
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return key_event(d, &from->key, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_event(d, &from->button, event);
    case SDL_MOUSEMOTION: *event = mouse_at(d, from->motion.x, from->motion.y); return true;
    case SDL_MOUSEWHEEL:
        *event = (device_event){.kind = DEVICE_WHEEL,
                                .at = {from->wheel.preciseX, from->wheel.preciseY}};
        return true;
    case SDL_TEXTINPUT:
        *event = (device_event){.kind = DEVICE_TEXT};
        SDL_utf8strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    case SDL_WINDOWEVENT: return window_event(d, from->window.event, event);
    case SDL_CONTROLLERDEVICEADDED: return controller_added(from->cdevice.which, event);
    case SDL_CONTROLLERDEVICEREMOVED: return controller_removed(from->cdevice.which, event);
    case SDL_QUIT: *event = (device_event){.kind = DEVICE_CLOSE}; return true;
    default: return false;
    }
}

bool display_poll(display *d, device_event *event) {
    if (d->has_next) {
        *event = d->next;
        d->has_next = false;
        return true;
    }
    SDL_Event from;
    while (d->window && SDL_PollEvent(&from))
        if (translate(d, &from, event)) return true;
    return false;
}

void display_wait(display *d, double seconds) {
    if (!(seconds > 0) || d->has_next) return;
    // Rounding down would leave the caller to spin through the last millisecond.
    int milliseconds = (int)ceil(fmin(seconds, 3600) * 1000);
    if (d->window)
        SDL_WaitEventTimeout(NULL, milliseconds);
    else
        SDL_Delay((Uint32)milliseconds);
}

void display_want_text(display *d, bool on) {
    if (!d->window || on == d->wants_text) return;
    d->wants_text = on;
    (on ? SDL_StartTextInput : SDL_StopTextInput)();
}

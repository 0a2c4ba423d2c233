// Turns SDL's events into the kernel's.
#include "backends/window/pads.h"

static void report_text(window *w, device_event_kind kind, const char *whole, int caret) {
    char kept[DEVICE_TEXT_MAX + 1];
    SDL_utf8strlcpy(kept, whole, sizeof kept);
    const char *text = kept;
    device_event event = {.kind = kind, .number = caret};
    do {
        device_take_text(&event, &text);
        window_report(w, event);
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
        window_set_full_screen(w, !window_is_full_screen(w));
        return;
    }
    window_report(w, (device_event){.kind = DEVICE_KEY, .number = code, .on = down});
    // Windows gives AltGr as Ctrl and Alt. A layout that is not Latin has no V but by its place.
    SDL_Keycode letter = key->keysym.sym;
    bool is_v = letter == SDLK_v || (letter > SDLK_DELETE && code == SDL_SCANCODE_V);
    if (down && w->wants_text && is_v && (held & KMOD_CTRL) && !(held & KMOD_ALT)) paste(w);
}

// From the window's points. While the mouse is captured, SDL's own place stops at the edges.
static device_event mouse_at(window *w, SDL_Point at, SDL_Point moved) {
    gr_vec2 points = window_size_in_points(w), pixels = window_size_in_pixels(w);
    letterbox fit = window_letterbox(w);
    if (w->cursor.mode == GR_CURSOR_CAPTURED)
        w->mouse = (gr_vec2){w->mouse.x + (float)moved.x * (pixels.x / points.x) / fit.scale,
                             w->mouse.y + (float)moved.y * (pixels.y / points.y) / fit.scale};
    else
        w->mouse =
            (gr_vec2){((float)at.x * (pixels.x / points.x) - (float)fit.inside.x) / fit.scale,
                      ((float)at.y * (pixels.y / points.y) - (float)fit.inside.y) / fit.scale};
    return (device_event){.kind = DEVICE_MOUSE, .at = w->mouse};
}

// The place goes first, since a resize moves the game under a pointer that lies still.
static void button_event(window *w, const SDL_MouseButtonEvent *button) {
    if (button->button < SDL_BUTTON_LEFT || button->button > SDL_BUTTON_X2) return;
    window_report(w, mouse_at(w, (SDL_Point){button->x, button->y}, (SDL_Point){0, 0}));
    window_report(w, (device_event){.kind = DEVICE_KEY,
                                    .number = GR_MOUSE_LEFT + button->button - SDL_BUTTON_LEFT,
                                    .on = button->state == SDL_PRESSED});
}

static void window_event(window *w, int kind) {
    if (kind == SDL_WINDOWEVENT_FOCUS_GAINED || kind == SDL_WINDOWEVENT_FOCUS_LOST)
        window_report(
            w, (device_event){.kind = DEVICE_FOCUS, .on = kind == SDL_WINDOWEVENT_FOCUS_GAINED});
    if (kind == SDL_WINDOWEVENT_FOCUS_GAINED) pads_report_held(w);
    if (kind == SDL_WINDOWEVENT_SIZE_CHANGED)
        window_report(w, (device_event){.kind = DEVICE_RESIZE, .at = window_size_in_pixels(w)});
    if (kind == SDL_WINDOWEVENT_EXPOSED) window_report(w, (device_event){.kind = DEVICE_REDRAW});
}

static void translate(window *w, const SDL_Event *from) {
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: key_event(w, &from->key); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: button_event(w, &from->button); break;
    case SDL_MOUSEMOTION:
        window_report(w, mouse_at(w, (SDL_Point){from->motion.x, from->motion.y},
                                  (SDL_Point){from->motion.xrel, from->motion.yrel}));
        break;
    case SDL_MOUSEWHEEL:
        window_report(w, (device_event){.kind = DEVICE_WHEEL,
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
    case SDL_RENDER_DEVICE_RESET:
        w->device_resets++;
        window_report(w, (device_event){.kind = DEVICE_REDRAW});
        break;
    case SDL_QUIT: window_report(w, (device_event){.kind = DEVICE_CLOSE}); break;
    default: pads_translate(w, from); break;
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
    window_switch_text(on);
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
    window_move_text(box);
}

// What the window's own files share. No other file includes this one.
#ifndef KERNEL_BACKENDS_WINDOW_WINDOW_PRIVATE_H
#define KERNEL_BACKENDS_WINDOW_WINDOW_PRIVATE_H

#include "backends/window/drawable.h"
#include "backends/window/pixel.h"
#include "backends/window/window.h"

#include <math.h>

struct window {
    SDL_Window *sdl;
    char *title;
    gr_vec2 screen_size; ///< the game's
    bool pixel_art;
    drawable_size *measure; ///< null while no painter is attached
    void *measure_context;
    unsigned device_resets;
    window_place wanted_place; ///< for when it is shown

    ARRAY(device_event) events; ///< what the last of SDL's events gave
    size_t events_taken;
    SDL_GameController *pads[GR_PAD_COUNT]; ///< by their numbers
    bool pads_ignore_focus;                 ///< the player has told SDL so
    gr_vec2 mouse;                          ///< as it was last reported
    cursor_look cursor;                     ///< as it is shown, but for its pixels:
    byte_array cursor_pixels;
    SDL_Cursor *sdl_cursor; ///< null for the system's own
    bool frees_cursor, cursor_failed;
    bool wants_text;
    SDL_Rect text_box; ///< as the input method last heard it
    int hidden_key;    ///< the Enter that switched to full screen, while it is down
};

static inline void window_report(window *w, device_event event) { *array_push(&w->events) = event; }

/// SDL counts in points, of which a HiDPI screen has fewer than pixels.
gr_vec2 window_size_in_points(const window *w);
gr_vec2 window_size_in_pixels(const window *w);

/// Turn the input method on and off, and tell it the box that is being typed in, in points.
void window_switch_text(bool on);
void window_move_text(SDL_Rect box);

#endif

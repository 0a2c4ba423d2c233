// The window and its devices. A headless run has none, and null is harmless in every call here.
#ifndef KERNEL_BACKENDS_WINDOW_WINDOW_H
#define KERNEL_BACKENDS_WINDOW_WINDOW_H

#include "backends/window/keys.h"
#include "core/platform.h"

/// Opens a window for a game's screen of `size`, or fails if no screen could show one. It needs a
/// painter before any other call but window_take_place. It installs no signal handler.
window *window_open(const char *title, gr_vec2 size, bool pixel_art, problem *why);

/// Gives it the image in that file as its icon.
bool window_set_icon(window *w, const char *path, problem *why);

/// Shows a text after its title, or with "" none. Costs little unless it is a change.
void window_add_to_title(window *w, const char *text);

/// A failure is logged.
void window_set_full_screen(window *w, bool on);
bool window_is_full_screen(const window *w);

/// Where a window is on the desktop. All zero is nowhere.
typedef struct window_place {
    int x, y, width, height; ///< while it is neither of these:
    bool maximised, full_screen;
    bool focused;
} window_place;

/// Brings `place` up to date. It is cheap.
void window_note_place(const window *w, window_place *place);

/// Has a window that has no painter yet open there.
void window_take_place(window *w, const window_place *place);

/// Likewise, as one of `count` that share the desktop, from 0.
void window_take_tile(window *w, int index, int count);

/// After its painter has been closed.
void window_close(window *w);

/// Whether a picture would be seen: there is a window, and it is neither hidden nor minimised.
bool window_visible(const window *w);

/// Takes the next event, if there is one. Alt+Enter switches to full screen and back, and is not
/// reported as Enter.
bool window_poll(window *w, device_event *event);

/// Sleeps until there is an event to poll, or for `seconds` at most.
void window_wait(window *w, double seconds);

/// Turns DEVICE_TEXT on or off. It starts off. Costs nothing unless it is a change.
void window_want_text(window *w, bool on);

/// Tells an input method the box, on the game's screen, that is being typed in.
void window_place_text(window *w, gr_vec2 centre, gr_vec2 size);

/// Costs little unless it is a change.
void window_show_cursor(window *w, const cursor_look *look);

/// While this is on, the cursor is the system's own, whatever window_show_cursor is given.
void window_free_cursor(window *w, bool frees);

/// As gr_rumble, with numbers that are in range.
void window_rumble(window *w, int pad, float low, float high, float seconds);

/// Puts text on the clipboard.
void window_copy_text(window *w, const char *text);

/// How many pixels the window has to a point: 2 on many HiDPI screens. 1 without a window.
float window_pixel_ratio(const window *w);

/// Seconds between two refreshes of the window's screen. Presenting waits for the next one only
/// where the driver has vsync, so a loop must also keep to this pace by itself.
double window_refresh_period(const window *w);

/// Seconds on a clock that never goes back.
double clock_seconds(void);

#endif

// A game in a real window, driven by xdotool.
#ifndef TESTS_SUPPORT_WINDOW_H
#define TESTS_SUPPORT_WINDOW_H

#include "support/child.h"
#include "support/screen.h"

/// A script that waits for the window with a title, and prints its id.
#define AWAIT_WINDOW SOURCE_DIR "/tests/support/await-window.sh"

typedef struct window {
    const char *screen, *game, *id;
    child *run;
} window;

/// Runs a game on a screen from screen_start. Its window is found by its title, put in the top left
/// corner, and given the keyboard.
window window_start(const char *screen, const char *game, const char *title,
                    const char *const *flags);

/// Starts a window manager, which gives windows frames.
void screen_manage(const char *screen);

/// Each waits for the window with that title, and returns its id; or its position and size.
const char *window_await(const window *w, const char *title);
const char *window_place(const window *w, const char *title);

/// What the window shows now, which has that size.
picture window_pixels(const window *w, int width, int height);

/// Returns xdotool's output, once the server has sent the game its events.
#define xdotool(w, ...) xdotool_words(w, WORDS("xdotool", __VA_ARGS__))
const char *xdotool_words(const window *w, const char *const *words);

#endif

// Driving the inspector in a real window of 1280 by 720.
#ifndef TESTS_BUNDLED_INSPECTOR_WINDOW_H
#define TESTS_BUNDLED_INSPECTOR_WINDOW_H

#include "support/travel.h"
#include "support/window.h"

// Each picture takes in what the panels have been given, and the next line runs their edits.
static inline json_t *settle(const window *w) {
    live_dump(w->run);
    live_send(w->run, "screenshot seen.png\nscreenshot seen.png");
    return live_dump(w->run);
}

static inline json_t *click(const window *w, const char *x, const char *y) {
    xdotool(w, "mousemove", x, y, "click", "1");
    return settle(w);
}

/// For a game whose title is "inspected".
static inline window window_opened(const char *game, const char *script) {
    window w = window_start(screen_start(1280, 720), game, "inspected",
                            WORDS("--script", "-", "--record", "a.recording"));
    live_send(w.run, "%s", script);
    live_dump(w.run);
    xdotool(&w, "key", "F1");
    settle(&w);
    return w;
}

#endif

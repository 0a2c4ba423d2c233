#include "support/window.h"

#include "support/support.h"

// The closing query is a round trip.
const char *xdotool_words(const window *w, const char *const *words) {
    child *run = run_program(.argv = words, .env = WORDS(w->screen));
    assert_status(run, 0);
    assert_status(
        run_program(.argv = WORDS("xdotool", "getmouselocation"), .env = WORDS(w->screen)), 0);
    return run->out;
}

void screen_manage(const char *screen) {
    child *manager = child_start((launch){.argv = WORDS("openbox", "--startup", "echo ready"),
                                          .env = WORDS(screen, format("HOME=%s", folder_new()))});
    while (strcmp(child_read_line(manager), "ready") != 0) continue;
}

const char *window_await(const window *w, const char *title) {
    return lines_of(xdotool_words(w, WORDS("bash", (AWAIT_WINDOW), title)))[0];
}

const char *window_place(const window *w, const char *title) {
    return strchr(xdotool(w, "getwindowgeometry", window_await(w, title)), '\n'); // after its id
}

// The pixels end xwd's file, each as blue, green, red and one more byte.
picture window_pixels(const window *w, int width, int height) {
    const char *path = path_in(w->game, "window.xwd");
    assert_status(run_program(.argv = WORDS("xwd", "-silent", "-id", w->id, "-out", path),
                              .env = WORDS(w->screen)),
                  0);
    size_t size, bytes = (size_t)width * (size_t)height * 4;
    uint8_t *pixels = (uint8_t *)file_read(path, &size);
    cr_assert(size > bytes);
    pixels += size - bytes;
    for (uint8_t *at = pixels; at < pixels + bytes; at += 4) {
        const uint8_t blue = at[0];
        at[0] = at[2];
        at[2] = blue;
    }
    return (picture){width, height, pixels};
}

window window_start(const char *screen, const char *game, const char *title,
                    const char *const *flags) {
    window w = {.screen = screen, .game = game};
    w.run = child_start((launch){.argv = words_join(WORDS((GRAFT), "run", game), flags),
                                 .env = WORDS(screen),
                                 .folder = game});
    w.id = window_await(&w, title);
    xdotool(&w, "windowmove", w.id, "0", "0", "windowfocus", "--sync", w.id);
    return w;
}

// Playing games/witness, whose sources say what it draws and logs, and what its keys do.
#ifndef TESTS_WEB_WITNESS_H
#define TESTS_WEB_WITNESS_H

#include "web/web.h"

enum { WITNESS_WIDTH = 400, WITNESS_HEIGHT = 300, WITNESS_SQUARE = 40 };
enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff };

static inline const char *witness_serve(void) { return site_serve(site_of_game("witness")); }

/// With another game.json, which has no id. Each of the further `keys` ends in a comma.
static inline const char *witness_serve_with(const char *keys) {
    const char *site = site_of_game("witness");
    site_put(
        site, "game.json",
        file_write(
            folder_new(), "game.json",
            format("{%s \"title\": \"Twin\", \"size\": [400, 300], \"start\": \"room\"}", keys)));
    return site_serve(site);
}

/// The game, playing in a page of 800 by 600: two pixels to each of its own.
static inline browser *witness_open(void) {
    const char *address = witness_serve();
    browser *b = browser_start();
    page_open(b, address);
    return b;
}

/// A folder with the same game, built for the desktop with these flags.
static inline const char *witness_on_desktop(const char *const *flags) {
    const char *game = game_new(), *source = SOURCE_DIR "/tests/web/games/witness";
    file_copy(path_in(source, "game.json"), game, "game.json");
    for (const char *const *name = WORDS("witness", "vandal", "spy"); *name; name++)
        game_compile(game, *name, .files = WORDS(format("%s/src/%s.c", source, *name)),
                     .flags = flags);
    return game;
}

/// The two numbers after the last " at " of a line.
typedef struct place {
    double x, y;
} place;

static inline place place_in(const char *line) {
    const char *at = g_strrstr(line, " at ");
    cr_assert(at, "no place in: %s", line);
    char *rest;
    double x = strtod(at + strlen(" at "), &rest);
    return (place){x, strtod(rest, NULL)};
}

static inline void assert_place(const char *line, double x, double y, double tolerance) {
    place found = place_in(line);
    cr_assert(fabs(found.x - x) <= tolerance && fabs(found.y - y) <= tolerance, "want %g %g in: %s",
              x, y, line);
}

/// Asserts that the game still hears keys, which also brings the console up to date.
static inline void assert_plays_on(browser *b) {
    int before = lines_with(browser_log(b), WORDS("released X "));
    user_tap(b, "x");
    browser_await_log(b, "released X ", before + 1);
    assert_text(browser_text(b, "game.state"), "playing");
}

#endif

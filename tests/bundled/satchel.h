// A game of tests/plugins/satchel.c, for the suites of menus with boxes.
#ifndef TESTS_BUNDLED_SATCHEL_H
#define TESTS_BUNDLED_SATCHEL_H

#include "kit.h"

#define CLICK(at) "mouse " at "\n" TAP("Mouse Left")
#define PAD(pad, button) "pad " pad " press " button "\npad " pad " release " button "\nstep 2\n"

enum { ACCENT = 0x3d6fe0, YELLOW = 0xffff00, CYAN = 0x00ffff, MAGENTA = 0xff00ff };

/// Its icons are a red and a green square.
static inline const char *satchel_game(const char *scene) {
    const char *game = game_with("satchel");
    file_write(
        game, "game.json",
        format("{\"version\": 1, \"title\": \"satchel\", \"size\": [400, 300], \"start\": \"%s\"}",
               scene));
    picture_write(game, "assets/icons.png", "RRGG/RRGG");
    return game;
}

/// Plays a script, whose `expect` lines must hold, once the scene's menus show.
static inline const char *satchel_play(const char *scene, const char *script) {
    const char *game = satchel_game(scene);
    play_quietly(game, format("step\n%s", script));
    return game;
}

static inline picture satchel_shot(const char *game, const char *name) {
    return picture_read(path_in(game, name));
}

#endif

// What the suites of physics share. They play tests/plugins/bodies.c, where gravity is 900.
#ifndef TESTS_BUNDLED_PHYSICS_KIT_H
#define TESTS_BUNDLED_PHYSICS_KIT_H

#include "heap.h"
#include "kit.h"

#define THING(name, at, size) "create Thing " at " name " name " scale " size "\n"
#define FIXED(name, at, size) THING(name, at, size) "set " name " rigid.fixed true\n"

/// Its top is at y = 0.
#define FLOOR FIXED("floor", "0 20", "9000 40")
#define WEIGHTLESS "set scene gravity 0 0\n"

/// Plays lines that must all hold, and log nothing.
#define play_bodies(script) play_quietly(game_with("bodies"), script)

/// The same, on a map of those rows; see tile_rows_write.
#define play_on_tiles(rows, script) \
    play_quietly(tile_rows_write(game_with("bodies"), rows), format("do map a.tmx\n%s", script))

#endif

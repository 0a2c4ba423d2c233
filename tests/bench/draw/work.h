// The picture that every side draws: soft discs, all on the screen. love/main.lua repeats it.
#ifndef BENCH_DRAW_WORK_H
#define BENCH_DRAW_WORK_H

#include <graft/base.h>

enum { SPRITES = 50000, CROWD = 100000, FLASHES = 10000 };
enum { SIDE = 16, WIDTH = 1280, HEIGHT = 768 };

/// The centre of the next sprite. Start the generator at 1.
static inline gr_vec2 work_place(uint64_t *state) {
    *state = *state * 16807 % 2147483647;
    uint64_t x = *state % (WIDTH - SIDE) + SIDE / 2;
    *state = *state * 16807 % 2147483647;
    uint64_t y = *state % (HEIGHT - SIDE) + SIDE / 2;
    return (gr_vec2){(float)x, (float)y};
}

/// The pixels of texture 0 or 1.
static inline void work_pixels(int texture, gr_color pixels[SIDE * SIDE]) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE * 2 + 1 - SIDE, y = i / SIDE * 2 + 1 - SIDE;
        int alpha = 3 * (SIDE * SIDE - x * x - y * y);
        pixels[i] = (gr_color){(uint8_t)i, texture ? 40 : 220, texture ? 220 : 40,
                               (uint8_t)(alpha < 0     ? 0
                                         : alpha > 255 ? 255
                                                       : alpha)};
    }
}

#endif

// Pyramids of boxes on a floor whose top is at y = 0.
#ifndef BENCH_BODIES_WORK_H
#define BENCH_BODIES_WORK_H

#ifdef __cplusplus
extern "C" {
#endif

enum { BOX_SIDE = 24, GRAVITY = 400, FLOOR_WIDTH = 60000 };
enum { TALL_ROWS = 45, LOW_ROWS = 20, LOW_PYRAMIDS = 48 };

#define BOX_FRICTION 0.6f

/// The top box comes last.
static inline void work_pyramid(int rows, float middle, void (*add)(float x, float y)) {
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            add(middle + (float)((2 * i + row - rows + 1) * BOX_SIDE) / 2,
                -((float)row + 0.5f) * (float)BOX_SIDE);
}

/// The tall pyramid, in one world of the system's Box2D. A step gives the y of its top box.
void kept_open(void);
float kept_step(void);

#ifdef __cplusplus
}
#endif

#endif

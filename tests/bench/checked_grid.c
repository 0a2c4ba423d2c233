// A worst case for bounds checks: a game of life, in which nearly every operation is an index that
// the compiler cannot prove.
#include <graft/graft.h>

enum { SIDE = 256, CELLS = SIDE * SIDE };

#define LIFE_FIELDS(F) \
    F(i32, side, SIDE) F(array(u8, CELLS), cells, {0}) F(array(u8, CELLS), next, {0})
GR_FIELDS(Life, LIFE_FIELDS);

static void life_enter(Life *life) {
    for (int i = 0; i < CELLS; i++) life->cells[i] = gr_random_bits() & 1;
}

static void life_update(Life *life, float dt) {
    (void)dt;
    const int side = life->side;
    for (int i = side + 1; i < side * side - side - 1; i++) {
        int around = 0;
        for (int row = -side; row <= side; row += side)
            around += life->cells[i + row - 1] + life->cells[i + row] + life->cells[i + row + 1];
        life->next[i] = (around == 3) | (life->cells[i] & (around == 4));
    }
    for (int i = 0; i < side * side; i++) life->cells[i] = life->next[i];
}

GR_SCENE(Life, .enter = life_enter, .update = life_update);

GR_PLUGIN("life") { gr_register(Life); }

// A worst case for the fences after blocks: a plugin that holds more than the kernel watches, and
// does nothing but replace them.
#include <graft/graft.h>

#include <stdlib.h>

enum { HELD = 10000, REPLACED = 1000 };

GR_NO_FIELDS(Hoard);

static void *blocks[HELD];

static void hoard_update(Hoard *hoard, float dt) {
    (void)hoard, (void)dt;
    for (int i = 0; i < REPLACED; i++) {
        void **block = &blocks[gr_random_bits() % HELD];
        free(*block);
        *block = malloc(16 + gr_random_bits() % 240);
    }
}

GR_SCENE(Hoard, .update = hoard_update);

GR_PLUGIN("hoard") { gr_register(Hoard); }

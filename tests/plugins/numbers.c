// Commands that hold math.h against the C library and against its own contracts.
#include "check.h"

#include <limits.h>
#include <math.h>

COMMAND(sines) {
    double worst = 0;
    for (int i = -50000; i <= 50000; i++) {
        float angle = (float)i * (i % 2 ? 0.0003f : 0.2f);
        worst = fmax(worst, fabs(gr_sin(angle) - sin((double)angle)));
        worst = fmax(worst, fabs(gr_cos(angle) - cos((double)angle)));
    }
    CHECK(worst < 2e-7);
    CHECK(gr_sin(0) == 0 && gr_cos(0) == 1);
    CHECK(fabsf(gr_sin(3e38f)) <= 1 && fabsf(gr_cos(-1e20f)) <= 1);
    CHECK(!(fabsf(gr_sin(NAN)) > 1) && !(fabsf(gr_cos(INFINITY)) > 1));
}

COMMAND(angles) {
    double worst = 0;
    for (int y = -100; y <= 100; y++)
        for (int x = -100; x <= 100; x++)
            worst = fmax(worst, fabs(gr_atan2((float)y, (float)x) - atan2(y, x)));
    CHECK(worst < 4e-7);
    CHECK(gr_atan2(0, 0) == 0 && gr_atan2(0, -1) == GR_PI);
    CHECK(gr_atan2(1e30f, 1e-30f) == GR_PI / 2 && gr_atan2(-INFINITY, 1) == -GR_PI / 2);
}

COMMAND(vectors) {
    CHECK(gr_length(gr_sub(gr_rotate(gr_xy(2, 0), GR_PI / 2), gr_xy(0, 2))) < 1e-6f);
    CHECK(gr_length(gr_xy(3, -4)) == 5 && gr_dot(gr_xy(1, 2), gr_xy(3, 4)) == 11);
    CHECK(gr_normalize(gr_xy(0, -7)).y == -1 && gr_normalize(gr_xy(0, 0)).x == 0);
    CHECK(gr_add(gr_xy(1, 2), gr_mul(gr_xy(3, 4), 2)).y == 10);
    CHECK(gr_clamp(-1, 0, 2) == 0 && gr_clamp(1, 0, 2) == 1 && gr_clamp(3, 0, 2) == 2);
    CHECK(gr_lerp(2, 6, 0.25f) == 3 && gr_abs(-2) == 2);
}

// The bounds are more than six standard deviations wide.
COMMAND(chance) {
    int faces[6] = {0}, ones[32] = {0};
    for (int i = 0; i < 60000; i++) {
        int face = gr_random_int(-2, 3);
        CHECK(face >= -2 && face <= 3);
        faces[(face + 2) % 6]++;
        uint32_t bits = gr_random_bits();
        for (int bit = 0; bit < 32; bit++) ones[bit] += (int)(bits >> bit & 1);
        float number = gr_random(-1, 4);
        CHECK(number >= -1 && number <= 4);
    }
    for (int face = 0; face < 6; face++) CHECK(faces[face] > 9400 && faces[face] < 10600);
    for (int bit = 0; bit < 32; bit++) CHECK(ones[bit] > 29200 && ones[bit] < 30800);
    CHECK(gr_random_int(4, 4) == 4 && gr_random_int(4, 1) == 4);
    int first = gr_random_int(INT_MIN, INT_MAX);
    CHECK(gr_random_int(INT_MIN, INT_MAX) != first);
}

COMMAND(roll) { gr_log("rolled %u", gr_random_bits()); }

COMMAND(seed) { gr_seed_random(UINT64_MAX); }

GR_NO_FIELDS(Still);
GR_SCENE(Still, .name = "still");

GR_PLUGIN("numbers") {
    gr_register(Still);
    REGISTER_COMMAND(sines);
    REGISTER_COMMAND(angles);
    REGISTER_COMMAND(vectors);
    REGISTER_COMMAND(chance);
    REGISTER_COMMAND(roll);
    REGISTER_COMMAND(seed);
}

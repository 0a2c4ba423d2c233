// Screenshots, and a display for real windows.
#ifndef TESTS_SUPPORT_SCREEN_H
#define TESTS_SUPPORT_SCREEN_H

#include <criterion/criterion.h>

#include <stdint.h>

typedef struct picture {
    int width, height;
    const uint8_t *rgba; ///< rows from the top, with no gaps
} picture;

/// Reads a PNG.
picture picture_read(const char *path);

/// A pixel as 0xRRGGBB. The test fails if it lies outside.
uint32_t picture_at(picture image, int x, int y);

/// How many pixels have the colour 0xRRGGBB.
int picture_count(picture image, uint32_t color);

#define assert_pixel(image, x, y, color)                                                  \
    cr_assert(picture_at(image, x, y) == (color), "(%d, %d) is %06x, not %06x", (int)(x), \
              (int)(y), (unsigned)picture_at(image, x, y), (unsigned)(color))

/// Starts an Xvfb of that size for this test alone, and waits until it is ready. Returns
/// "DISPLAY=:N", for the `env` of each child that is to use it.
const char *screen_start(int width, int height);

#endif

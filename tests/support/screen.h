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

/// Writes `folder`/`name` from rows of letters with "/" between: R, G, B, W, Y, or "." for clear.
void picture_write(const char *folder, const char *name, const char *rows);

/// A part of a picture in those letters, with "." for black and "?" for any other colour.
const char *picture_rows(picture image, int left, int top, int width, int height);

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

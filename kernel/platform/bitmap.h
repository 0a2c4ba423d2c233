// Bitmaps: screenshots in memory, and in PNG files.
#ifndef KERNEL_PLATFORM_BITMAP_H
#define KERNEL_PLATFORM_BITMAP_H

#include "base/log.h"
#include "base/memory.h"

/// All zero is empty. Free `rgb` when done.
typedef struct bitmap {
    int width, height;
    byte_array rgb; ///< three bytes for each pixel, in rows from the top
} bitmap;

/// A failure names the file.
bool bitmap_write(const bitmap *b, const char *path, problem *why);
bool bitmap_read(bitmap *b, const char *path, problem *why);

#endif

#include "support/screen.h"

#include "support/child.h"
#include "support/files.h"

#include <png.h>
#include <signal.h>

picture picture_read(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&png, path), "%s: %s", path, png.message);
    png.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = keep(g_malloc_n((size_t)png.width * png.height, 4));
    cr_assert(png_image_finish_read(&png, NULL, rgba, 0, NULL), "%s: %s", path, png.message);
    return (picture){(int)png.width, (int)png.height, rgba};
}

void picture_write(const char *folder, const char *name, const char *rows) {
    GByteArray *rgba = keep(g_byte_array_new());
    for (const char *at = rows; *at; at++) {
        const uint8_t pixel[] = {strchr("RWY", *at) ? 255 : 0, strchr("GWY", *at) ? 255 : 0,
                                 strchr("BW", *at) ? 255 : 0, *at == '.' ? 0 : 255};
        if (*at != '/') g_byte_array_append(rgba, pixel, sizeof pixel);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .format = PNG_FORMAT_RGBA,
                     .width = (png_uint_32)strcspn(rows, "/")};
    png.height = rgba->len / 4 / png.width;
    cr_assert(png_image_write_to_file(&png, file_write(folder, name, ""), 0, rgba->data, 0, NULL),
              "%s", png.message);
}

const char *picture_rows(picture image, int left, int top, int width, int height) {
    GString *rows = keep(g_string_new(""));
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            uint32_t c = picture_at(image, x, y);
            g_string_append_c(rows, c == 0xff0000   ? 'R'
                                    : c == 0x00ff00 ? 'G'
                                    : c == 0x0000ff ? 'B'
                                    : c == 0xffffff ? 'W'
                                    : c == 0xffff00 ? 'Y'
                                    : c             ? '?'
                                                    : '.');
        }
        if (y + 1 < top + height) g_string_append_c(rows, '/');
    }
    return rows->str;
}

uint32_t picture_at(picture image, int x, int y) {
    if (x < 0 || y < 0 || x >= image.width || y >= image.height)
        cr_assert_fail("(%d, %d) lies outside %d by %d pixels", x, y, image.width, image.height);
    const uint8_t *pixel = image.rgba + ((size_t)y * (size_t)image.width + (size_t)x) * 4;
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

int picture_count(picture image, uint32_t color) {
    int count = 0;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) count += picture_at(image, x, y) == color;
    return count;
}

const char *screen_start(int width, int height) {
    // Xvfb picks a free number and prints it when ready. SIGTERM lets it remove its socket.
    child *server = child_start(
        (launch){.argv = WORDS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen",
                               "0", format("%dx%dx24", width, height)),
                 .end_signal = SIGTERM});
    return format("DISPLAY=:%s", child_read_line(server));
}

// The kinds of PNG and JPEG that SDL_image needs help with.
#include "kit.h"

static const char *game_showing(const char *name, const void *bytes, size_t size) {
    const char *game =
        kit_game(.draw = format("gr_draw_background(blue);"
                                "gr_vec2 half = gr_mul(gr_sprite_size(\"%s\"), 0.5f);"
                                "gr_draw_sprite((gr_sprite){\"%s\", half});",
                                name, name));
    file_write_bytes(game, format("assets/%s", name), bytes, size);
    return game;
}

static const char *game_showing_png(const char *base64) {
    gsize size;
    const void *bytes = keep(g_base64_decode(base64, &size));
    return game_showing("a.png", bytes, size);
}

static child *drawn(const char *game) { return play_well(game, "screenshot shot.png\n"); }

Test(image, a_grey_png_with_a_transparent_shade_keeps_its_greys) {
    const char *eight_bits = "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAAAAAC4HznGAAAAAnRSTlMAgJsrThgA"
                             "AAAQSURBVHjaY/jf4MDg8L8BAA5/A39MD1ZBAAAAAElFTkSuQmCC";
    picture image = canvas_after(game_showing_png(eight_bits), "");
    assert_rows(image, 0, 0, "WB?/?WB");
    assert_pixel(image, 0, 1, 0x404040);
    const char *one_bit = "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACAQAAAAC1D1u3AAAAAnRSTlMAAHaTzTgA"
                          "AAAMSURBVHjaY1jAcAAAAqQBYbdIN4MAAAAASUVORK5CYII=";
    assert_rows(canvas_after(game_showing_png(one_bit), ""), 0, 0, "WBW/WWB");
}

Test(image, a_png_that_does_not_start_with_its_size_is_not_unpacked) {
    const char *size_comes_second =
        "iVBORw0KGgoAAAAIYWJDZAAAAAAAAAAAtJil+gAAAA1JSERSAAAjKAAAAAEBAAAA"
        "AJtYOOgAAAASSURBVHjaY2AYBaNgFIwCWgIABGYAAQa7xVsAAAAASUVORK5CYII=";
    assert_logged(drawn(game_showing_png(size_comes_second)), "assets/a.png", "damaged");
}

Test(image, the_size_of_a_jpeg_is_found_behind_padding) {
    size_t size;
    const char *plain = file_read(SOURCE_DIR "/tests/assets/red.jpg", &size);
    size_t frame = (size_t)((char *)memmem(plain, size, "\xff\xc0", 2) - plain);
    char *padded = keep(g_malloc(size + 1));
    memcpy(padded, plain, frame + 1);
    memcpy(padded + frame + 1, plain + frame, size - frame);
    cr_assert(picture_at(canvas_after(game_showing("a.jpg", padded, size + 1), ""), 0, 0) >> 16 >
              250);
    padded[frame + 8] = 9000 >> 8;
    padded[frame + 9] = 9000 & 255;
    assert_logged(drawn(game_showing("a.jpg", padded, size + 1)), "assets/a.jpg", "9000 by",
                  "8192");
}

Test(image, a_key_of_16_bits_clears_its_own_colour) {
    // Red, which is the key; cyan, whose high bytes are the key's low ones; and green.
    const char *keyed =
        "iVBORw0KGgoAAAANSUhEUgAAAAMAAAABEAIAAADEEl+gAAAABGdBTUEAALGPC/xhBQAAAAZ0"
        "Uk5T/wAA/wD/Gfh3PQAAABRJREFUeJxj+M/A8B8EQQQDiGIAAFHBB/n/DN63AAAAAElFTkSuQmCC";
    picture image = canvas_after(game_showing_png(keyed), "");
    assert_pixel(image, 0, 0, BLUE);
    assert_pixel(image, 1, 0, 0x00ffff);
    assert_pixel(image, 2, 0, GREEN);
}

Test(image, a_cmyk_jpeg_has_its_colours) {
    size_t size;
    const char *inks = file_read(SOURCE_DIR "/tests/assets/inks.jpg", &size);
    int color = (int)picture_at(canvas_after(game_showing("a.jpg", inks, size), ""), 4, 4);
    cr_assert(ABS((color >> 16) - 200) <= 2 && ABS((color >> 8 & 255) - 100) <= 2 &&
                  (color & 255) <= 2,
              "%06x", color);
}

// A canvas game for the suites of shaders.
#ifndef TESTS_BUNDLED_SHADER_KIT_H
#define TESTS_BUNDLED_SHADER_KIT_H

#include "kit.h"

enum { YELLOW = 0xffff00, MAGENTA = 0xff00ff };

/// Text that declares a struct of fields.
#define FIELDS(Name, ...) \
    "#define " #Name "_F(F) " #__VA_ARGS__ "\nGR_FIELDS(" #Name ", " #Name "_F);\n"

/// As kit_game. Its code can use `box(left, top, width, height, color)`, `clip` with the first four
/// of those, and `cell(i)`: a white square of 10 in the top row.
#define shader_game(...) shader_game_of((canvas){__VA_ARGS__})
static inline const char *shader_game_of(canvas parts) {
    parts.top = format("#include <graft/shader.h>\n"
                       "void box(float x, float y, float w, float h, gr_color c) {\n"
                       "    gr_draw_rect(gr_xy(x + w / 2, y + h / 2), gr_xy(w, h), c);\n}\n"
                       "void clip(float x, float y, float w, float h) {\n"
                       "    gr_draw_clip(gr_xy(x + w / 2, y + h / 2), gr_xy(w, h));\n}\n"
                       "void cell(int i) { box(10 * i, 0, 10, 10, white); }\n%s",
                       parts.top ? parts.top : "");
    return kit_game_of(parts);
}

/// Writes a shader that has these uniforms, and gives the `rgb` everywhere.
static inline void shader_write(const char *game, const char *name, const char *uniforms,
                                const char *rgb) {
    file_write(game, format("assets/%s", name),
               format("%s\nvec4 shade(vec4 color, vec2 uv) {\n    return vec4(%s, 1.0);\n}\n",
                      uniforms, rgb));
}

/// Asserts a pixel to within some levels in each channel.
#define assert_pixel_near(image, x, y, color, levels)                                              \
    cr_assert(color_distance(picture_at(image, x, y), color) <= (levels),                          \
              "(%d, %d) is %06x, not %06x", (int)(x), (int)(y), (unsigned)picture_at(image, x, y), \
              (unsigned)(color))
static inline int color_distance(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = MAX(most, ABS((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

#define assert_cell(image, i, color) assert_pixel(image, 10 * (i) + 5, 5, color)

#endif

// What the suites of text share: many pictures, or many numbers, from one run.
#ifndef TESTS_BUNDLED_TEXT_KIT_H
#define TESTS_BUNDLED_TEXT_KIT_H

#include "support/canvas.h"

static inline const char *system_font(const char *pattern) {
    child *match = run_program(.argv = WORDS("fc-match", "--format=%{file}", pattern));
    assert_status(match, 0);
    return match->out;
}

/// The game has hindi.ttf and emoji.ttf if its code names them. Its code can use `T(text, members)`
/// to draw, and `W` and `LINES` with the same arguments to measure.
static inline const char *text_game(canvas parts) {
    parts.top = "#define T(text, ...) gr_draw_text((gr_text){__VA_ARGS__}, text);\n"
                "#define W(text, ...) gr_measure_text((gr_text){__VA_ARGS__}, text).x\n"
                "#define LINES(text, ...) gr_measure_text((gr_text){__VA_ARGS__}, text).y / 25\n";
    const char *game = canvas_game_of(parts);
    const char *code = format("%s%s", parts.draw ? parts.draw : "", parts.enter ? parts.enter : "");
    if (strstr(code, "hindi.ttf"))
        file_copy(system_font("Lohit Devanagari"), game, "assets/hindi.ttf");
    if (strstr(code, "emoji.ttf"))
        file_copy(system_font("Noto Color Emoji"), game, "assets/emoji.ttf");
    return game;
}

/// A screenshot of what each piece of code draws.
#define pictures_of(...) pictures_of_all(WORDS(__VA_ARGS__))
static inline const picture *pictures_of_all(const char *const *draws) {
    const char *code = "", *script = "";
    int count = 0;
    for (; draws[count]; count++) {
        code = format("%s if (gr_frame() == %d) { %s }\n", code, count, draws[count]);
        script = format("%sscreenshot %d.png\nstep\n", script, count);
    }
    const char *game = text_game((canvas){.draw = code});
    canvas_after(game, script);
    picture *images = keep(g_new(picture, (size_t)count));
    for (int i = 0; i < count; i++) images[i] = picture_read(path_in(game, format("%d.png", i)));
    return images;
}

/// The value of each expression.
#define numbers_of(...) numbers_of_all(WORDS(__VA_ARGS__))
static inline const double *numbers_of_all(const char *const *expressions) {
    const char *code = "";
    size_t count = 0;
    for (; expressions[count]; count++)
        code = format("%s gr_log(\"= %%.17g\", (double)(%s));\n", code, expressions[count]);
    child *run = game_play(text_game((canvas){.enter = code}), "step\n");
    assert_status(run, 0);
    const char *const *lines = lines_of(run->err);
    double *numbers = keep(g_new(double, count));
    for (size_t i = 0; i < count; i++) {
        cr_assert(lines[i] && strstr(lines[i], "= "), "%s", run->err);
        numbers[i] = g_ascii_strtod(strstr(lines[i], "= ") + 2, NULL);
    }
    return numbers;
}

/// The bounds of the pixels that have exactly this colour.
static inline ink ink_in(picture image, uint32_t color) {
    ink found = {image.width, image.height, 0, 0, 0};
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (picture_at(image, x, y) == color)
                found = (ink){MIN(found.left, x), MIN(found.top, y), MAX(found.right, x + 1), y + 1,
                              found.amount + 1};
    return found;
}

#define assert_alike(a, b) cr_assert(ink_of(a).amount > 0 && pixels_unlike(a, b, 0) == 0)

#endif

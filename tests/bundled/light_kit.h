// What the suites of gr.light share.
#ifndef TESTS_BUNDLED_LIGHT_KIT_H
#define TESTS_BUNDLED_LIGHT_KIT_H

#include "tilemap_maps.h"

/// SDL_RENDER_DRIVER for a headless run. Wine has no OpenGL without a display.
#define BEST_PAINTER (UNDER_WINE ? "software" : "opengl")
#define PAINTERS (UNDER_WINE ? WORDS("software") : WORDS("opengl", "software"))
#define needs_shaders() linux_only("OpenGL without a display")

/// The graphics driver leaks, so only a run without it is checked for that.
static inline const char *const *env_of(const char *painter) {
    const char *driver = format("SDL_RENDER_DRIVER=%s", painter);
    return words_join(WORDS(driver), WORDS(*painter == 's' ? NULL : "LSAN_OPTIONS=detect_leaks=0"));
}

static inline child *play_by(const char *game, const char *painter, const char *script) {
    return ended_well(
        run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-"),
                    .folder = game, .env = env_of(painter), .input = script));
}

/// As kit_game, on white and in the dark. Its code can use `box(x, y, width, height, group)` for an
/// unseen collider, and FLOOD(...) for a light of 1 all over the screen.
#define lit_game(...) lit_game_of((canvas){__VA_ARGS__})
static inline const char *lit_game_of(canvas parts) {
    parts.top = format(
        "#include <graft/light.h>\n#include <graft/view.h>\n"
        "#define FLOOD(...) gr_draw_light((gr_light){__VA_ARGS__, .radius = 400, .falloff = -1})\n"
        "GR_NO_FIELDS(Box);\n"
        "static void box_draw(const gr_object *self, const Box *box);\n"
        "GR_TYPE(Box, .draw = box_draw);\n"
        "static gr_id box(float x, float y, float width, float height, int group) {\n"
        "    gr_id id = gr_create((gr_spawn){\"Box\", .pos = {x, y}, .group = group});\n"
        "    gr_edit(id)->collider.size = gr_xy(width, height);\n"
        "    return id;\n}\n"
        "static void box_draw(const gr_object *self, const Box *box) {\n"
        "    if (!strcmp(gr_name_of(self->id), \"lamp\")) FLOOD(gr_add(self->pos, gr_xy(-20, 0)));\n"
        "}\n%s",
        parts.top ? parts.top : "");
    parts.draw = format("gr_draw_background(white);"
                        "gr_draw_ambient((gr_ambient){.casters = GR_GROUP(1)}); %s",
                        parts.draw ? parts.draw : "");
    parts.plugin = format("gr_register(Box); %s", parts.plugin ? parts.plugin : "");
    return kit_game_of(parts);
}

/// Plays headless, and writes N.png after each frame N of that many. Only the lack of shaders may
/// be logged.
static inline void shoot(const char *game, const char *painter, int frames) {
    const char *script = "";
    for (int i = 1; i <= frames; i++) script = format("%sstep\nscreenshot %d.png\n", script, i);
    child *run = play_by(game, painter, script);
    assert_lines(run->err, strcmp(painter, "software") == 0, "");
}

static inline picture shot(const char *game, int frame) {
    return picture_read(path_in(game, format("%d.png", frame)));
}

static inline picture shot_by(const char *game, const char *painter) {
    shoot(game, painter, 1);
    return shot(game, 1);
}

static inline bool is_near(uint32_t a, uint32_t b, int levels) {
    for (int shift = 0; shift < 24; shift += 8)
        if (ABS((int)(a >> shift & 255) - (int)(b >> shift & 255)) > levels) return false;
    return true;
}

/// The light map is dithered, in steps of up to 4 levels.
#define assert_lit(image, x, y, color)                                                            \
    cr_assert(is_near(picture_at(image, x, y), color, 4), "(%d, %d) is %06x, not %06x", (int)(x), \
              (int)(y), (unsigned)picture_at(image, x, y), (unsigned)(color))

#define GREY(level) ((uint32_t)(level)*0x010101u)

#endif

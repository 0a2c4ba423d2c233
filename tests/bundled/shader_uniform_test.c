// How fields become a shader's uniforms. 0.2 is 0x33, 0.4 is 0x66, and so on.
#include "shader_kit.h"

// A shader that gives the first of some colours where the field `which` is 0, and so on.
static void write_cases(const char *game, const char *uniforms, const char *const *colors) {
    const char *rgb = "";
    for (int i = 0; colors[i]; i++) rgb = format("%swhich == %d ? %s : ", rgb, i, colors[i]);
    shader_write(game, "a.glsl", format("uniform int which;\n%s", uniforms),
                 format("%svec3(0.0)", rgb));
}

#define DRAW_CASES(T, fields)                                \
    "for (int i = 0; i < 20; i++) { " #T " v = " #fields ";" \
    " v.which = i; gr_draw_shader(\"a.glsl\", " #T ", &v); cell(i); }"

static void assert_cells(picture image, const uint32_t *colors, size_t count) {
    for (int i = 0; i < (int)count; i++) assert_cell(image, i, colors[i]);
}

// clang-format off
Test(shader_uniform, every_kind_of_number_reaches_its_uniform) {
    const char *game = shader_game(
        .top = "#define MOODS(E) E(CALM) E(GLAD) E(CROSS)\nGR_ENUM(Mood, MOODS);\n"
            FIELDS(All, F(i32, which, 0) F(f32, a, 0.2f) F(f64, b, 0.4) F(i8, c, -3) F(i16, d, -300)
                F(i64, e, -70000) F(u8, f, 200) F(u16, g, 60000) F(u32, h, 4000000000u) F(u64, i, 9)
                F(enum(Mood), mood, CROSS) F(bool, yes, true) F(bool, no, false)
                F(vec2, v, {0.6f, 0.8f}) F(color, ink, {1, 128, 254, 77}) F(color, rgb, {10, 20, 30, 0})
                F(array(f32, 3), three, {1, 0.8f, 0.6f}) F(array(f64, 2), two, {0.2, 1})
                F(array(i16, 3), ints, {-1, 2, -3}) F(array(bool, 2), flags, {false, true})
                F(array(f32, 9), m, {0, 0.2f, 0.4f, 0.6f, 0.8f, 1}) F(text(8), unused, "")),
        .draw = DRAW_CASES(All, gr_defaults(All)));
    write_cases(game,
        CODE(uniform float a, b; uniform int c, d, e, f, mood; uniform uint g, h, i;
             uniform bool yes, no; uniform vec2 v, two; uniform vec4 ink; uniform vec3 rgb, three;
             uniform ivec3 ints; uniform bvec2 flags; uniform mat3 m;),
        WORDS("vec3(a, b, 0.0)", "vec3(c == -3, d == -300, e == -70000)",
              "vec3(f == 200, g == 60000u, h == 4000000000u)", "vec3(i == 9u, mood == 2, yes && !no)",
              "vec3(v, 0.0)", "ink.rgb", "ink.aaa", "rgb", "three", "vec3(two, 0.0)",
              "vec3(equal(ints, ivec3(-1, 2, -3)))", "vec3(flags, 0.0)", "m[0]", "m[1]"));
    const uint32_t colors[] = {0x336600, WHITE, WHITE, WHITE, 0x99cc00, 0x0180fe, 0x4d4d4d,
                               0x0a141e, 0xffcc99, 0x33ff00, WHITE, GREEN, 0x003366, 0x99ccff};
    assert_cells(canvas_after(game, ""), colors, G_N_ELEMENTS(colors));
}

Test(shader_uniform, arrays_lists_and_structs_are_followed_and_missing_items_are_zero) {
    const char *game = shader_game(
        .top = FIELDS(Lamp, F(color, ink, {255, 0, 0, 255}) F(list(f32), parts, {0}))
            FIELDS(Room, F(i32, which, 0) F(struct(Lamp), main, {0}) F(array(struct(Lamp), 2), pair, {0})
                F(list(struct(Lamp)), lamps, {0}) F(list(vec2), points, {0})
                F(array(f32, 2), few, {0.2f, 0.4f}) F(array(f32, 4), many, {0.2f, 0.4f, 0.6f, 0.8f})
                F(array(f32, 3), first, {0.8f}) F(array(f32, 6), packed_, {0, 0, 0, 0.6f, 0.8f, 1}))
            "GR_SYSTEM(Room, .name = \"room\");",
        .plugin = "gr_register(Room);",
        .draw = DRAW_CASES(Room, *gr_system(Room)));
    write_cases(game,
        CODE(struct Lamp { vec3 ink; float parts[2]; int parts_count; };
             uniform Lamp pair[3], lamps[3]; uniform int lamps_count; uniform vec2 points[2];
             uniform float few[3], many[2], first[3]; uniform vec3 packed_[2];),
        WORDS("pair[1].ink", "pair[2].ink", "lamps[1].ink", "lamps[2].ink",
              "vec3(lamps[1].parts[0], lamps[1].parts[1], float(lamps[1].parts_count) / 5.0)",
              "vec3(float(lamps_count) / 5.0)", "vec3(points[1], points[0].x)",
              "vec3(few[0], few[1], few[2])", "vec3(many[0], many[1], first[0])", "packed_[1]"));
    child *live = live_start(game);
    live_send(live, "set room pair[1].ink 0 255 0 255\nset room lamps.count 2\nset room lamps[1].ink 0 0 255 255\n"
                    "set room lamps[1].parts.count 1\nset room lamps[1].parts[0] 0.8\n"
                    "set room points.count 3\nset room points[1] 0.2 0.4\nset room points[2] 1 1");
    const uint32_t colors[] = {GREEN, BLACK, BLUE, BLACK, 0xcc0033, 0x666666, 0x336600,
                               0x336600, 0x3366cc, 0x99ccff};
    assert_cells(live_picture(live, game), colors, G_N_ELEMENTS(colors));
    live_send(live, "set room lamps.count 0\nset room points.count 1");
    picture emptied = live_picture(live, game);
    for (int i = 2; i <= 6; i++) assert_cell(emptied, i, BLACK);
    assert_silent(ended_well(child_wait(live)));
}

Test(shader_uniform, a_sampler_takes_the_image_of_its_field_or_else_the_texture_of_its_name) {
    const char *game = shader_game(
        .top = FIELDS(Skin, F(text(32), image, "")) "static gr_texture made;",
        .enter = "made = quarters();",
        .draw = CODE({
            const Skin skins[] = {{"살 1.png"}, {"b.png"}, {""}, {"lost.png"}, {"b.png"}};
            for (int i = 0; i < 5; i++) gr_draw_shader("image.glsl", Skin, &skins[i]), cell(i);
            gr_shader_texture("given", made);
            gr_draw_shader("given.glsl", Canvas, NULL), cell(5);
            gr_shader_texture("given", (gr_texture){0});
            cell(6);
            gr_draw_shader("given.glsl", Canvas, NULL), cell(7);
        }));
    shader_write(game, "image.glsl", "uniform sampler2D image;", "texture(image, vec2(0.4, 0.5)).rgb");
    shader_write(game, "given.glsl", "uniform sampler2D given;", "texture(given, vec2(0.25, 0.75)).rgb");
    picture_write(game, "assets/살 1.png", "RG"); // 0.4 is 0.3 of the way from one centre to the other
    picture_write(game, "assets/b.png", "B");
    child *live = live_start(game);
    picture image = live_picture(live, game);
    assert_pixel_near(image, 5, 5, 0xb34d00, 2);
    const uint32_t colors[] = {BLUE, WHITE, WHITE, BLUE, BLUE, BLUE, WHITE};
    for (int i = 0; i < 7; i++) assert_cell(image, i + 1, colors[i]);
    assert_logged_once(live, "assets/lost.png", "No such file");
    assert_lines(live->err, 1, "");
    picture_write(game, "assets/b.png", "Y");
    live_reload(live);
    assert_cell(live_picture(live, game), 1, YELLOW);
    ended_well(child_wait(live));
}

Test(shader_uniform, one_that_fits_no_field_is_named_once_and_is_zero) {
    const char *game = shader_game(
        .top = FIELDS(Lamp, F(vec2, pos, {1, 1}))
            FIELDS(Glow, F(f32, amount, 1) F(i32, level, 1) F(f32, steps, 1) F(array(f32, 3), tint, {1})
                F(array(struct(Lamp), 2), lamps, {0}) F(f32, sun, 1) F(f32, mask, 1) F(color, ink, {1})
                F(list(f32), one, {0}) F(f32, row, 1) F(f32, good, 1)),
        .draw = CODE(for (int i = 0; i < 3; i++) gr_draw_shader("glow.glsl", Glow, &gr_defaults(Glow)), cell(i);));
    shader_write(game, "glow.glsl",
        CODE(struct Lamp { vec2 poss; }; uniform float amont, level, one, row[2], good; uniform int steps;
             uniform vec4 tint; uniform Lamp lamps[2], sun; uniform mat2 ink; uniform sampler2D mask, noise;),
        CODE(vec3(amont + level + float(steps) + tint.x + lamps[0].poss.x + lamps[1].poss.x + sun.poss.x +
                  ink[0].x + one + row[0] + row[1], good, texture(mask, uv).r * texture(noise, uv).r)));
    child *run = play_well(game, "screenshot a.png\nstep\nscreenshot a.png");
    assert_cell(picture_read(path_in(game, "a.png")), 2, 0x00ffff);
    for (const char *const *cause = WORDS(
             "\"amont\" has no field in Glow (did you mean \"amount\"?)",
             "\"lamps[].poss\" has no field in Glow (did you mean \"pos\"?)",
             "\"noise\" has no field in Glow, nor a texture from gr_shader_texture",
             "\"level\" is float, but the field \"level\" of Glow is i32",
             "\"steps\" is int, but the field \"steps\" of Glow is f32",
             "\"tint\" is vec4, but the field \"tint\" of Glow is array(f32, 3)",
             "\"ink\" is mat2, but the field \"ink\" of Glow is color",
             "\"one\" is float, but the field \"one\" of Glow is list(f32)",
             "\"row\" is float[], but the field \"row\" of Glow is f32",
             "\"sun.poss\" is vec2, but the field \"sun\" of Glow is f32",
             "\"mask\" is sampler2D, but the field \"mask\" of Glow is f32");
         *cause; cause++)
        assert_logged_once(run, format("assets/glow.glsl: the uniform %s", *cause));
    assert_lines(run->err, 11, "");
}

Test(shader_uniform, each_call_has_its_own_values_struct_and_file) {
    const char *game = shader_game(
        .top = "#include <stdio.h>\n" FIELDS(One, F(f32, level, 0)) FIELDS(Two, F(f64, pad, 0) F(f64, level, 0)),
        .draw = CODE({
            char file[16];
            for (int i = 0; i < 24000; i++) {
                snprintf(file, sizeof file, "%s.glsl", i < 12000 ? "red" : "blue");
                if (i % 2) gr_draw_shader(file, One, &(One){i % 256 / 255.0f});
                else gr_draw_shader(file, Two, &(Two){1, i % 256 / 255.0});
                box(i % 200, i / 200, 1, 1, white);
            }
        }));
    shader_write(game, "red.glsl", "uniform float level;", "level, 0.0, 0.0");
    shader_write(game, "blue.glsl", "uniform float level;", "0.0, 0.0, level");
    picture image = canvas_after(game, "");
    int wrong = 0;
    for (int i = 0; i < 24000; i++)
        wrong += picture_at(image, i % 200, i / 200) != (uint32_t)(i % 256) << (i < 12000 ? 16 : 0);
    cr_assert(wrong == 0, "%d pixels are wrong", wrong);
}

Test(shader_uniform, it_tweens_saves_and_rewinds_with_its_field) {
    const char *game = shader_game(
        .top = FIELDS(Foe, F(struct(gr_flash), flash, {0})) "GR_SYSTEM(Foe, .name = \"foe\");",
        .plugin = "gr_register(Foe);",
        .enter = CODE(gr_tween((gr_tweening){gr_system_id("foe"), "flash.amount", .to = GR_VALUE(1), .seconds = 1});),
        .draw = CODE(gr_draw_flash(&gr_system(Foe)->flash); box(0, 0, 10, 10, blue);));
    child *live = live_start(game);
    live_send(live, "step 12\nsave a.save");
    assert_cell(live_picture(live, game), 0, 0x3333ff);
    live_send(live, "step 36");
    assert_cell(live_picture(live, game), 0, 0xccccff);
    live_send(live, "rewind 24");
    assert_cell(live_picture(live, game), 0, 0x6666ff);
    live_send(live, "load a.save");
    assert_cell(live_picture(live, game), 0, 0x3333ff);
    assert_silent(ended_well(child_wait(live)));
}

// Only the order of the fields differs, so both builds have their table at the same offset.
Test(shader_uniform, a_reload_that_moves_the_fields_is_followed) {
    const char *draw = "gr_draw_shader(\"a.glsl\", Ink, &gr_defaults(Ink)); cell(0);";
    const char *game = shader_game(.top = FIELDS(Ink, F(f32, r, 0.2f) F(f32, g, 1)), .draw = draw);
    const char *other = shader_game(.top = FIELDS(Ink, F(f32, g, 0.4f) F(f32, r, 0.8f)), .draw = draw);
    const char *first = file_copy(path_in(game, "plugins/canvas" SO), folder_new(), "canvas" SO);
    shader_write(game, "a.glsl", "uniform float r, g;", "r, g, 0.0");
    child *live = live_start(game);
    for (int i = 0; i < 2; i++) {
        assert_cell(live_picture(live, game), 0, 0x33ff00);
        live_swap(live, game, path_in(other, "plugins/canvas" SO));
        assert_cell(live_picture(live, game), 0, 0xcc6600);
        live_swap(live, game, first);
    }
    ended_well(child_wait(live));
}
// clang-format on

static child *check_call(const char *call, bool cpp) {
    const char *source = format("#include <graft/shader.h>\n%s%sGR_NO_FIELDS(None);\n"
                                "void f(A *a, const A *fixed, B *b, gr_texture t);\n"
                                "void f(A *a, const A *fixed, B *b, gr_texture t) { %s; }\n",
                                FIELDS(A, F(f32, x, 0)), FIELDS(B, F(f32, x, 0)), call);
    const char *const *flags = WORDS("-fsyntax-only", "-Wall", "-Wpedantic", "-Wshadow");
    return compile_plugin("unused" SO, (compilation){source, NULL, flags, cpp});
}

Test(shader_uniform, fields_of_another_struct_do_not_compile) {
    for (int cpp = 0; cpp <= 1; cpp++) {
        assert_silent(ended_well(check_call(
            "gr_draw_shader(\"a\", A, a); gr_draw_filter(\"a\", A, fixed);"
            "gr_draw_filter_between(\"a\", B, b, t, t); gr_draw_shader(\"a\", None, NULL);"
            "gr_draw_no_shader(); gr_draw_bloom(&gr_defaults(gr_bloom))",
            cpp)));
        for (const char *const *call =
                 WORDS("gr_draw_shader(\"a\", A, b)", "gr_draw_filter(\"a\", A, *a)",
                       "gr_draw_filter_between(\"a\", B, fixed, t, t)");
             *call; call++)
            cr_assert(check_call(*call, cpp)->status == 1, "it compiled: %s", *call);
    }
}

// Shaders and filters through material.h, by pixels that are worked out by hand.
#include "support/canvas.h"
#include "support/travel.h"

// `use` and `filter` take GLSL, and then floats for its uniforms: the smaller first, and by name.
#define KIT                                                                                      \
    "gr_shader made(const char *source) {\n"                                                     \
    "    char error[1024];\n"                                                                    \
    "    gr_shader s = gr_shader_create(\"test.glsl\", source, error, sizeof error);\n"          \
    "    if (*error) gr_log(\"%s\", error);\n"                                                   \
    "    return s;\n}\n"                                                                         \
    "#define GLSL(...) ({ static gr_shader s; s.bits ? s : (s = made(#__VA_ARGS__)); })\n"       \
    "#define WITH(s, ...) (gr_material){s, (float[]){__VA_ARGS__},\\\n"                          \
    "                                   sizeof (float[]){__VA_ARGS__} / 4}\n"                    \
    "#define use(...) gr_draw_material(WITH(__VA_ARGS__))\n"                                     \
    "#define filter(...) gr_draw_repaint(WITH(__VA_ARGS__), (gr_texture){0}, (gr_texture){0})\n" \
    "#define INVERT GLSL(vec4 shade(vec4 c, vec2 uv) { return vec4(1.0 - c.rgb, c.a); })\n"

#define shaded_game(...) canvas_game(.top = KIT, .draw = #__VA_ARGS__)
#define shaded(...) canvas_after(shaded_game(__VA_ARGS__), "")

Test(material, shade_gets_straight_alpha_and_the_values_of_each_instance) {
    picture image = shaded({
        gr_shader flash =
            GLSL(uniform float amount; uniform vec3 tint;
                 vec4 shade(vec4 c, vec2 uv) { return vec4(mix(c.rgb, tint, amount), 1.0); });
        use(flash, 0.2f, 0, 0, 1);
        gr_draw_rect(gr_xy(10, 10), gr_xy(10, 10), gr_rgba(0xff0000, 10));
        use(flash, 1, 0, 1, 0);
        gr_draw_rect(gr_xy(30, 10), gr_xy(10, 10), GR_CLEAR);
        gr_draw_material((gr_material){0});
        gr_draw_rect(gr_xy(50, 10), gr_xy(10, 10), red);
    });
    assert_box(image, 0xcc0033, 5, 5, 10, 10);
    assert_box(image, GREEN, 25, 5, 10, 10);
    assert_box(image, RED, 45, 5, 10, 10);
}

Test(material, uv_runs_from_the_top_left_of_a_shape_a_region_and_a_mesh) {
    picture image = shaded({
        use(GLSL(vec4 shade(vec4 c, vec2 uv) { return vec4(step(0.5, uv), 1.0, 1.0); }), 0);
        gr_draw_rect(gr_xy(1, 1), gr_xy(2, 2), white);
        gr_draw_quad((gr_quad){quarters(), {3, 1}, {2, 2}, {1, 1, 1, 1}}, white);
        const gr_vertex corners[] = {{{4, 0}, {0, 0}, white},
                                     {{6, 0}, {1, 0}, white},
                                     {{6, 2}, {1, 1}, white},
                                     {{4, 2}, {0, 1}, white}};
        gr_draw_mesh((gr_mesh){{0}, corners, (int[]){0, 1, 2, 0, 2, 3}, 4, 6});
        gr_draw_ellipse(gr_xy(100, 60), gr_xy(40, 40), white);
    });
    for (int x = 0; x < 6; x += 2) {
        assert_pixel(image, x, 0, BLUE);
        assert_pixel(image, x + 1, 0, 0xff00ff);
        assert_pixel(image, x, 1, 0x00ffff);
        assert_pixel(image, x + 1, 1, WHITE);
    }
    assert_pixel(image, 99, 59, BLUE);
    assert_pixel(image, 100, 60, WHITE);
    assert_pixel(image, 82, 42, BLACK); // An ellipse keeps its shape, whatever alpha it is given.
}

Test(material, gr_sample_reads_the_region_and_samplers_read_further_textures) {
    picture image = shaded({
        use(GLSL(vec4 shade(vec4 c, vec2 uv) { return gr_sample(vec2(1.0 - uv.x, uv.y - 9.0)); }),
            0);
        gr_draw_quad((gr_quad){quarters(), {1, 1}, {2, 2}, {0, 1, 2, 1}}, red);
        gr_material two = WITH(GLSL(
                                   uniform sampler2D a, b; vec4 shade(vec4 c, vec2 uv) {
                                       return texture(a, uv + 1.0) * texture(b, uv);
                                   }),
                               0);
        two.textures[0] = quarters();
        gr_draw_material(two);
        gr_draw_rect(gr_xy(3, 1), gr_xy(2, 2), red);
    });
    assert_text(picture_rows(image, 0, 0, 4, 2), "WBRG/WBBW");
}

Test(material, every_type_of_uniform_arrives_in_a_shader_and_in_a_filter) {
    const char *game = shaded_game({
        gr_shader all = GLSL(
            struct Lamp {
                vec2 at;
                int count;
            };
            uniform Lamp lamps[2]; uniform bool on; uniform uint bits; uniform mat2 turn;
            uniform float many[60]; vec4 shade(vec4 c, vec2 uv) {
                float sum = 0.0;
                for (int i = 0; i < 60; i++) sum += many[i];
                vec2 turned = turn * lamps[1].at;
                return vec4(sum, on ? float(int(bits) + lamps[0].count) : 0.0, turned.y, 255.0) /
                       255.0;
            });
        union {
            float f;
            int i;
        } words[GR_SHADER_WORDS] = {0};
        gr_uniform u;
        for (int i = 0; gr_shader_uniform(all, i, &u); i++) {
            if (!strcmp(u.name, "many"))
                for (int k = 0; k < u.length; k++) words[u.offset + k].f = k < 50 ? 1 : 10;
            if (!strcmp(u.name, "on")) words[u.offset].i = 1;
            if (!strcmp(u.name, "bits")) words[u.offset].i = 40;
            if (!strcmp(u.name, "lamps[0].count")) words[u.offset].i = -8;
            if (!strcmp(u.name, "lamps[1].at")) words[u.offset].f = 3;
            if (!strcmp(u.name, "turn")) words[u.offset + 1].f = 7;
        }
        const gr_material with = {all, words, GR_SHADER_WORDS};
        gr_draw_material(with);
        gr_draw_rect(gr_xy(10, 10), gr_xy(10, 10), red);
        gr_draw_clip(gr_xy(10, 20), gr_xy(10, 10));
        gr_draw_repaint(with, (gr_texture){0}, (gr_texture){0});
    });
    assert_box(canvas_after(game, ""), 150 << 16 | 32 << 8 | 21, 5, 5, 10, 20);
    assert_box(canvas_in_window(game, screen_start(320, 240), "opengles2"),
               150 << 16 | 32 << 8 | 21, 5, 5, 10, 20);
}

Test(material, a_shader_sees_the_games_time_and_size_and_its_place_in_the_world) {
    const char *game =
        canvas_game(.top = KIT, .enter = "gr_set_camera((gr_camera){.pos = {50, 20}, .zoom = 2});",
                    .draw = CODE({
                        gr_shader where = GLSL(vec4 shade(vec4 c, vec2 uv) {
                            return vec4(floor(gr_pos), gr_screen_size.y + gr_zoom + gr_time * 60.0,
                                        255.0) /
                                   255.0;
                        });
                        use(where, 0);
                        gr_draw_rect(gr_xy(50, 20), gr_xy(10, 10), red);
                        gr_draw_clip(gr_xy(80, 30), gr_xy(10, 10));
                        filter(where, 0);
                    }));
    picture image = canvas_after(game, "step 30");
    assert_pixel(image, 104, 62, 52 << 16 | 21 << 8 | 152);
    assert_pixel(image, 160, 80, 80 << 16 | 30 << 8 | 152);
}

Test(material, a_vertex_function_moves_corners_in_the_pens_units_even_from_off_the_screen) {
    const char *game =
        canvas_game(.top = KIT, .enter = "gr_set_camera((gr_camera){.zoom = 2});",
                    .draw = CODE({
                        use(GLSL(
                                uniform float by; vec2 vertex(vec2 pos, vec2 uv) {
                                    return pos + vec2(by, 5.0 * uv.y);
                                } vec4 shade(vec4 c, vec2 uv) {
                                    if (uv.x > 0.5 + fwidth(uv.x) * 0.0) discard;
                                    return c;
                                }),
                            500);
                        gr_draw_rect(gr_xy(-500, 0), gr_xy(10, 10), red);
                        use(GLSL(
                                vec2 vertex(vec2 pos, inout vec2 uv) {
                                    uv = uv * 3.0 - 1.0;
                                    return gr_point(uv);
                                } vec4 shade(vec4 c, vec2 uv) {
                                    return uv == clamp(uv, 0.0, 1.0) ? vec4(0, 1, 0, 1) : c;
                                }),
                            0);
                        gr_draw_rect(gr_xy(30, 0), gr_xy(4, 4), blue);
                    }));
    picture image = canvas_after(game, "");
    assert_box(image, RED, 90, 50, 10, 30);
    assert_box(image, GREEN, 156, 56, 8, 8);
    cr_assert(picture_count(image, BLUE) == 24 * 24 - 8 * 8);
}

Test(material, a_filter_repaints_what_lies_below_its_layer_inside_its_clip) {
    picture image = shaded({
        gr_draw_layer(5);
        gr_draw_rect(gr_xy(3.5f, 0.5f), gr_xy(1, 1), red);
        gr_draw_clip(gr_xy(3, 0.5f), gr_xy(4, 1));
        filter(INVERT, 0);
        gr_draw_unclip();
        gr_draw_layer(4);
        gr_draw_rect(gr_xy(1, 1), gr_xy(2, 2), blue);
    });
    assert_text(picture_rows(image, 0, 0, 6, 2), "BYWRW./BB....");
}

Test(material, filters_run_in_order_and_each_sees_the_last_ones_work) {
    const char *game = shaded_game({
        gr_draw_rect(gr_xy(0.5f, 0.5f), gr_xy(1, 1), red);
        gr_shader shift = GLSL(uniform vec2 by; vec4 shade(vec4 c, vec2 uv) {
            return gr_sample(uv - by / gr_screen_size);
        });
        gr_draw_layer(2);
        gr_draw_clip(gr_xy(101, 60), gr_xy(200, 120));
        for (int i = 0; i < 40; i++) filter(shift, 1, 0);
        gr_draw_layer(1);
        gr_draw_clip(gr_xy(1, 1), gr_xy(2, 2));
        filter(INVERT, 0);
        gr_draw_clip(gr_xy(0.5f, 0.5f), gr_xy(1, 1));
        filter(INVERT, 0);
    });
    picture image = canvas_after(game, "");
    assert_box(image, RED, 0, 0, 41, 1);
    assert_pixel(image, 41, 0, WHITE);
    cr_assert(picture_count(image, WHITE) == 43);
}

Test(material, a_filter_can_go_through_textures_and_come_back_with_the_pens_blend) {
    picture image = shaded({
        gr_texture small = gr_texture_create((gr_image){NULL, 2, 2, .crisp = true});
        gr_draw_rect(gr_xy(50, 30), gr_xy(100, 60), red);
        gr_draw_layer(1);
        gr_shader rotate = GLSL(vec4 shade(vec4 c, vec2 uv) { return c.brga; });
        gr_draw_repaint(WITH(rotate, 0), (gr_texture){0}, small);
        gr_draw_blend(GR_BLEND_ADD);
        gr_draw_repaint(WITH(rotate, 0), small, (gr_texture){0});
    });
    assert_box(image, 0xff00ff, 0, 0, 100, 60);
}

Test(material, shaders_work_inside_a_target_and_on_it_with_straight_alpha) {
    picture image = shaded({
        gr_texture target = gr_texture_create((gr_image){NULL, 2, 1, .crisp = true});
        gr_draw_target((gr_target){target});
        gr_draw_rect(gr_xy(0.5f, 0.5f), gr_xy(1, 1), gr_rgba(0x0000ff, 51));
        gr_draw_layer(1);
        filter(INVERT, 0);
        gr_draw_target((gr_target){0});
        use(GLSL(vec4 shade(vec4 c, vec2 uv) { return vec4(c.rg, c.a, 1.0); }), 0);
        gr_draw_quad((gr_quad){target, {1, 0.5f}}, white);
    });
    assert_pixel(image, 0, 0, 0xffff33);
    assert_pixel(image, 1, 0, BLACK);
}

#define SHADE "vec4 shade(vec4 c, vec2 uv) { return c; }"

Test(material, a_variable_outside_functions_may_start_from_a_constant) {
    picture image = shaded(use(GLSL(uniform float x; const vec2 HALF = vec2(0.4, 0.0);
                                    float more = HALF.x; vec4 shade(vec4 c, vec2 uv) {
                                        more = more + x;
                                        return vec4(more, 0.0, 0.0, 1.0);
                                    }),
                               0.2f);
                           gr_draw_rect(gr_xy(5, 5), gr_xy(10, 10), white););
    assert_box(image, 0x990000, 0, 0, 10, 10);
}

Test(material, a_failure_names_the_line_and_the_cause) {
    const char *const cases[][2] = {
        {"\\xef\\xbb\\xbf// \\xea\\xb0\\x80\\r\\n/* a\\r\\n*/\\r\\nvec4 shade(vec4 c, vec2 uv) { return nope; }",
         "test.glsl:4: error: `nope' undeclared"},
        {"\\n#version 330\\nvec4 shade(vec4 c, vec2 uv) { return c; }",
         "test.glsl:2: leave out the #version"},
        {"// vec4 shade(vec4 c, vec2 uv)\\n", "test.glsl:1: it must define vec4 shade("},
        {"vec4 shade(vec4 c) { return c; }", "test.glsl:1: it must define vec4 shade("},
        {"\\nvoid main() {}", "test.glsl:2: in place of main"},
        {"vec4 shade(vec4 c, vec2 uv) {\\n    return c;\\n", "test.glsl:3: at its end"},
        {"vec4 shade(vec4 c, vec2 uv) { return c; }\\n/* a",
         "test.glsl:2: this comment has no end"},
        {"vec4 shade(vec4 c, vec2 uv) { return c; }\\nvec2 vertex(vec2 p) { return p; }",
         "a vertex function must be vec2 vertex("},
        {"uniform B { vec4 b; }; vec4 shade(vec4 c, vec2 uv) { return b; }", "a uniform block"},
        {"uniform vec4 v[300]; vec4 shade(vec4 c, vec2 uv) { return v[int(c.r)]; }",
         "its uniforms have 1200 numbers, and may have 1024"},
        {"uniform float a, b[2];\\nfloat twice = 2.0 * b[0];" SHADE,
         "test.glsl:2: \"b\" has no value outside a function"},
        {"float f(const float x) { return x; }\\nfloat t = gr_time;" SHADE,
         "test.glsl:2: \"gr_time\" has no value outside a function"},
        {"\\nuniform float a = 0.5;" SHADE, "test.glsl:2: \"a\" takes the value of its field"},
        {"uniform float gr_time;" SHADE, "test.glsl:1: \"gr_time\" is not for a game to declare"},
        {"uniform samplerCube s; vec4 shade(vec4 c, vec2 uv) { return texture(s, c.rgb); }",
         "the uniform \"s\" must be"},
    };
    const char *calls = "";
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        calls = format("%sgr_log(\"case %zu\"); if (made(\"%s\").bits) gr_log(\"compiled\");\n",
                       calls, i, cases[i][0]);
    child *run = game_play(canvas_game(.top = KIT, .enter = calls), "step\n");
    assert_status(run, 0);
    cr_assert(!strstr(run->err, "compiled"), "%s", run->err);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *said = strchr(strstr(run->err, format("case %zu\n", i)), '\n') + 1;
        const char *line = format("%.*s", (int)strcspn(said, "\n"), said);
        cr_assert(strstr(line, cases[i][1]), "%s", line);
    }
}

Test(material, a_game_may_use_any_name_for_a_uniform) {
    picture image = shaded({
        use(GLSL(
                precision mediump float; uniform float step, mix, color, uv, texture;
                vec4 shade(vec4 c, vec2 at) { return vec4(step * mix, color + uv, texture, 1.0); }),
            0.2f, 1, 1, 0, 0.2f);
        gr_draw_ellipse(gr_xy(50, 50), gr_xy(20, 20), white);
    });
    assert_pixel(image, 50, 50, 0xff6600);
}

Test(material, without_opengl_shaders_are_left_out_with_one_warning) {
    const char *game = shaded_game({
        use(INVERT, 0);
        gr_draw_rect(gr_xy(10, 10), gr_xy(10, 10), red);
        gr_draw_layer(1);
        filter(INVERT, 0);
    });
    // No driver is there to be found in the first, and none is wanted in the second.
    const char *const *const machines[] = {
        WORDS(screen_start(320, 240), "MESA_GL_VERSION_OVERRIDE=2.1"),
        WORDS("SDL_RENDER_DRIVER=software")};
    for (int headless = 0; headless < 2; headless++) {
        child *run = run_program(.argv = WORDS((GRAFT), "run", game, "--script", "-",
                                               headless ? "--headless" : NULL),
                                 .folder = game, .env = machines[headless],
                                 .input = "step\nscreenshot shot.png\nscreenshot shot.png\n");
        assert_status(run, 0);
        const char *warning = strstr(run->err, "shaders are left out");
        cr_assert(warning && !strstr(warning + 1, "shaders are left out"), "%s", run->err);
        assert_box(picture_read(path_in(game, "shot.png")), RED, 5, 5, 10, 10);
    }
}

// Stands between the painter and the driver: counts draw calls, and reports a reset when asked to.
static const char *const go_between =
    "#define _GNU_SOURCE\n#include <dlfcn.h>\n#include <stdio.h>\n"
    "#include <stdlib.h>\n#include <string.h>\n" CODE(
        static void (*draw)(unsigned, int, int, int);
        static void count(unsigned mode, int first, int corners, int instances) {
            fprintf(stderr, "a call of %d\n", instances);
            draw(mode, first, corners, instances);
        } static unsigned status(void) {
            return getenv("LOST") && !unsetenv("LOST") ? 0x8255 : 0;
        } void *SDL_GL_GetProcAddress(const char *name) {
            void *found =
                ((void *(*)(const char *))dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"))(name);
            if (!strcmp(name, "glGetGraphicsResetStatusARB")) return status;
            return strcmp(name, "glDrawArraysInstanced") ? found : (draw = found, count);
        });

static child *play_through_go_between(const char *game, const char *script) {
    const char *library = path_in(game, "between.so");
    assert_status(
        compile_plugin(library, (compilation){.source = go_between,
                                              .flags = WORDS("-w", "-fvisibility=default")}),
        0);
    const char *options = g_getenv("ASAN_OPTIONS");
    return ended_well(
        run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-"),
                    .folder = game,
                    .env = WORDS(
                        "LD_PRELOAD=./between.so",
                        format("ASAN_OPTIONS=%s:verify_asan_link_order=0", options ? options : "")),
                    .input = script));
}

Test(material, instances_that_differ_only_in_their_values_are_one_draw_call) {
    linux_only();
    const char *game = shaded_game({
        gr_shader paint =
            GLSL(uniform vec2 at; vec4 shade(vec4 c, vec2 uv) { return vec4(at / 255.0, 0, 1); });
        for (int i = 0; i < 12000; i++) {
            use(paint, i % 200, i / 200);
            gr_draw_sort_y(-i);
            gr_draw_rect(gr_xy(i % 200 + 0.5f, i / 200 + 0.5f), gr_xy(1, 1), white);
            gr_draw_material((gr_material){0});
            gr_draw_rect(gr_xy(i % 200, 100), gr_xy(1, 1), white);
        }
    });
    assert_text(play_through_go_between(game, "screenshot shot.png\n")->err,
                "a call of 12000\na call of 12000\n");
    picture image = picture_read(path_in(game, "shot.png"));
    for (uint32_t i = 0; i < 12000; i++)
        assert_pixel(image, (int)i % 200, (int)i / 200, i % 200 << 16 | i / 200 << 8);
}

Test(material, shaders_textures_and_targets_come_back_after_the_context_is_lost) {
    linux_only();
    const char *game =
        canvas_game(.top = KIT
                    "int setenv(const char *, const char *, int);\ngr_texture image, target;",
                    .enter = "image = quarters(), target = quarters();",
                    .update = "if (gr_frame() == 1) setenv(\"LOST\", \"1\", 1);",
                    .draw = CODE({
                        gr_draw_target((gr_target){target});
                        use(INVERT, 0);
                        gr_draw_quad((gr_quad){image, {1, 1}}, white);
                        gr_draw_target((gr_target){0});
                        gr_draw_quad((gr_quad){target, {1, 1}}, white);
                    }));
    child *run =
        play_through_go_between(game, "screenshot before.png\nstep\nscreenshot after.png\n");
    cr_assert(strstr(run->err, "the graphics device has been reset"), "%s", run->err);
    assert_text(picture_rows(picture_read(path_in(game, "before.png")), 0, 0, 2, 2), "RG/BW");
    assert_text(picture_rows(picture_read(path_in(game, "after.png")), 0, 0, 2, 2), "RG/BW");
}

Test(material, after_a_second_reset_the_newest_shader_is_left_out) {
    linux_only();
    const char *game = canvas_game(.top = KIT "int setenv(const char *, const char *, int);",
                                   .update = "setenv(\"LOST\", \"1\", 1);",
                                   .draw = CODE({
                                       use(INVERT, 0);
                                       gr_draw_rect(gr_xy(0.5f, 0.5f), gr_xy(1, 1), blue);
                                       use(GLSL(vec4 shade(vec4 c, vec2 uv) { return c.brga; }), 0);
                                       gr_draw_rect(gr_xy(1.5f, 0.5f), gr_xy(1, 1), red);
                                   }));
    child *run = play_through_go_between(
        game, "screenshot 0.png\nstep\nscreenshot 1.png\nstep\nscreenshot 2.png\n");
    assert_logged_once(run, "test.glsl", "left out until it changes");
    assert_text(picture_rows(picture_read(path_in(game, "1.png")), 0, 0, 2, 1), "YG");
    assert_text(picture_rows(picture_read(path_in(game, "2.png")), 0, 0, 2, 1), "YR");
}

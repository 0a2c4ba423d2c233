// Several views of the world, and pixel art that is scaled by whole numbers.
#include "support/canvas.h"
#include "support/editing.h"
#include "support/travel.h"
#include "support/window.h"

#define SPLIT                                                                \
    "gr_set_view(0, (gr_view){{50, 60}, {100, 120}, {.pos = {1000, 0}}});\n" \
    "gr_set_view(1, (gr_view){{150, 60}, {100, 120}, {.pos = {1040, 0}, .zoom = 2}});"

Test(view, each_view_shows_the_world_through_its_camera_inside_its_box) {
    const char *game =
        canvas_game(.enter = SPLIT, .draw = CODE({
                                        gr_draw_rect(gr_xy(1050, 0), gr_xy(20, 10),
                                                     gr_current_view() ? green : red);
                                        gr_draw_clip(gr_xy(1000, 20), gr_xy(34, 2));
                                        gr_draw_rect(gr_xy(1000, 20), gr_xy(900, 900),
                                                     gr_current_view() ? white : blue);
                                    }));
    picture image = canvas_after(game, "");
    assert_box(image, RED, 90, 55, 10, 10);
    assert_box(image, GREEN, 150, 50, 40, 20);
    assert_box(image, BLUE, 33, 79, 34, 2);
    assert_box(image, WHITE, 100, 98, 4, 4);
    cr_assert(pixels_unlike(canvas_in_window(game, screen_start(320, 240), "opengl"), image, 0) ==
              0);
}

Test(view, what_is_on_the_screen_is_drawn_once_and_across_the_views) {
    picture image =
        canvas_after(canvas_game(.enter = SPLIT, .draw = CODE({
                                                     gr_draw_on_screen(true);
                                                     gr_draw_layer(1);
                                                     gr_draw_additive(true);
                                                     gr_draw_rect(gr_xy(100, 10), gr_xy(40, 10),
                                                                  gr_rgb(0x400000));
                                                 })),
                     "");
    assert_box(image, 0x400000, 80, 5, 40, 10);
}

Test(view, a_minimap_lies_whole_in_its_layer_with_its_own_background) {
    const char *game = canvas_game(
            .enter = "gr_set_view(3, (gr_view){{20, 10}, {40, 20}, {{100, 60}, 0.1f}, blue, 5});",
            .draw = CODE({
                gr_draw_layer(9);
                gr_draw_rect(gr_xy(100, 60), gr_xy(20, 20), red);
                gr_draw_layer(-9);
                gr_draw_rect(gr_xy(100, 60), gr_xy(40, 20), green);
                gr_draw_on_screen(true);
                gr_draw_layer(6);
                gr_draw_rect(gr_xy(20, 9), gr_xy(2, 2), white);
                gr_draw_layer(5);
                gr_draw_rect(gr_xy(20, 10), gr_xy(20, 10), white);
            }));
    assert_text(picture_rows(canvas_after(game, ""), 17, 7, 6, 5),
                "BBBBBB/BBWWBB/BGWWGB/BGRRGB/BBBBBB");
}

Test(view, a_filter_in_the_world_keeps_to_each_view_and_one_on_the_screen_covers_all) {
    const char *game = canvas_game(
            .enter = SPLIT,
            .draw = CODE({
                const char *source =
                    "uniform vec3 add; vec4 shade(vec4 c, vec2 uv) { return c + vec4(add, 0); }";
                gr_material more = {gr_shader_create("", source, NULL, 0), (float[]){0.2f, 0, 0},
                                    3};
                gr_draw_layer(1);
                for (int i = 0; i <= gr_current_view(); i++)
                    gr_draw_repaint(more, (gr_texture){0}, (gr_texture){0});
                gr_draw_on_screen(true);
                more.values = (float[]){0, 0.2f, 0};
                gr_draw_repaint(more, (gr_texture){0}, (gr_texture){0});
            }));
    picture image = canvas_after(game, "");
    assert_box(image, 0x333300, 0, 0, 100, 120);
    assert_box(image, 0x663300, 100, 0, 100, 120);
}

Test(view, a_filter_in_the_world_reads_nothing_of_another_view) {
    const char *game = canvas_game(
            .enter = SPLIT,
            .draw = CODE({
                const char *source =
                    "vec4 shade(vec4 c, vec2 uv) { return gr_sample(uv - vec2(0.1, 0.0)); }";
                gr_draw_rect(gr_xy(1000, 0), gr_xy(900, 900), gr_current_view() ? green : red);
                gr_draw_layer(1);
                gr_draw_repaint((gr_material){gr_shader_create("", source, NULL, 0)},
                                (gr_texture){0}, (gr_texture){0});
            }));
    assert_box(canvas_after(game, ""), GREEN, 100, 0, 100, 120);
}

Test(view, a_clip_holds_as_the_pen_goes_between_the_world_and_the_screen) {
    const char *game =
        canvas_game(.enter = SPLIT, .draw = CODE({
                                        gr_draw_on_screen(true);
                                        gr_draw_clip(gr_xy(100, 10), gr_xy(40, 4));
                                        gr_draw_on_screen(false);
                                        gr_draw_rect(gr_xy(1000, 0), gr_xy(900, 900),
                                                     gr_current_view() ? green : red);
                                        gr_draw_clip(gr_xy(1050, 0), gr_xy(40, 4));
                                        gr_draw_on_screen(true);
                                        gr_draw_layer(1);
                                        gr_draw_rect(gr_xy(100, 60), gr_xy(900, 900), blue);
                                    }));
    picture image = canvas_after(game, "");
    assert_box(image, RED, 80, 8, 20, 4);
    assert_box(image, GREEN, 100, 8, 20, 4);
    assert_box(image, BLUE, 80, 58, 40, 4);
}

Test(view, in_a_target_the_world_keeps_to_each_box_unless_it_spills) {
    const char *game =
        canvas_game(.enter = SPLIT,
                    .draw = CODE({
                        static gr_texture fog;
                        if (!fog.bits)
                            fog = gr_texture_create((gr_image){NULL, 100, 60, .crisp = true});
                        gr_draw_target((gr_target){fog, .density = 0.5f, .spills = gr_frame() > 0});
                        gr_draw_on_screen(false);
                        gr_draw_rect(gr_xy(1000, 0), gr_xy(900, 900),
                                     gr_current_view() ? green : red);
                        gr_draw_target((gr_target){0});
                        gr_draw_on_screen(true);
                        gr_draw_quad((gr_quad){fog, {100, 60}, {200, 120}}, white);
                    }));
    assert_box(canvas_after(game, ""), RED, 0, 0, 100, 120);
    assert_box(canvas_after(game, "step"), GREEN, 0, 0, 200, 120);
}

Test(view, points_are_converted_through_the_view_that_is_drawn_or_else_the_first) {
    const char *game =
        canvas_game(.enter = SPLIT,
                    .update = CODE({
                        gr_vec2 first = gr_to_world(gr_xy(60, 60)),
                                second = gr_view_to_world(gr_get_view(1), gr_xy(160, 60));
                        gr_log("%g %g %g", first.x, second.x, gr_get_view(2).size.x);
                    }),
                    .draw =
                        "gr_log(\"%g %g\", gr_to_screen(gr_xy(1000, 0)).x, gr_get_camera().zoom);");
    assert_text(
        ended_well(game_play(game, "step\nscreenshot shot.png\n"))->err,
        "plugins/canvas.so: 1010 1045 0\nplugins/canvas.so: 50 1\nplugins/canvas.so: 70 2\n");
}

Test(view, views_are_state_which_is_saved_rewound_hashed_and_ends_with_the_scene) {
    const char *game =
        canvas_game(.update = CODE({
                        if (gr_frame() == 2)
                            gr_set_view(1, (gr_view){{20, 10}, {40, 20}, .background = blue});
                        if (gr_frame() == 4) gr_set_view(1, (gr_view){0});
                        if (gr_frame() == 5)
                            gr_set_view(1, (gr_view){{20, 10}, {40, 20}, .background = red});
                        if (gr_frame() == 6) gr_change_scene("Canvas");
                    }));
    child *run = ended_well(
        game_play(game, "step 2\nsave a\ndump\nstep 2\ndump\nscreenshot off.png\nstep 3\n"
                        "screenshot new.png\nrewind 4\nscreenshot back.png\n"));
    child *plain = ended_well(game_play(canvas_game(.update = ""), "step 2\ndump\nstep 2\ndump\n"));
    cr_assert(strcmp(dump_text(dump_at(run, 0), "hash"), dump_text(dump_at(plain, 0), "hash")) !=
              0);
    assert_same_hash(dump_at(run, 1), dump_at(plain, 1));
    assert_box(picture_read(path_in(game, "off.png")), BLACK, 0, 0, 200, 120);
    assert_box(picture_read(path_in(game, "new.png")), BLACK, 0, 0, 200, 120);
    assert_box(picture_read(path_in(game, "back.png")), BLUE, 0, 0, 40, 20);
    assert_box(canvas_after(game, "load a"), BLUE, 0, 0, 40, 20);
    child *info = run_program(.argv = WORDS((GRAFT), "info", "--json", "a"), .folder = game);
    assert_json(dump_parse(ended_well(info)->out), "views.0.size", "[40, 20]");
}

Test(view, a_wrong_view_is_a_mistake_and_changes_nothing) {
    const char *game =
        canvas_game(.enter = CODE({
                        gr_set_view(8, (gr_view){{20, 10}, {40, 20}, .background = blue});
                        gr_set_view(1, (gr_view){{20, 10}, {-40, 20}, .background = blue});
                        gr_set_view(2, (gr_view){{NAN, 10}, {40, 20}, .background = blue});
                    }),
                    .draw = "gr_set_view(1, (gr_view){{20, 10}, {40, 20}, .background = blue});");
    child *run = ended_well(game_play(game, "screenshot shot.png\n"));
    const char *const said[] = {"not from 0 to 7", "a negative size", "NaN", "while drawing"};
    for (size_t i = 0; i < G_N_ELEMENTS(said); i++)
        cr_assert(strstr(run->err, said[i]), "%s", run->err);
    assert_box(picture_read(path_in(game, "shot.png")), BLACK, 0, 0, 200, 120);
}

// The window at 700 by 500, once that pixel has that colour.
static picture resized_until(const window *w, int x, int y, uint32_t color) {
    xdotool(w, "windowsize", "--sync", w->id, "700", "500");
    for (int tries = 0;; tries++) {
        live_send(w->run, "step");
        live_dump(w->run);
        picture seen = window_pixels(w, 700, 500);
        if (picture_at(seen, x, y) == color) return seen;
        cr_assert(tries < 200, "(%d, %d) stays %06x", x, y, picture_at(seen, x, y));
    }
}

Test(view, pixel_art_is_painted_at_the_games_size_and_scaled_by_a_whole_number) {
    linux_only();
    const char *game = canvas_game(
            .top =
                "void over(void) { gr_draw_rect(gr_xy(100.17f, 0.17f), gr_xy(0.34f, 0.34f), green); }",
            .update =
                "if (gr_key_tapped(GR_MOUSE_LEFT)) gr_log(\"at %g %g\", gr_mouse_pos().x, gr_mouse_pos().y);",
            .draw = CODE({
                gr_draw_background(blue);
                gr_draw_rect(gr_xy(10.4f, 10), gr_xy(2, 2 * gr_draw_density()), red);
                gr_draw_ellipse(gr_xy(100, 60), gr_xy(50, 40), white);
            }),
            .plugin = "gr_on_overlay(over);");
    file_write(game, "game.json",
               "{\"title\": \"art\", \"size\": [200, 120], \"pixel_art\": true}");
    const picture small = canvas_after(game, "");
    for (int software = 0; software < 2; software++) {
        g_setenv("SDL_RENDER_DRIVER", software ? "software" : "opengl", true);
        window w = window_start(screen_start(1000, 700), game, "art", WORDS("--script", "-"));
        cr_assert(strstr(window_place(&w, "art"), "800x480"), "%s", window_place(&w, "art"));
        const picture seen = resized_until(&w, 350, 70, GREEN);
        assert_box(seen, GREEN, 350, 70, 1, 1); // An overlay has the window's pixels.
        assert_box(seen, RED, 50 + 27, 70 + 27, 6, 6);
        cr_assert(picture_count(seen, BLACK) == 700 * 500 - 600 * 360);
        for (int x = 0; x < 600; x++) {
            const uint32_t color = picture_at(seen, 50 + x, 70 + 3 * 45 + x % 3);
            assert_pixel(seen, 50 + x / 3 * 3, 70 + 3 * 45, color);
            cr_assert(ABS((int)(color >> 16) - (int)(picture_at(small, x / 3, 45) >> 16)) <= 2);
        }
        xdotool(&w, "mousemove", "80", "100", "click", "1");
        live_send(w.run, "step 2");
        live_dump(w.run);
        assert_logged(w.run, "at 10 10");
    }
}

Test(view, a_filter_in_a_window_of_any_shape_spans_the_games_screen) {
    linux_only();
    const char *game = canvas_game(
            .draw = CODE({
                const char *source =
                    "vec4 shade(vec4 c, vec2 uv) { return gr_sample(uv - vec2(0.5, 0.25)); }";
                static gr_shader shift;
                if (!shift.bits) shift = gr_shader_create("", source, NULL, 0);
                gr_draw_background(blue);
                gr_draw_rect(gr_xy(20, 20), gr_xy(20, 20), red);
                gr_draw_layer(1);
                gr_draw_clip(gr_xy(100, 30), gr_xy(200, 40));
                gr_draw_repaint((gr_material){shift}, (gr_texture){0}, (gr_texture){0});
            }));
    window w = window_start(screen_start(1000, 700), game, "canvas", WORDS("--script", "-"));
    // A unit is 3.5 pixels, under a bar of 40.
    assert_box(resized_until(&w, 385, 180, RED), RED, 385, 180, 70, 35);
}

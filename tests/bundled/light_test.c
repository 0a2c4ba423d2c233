// The service gr.light: lights, and where they are painted. A light at (x + 0.5, y + 0.5) is in the
// middle of a pixel.
#include "light_kit.h"
#include "support/window.h"

Test(light, the_ambient_colour_multiplies_the_layers_up_to_its_own) {
    const char *game = lit_game(.draw = CODE({
                                    gr_draw_ambient((gr_ambient){gr_rgb(0x804000), .layer = 2});
                                    for (int layer = 1; layer <= 3; layer++) {
                                        gr_draw_layer(layer);
                                        gr_draw_sort_y(1e9f);
                                        gr_draw_rect(gr_xy(20 * layer, 10), gr_xy(10, 10), white);
                                    }
                                    if (gr_frame() == 2) gr_draw_light((gr_light){{150, 100}, 10});
                                    if (gr_frame() == 1) gr_has_shaders();
                                }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        shoot(game, *painter, 2);
        for (int frame = 1; frame <= 2; frame++) {
            picture image = shot(game, frame);
            for (int x = 0; x <= 40; x += 20) assert_lit(image, x, 10, 0x804000);
            assert_pixel(image, 60, 10, WHITE);
        }
    }
}

Test(light, a_light_falls_off_by_its_formula_and_adds_to_the_others) {
    const char *game =
        lit_game(.draw = CODE({
                     gr_draw_ambient((gr_ambient){gr_rgb(0x000020)});
                     gr_draw_light((gr_light){{40.5f, 40.5f}, 40, red});
                     gr_draw_light((gr_light){{80.5f, 40.5f}, 40, green, .falloff = 1});
                     gr_draw_light((gr_light){{160.5f, 30.5f}, 40, .shrink = 0.5f, .fade = 0.5f});
                     gr_draw_light(
                         (gr_light){{160.5f, 90.5f}, 20, gr_rgba(0xff0000, 51), .brightness = 2});
                     gr_draw_light((gr_light){{40, 100}, 20, .fade = 1});
                     gr_draw_light((gr_light){{80, 100}, 20, .shrink = 1});
                 }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture image = shot_by(game, *painter);
        assert_lit(image, 40, 40, 0xff0020);
        assert_lit(image, 60, 40, 0x8fbf20);  // 0.75 squared of red, and 0.75 of green
        assert_lit(image, 16, 58, 0x310020);  // 30 away: (1 - 9 / 16) squared
        assert_lit(image, 170, 30, 0x484868); // half of 0.75 squared
        assert_lit(image, 160, 90, 0x660020);
        assert_pixel(image, 181, 30, 0x000020);
        assert_pixel(image, 40, 100, 0x000020);
        assert_pixel(image, 80, 100, 0x000020);
    }
}

Test(light, a_light_can_be_brighter_than_white) {
    needs_shaders();
    const char *game = kit_game(.top = "#include <graft/light.h>",
                                .draw = CODE({
                                    gr_draw_background(gr_rgb(0x203040));
                                    gr_draw_light((gr_light){{100.5f, 60.5f}, 40, .brightness = 2});
                                }));
    picture image = shot_by(game, "opengl");
    assert_lit(image, 100, 60, 0x6090c0);
    assert_pixel(image, 10, 10, 0x203040);
    image = shot_by(game, "software");
    assert_lit(image, 100, 60, 0xa0b0c0); // a quarter of the 2 that are over is added
    assert_pixel(image, 10, 10, 0x203040);
}

Test(light, a_cone_points_along_its_angle_and_fades_at_its_sides) {
    const char *game = lit_game(
            .draw = CODE({
                if (gr_frame() == 1)
                    FLOOD({100.5f, 10.5f}, .angle = GR_PI / 2, .spread = GR_PI / 2, .feather = -1);
                if (gr_frame() == 2) FLOOD({100.5f, 60.5f}, .spread = GR_PI, .feather = 1);
                if (gr_frame() == 3)
                    FLOOD({100.5f, 60.5f}, .angle = GR_PI, .spread = 5, .feather = -1);
            }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        shoot(game, *painter, 3);
        picture image = shot(game, 1);
        assert_lit(image, 51, 60, WHITE);
        assert_lit(image, 149, 60, WHITE);
        assert_pixel(image, 49, 60, BLACK);
        assert_pixel(image, 100, 5, BLACK);
        image = shot(game, 2);
        assert_lit(image, 150, 60, WHITE);
        assert_lit(image, 130, 100, GREY(165)); // the cosine is 0.6, and 0.36 * 1.8 is left
        assert_pixel(image, 99, 100, BLACK);
        image = shot(game, 3);
        assert_lit(image, 130, 110, WHITE);
        assert_lit(image, 130, 10, WHITE);
        assert_pixel(image, 150, 70, BLACK);
    }
}

// A crate, and a light of radius 60 that is 30 to its left, wherever `zoom` and `far` put them.
#define CRATE_SCENE(zoom, far)                                                                 \
    .top = "#define ZOOM " #zoom "\n#define FAR " #far,                                        \
    .enter = CODE({                                                                            \
        box(FAR + 110 / ZOOM, FAR + 60 / ZOOM, 16 / ZOOM, 16 / ZOOM, 1);                       \
        gr_set_camera((gr_camera){{FAR + 100 / ZOOM, FAR + 60 / ZOOM}, ZOOM, .cut = true});    \
    }),                                                                                        \
    .draw = CODE({                                                                             \
        gr_draw_ambient((gr_ambient){.casters = GR_GROUP(1), .depth = 12 / ZOOM});             \
        gr_draw_light(                                                                         \
            (gr_light){{FAR + 72 / ZOOM, FAR + 56 / ZOOM}, 100 / ZOOM, .softness = 4 / ZOOM}); \
    })

Test(light, the_picture_is_the_same_wherever_the_camera_is_and_however_it_zooms) {
    const char *plain = lit_game(CRATE_SCENE(1.0f, 0)), *near = lit_game(CRATE_SCENE(4.0f, 3000)),
               *far = lit_game(CRATE_SCENE(0.125f, -40000));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture wanted = shot_by(plain, *painter);
        assert_pixel(wanted, 140, 64, BLACK);
        assert_lit(wanted, 71, 105, GREY(145)); // 49.5 away
        cr_assert_eq(pixels_unlike(shot_by(near, *painter), wanted, 4), 0);
        cr_assert_eq(pixels_unlike(shot_by(far, *painter), wanted, 4), 0);
    }
}

Test(light, a_lower_resolution_only_blurs) {
    const char *game =
        lit_game(.draw = CODE({
                     gr_draw_ambient((gr_ambient){.resolution = gr_frame() == 1 ? 1 : 0.33f});
                     gr_draw_light((gr_light){{150, 80}, 90});
                 }));
    shoot(game, BEST_PAINTER, 2);
    cr_assert_eq(pixels_unlike(shot(game, 1), shot(game, 2), 5), 0);
}

Test(light, coarse_texels_keep_their_places_in_the_world_as_the_camera_moves) {
    const char *game =
        lit_game(.update = "gr_set_camera((gr_camera){{99.75f + gr_frame() / 4.0f, 60}, 4, true});",
                 .draw = CODE({
                     gr_draw_ambient((gr_ambient){.resolution = 0.25f, .crisp = true});
                     FLOOD({100, 50}, .angle = GR_PI / 2, .spread = 1.2f, .feather = -1);
                 }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        shoot(game, *painter, 4);
        // 10.5 below the light, the cone reaches 7.18 to each side, and so has 7 texels of 4.
        for (int moved = 0; moved < 4; moved++)
            assert_rows(shot(game, moved + 1), 127 - moved, 60, "W./W./W./W.");
    }
}

Test(light, each_view_has_its_own_lights_and_shadows) {
    const char *game = lit_game(
            .enter = CODE({
                box(1020, 0, 4, 10, 1);
                gr_set_view(0, (gr_view){{50, 60}, {100, 120}, {{0, 0}, 1, true}});
                gr_set_view(1, (gr_view){{150, 60}, {100, 120}, {{1000, 0}, 2, true}});
                gr_set_view(2, (gr_view){{20, 20}, {30, 30}, {{1000, 0}, 0.5f, true}, white, 1});
            }),
            .draw = CODE({
                gr_draw_light((gr_light){{30.5f, 0.5f}, 40, red});
                gr_draw_light((gr_light){{1000, 0}, 400, green, .falloff = -1});
            }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        picture image = shot_by(game, *painter);
        assert_lit(image, 80, 60, RED);
        assert_lit(image, 60, 60, 0x8f0000);
        assert_lit(image, 99, 60, 0x990000); // 19 away
        assert_lit(image, 100, 60, GREEN);
        assert_lit(image, 180, 60, GREEN);
        assert_pixel(image, 198, 60, BLACK);
        assert_lit(image, 10, 20, GREEN);
        assert_pixel(image, 33, 20, BLACK);
        assert_pixel(image, 36, 20, BLACK);
    }
}

Test(light, opengl_es_paints_the_same) {
    linux_only("This display");
    const char *game = lit_game(
            .enter = "box(110, 60, 16, 16, 1);",
            .draw = CODE({
                static gr_texture leftwards;
                if (!leftwards.bits)
                    leftwards = gr_texture_create((gr_image){&(gr_color){52, 128, 230, 255}, 1, 1});
                gr_draw_quad_normals((gr_quad){.pos = {110, 100}, .size = {40, 20}},
                                     (gr_normal_map){leftwards});
                gr_draw_light((gr_light){{72, 56}, 100});
            }));
    const picture embedded = canvas_in_window(game, screen_start(640, 480), "opengles2");
    cr_assert_eq(pixels_unlike(embedded, shot_by(game, "opengl"), 3), 0);
    assert_pixel(embedded, 140, 64, BLACK);
}

// The game is 2.5 times as large, between bars of 50.
Test(light, a_larger_window_has_finer_shadows_in_the_same_places) {
    linux_only("This display");
    const char *game = lit_game(.draw = CODE({
                                    gr_draw_caster((gr_vec2[]){{100, 60.4f}, {100, 200}}, 2);
                                    gr_draw_light((gr_light){{60, 60.4f}, 100, .softness = -1});
                                }));
    window w = window_start(screen_start(640, 480), game, "canvas", WORDS("--script", "-"));
    xdotool(&w, "windowsize", "--sync", w.id, "600", "300");
    picture image = window_pixels(&w, 600, 300);
    for (int tries = 0; tries < 200 && !picture_at(image, 200, 276); tries++) {
        live_send(w.run, "step");
        live_dump(w.run);
        image = window_pixels(&w, 600, 300);
    }
    assert_lit(image, 325, 150, GREY(143)); // 50 away
    assert_pixel(image, 325, 151, BLACK);
    assert_lit(image, 200, 276, GREY(143));
    assert_status(child_wait(w.run), 0);
}

Test(light, lights_need_no_maps_and_are_no_part_of_the_state) {
    needs_shaders();
    const char *game = lit_game(.enter = "box(110, 60, 16, 16, 1);", .draw = "FLOOD({72, 60});");
    const char *engine = engine_copy();
    for (const char *const *name = WORDS("tilemap", "motion"); *name; name++)
        cr_assert_eq(remove(format("%s/lib/graft/plugins/%s" SO, engine, *name)), 0);
    child *run = ended_well(run_program(.argv = WORDS(path_in(engine, "bin/graft"), "run", game,
                                                      "--headless", "--script", "-"),
                                        .folder = game, .env = env_of("opengl"),
                                        .input = "step\nscreenshot 1.png\nstep\ndump\n"));
    assert_text(run->err, "");
    assert_lit(shot(game, 1), 90, 60, WHITE);
    assert_pixel(shot(game, 1), 140, 60, BLACK);
    assert_text(run->out, play_quietly(game, "step 2\ndump\n")->out);
    cr_assert_null(strstr(run->out, "gr.light"));
}

Test(light, a_mistake_is_named_and_the_other_lights_shine) {
    const char *game =
        lit_game(.update = "gr_draw_ambient((gr_ambient){0});",
                 .draw = CODE({
                     gr_draw_light((gr_light){{NAN, 0}});
                     gr_draw_caster(NULL, 3);
                     gr_draw_caster((gr_vec2[]){{0, 0}}, 1);
                     gr_draw_caster((gr_vec2[]){{0, 0}, {INFINITY, 0}}, 2);
                     gr_draw_caster((gr_vec2[]){{5, 5}, {5, 5}}, 2);
                     gr_draw_caster((gr_vec2[]){{-3e38f, 3e38f}, {3e38f, 3e38f}, {0, 2e38f}}, 3);
                     gr_draw_light((gr_light){{3e38f, 0}, 3e38f, .fade = 0.99999f});
                     gr_draw_light((gr_light){{10, 10}, 1e-30f});
                     gr_draw_light((gr_light){{10, 10}, -5});
                     FLOOD({100, 60}, .color = green);
                     for (int i = 0; i < GR_LIGHT_MAX; i++) gr_draw_light((gr_light){{0, 0}, 1});
                 }));
    for (const char *const *painter = PAINTERS; *painter; painter++) {
        child *run = play_by(game, *painter, "step\nscreenshot 1.png\n");
        assert_logged_once(run, "gr_draw_ambient", "draw");
        assert_logged_once(run, "gr_draw_light", "NaN or infinite");
        assert_logged_once(run, "gr_draw_caster", "null");
        assert_logged_once(run, "gr_draw_caster", "1 points");
        assert_logged_once(run, "gr_draw_caster", "NaN or infinite");
        assert_logged_once(run, "more than 4096 lights");
        assert_lines(run->err, 6 + (**painter == 's'), "");
        assert_lit(shot(game, 1), 150, 60, GREEN);
    }
}

// Targets, blends, the order by y and the pen's stack, in both painters.
#include "support/canvas.h"
#include "support/travel.h"

// What the software painter draws, which OpenGL and OpenGL ES must draw too.
static picture in_both(const char *game, int tolerance) {
    picture image = canvas_after(game, "");
    const char *screen = screen_start(320, 240);
    cr_assert(pixels_unlike(canvas_in_window(game, screen, "opengl"), image, tolerance) == 0);
    if (!UNDER_WINE)
        cr_assert(pixels_unlike(canvas_in_window(game, screen, "opengles2"), image, tolerance) ==
                  0);
    return image;
}

#define both_of(...) in_both(canvas_game(.draw = #__VA_ARGS__), 1)

Test(target, multiplying_darkens_as_far_as_it_is_opaque) {
    picture image = both_of({
        gr_draw_background(gr_rgb(0xc8c864));
        gr_draw_blend(GR_BLEND_MULTIPLY);
        gr_draw_rect(gr_xy(10, 10), gr_xy(10, 10), gr_rgb(0xff3300));
        gr_draw_rect(gr_xy(30, 10), gr_xy(10, 10), gr_rgba(0x00ffff, 51));
        gr_draw_ellipse(gr_xy(60, 60), gr_xy(60, 60), green);
        gr_draw_quad((gr_quad){quarters(), {120, 10}, {4, 4}}, white);
        gr_draw_quad((gr_quad){quarters(), {140, 10}, {4, 4}}, gr_rgba(0xffffff, 51));
    });
    assert_box(image, 0xc82800, 5, 5, 10, 10);
    assert_box(image, 0xa0c864, 25, 5, 10, 10);
    assert_pixel(image, 60, 60, 0x00c800);
    assert_pixel(image, 32, 32, 0xc8c864);
    assert_pixel(image, 119, 9, 0xc80000);
    assert_pixel(image, 139, 9, 0xc8a050);
}

Test(target, a_target_is_drawn_into_by_layers_and_then_drawn_whichever_comes_first) {
    picture image = both_of({
        gr_texture target = gr_texture_create((gr_image){NULL, 4, 2, .crisp = true});
        gr_draw_quad((gr_quad){target, {2, 1}}, white);
        gr_draw_target((gr_target){target, .background = blue, .density = 2});
        gr_draw_layer(1);
        gr_draw_rect(gr_xy(0.25f, 0.25f), gr_xy(0.5f, 0.5f), red);
        gr_draw_target((gr_target){0});
        gr_draw_rect(gr_xy(4.5f, 1), gr_xy(1, 2), white);
        gr_draw_target((gr_target){target, .background = red});
        gr_draw_layer(0);
        gr_draw_rect(gr_xy(0, 0), gr_xy(2, 99), green);
    });
    assert_text(picture_rows(image, 0, 0, 6, 3), "RGBBW./GGBBW./......");
}

Test(target, what_is_half_clear_in_a_target_looks_as_if_it_were_drawn_directly) {
    picture image = in_both(
        canvas_game(.draw = CODE({
                        gr_draw_background(blue);
                        gr_texture first = gr_texture_create((gr_image){NULL, 40, 40});
                        gr_texture second = gr_texture_create((gr_image){NULL, 40, 40});
                        for (int direct = 0; direct < 2; direct++) {
                            gr_draw_target((gr_target){direct ? (gr_texture){0} : first});
                            gr_draw_rect(gr_xy(10, 10), gr_xy(20, 20), gr_rgba(0xff0000, 102));
                            gr_draw_rect(gr_xy(20, 20), gr_xy(20, 20), gr_rgba(0x00ff00, 102));
                        }
                        gr_draw_quad((gr_quad){second, {120, 20}}, white);
                        gr_draw_target((gr_target){second});
                        gr_draw_quad((gr_quad){first, {20, 20}}, white);
                    })),
        2);
    // Red at 0.4 * 0.6, green at 0.4, and blue at 0.6 * 0.6.
    const int wanted[] = {61, 102, 92};
    for (int x = 15; x < 200; x += 100)
        for (int i = 0; i < 3; i++)
            cr_assert(ABS(image.rgba[(15 * 200 + x) * 4 + i] - wanted[i]) <= 2);
}

Test(target, through_the_camera_a_target_lies_over_the_screen) {
    const char *game = canvas_game(
            .enter = "gr_set_camera((gr_camera){.pos = {500, 0}, .zoom = 2});",
            .draw = CODE({
                gr_texture half = gr_texture_create((gr_image){NULL, 100, 60, .crisp = true});
                gr_draw_push();
                gr_draw_target((gr_target){half, .density = 0.5f});
                gr_draw_on_screen(false);
                gr_draw_rect(gr_xy(510, 0), gr_xy(10, 4), gr_draw_density() == 1 ? red : blue);
                gr_draw_pop();
                gr_draw_quad((gr_quad){half, {500, 0}, {100, 60}}, white);
            }));
    assert_box(in_both(game, 0), RED, 110, 56, 20, 8);
}

Test(target, a_target_that_is_kept_holds_all_that_either_painter_has_drawn) {
    const char *game = canvas_game(
            .top = "gr_texture trail;", .enter = "trail = quarters();",
            .update =
                "if (gr_frame() == 3) gr_texture_update(trail, 0, 0, (gr_image){&green, 1, 1});",
            .draw = CODE({
                gr_draw_quad((gr_quad){trail, {1, 1}}, white);
                gr_draw_target((gr_target){trail, .keep = true});
                if (gr_frame() == 1) gr_draw_rect(gr_xy(1.5f, 0.5f), gr_xy(1, 1), white);
                if (gr_frame() != 2) return;
                const char *source = "vec4 shade(vec4 c, vec2 uv) { return c.brga; }";
                gr_draw_material((gr_material){gr_shader_create("", source, NULL, 0)});
                gr_draw_rect(gr_xy(1.5f, 1.5f), gr_xy(1, 1), blue);
            }));
    picture image = canvas_after(game, "step\nscreenshot 1.png\nstep\nscreenshot 2.png\nstep");
    assert_text(picture_rows(picture_read(path_in(game, "2.png")), 0, 0, 2, 2), "RW/BR");
    assert_text(picture_rows(image, 0, 0, 2, 2), "GW/BR");
}

Test(target, within_a_layer_things_are_sorted_by_y_over_those_that_have_none) {
    picture image = both_of({
        // Stripes that each cover the right of the last.
        static const float heights[] = {1e30f, 5, 5, 0.25f, 0, -0.5f, -70, -1e30f};
        static const int places[] = {8, 6, 7, 5, 4, 3, 2, 1};
        for (int i = 0; i < 8; i++) {
            gr_draw_push();
            gr_draw_sort_y(heights[i]);
            gr_draw_rect(gr_xy(places[i] + 100, 60), gr_xy(200, 120), gr_rgb(places[i] * 16));
            gr_draw_pop();
        }
        gr_draw_rect(gr_xy(100, 60), gr_xy(200, 120), red);
        gr_draw_layer(1);
        gr_draw_sort_y(-1e31f);
        gr_draw_rect(gr_xy(109, 60), gr_xy(200, 120), green);
    });
    assert_pixel(image, 0, 0, RED);
    for (uint32_t x = 1; x <= 8; x++) assert_pixel(image, (int)x, 0, x * 16);
    assert_pixel(image, 9, 0, GREEN);
}

Test(target, each_mistake_is_logged_once_and_harms_nothing) {
    const char *game = canvas_game(.draw = CODE({
                                       gr_texture own = quarters(), gone = quarters();
                                       gr_texture_destroy(gone);
                                       gr_draw_pop();
                                       gr_draw_blend(7);
                                       gr_draw_sort_y(NAN);
                                       gr_draw_target((gr_target){gone});
                                       gr_draw_target((gr_target){own, .density = -1});
                                       gr_draw_material((gr_material){{gone.bits}});
                                       gr_draw_quad((gr_quad){own, {1, 1}}, white);
                                       for (int i = 0; i < 17; i++) gr_draw_push();
                                       gr_draw_target((gr_target){own, .keep = true});
                                       gr_draw_quad((gr_quad){own, {0, 0}}, white);
                                   }));
    child *run = ended_well(game_play(game, "screenshot shot.png\nscreenshot shot.png\n"));
    const char *const said[] = {"gr_draw_pop has no gr_draw_push",
                                "no gr_blend",
                                "gr_draw_sort_y was given",
                                "gr_draw_target was given a texture that has been destroyed",
                                "a density that is negative",
                                "a shader that has been destroyed",
                                "more than 16 deep",
                                "drawn into itself"};
    for (size_t i = 0; i < G_N_ELEMENTS(said); i++) {
        const char *found = strstr(run->err, said[i]);
        cr_assert(found && !strstr(found + 1, said[i]), "%s: %s", said[i], run->err);
    }
    assert_text(picture_rows(picture_read(path_in(game, "shot.png")), 0, 0, 2, 2), "RG/BW");
}

Test(target, a_region_that_is_scaled_or_turned_takes_nothing_from_its_neighbours) {
    const char *game =
        canvas_game(.draw = CODE({
                        const gr_color pixels[] = {green, red, green, green, green, green};
                        for (int crisp = 0; crisp < 2; crisp++) {
                            gr_quad part = {
                                gr_texture_create((gr_image){pixels, 3, 2, .crisp = crisp}),
                                {30.3f, 30 + crisp * 60},
                                {20, 20},
                                {1, 0, 1, 1}};
                            for (int i = 0; i < 3; i++, part.pos.x += 50, part.angle += GR_PI / 4)
                                gr_draw_quad(part, white);
                        }
                    }));
    const picture images[] = {canvas_after(game, ""),
                              canvas_in_window(game, screen_start(320, 240), "opengl")};
    for (int i = 0; i < 2; i++) {
        cr_assert(picture_count(images[i], RED) > 6 * 380);
        cr_assert(picture_count(images[i], RED) + picture_count(images[i], BLACK) == 200 * 120);
    }
}

Test(target, both_painters_draw_a_crowd_of_every_shape_and_blend_alike) {
    // Turned images and meshes are left out: their hard edges fall either way on a tie.
    in_both(
        canvas_game(.draw = CODE({
                        gr_texture textures[2] = {quarters(), quarters()};
                        uint32_t seed = 7;
                        gr_draw_background(gr_rgb(0x406080));
                        for (int i = 0; i < 600; i++) {
                            float n[6];
                            for (int k = 0; k < 6; k++)
                                n[k] = ((seed = seed * 1664525 + 1013904223) >> 8) % 1600 / 8.0f;
                            const gr_vec2 pos = {n[0], n[1] * 0.6f}, size = {n[2] / 8, n[3] / 8};
                            const gr_color color = gr_rgba(seed >> 4, 128 + i % 128);
                            gr_draw_blend(i % 7 < 3 ? i % 7 : 0);
                            gr_draw_sort_y(n[5]);
                            if (i % 5 == 0) gr_draw_rect(pos, size, color);
                            if (i % 5 == 1) gr_draw_ellipse(pos, size, color);
                            if (i % 5 == 2) gr_draw_ellipse_outline(pos, size, n[4] / 50, color);
                            if (i % 5 == 3)
                                gr_draw_quad((gr_quad){.pos = pos, .size = size, .angle = n[4]},
                                             color);
                            if (i % 5 == 4)
                                gr_draw_quad(
                                    (gr_quad){
                                        textures[i % 2], pos, {8, -8}, .angle = i % 4 * GR_PI / 2},
                                    color);
                        }
                    })),
        8);
}

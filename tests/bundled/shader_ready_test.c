// The ready shaders.
#include "shader_kit.h"
#include "support/window.h"

#include <math.h>
#include <signal.h>

Test(shader_ready, a_flash_moves_colours_towards_its_own_and_keeps_the_shape) {
    const char *game = shader_game(.draw = CODE({
                                       const gr_flash all[] = {gr_defaults(gr_flash),
                                                               {0.4f},
                                                               {0.8f, red},
                                                               {3, green},
                                                               {1, {0, 255, 0, 51}}};
                                       for (int i = 0; i < 5; i++)
                                           gr_draw_flash(&all[i]), box(10 * i, 0, 10, 10, blue);
                                       gr_draw_flash(&(gr_flash){1});
                                       gr_draw_sprite((gr_sprite){"a.png", {1, 21}});
                                   }));
    picture_write(game, "assets/a.png", "R./.B");
    picture image = canvas_after(game, "");
    const uint32_t colors[] = {BLUE, 0x6666ff, 0xcc0033, GREEN, 0x0033cc};
    for (int i = 0; i < 5; i++) assert_cell(image, i, colors[i]);
    assert_rows(image, 0, 20, "W./.W");
}

Test(shader_ready, an_outline_grows_past_a_frame_and_takes_nothing_from_the_next) {
    const char *game =
        shader_game(.draw = CODE({
                        gr_sprite frame = {"a.png", {3, 3}, .frame_width = 2, .frame = 1};
                        gr_draw_outline(&gr_defaults(gr_outline));
                        gr_draw_sprite(frame);
                        frame.pos.x = 13, frame.flip_x = true;
                        gr_draw_sprite(frame);
                        frame.pos.x = 23, frame.flip_x = false, frame.angle = GR_PI / 2;
                        gr_draw_sprite(frame);
                        frame.pos = gr_xy(34, 4), frame.angle = 0, frame.scale = 2;
                        gr_draw_sprite(frame);
                        gr_draw_outline(&(gr_outline){1, blue, .square = true});
                        frame.pos = gr_xy(43, 3), frame.scale = 1;
                        gr_draw_sprite(frame);
                        gr_draw_outline(&(gr_outline){2, blue});
                        frame.pos.x = 53;
                        gr_draw_sprite(frame);
                        gr_draw_outline(&(gr_outline){0});
                        frame.pos.x = 63;
                        gr_draw_sprite(frame);
                        gr_draw_outline(&(gr_outline){1});
                        frame.pos.x = 73, frame.fade = 0.8f;
                        gr_draw_sprite(frame);
                        gr_draw_outline(&(gr_outline){3, {255, 0, 255, 255}, .square = true});
                        box(20, 50, 30, 10, green);
                    }));
    picture_write(game, "assets/a.png", "GGR.GG/GG..GG");
    picture image = canvas_after(game, "");
    assert_rows(image, 0, 0, "....../..W.../.WRW../..W.../....../......");
    assert_rows(image, 10, 0, "....../...W../..WRW./...W../....../......");
    assert_rows(image, 20, 0, "....../...W../..WRW./...W../....../......");
    assert_rows(image, 30, 0, "..WW..../..WW..../WWRRWW../WWRRWW../..WW..../..WW..../........");
    assert_rows(image, 40, 0, "....../.BBB../.BRB../.BBB../....../......");
    assert_rows(image, 50, 0, ".BBB../BBBBB./BBRBB./BBBBB./.BBB../......");
    assert_rows(image, 60, 0, "....../....../..R.../....../....../......");
    assert_pixel(image, 71, 2, 0x333333);
    assert_pixel(image, 72, 2, 0x330000);
    assert_box(image, GREEN, 20, 50, 30, 10);
    cr_assert(picture_count(image, MAGENTA) == 36 * 16 - 30 * 10);
}

static picture dissolved(child *live, const char *game, const char *setting) {
    live_send(live, "set foe look.%s", setting);
    return live_picture(live, game);
}

Test(shader_ready, a_dissolve_goes_steadily_from_whole_to_gone_behind_a_glowing_edge) {
    const char *game = shader_game(.top = FIELDS(Foe, F(struct(gr_dissolve), look,
                                                        {0})) "GR_SYSTEM(Foe, .name = \"foe\");",
                                   .plugin = "gr_register(Foe);",
                                   .draw = CODE(gr_draw_dissolve(&gr_system(Foe)->look);
                                                box(0, 0, 200, 120, blue);));
    child *live = live_start(game);
    picture before = live_picture(live, game);
    assert_box(before, BLUE, 0, 0, 200, 120);
    for (int quarters = 1; quarters <= 3; quarters++) {
        picture now = dissolved(live, game, format("amount %g", quarters / 4.0));
        int gone = picture_count(now, BLACK), edge = picture_count(now, 0xffa030), returned = 0;
        cr_assert(gone + edge + picture_count(now, BLUE) == 24000 && edge > 1500);
        cr_assert(ABS(gone + edge / 2 - quarters * 6000) < 2000, "%d gone, %d edge", gone, edge);
        for (int i = 0; i < 24000; i++)
            returned += !picture_at(before, i % 200, i / 200) && picture_at(now, i % 200, i / 200);
        cr_assert(returned == 0);
        before = now;
    }
    cr_assert(pixels_unlike(before, dissolved(live, game, "seed 1"), 0) > 6000);
    assert_box(dissolved(live, game, "amount 1"), BLACK, 0, 0, 200, 120);
    ended_well(child_wait(live));
}

Test(shader_ready, a_palette_swaps_exact_colours_from_fields_or_from_an_image) {
    const char *game = shader_game(
            .draw = CODE({
                const gr_palette all[] = {gr_defaults(gr_palette),
                                          {1, {red, green}, {green, white}},
                                          {1, {red, {0, 254, 0, 255}}, {GR_CLEAR, white}},
                                          {1, .image = "rows.png", .row = 1},
                                          {1, .image = "rows.png", .row = 9},
                                          {1, .image = "rows.png", .row = 1.2f},
                                          {0.4f, {red}, {blue}}};
                for (int i = 0; i < 7; i++)
                    gr_draw_palette(&all[i]), gr_draw_sprite((gr_sprite){"a.png", {2, i + 0.5f}});
                gr_draw_palette(&all[1]);
                gr_draw_sprite((gr_sprite){"a.png", {2, 7.5f}, .tint = gr_rgb(0x336699)});
                box(0, 8, 1, 1, green);
            }));
    picture_write(game, "assets/a.png", "RGB.");
    picture_write(game, "assets/rows.png", "BR/YG/RW");
    picture image = canvas_after(game, "");
    assert_rows(image, 0, 0, "RGB./GWB./.GB./GGY./WGR.");
    assert_pixel(image, 0, 5, 0x33ff33);
    assert_pixel(image, 0, 6, 0x990066);
    assert_pixel(image, 0, 7, 0x006600);
    assert_pixel(image, 1, 7, 0x336699);
    assert_pixel(image, 0, 8, WHITE);
}

static uint32_t grey(double part) { return 0x010101 * (uint32_t)lround(255 * part); }

// How much of a Gaussian lies before a point.
static double below(double x, double deviation) { return erfc(-x / deviation / sqrt(2)) / 2; }

Test(shader_ready, a_blur_of_any_radius_is_a_gaussian_and_stays_in_its_clip) {
    const char *game =
        shader_game(.top = FIELDS(
                        Lens, F(struct(gr_blur), blur, {0})) "GR_SYSTEM(Lens, .name = \"lens\");",
                    .plugin = "gr_register(Lens);", .draw = CODE({
                                                        box(100, 60, 100, 60, white);
                                                        gr_draw_layer(1);
                                                        clip(0, 0, 190, 120);
                                                        gr_draw_blur(&gr_system(Lens)->blur);
                                                    }));
    child *live = live_start(game);
    live_send(live, "set lens blur.radius 0");
    assert_box(live_picture(live, game), WHITE, 100, 60, 100, 60);
    for (const char *const *radius = WORDS("1", "2.5", "2.6", "4", "9", "15"); *radius; radius++) {
        live_send(live, "set lens blur.radius %s", *radius);
        picture image = live_picture(live, game);
        const double r = g_ascii_strtod(*radius, NULL);
        for (int d = -30; d <= 30; d++) {
            assert_pixel_near(image, 100 + d, 115, grey(below(d + 0.5, r)), 7);
            assert_pixel_near(image, 180, 60 + d, grey(below(d + 0.5, r)), 7);
        }
        assert_rows(image, 190, 59, "./W");
    }
    assert_silent(ended_well(child_wait(live)));
}

// A grey of 0.8 is half way from the threshold to white, so 0.4 of it glows.
Test(shader_ready, a_bloom_adds_what_is_over_its_threshold_and_spreads_it_evenly) {
    const char *game =
        shader_game(.top =
                        FIELDS(Lens, F(struct(gr_bloom), bloom, {0}) F(color, back, {0, 0, 0, 255})
                                         F(f32, side, 0)) "GR_SYSTEM(Lens, .name = \"lens\");",
                    .plugin = "gr_register(Lens);",
                    .draw = CODE({
                        const Lens *lens = gr_system(Lens);
                        gr_draw_background(lens->back);
                        gr_draw_rect(gr_xy(100, 60), gr_xy(lens->side, lens->side), gr_rgb(0x80));
                        gr_draw_layer(1);
                        gr_draw_bloom(&lens->bloom);
                        box(0, 0, 1, 1, gr_rgb(0x102030));
                    }));
    child *live = live_start(game);
    live_send(live, "set lens back 153 100 50 255");
    cr_assert(picture_count(live_picture(live, game), 0x996432) == 200 * 120 - 1);
    live_send(live, "set lens back 204 102 0 255\nset lens bloom.strength 0.25");
    picture even = live_picture(live, game);
    assert_pixel_near(even, 199, 119, 0xe57300, 1);
    assert_pixel(even, 0, 0, 0x102030);
    live_send(live, "set lens bloom.color 0 255 255 255");
    assert_pixel_near(live_picture(live, game), 100, 60, 0xcc7300, 1);

    live_send(live, "set lens back 0 0 0 255\nset lens side 20\nset lens bloom.strength 1\n"
                    "set lens bloom.threshold 0");
    picture lit = live_picture(live, game);
    // Half of the square's light is added, and only moved.
    const double added = ink_of(lit).amount * 255 - 400 * 128 - 0x30;
    cr_assert(fabs(added / (400 * 64) - 1) < 0.1 && picture_at(lit, 120, 60), "%g", added);
    for (int d = 11; d < 50; d++) {
        const uint32_t right = picture_at(lit, 100 + d, 60);
        cr_assert(right <= picture_at(lit, 99 + d, 60));
        assert_pixel_near(lit, 99 - d, 60, right, 1);
        assert_pixel_near(lit, 100, 60 + d, right, 2);
    }
    live_send(live, "set lens bloom.spread 0");
    assert_pixel(live_picture(live, game), 114, 60, BLACK);
    assert_silent(ended_well(child_wait(live)));
}

#define IN_TARGET(...)                                                               \
    "static gr_texture t;"                                                           \
    "if (!t.bits) t = gr_texture_create((gr_image){NULL, 50, 100, .crisp = true});"  \
    "gr_draw_target((gr_target){t});" #__VA_ARGS__ "gr_draw_target((gr_target){0});" \
    "gr_draw_quad((gr_quad){t, {25, 50}}, white);"

Test(shader_ready, a_blur_in_a_target_has_the_same_radius) {
    picture image =
        canvas_after(shader_game(.draw = IN_TARGET(box(25, 50, 25, 50, white); gr_draw_layer(1);
                                                   gr_draw_blur(&(gr_blur){4});)),
                     "");
    for (int d = -15; d <= 15; d++) {
        assert_pixel_near(image, 25 + d, 90, grey(below(d + 0.5, 4)), 7);
        assert_pixel_near(image, 45, 50 + d, grey(below(d + 0.5, 4)), 7);
    }
}

Test(shader_ready, a_bloom_leaves_a_target_clear_where_nothing_glows) {
    picture image =
        canvas_after(shader_game(.draw = IN_TARGET(gr_draw_background(blue);
                                                   box(15, 10, 20, 20, red); gr_draw_layer(1);
                                                   gr_draw_bloom(&(gr_bloom){1, 0.5f, 0.3f});)),
                     "");
    assert_pixel(image, 25, 95, BLUE);
    const uint32_t beside = picture_at(image, 25, 30);
    cr_assert(beside >> 16 > 0 && ABS((int)(beside >> 16) + (int)(beside & 255) - 255) <= 2, "%06x",
              beside);
}

Test(shader_ready, blur_and_bloom_look_the_same_in_a_window_of_three_times_the_size) {
    const char *game = shader_game(.draw = CODE({
                                       box(30, 40, 30, 30, red), box(140, 50, 12, 20, green);
                                       gr_draw_layer(1);
                                       clip(0, 0, 100, 120), gr_draw_blur(&(gr_blur){5});
                                       clip(100, 0, 100, 120),
                                           gr_draw_bloom(&gr_defaults(gr_bloom));
                                   }));
    picture small = canvas_after(game, "");
    window w = window_start(screen_start(640, 480), game, "canvas", WORDS("--data", folder_new()));
    xdotool(&w, "windowsize", "--sync", w.id, "600", "360");
    int unlike = -1;
    for (int tries = 0; unlike && tries < 100 && child_poll(w.run, 0.1); tries++) {
        picture large = window_pixels(&w, 600, 360);
        unlike = 0;
        for (int y = 0; y < 120; y++)
            for (int x = 0; x < 200; x++)
                unlike += color_distance(picture_at(large, 3 * x + 1, 3 * y + 1),
                                         picture_at(small, x, y)) > 12;
    }
    cr_assert(picture_at(small, 25, 55) && picture_at(small, 135, 60));
    cr_assert(unlike == 0, "%d pixels differ", unlike);
    child_stop(w.run, SIGTERM);
}

Test(shader_ready, each_part_of_the_crt_has_its_own_effect) {
    const char *game = shader_game(.draw = CODE({
                                       const gr_crt all[] = {{0},
                                                             {.scanlines = 0.8f, .lines = 24},
                                                             {.mask = 0.4f},
                                                             {.vignette = 1},
                                                             {.curve = 1},
                                                             {.fringe = 1, .lines = 60}};
                                       gr_draw_background(gr_rgb(0x646464));
                                       box(150, 0, 1, 120, white);
                                       gr_draw_layer(1);
                                       gr_draw_crt(&all[gr_frame()]);
                                   }));
    child *live = live_start(game);
    picture shots[6];
    for (int i = 0; i < 6; i++, live_send(live, "step")) shots[i] = live_picture(live, game);
    assert_box(shots[0], WHITE, 150, 0, 1, 120);
    cr_assert(picture_count(shots[0], 0x646464) == 199 * 120);
    // 100 times 1 + 0.8 (0.625 cos a - 0.25), at the middle of a line of five, and 144 degrees on.
    assert_pixel(shots[1], 50, 52, 0x828282);
    assert_pixel_near(shots[1], 50, 54, 0x282828, 1);
    assert_pixel(shots[2], 30, 50, 0x8c5050);
    assert_pixel(shots[2], 31, 50, 0x508c50);
    assert_pixel(shots[3], 100, 60, 0x646464);
    assert_pixel_near(shots[3], 0, 60, 0x4b4b4b, 1);
    assert_pixel(shots[4], 4, 4, BLACK);
    assert_pixel(shots[4], 100, 1, 0x646464);
    assert_pixel(shots[5], 152, 60, 0xff6464);
    assert_pixel(shots[5], 148, 60, 0x6464ff);
    assert_silent(ended_well(child_wait(live)));
}

Test(shader_ready, all_of_them_paint_the_same_under_opengl_es) {
    const char *game =
        shader_game(.draw = CODE({
                        gr_sprite s = {"a.png", {20, 40}, .scale = 8};
                        gr_draw_flash(&(gr_flash){0.5f}), gr_draw_sprite(s), s.pos.x += 40;
                        gr_draw_outline(&gr_defaults(gr_outline)), gr_draw_sprite(s), s.pos.x += 40;
                        gr_draw_palette(&(gr_palette){1, {red}, {white}}), gr_draw_sprite(s);
                        gr_draw_dissolve(&(gr_dissolve){0.5f, 6, 0.1f}), box(0, 70, 200, 50, blue);
                        gr_draw_layer(1);
                        clip(0, 80, 50, 40), gr_draw_blur(&(gr_blur){1});
                        clip(50, 80, 50, 40), gr_draw_blur(&(gr_blur){6});
                        gr_draw_unclip(), gr_draw_bloom(&gr_defaults(gr_bloom));
                        clip(150, 20, 50, 100), gr_draw_crt(&gr_defaults(gr_crt));
                        gr_draw_unclip(), gr_draw_shader("es.glsl", Canvas, NULL), cell(0);
                    }));
    picture_write(game, "assets/a.png", "RG/B.");
    shader_write(game, "es.glsl", "#ifdef GL_ES\n#define ES 1.0\n#else\n#define ES 0.0\n#endif",
                 "ES, 1.0, 0.0");
    picture desktop = canvas_after(game, "");
    assert_silent(
        ended_well(run_program(.argv = WORDS((GRAFT), "run", game, "--script", "-"), .folder = game,
                               .env = WORDS(screen_start(640, 480), "SDL_RENDER_DRIVER=opengles2"),
                               .input = "screenshot es.png\n")));
    picture es = picture_read(path_in(game, "es.png"));
    assert_cell(desktop, 0, GREEN);
    assert_cell(es, 0, YELLOW);
    cr_assert(pixels_unlike(desktop, es, 2) == 100, "%d differ", pixels_unlike(desktop, es, 2));
}

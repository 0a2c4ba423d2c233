// The bundled service gr.camera, on a screen of 200 by 120.
#include "kit.h"

static const char *game_of(const char *enter, const char *update) {
    return kit_game(
            .top =
                "GR_NO_FIELDS(Hero); GR_TYPE(Hero, .group = 1); static gr_id hero;\n"
                "#define AT(f, X, Y) if (gr_frame() == f) SAME(gr_get_camera().pos.x, X), SAME(gr_get_camera().pos.y, Y)\n",
            .enter = format("hero = gr_create((gr_spawn){\"Hero\", .pos = {500, 300}}); %s", enter),
            .update = update, .plugin = "gr_register(Hero);");
}

Test(camera, it_starts_on_its_target_and_follows_outside_the_slack) {
    play_quietly(
        game_of(
            "gr_camera_follow((gr_follow){hero, .offset = {0, -10}, .slack = {40, 0}}); AT(0, 500, 290);",
            "AT(2, 500, 295); AT(3, 530, 295); AT(9, 530, 295);"),
        "set Hero pos 515 305\nstep\nset Hero pos 550 305\nstep 2\ndelete Hero\nstep 6\n");
}

Test(camera, with_a_lag_it_closes_in_and_never_overshoots) {
    play_quietly(
        game_of(
            "gr_camera_follow((gr_follow){hero, .lag = 0.5f});",
            "AT(2, 506.25, 300); AT(31, 585.57, 300); AT(300, 600, 300); SAME(gr_get_camera().pos.x <= 600, 1);"),
        "set Hero pos 600 300\nstep 300\n");
}

Test(camera, limits_hold_the_view_at_any_zoom_and_clicks_land_in_the_world) {
    play_quietly(
        game_of(
            "gr_camera_limit(gr_xy(0, 250), gr_xy(520, 350)); gr_camera_follow((gr_follow){hero}); AT(0, 420, 300);",
            CODE({
                if (gr_frame() == 1) gr_camera_zoom(2, 0.5f);
                if (gr_frame() == 16) SAME(gr_get_camera().zoom, 1.5);
                AT(40, 470, 300);
                if (gr_frame() == 40) SAME(gr_to_world(gr_mouse_pos()).x, 520);
            })),
        "mouse 200 60\nstep 40\n");
}

Test(camera, a_shake_dies_away_and_leaves_the_generator_alone) {
    const char *update =
        "float off = fabsf(gr_get_camera().pos.x - 100); static float most; most = fmaxf(most, off);"
        "if (gr_frame() == 40) SAME(off, 0), gr_log(\"%d %u\", most > 3 && most <= 8, gr_random_bits());";
    const char *shaken = said(play_well(
        game_of("gr_camera_shake(8, 0.5f); gr_camera_shake(1, 9);", update), "step 40\n"));
    const char *still = said(play_well(game_of("", update), "step 40\n"));
    cr_assert(shaken[0] == '1' && still[0] == '0');
    assert_text(shaken + 1, still + 1);
}

Test(camera, a_new_scene_has_a_plain_camera_again) {
    play_quietly(game_of("if (!gr_frame()) gr_camera_follow((gr_follow){.offset = {7, 8}});",
                         "AT(1, 7, 8); AT(3, 100, 60);"),
                 "scene Canvas\nstep 3\n");
}

Test(camera, a_shake_shows_in_a_room_of_one_screen_and_keeps_inside_a_wider_one) {
    const char *update = CODE({
        static int across, down;
        across += gr_get_camera().pos.x != 100, down += gr_get_camera().pos.y != 60;
        if (gr_frame() == 20) gr_log("%d %d", across > 4, down > 4);
    });
    const char *enter = "gr_camera_limit(gr_xy(0, 0), gr_xy(%d, 120)); gr_camera_shake(8, 0.5f);";
    assert_text(said(play_well(game_of(format(enter, 200), update), "step 20\n")), "1 1");
    assert_text(said(play_well(game_of(format(enter, 900), update), "step 20\n")), "1 0");
}

static int left_of(picture image, uint32_t color) {
    for (int i = 0; i < image.width * image.height; i++)
        if (picture_at(image, i % image.width, i / image.width) == color) return i % image.width;
    cr_assert_fail("no %06x", color);
    return -1;
}

Test(camera, still_pixel_art_holds_its_place_in_the_world_and_a_followed_hero_on_the_screen) {
    const char *game =
        kit_game(.top =
                     CODE(GR_NO_FIELDS(Art); static void show(const gr_object *self, const Art *a) {
                         gr_draw_sprite((gr_sprite){gr_name_of(self->id), self->pos});
                         if (self->pos.y == 10) gr_draw_rect(gr_xy(12.3f, 5), gr_xy(1, 1), white);
                     } GR_TYPE(Art, .draw = show);),
                 .plugin = "gr_register(Art);",
                 .enter = CODE({
                     gr_create((gr_spawn){"Art", "B.png", {10.4f, 10}});
                     gr_create((gr_spawn){"Art", "G.png", {0.5f, 20}});
                     gr_camera_zoom(3, 0);
                     gr_camera_follow(
                         (gr_follow){gr_create((gr_spawn){"Art", "R.png", {0, 15}}), {0.13f, 0}});
                 }),
                 .update = "gr_edit(gr_find(\"R.png\"))->pos.x += 0.617f;");
    for (const char *const *name = WORDS("R", "G", "B"); *name; name++)
        picture_write(game, format("assets/%s.png", *name), *name);
    const char *script = "step 2\n";
    for (int i = 0; i < 12; i++)
        script = format("%sstep\nscreenshot %d.png\nsave %d.save\n", script, i, i);
    for (int i = 0; i < 12; i++)
        script = format("%sload %d.save\nscreenshot %d.png\n", script, i, i + 12);
    play_quietly(game, script);
    for (int i = 0; i < 24; i++) {
        picture image = picture_read(path_in(game, format("%d.png", i)));
        cr_assert_eq(left_of(image, BLUE) - left_of(image, GREEN), 30, "in picture %d", i);
        cr_assert_eq(left_of(image, WHITE) - left_of(image, GREEN), 35, "in picture %d", i);
        cr_assert_eq(left_of(image, RED), 98, "in picture %d", i);
    }
}

Test(camera, each_view_follows_its_own_target_within_limits_that_fit_its_box) {
    play_quietly(game_of(CODE({
                             gr_set_view(0, (gr_view){{50, 60}, {100, 120}});
                             gr_set_view(2, (gr_view){{150, 60}, {100, 120}, .camera.zoom = 2});
                             gr_camera_limit(gr_xy(480, 0), gr_xy(900, 900));
                             gr_camera_follow((gr_follow){hero});
                             gr_camera_follow((gr_follow){
                                 gr_create((gr_spawn){"Hero", "Other", {700, 100}}), .view = 2});
                             SAME(gr_get_view(2).camera.pos.x, 700);
                         }),
                         CODE({
                             AT(2, 530, 300);
                             if (gr_frame() == 2)
                                 SAME(gr_get_view(2).camera.pos.x, 875),
                                     SAME(gr_get_view(2).camera.zoom, 2);
                         })),
                 "set Other pos 890 100\nstep 3\n");
}

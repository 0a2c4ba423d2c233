// The bundled service gr.effects.
#include "kit.h"

static const char *game_of(const char *enter, const char *update) {
    return kit_game(
            .top =
                "#define FIELDS(F) F(f32, heat, 10) F(u8, level, 200) F(color, tint, {0, 0, 0, 255}) F(array(vec2, 2), ends, {0}) F(bool, on, 0)\n"
                "GR_FIELDS(Lamp, FIELDS); GR_TYPE(Lamp, .group = 1); static gr_id lamp;\n"
                "GR_NO_FIELDS(Next); GR_SCENE(Next, .name = \"next\");",
            .enter = format("lamp = gr_create((gr_spawn){\"Lamp\", .pos = {-50, 0}}); %s", enter),
            .update = update,
            .event =
                "gr_log(\"%s %d %d\", event->name, (int)gr_frame(), gr_same(gr_arg_id(event, 0), lamp));",
            .plugin = "gr_register(Lamp); gr_register(Next);");
}

#define play_canvas(game, script) play_well(game, script, "--scene", "Canvas")

Test(tween, every_kind_of_value_moves_and_the_end_is_announced) {
    const char *game =
        game_of(CODE({
                    gr_tween((gr_tweening){lamp, "heat", "warm", GR_VALUE(20), .seconds = 1});
                    gr_tween((gr_tweening){lamp, "tint", .to = GR_VALUE(white), .seconds = 1});
                    gr_tween((gr_tweening){lamp, "ends[1]", .to = GR_VALUE(gr_xy(8, 4)),
                                           .seconds = 1, .easing = GR_EASE_IN});
                    gr_tween((gr_tweening){lamp, "pos.y", .to = GR_VALUE(6.0), .seconds = 0.5f,
                                           .delay = 0.25f});
                    gr_tween((gr_tweening){lamp, "level", .to = GR_VALUE(255), .seconds = 0.7f,
                                           .easing = GR_EASE_OUT_BACK});
                }),
                "SAME(gr_tween_running(lamp, NULL), gr_frame() < 60);");
    child *run = play_canvas(
        game,
        "step 30\nexpect Lamp heat == 15 within 0.01\nexpect Lamp tint == 128 128 128 within 1\n"
        "expect Lamp ends[1] == 2 1 within 0.01\nexpect Lamp pos == -50 3 within 0.01\nexpect Lamp level == 255\n"
        "save a.save\nstep 9\nload a.save\nstep 40\nexpect Lamp heat == 20\nexpect Lamp pos == -50 6\n");
    assert_text(said(run), "warm 60 1");
}

Test(tween, it_repeats_waits_with_its_group_and_gives_way_to_a_later_one) {
    const char *game = game_of(
        "gr_tween((gr_tweening){lamp, \"heat\", .to = GR_VALUE(0), .seconds = 0.5f, .repeats = -1, .yoyo = true});",
        CODE({
            gr_pause_group(1, gr_key_down(GR_KEY_P));
            if (gr_key(GR_KEY_N) == GR_TAP)
                gr_tween((gr_tweening){lamp, "heat", .to = GR_VALUE(7)});
        }));
    assert_silent(play_canvas(
        game,
        "step 30\nexpect Lamp heat == 0\nstep 29\npress P\nstep 20\nexpect Lamp heat == 10\nrelease P\nstep 16\n"
        "expect Lamp heat == 5 within 0.01\npress N\nstep 20\nexpect Lamp heat == 7\n"));
}

Test(tween, it_runs_in_the_time_of_its_targets_group) {
    const char *game =
        game_of("gr_tween((gr_tweening){lamp, \"heat\", .to = GR_VALUE(70), .seconds = 1});",
                "gr_set_time_scale(1, gr_frame() < 10 ? 0.5f : gr_frame() < 20 ? 0 : 2);");
    assert_silent(play_canvas(
        game,
        "step 10\nexpect Lamp heat == 15.5 within 0.001\nstep 10\n"
        "expect Lamp heat == 15.5 within 0.001\nstep 10\nexpect Lamp heat == 35.5 within 0.001\n"));
}

Test(tween, a_mistake_is_named) {
    child *run = play_canvas(game_of("gr_tween((gr_tweening){lamp, \"haet\", .to = GR_VALUE(1)});"
                                     "gr_tween((gr_tweening){lamp, \"on\", .to = GR_VALUE(1)});",
                                     ""),
                             "step\n");
    assert_logged(run, "haet", "did you mean \"heat\"");
    assert_logged(run, "cannot tween \"on\" of Lamp");
}

Test(tween, every_easing_runs_from_0_to_1_without_a_jump) {
    assert_silent(play_canvas(
        game_of(CODE({
                    for (int e = GR_EASE_LINEAR; e <= GR_EASE_OUT_BOUNCE; e++) {
                        SAME(gr_ease(e, 0), 0), SAME(gr_ease(e, 1), 1);
                        for (int i = 0; i < 2000; i++)
                            SAME(gr_ease(e, (i + 1) / 2000.0f), gr_ease(e, i / 2000.0f));
                    }
                    SAME(gr_ease(GR_EASE_OUT_CUBIC, 0.5f), 0.875),
                        SAME(gr_ease(GR_EASE_OUT_BOUNCE, 6 / 11.0f), 0.75);
                }),
                ""),
        ""));
}

Test(particles, they_fly_fall_and_end_and_look_the_same_after_a_rewind) {
    const char *game =
        game_of(CODE({
                    gr_burst((gr_particles){.pos = {20, 20},
                                            .gravity = {0, 80},
                                            .spread = 1e-6f,
                                            .speed = 100,
                                            .seconds = 1,
                                            .variety = -1,
                                            .size = 4,
                                            .end_size = 4,
                                            .color = red,
                                            .end_color = red,
                                            .square = true});
                    gr_burst((gr_particles){
                        .pos = {150, 80}, .count = 200, .speed = 60, .seconds = 1, .color = green});
                }),
                "");
    child *live = live_start(game, "--scene", "Canvas");
    live_step(live, 30);
    picture half = live_picture(live, game);
    assert_box(half, RED, 68, 28, 4, 4);
    cr_assert(ink_of(half).right > 170 && ink_of(half).right < 184);
    live_step(live, 32);
    cr_assert(ink_of(live_picture(live, game)).amount == 0);
    live_send(live, "rewind 32");
    cr_assert(pixels_unlike(live_picture(live, game), half, 0) == 0);
}

Test(fade, it_covers_the_screen_changes_scene_and_lifts) {
    const char *game = game_of(
        "SAME(gr_fade_to_scene(\"next\", 0.5f, white), 1); SAME(gr_fade_to_scene(\"Canvas\", 0.1f, red), 0);",
        "SAME(gr_fading(), 1);");
    child *live = live_start(game, "--scene", "Canvas");
    assert_json(live_step(live, 15), "scene", "\"Canvas\"");
    cr_assert(ABS((int)(picture_at(live_picture(live, game), 5, 5) & 255) - 128) <= 2);
    assert_json(live_step(live, 16), "scene", "\"next\"");
    cr_assert((picture_at(live_picture(live, game), 5, 5) & 255) > 240);
    live_step(live, 31);
    assert_pixel(live_picture(live, game), 5, 5, BLACK);
    assert_silent(child_wait(live));
}

Test(effects, a_tween_turns_an_object_unless_that_has_a_field_named_angle) {
    const char *game = kit_game(
            .top =
                "GR_NO_FIELDS(Door); GR_TYPE(Door, .group = 1);\n"
                "#define DIAL(F) F(f32, angle, 0)\nGR_FIELDS(Dial, DIAL); GR_TYPE(Dial, .group = 1);",
            .plugin = "gr_register(Door); gr_register(Dial);",
            .enter = "for (int i = 0; i < 2; i++) gr_tween((gr_tweening){"
                     "gr_create((gr_spawn){i ? \"Door\" : \"Dial\"}), \"angle\","
                     ".to = GR_VALUE(2), .seconds = 1});");
    play_quietly(game, "step 30\nexpect Door angle == 1 within 0.001\n"
                       "expect Dial angle == 1 within 0.001\nexpect Dial object:angle == 0\n");
}

Test(particles, they_age_in_the_time_of_the_callers_group) {
    const char *game = kit_game(
            .top = "GR_NO_FIELDS(Torch); static bool light(gr_object *self, Torch *t) {"
                   "gr_burst((gr_particles){.seconds = 1}); return true; }"
                   "GR_TYPE(Torch, .group = 1, .init = light);",
            .enter =
                "gr_create((gr_spawn){\"Torch\"}); gr_burst((gr_particles){.seconds = 1}); gr_set_time_scale(1, 0.2f);",
            .plugin = "gr_register(Torch);");
    play_quietly(game, "step 30\nexpect system:gr.particles bursts[0].age == 0.1 within 0.001\n"
                       "expect system:gr.particles bursts[1].age == 0.5 within 0.001\n");
}

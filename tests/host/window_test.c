// A real window on an X server of its own, driven by xdotool.
#include "support/canvas.h"
#include "support/editing.h"
#include "support/travel.h"
#include "support/window.h"

#include <signal.h>

static window window_on(const char *screen, const char *title, const char *const *flags) {
    const char *game = game_with("window_watch");
    file_write(game, "game.json",
               format("{\"version\": 1, \"title\": \"%s\", \"size\": [400, 200]}", title));
    return window_start(screen, game, title, flags);
}

static window window_open(const char *const *flags) {
    return window_on(screen_start(1000, 700), "watched", flags);
}

static void step_until(const window *w, const char *part) {
    for (int frames = 0; !strstr(w->run->err, part); frames++) {
        cr_assert(frames < 1200, "no \"%s\" in:\n%s", part, text_tail(w->run->err));
        live_send(w->run, "step");
        live_dump(w->run);
    }
}

// Frames pass only on `step`, so a test knows which frame an event falls in.
static window window_scripted(void) {
    window w = window_open(WORDS("--scene", "Watch", "--script", "-"));
    step_until(&w, "focus 1");
    return w;
}

static const char *key_lines(const child *run) {
    const char *all = "";
    for (const char *const *line = lines_of(run->err); *line; line++)
        if (strstr(*line, "key ")) all = format("%s%s, ", all, strstr(*line, "key ") + 4);
    return all;
}

Test(window, keys_from_a_device_give_the_states_that_a_script_does) {
    window w = window_scripted();
    xdotool(&w, "keydown", "w");
    live_step(w.run, 3);
    xdotool(&w, "keyup", "w", "key", "space");
    live_step(w.run, 3);
    child *script =
        game_play(w.game, "press W\nstep 3\nrelease W\npress Space\nrelease Space\nstep 3\n",
                  "--scene", "Watch");
    assert_text(key_lines(w.run), "26 TAP, 26 HOLD, 26 HOLD, 26 AWAY, 44 TAP, 44 AWAY, ");
    assert_text(key_lines(script), key_lines(w.run));
    assert_status(child_wait(w.run), 0);
}

Test(window, a_quick_tap_in_real_time_is_one_tap_and_one_away) {
    window w = window_open(WORDS("--scene", "Watch"));
    xdotool(&w, "key", "--delay", "0", "a", "b");
    child_await_log(w.run, "key 5 AWAY", 1);
    assert_logged_once(w.run, "key 4 TAP");
    assert_logged_once(w.run, "key 4 AWAY");
}

Test(window, a_key_that_is_held_does_not_repeat) {
    window w = window_scripted();
    xdotool(&w, "key", "Tab");
    live_step(w.run, 3);
    // Typed text does repeat, and so shows that the key has been down for long enough.
    xdotool(&w, "keydown", "a");
    while (lines_with(w.run->err, WORDS("text a")) < 3 && child_poll(w.run, 0)) {
        cr_assert(lines_with(w.run->err, WORDS("key 4")) < 1200, "the server repeats no key");
        live_step(w.run, 1);
    }
    assert_logged_once(w.run, "key 4 TAP");
    assert_not_logged(w.run, "key 4 AWAY");
}

Test(window, text_input_is_off_until_it_is_asked_for) {
    window w = window_scripted();
    xdotool(&w, "key", "x", "Tab");
    live_step(w.run, 3);
    xdotool(&w, "key", "shift+y");
    step_until(&w, "text Y");
    assert_logged_once(w.run, "text ");
}

Test(window, losing_the_focus_releases_everything) {
    window w = window_scripted();
    xdotool(&w, "keydown", "d");
    step_until(&w, "key 7 HOLD");
    window_on(w.screen, "other", WORDS("--scene", "Watch", "--script", "-"));
    step_until(&w, "focus 0");
    live_step(w.run, 2);
    assert_logged_once(w.run, "key 7 AWAY");
}

Test(window, a_click_lands_on_the_right_world_point_when_resized_letterboxed_and_zoomed) {
    window w = window_scripted();
    xdotool(&w, "windowsize", "--sync", w.id, "800", "600");
    step_until(&w, "resize 800 600");
    xdotool(&w, "mousemove", "600", "200", "click", "1");
    step_until(&w, "click ");
    assert_logged(w.run, "click 300 50 on 1050 1975.");

    xdotool(&w, "mousemove", "40", "20", "click", "1");
    step_until(&w, "click 20 -40 on 910 1930.");

    // The pointer lies still while the game moves under it.
    xdotool(&w, "windowsize", "--sync", w.id, "600", "200");
    step_until(&w, "resize 600 200");
    xdotool(&w, "click", "1");
    step_until(&w, "click -60 20 on 870 1960.");

    live_send(w.run, "screenshot shot.png");
    live_dump(w.run);
    picture image = picture_read(path_in(w.game, "shot.png"));
    cr_assert(image.width == 400 && image.height == 200);
    assert_pixel(image, 48, 68, 0xffffff);
    assert_pixel(image, 47, 67, 0x000000);
}

Test(window, the_wheel_and_the_other_buttons_arrive) {
    window w = window_scripted();
    xdotool(&w, "mousemove", "50", "50", "click", "4", "click", "4", "click", "2", "click", "3");
    live_step(w.run, 3);
    assert_logged_once(w.run, "wheel 2");
    assert_text(key_lines(w.run), "513 TAP, 514 TAP, 513 AWAY, 514 AWAY, ");
}

static picture after_f2(const window *w) {
    xdotool(w, "key", "F2");
    live_send(w->run, "step\nscreenshot shot.png");
    live_dump(w->run);
    return picture_read(path_in(w->game, "shot.png"));
}

Test(window, f2_shows_colliders_in_green_or_in_red_while_they_touch) {
    window w = window_scripted();
    picture shown = after_f2(&w);
    assert_pixel(shown, 60, 100, 0x00ff00);
    assert_pixel(shown, 80, 100, 0xffffff);
    assert_pixel(shown, 260, 100, 0xff0000);
    picture hidden = after_f2(&w);
    cr_assert(picture_count(hidden, 0x00ff00) + picture_count(hidden, 0xff0000) == 0);
    assert_text(key_lines(w.run), "");
}

Test(window, under_release_the_developers_keys_are_the_games) {
    window w = window_open(WORDS("--scene", "Watch", "--release"));
    child_await_log(w.run, "focus 1", 1);
    xdotool(&w, "key", "F1", "F2", "F7", "b");
    child_await_log(w.run, "key 5 AWAY", 1);
    for (const char *const *key = WORDS("key 58 TAP", "key 59 TAP", "key 64 TAP"); *key; key++)
        assert_logged_once(w.run, *key);
}

Test(window, alt_enter_switches_to_full_screen_and_back_and_is_not_an_enter) {
    const char *screen = screen_start(1000, 700);
    child *manager = child_start((launch){.argv = WORDS("openbox", "--startup", "echo ready"),
                                          .env = WORDS(screen, format("HOME=%s", folder_new()))});
    while (strcmp(child_read_line(manager), "ready") != 0) continue;
    window w = window_on(screen, "watched", WORDS("--scene", "Watch"));
    xdotool(&w, "key", "alt+Return");
    child_await_log(w.run, "resize 1000 700", 1);
    int small = lines_with(w.run->err, WORDS("resize 400 200"));
    xdotool(&w, "key", "alt+Return");
    child_await_log(w.run, "resize 400 200", small + 1);
    xdotool(&w, "key", "Return", "b");
    child_await_log(w.run, "key 5 AWAY", 1);
    assert_logged_once(w.run, "key 40 TAP");

    xdotool(&w, "key", "alt+F4");
    assert_status(child_wait(w.run), 0);
}

Test(window, motion_is_interpolated_but_teleports_and_creations_are_not_smeared) {
    window w = window_open(WORDS("--scene", "Glide"));
    child_await_log(w.run, "slides is on its way", 20);
    child_await_log(w.run, "camera is on its way", 20);
    child_await_log(w.run, "teleports is in place", 20);
    child_await_log(w.run, "new is in place", 20);
    assert_not_logged(w.run, "astray");
    assert_not_logged(w.run, "teleports is on");
    assert_not_logged(w.run, "new is on");
}

Test(window, angles_are_interpolated_the_shorter_way_and_what_is_attached_does_not_lag) {
    window w = window_open(WORDS("--scene", "Whirl"));
    child_await_log(w.run, "slides is on its way", 20);
    child_await_log(w.run, "teleports is in place", 20);
    child_await_log(w.run, "new is in place", 20);
    assert_not_logged(w.run, "astray");
    assert_not_logged(w.run, "slides is in");
    assert_not_logged(w.run, "teleports is on");
    assert_not_logged(w.run, "new is on");
}

Test(window, with_several_scenes_the_keys_choose_from_a_list) {
    window w = window_open(WORDS("--script", "-"));
    assert_json(live_dump(w.run), "scene", "\"gr.scene_list\"");
    xdotool(&w, "mousemove", "900", "600", "key", "Down", "Return");
    step_until(&w, "watching");
}

Test(window, with_several_scenes_a_click_chooses_from_the_list) {
    window w = window_open(WORDS("--script", "-"));
    xdotool(&w, "mousemove", "200", "56", "click", "1");
    step_until(&w, "watching");
}

Test(window, controllers_are_reported_as_they_come_and_go) {
    // The plugin plugs one of SDL's virtual devices into the kernel's own SDL.
    const char *game = canvas_game(
            .top =
                "int SDL_JoystickAttachVirtual(int, int, int, int), SDL_JoystickDetachVirtual(int);\n"
                "static int pad;\n"
                "GR_NO_FIELDS(Pads);\n"
                "static void start(Pads *p) {\n"
                "    gr_connect(gr_self(), \"gr.pad_added\");\n"
                "    gr_connect(gr_self(), \"gr.pad_removed\");\n"
                "}\n"
                "static void listen(Pads *p, const gr_event *e) {\n"
                "    gr_log(\"%s %s\", e->name, e->arg_count == 2 ? gr_arg_text(e, 1) : \"\");\n"
                "}\n"
                "GR_SYSTEM(Pads, .start = start, .event = listen);\n",
            .update = CODE({
                if (gr_frame() == 1) pad = SDL_JoystickAttachVirtual(1, 6, 15, 0);
                if (gr_frame() == 5) SDL_JoystickDetachVirtual(pad);
            }),
            .plugin = "gr_register(Pads);");
    child *run = run_program(.argv = WORDS((GRAFT), "run", game, "--script", "-"),
                             .env = WORDS(screen_start(320, 240)), .input = "step 10\n");
    assert_status(run, 0);
    assert_logged_once(run, "gr.pad_added Virtual");
    assert_logged_once(run, "gr.pad_removed");
}

Test(window, textures_come_back_after_the_graphics_device_is_reset) {
    // The plugin empties OpenGL's textures behind the painter's back, and then sends SDL's event.
    const char *game = canvas_game(
            .top =
                "#include <SDL2/SDL.h>\n"
                "static gr_texture kept, patched;\n"
                "static void lose_textures(void) {\n"
                "    unsigned char (*exists)(unsigned) = SDL_GL_GetProcAddress(\"glIsTexture\");\n"
                "    void (*clear)(unsigned, int, unsigned, unsigned, const void *) =\n"
                "        SDL_GL_GetProcAddress(\"glClearTexImage\");\n"
                "    enum { RGBA = 0x1908, BYTES = 0x1401 };\n"
                "    for (unsigned i = 1; i < 100; i++)\n"
                "        if (exists(i)) clear(i, 0, RGBA, BYTES, NULL);\n"
                "}\n",
            .enter = "kept = quarters(), patched = quarters();",
            .update = CODE({
                if (gr_frame() == 1) lose_textures();
                if (gr_frame() == 3) SDL_PushEvent(&(SDL_Event){SDL_RENDER_DEVICE_RESET});
                if (gr_frame() == 5) gr_texture_update(patched, 0, 0, (gr_image){&white, 1, 1});
            }),
            .draw = CODE({
                gr_draw_quad((gr_quad){kept, {1, 1}, {2, 2}}, white);
                gr_draw_quad((gr_quad){patched, {3, 1}, {2, 2}}, white);
            }));
    ended_well(run_program(.argv = WORDS((GRAFT), "run", game, "--script", "-"), .folder = game,
                           .env = WORDS(screen_start(320, 240), "SDL_RENDER_DRIVER=opengl"),
                           .input = "screenshot first.png\n" // which gives OpenGL the textures
                                    "step 2\nscreenshot lost.png\nstep 6\nscreenshot back.png\n"));
    assert_text(picture_rows(picture_read(path_in(game, "lost.png")), 0, 0, 4, 2), "..../....");
    assert_text(picture_rows(picture_read(path_in(game, "back.png")), 0, 0, 4, 2), "RGWG/BWBW");
}

Test(window, with_standard_error_closed_the_log_does_not_go_to_the_display) {
    const char *game =
        canvas_game(.update = "gr_log(\"a line for nobody\");", .draw = "gr_draw_background(red);");
    ended_well(run_program(.argv = WORDS("sh", "-c", "exec \"$0\" run --script - 2>&-", (GRAFT)),
                           .folder = game, .env = WORDS(screen_start(320, 240)), .seconds = 30,
                           .input = "step 5\nscreenshot shot.png\n"));
    assert_pixel(picture_read(path_in(game, "shot.png")), 0, 0, RED);
}

Test(window, without_a_display_the_user_is_told) {
    const char *game = game_with("window_watch");
    child *run = run_graft("run", game, "--scene", "Watch", "--frames", "1");
    assert_status(run, 1);
    assert_logged(run, "no display", "--headless");
}

Test(window, a_headless_run_starts_no_video) {
    const char *game = game_with("window_watch");
    child *run =
        run_program(.argv = WORDS((GRAFT), "run", game, "--scene", "Watch", "--headless",
                                  "--script", "-"),
                    .env = WORDS("SDL_VIDEODRIVER=none"), .input = "step\nscreenshot shot.png\n");
    assert_status(run, 0);
}

// clang-format off
// gr_log is silent in a frame that repeats, so this tells what the pictures show.
static const char TAP_COUNTER[] =
    "#include <stdio.h>\n"
    SOURCE(
    static void overlay(void) {
        static int shown;
        int taps = gr_get_i32(gr_find("Walker"), "taps");
        if (taps == shown || gr_key(GR_KEY_D) != GR_NONE) return;
        shown = taps;
        fprintf(stderr, "count shows %d\n", shown);
    }
    GR_PLUGIN("tap_counter") { gr_on_overlay(overlay); }
);
// clang-format on

Test(window, f6_goes_back_f7_plays_the_same_keys_again_and_a_new_key_takes_over) {
    const char *game = game_with("walker"), *recording = path_in(game, "a.recording");
    game_compile(game, "tap_counter", .source = TAP_COUNTER);
    window w = window_start(screen_start(640, 480), game, ".", WORDS("--record", recording));
    xdotool(&w, "key", "d");
    child_await_log(w.run, "count shows 1", 1);
    xdotool(&w, "keydown", "F6");
    child_await_log(w.run, "jumped to 0", 1);
    child_await_log(w.run, "count shows 0", 1);
    xdotool(&w, "keyup", "F6", "key", "F8", "key", "F7");
    child_await_log(w.run, "count shows 1", 2);
    xdotool(&w, "key", "d");
    child_await_log(w.run, "tap 2", 1);
    assert_logged_once(w.run, "tap 1");
    assert_status(child_stop(w.run, SIGINT), 0);
    assert_status(run_graft("run", w.game, "--headless", "--replay", recording), 0);
}

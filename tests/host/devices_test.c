// The cursor, the icon, full screen and controllers, in a real window.
#include "support/canvas.h"
#include "support/editing.h"
#include "support/window.h"

// Its command `look` logs the cursor and the window's icon, as the X server has them.
static const char LOOKER[] =
    "#include <X11/extensions/Xfixes.h>\n#include <graft/graft.h>\n#include <stdlib.h>\n" CODE(
        static const char *look(int count, const char *const *words) {
            Display *x = XOpenDisplay(NULL);
            XFixesCursorImage *c = XFixesGetCursorImage(x);
            int seen = 0;
            for (int i = 0; i < c->width * c->height; i++) seen += (c->pixels[i] >> 24 & 255) != 0;
            gr_log("cursor %s %dx%d at %d,%d %06lx..%06lx", seen ? "shows" : "hidden", c->width,
                   c->height, c->xhot, c->yhot, c->pixels[0] & 0xffffff,
                   c->pixels[c->width * c->height - 1] & 0xffffff);
            unsigned long *icon = NULL, length, left, type;
            XGetWindowProperty(x, strtoul(words[count - 1], NULL, 10),
                               XInternAtom(x, "_NET_WM_ICON", 0), 0, 3, 0, 0, &type, &(int){0},
                               &length, &left, (unsigned char **)&icon);
            if (icon) gr_log("icon %lux%lu %06lx", icon[0], icon[1], icon[2] & 0xffffff);
            XCloseDisplay(x);
            return NULL;
        } GR_PLUGIN("looker") { gr_register_command("look", look); });

static void step_until(const window *w, const char *part) {
    for (int frames = 0; !strstr(w->run->err, part); frames++) {
        cr_assert(frames < 600, "no \"%s\" in:\n%s", part, text_tail(w->run->err));
        live_send(w->run, "step\nlook %s", w->id);
        live_dump(w->run);
    }
}

static window opened(const char *screen, const char *game) {
    game_compile(game, "looker", .source = LOOKER, .flags = WORDS("-lXfixes", "-lX11"));
    return window_start(screen, game, "canvas", WORDS("--script", "-", "--data", "data"));
}

// The keys 1 to 4 choose the mode.
static window with_cursor(void) {
    const char *game = canvas_game(
            .top = "#include <graft/sprite.h>\nstatic gr_cursor_mode mode;",
            .update = CODE({
                for (int i = 0; i < 4; i++)
                    if (gr_key_tapped(GR_KEY_1 + i)) gr_log("mode %d", mode = i);
                gr_log("mouse %g", gr_mouse_pos().x);
            }),
            .draw =
                "gr_draw_sprite_cursor((gr_sprite){\"c.png\", .pivot = {-1, 0}, .scale = 2}, mode);");
    picture_write(game, "assets/c.png", "RRGG/BBWW");
    window w = opened(screen_start(800, 600), game);
    xdotool(&w, "mousemove", "50", "50");
    step_until(&w, "cursor shows 8x4 at 2,2 ff0000..ffffff");
    return w;
}

Test(devices, a_cursor_s_picture_scales_with_the_window_and_can_be_hidden) {
    window w = with_cursor();
    xdotool(&w, "windowsize", "--sync", w.id, "600", "360");
    step_until(&w, "cursor shows 24x12 at 6,6 ff0000..ffffff");
    assert_not_logged(w.run, "cursor hidden");
    xdotool(&w, "key", "2");
    step_until(&w, "cursor hidden");
}

static int pointer_after_a_move(const window *w, const char *key, const char *mode) {
    xdotool(w, "key", key);
    step_until(w, mode);
    live_step(w->run, 4);
    xdotool(w, "mousemove_relative", "300", "0");
    live_step(w->run, 2);
    return (int)g_ascii_strtoll(xdotool(w, "getmouselocation") + strlen("x:"), NULL, 10);
}

Test(devices, a_confined_cursor_stays_in_the_window_until_the_inspector_opens) {
    window w = with_cursor();
    cr_assert_eq(pointer_after_a_move(&w, "3", "mode 2"), 199);
    cr_assert_eq(pointer_after_a_move(&w, "F1", "mode 2"), 499);
}

Test(devices, a_captured_mouse_moves_on_past_every_edge) {
    window w = with_cursor();
    cr_assert_lt(pointer_after_a_move(&w, "4", "mode 3"), 200);
    for (int i = 0; i < 3; i++) xdotool(&w, "mousemove_relative", "300", "0");
    step_until(&w, "mouse 1250");
    assert_logged(w.run, "cursor hidden");
}

Test(devices, the_window_has_the_game_s_icon_and_a_missing_one_is_named) {
    const char *game = canvas_game(.enter = ""), *screen = screen_start(320, 240);
    file_write(game, "game.json", "{\"title\": \"canvas\", \"icon\": \"art/Icon.png\"}");
    picture_write(game, "assets/art/icon.png", "GBB/BBB");
    window w = opened(screen, game);
    step_until(&w, "icon 3x2 00ff00");
    assert_status(child_wait(w.run), 0);
    file_write(game, "game.json", "{\"title\": \"canvas\", \"icon\": \"gone.png\"}");
    w = opened(screen, game);
    live_step(w.run, 1);
    assert_logged_once(w.run, "game.json", "\"icon\"", "assets/gone.png");
}

Test(devices, full_screen_is_remembered_whether_the_game_or_the_player_chose_it) {
    const char *screen = screen_start(800, 600);
    screen_manage(screen);
    const char *game =
        canvas_game(.enter = "gr_log(\"starts %d\", gr_full_screen());",
                    .update = CODE({
                        if (gr_key_tapped(GR_KEY_F)) gr_set_full_screen(!gr_full_screen());
                    }),
                    .draw = "gr_log(\"is %d at %g.\", gr_full_screen(), gr_draw_density());");
    window w = opened(screen, game);
    xdotool(&w, "key", "f");
    step_until(&w, "is 1 at 4.");
    assert_status(child_wait(w.run), 0);

    w = opened(screen, game);
    step_until(&w, "is 1 at 4.");
    assert_logged(w.run, "starts 1");
    xdotool(&w, "key", "alt+Return");
    step_until(&w, "is 0 at 1.");
    assert_status(child_wait(w.run), 0);
    assert_logged(game_play(game, "step\n", "--data", "data"), "starts 0");
}

// The plugin plugs one of SDL's virtual devices into the kernel's own SDL. Its command `stick`
// pushes that to the right and holds A.
static window with_pad(const char *update) {
    const char *game =
        canvas_game(.top = "#include <SDL2/SDL.h>\n" CODE(
                        static int hum(void *context, Uint16 low, Uint16 high) {
                            return fprintf(stderr, "motors %d %d\n", low, high) < 0;
                        } static const char *stick(int count, const char *const *words) {
                            SDL_JoystickSetVirtualAxis(SDL_JoystickOpen(0), 0, 32767);
                            SDL_JoystickSetVirtualButton(SDL_JoystickOpen(0), 0, 1);
                            return NULL;
                        }),
                    .enter = CODE(SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
                        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15,
                        .Rumble = hum});),
                    .update = update, .plugin = "gr_register_command(\"stick\", stick);");
    return opened(screen_start(640, 480), game);
}

static void skip_without_virtual_motors(void) {
    if (run_program(.argv = WORDS("pkg-config", "--atleast-version=2.24", "sdl2"))->status)
        cr_skip_test("SDL has virtual motors from 2.24 on");
}

Test(devices, rumble_runs_the_motors_for_its_time_but_not_in_a_repeated_frame) {
    skip_without_virtual_motors();
    window w = with_pad(
        "if (gr_key_tapped(GR_KEY_R)) gr_rumble(0, 7, 0.5f, 0.05f), gr_rumble(1, 1, 1, 1);");
    xdotool(&w, "key", "r");
    step_until(&w, "motors 65535 32767");
    step_until(&w, "motors 0 0");
    live_send(w.run, "rewind %g\nforward 20", dump_number(live_step(w.run, 20), "frame"));
    live_dump(w.run);
    assert_logged_once(w.run, "motors 65535");
}

Test(devices, a_controller_that_is_held_when_the_focus_returns_has_its_true_state) {
    skip_without_virtual_motors();
    window w =
        with_pad("gr_log(\"stick %g %d\", gr_pad_axis(0, GR_AXIS_LEFT_X), gr_pad(0, GR_PAD_A));");
    const char *second = canvas_game(.enter = "");
    file_write(second, "game.json", "{\"title\": \"other\", \"size\": [50, 50]}");
    window other = window_start(w.screen, second, "other", WORDS("--script", "-"));
    live_step(w.run, 20);
    live_send(w.run, "stick");
    live_step(w.run, 5);
    assert_not_logged(w.run, "stick 1");
    xdotool(&other, "windowfocus", "--sync", w.id);
    step_until(&w, "stick 1 2");
}

Test(devices, a_joystick_without_a_mapping_is_named) {
    const char *game = canvas_game(.top = "int SDL_JoystickAttachVirtual(int, int, int, int);",
                                   .enter = "SDL_JoystickAttachVirtual(4, 3, 8, 1);");
    child *run = run_program(.argv = WORDS((GRAFT), "run", game, "--script", "-"),
                             .env = WORDS(screen_start(320, 240)), .input = "step 5\n");
    assert_logged_once(run, "joystick \"Virtual", "SDL_GAMECONTROLLERCONFIG");
}

Test(devices, wrong_calls_are_named_and_a_cursor_is_in_no_screenshot) {
    const char *game = canvas_game(
            .top =
                "static void paint(void *unused) { gr_draw_rect(gr_xy(0, 0), gr_xy(9999, 9999), red);"
                "gr_draw_cursor((gr_cursor){0}); }",
            .enter =
                "gr_draw_cursor((gr_cursor){0}); gr_rumble(8, 1, 1, 1); gr_rumble(0, NAN, 1, 1);",
            .draw = CODE({
                gr_draw_layer(1);
                gr_draw_cursor((gr_cursor){.mode = 9});
                gr_draw_cursor((gr_cursor){.paint = paint});
                gr_draw_rect(gr_xy(1, 1), gr_xy(2, 2), green);
                gr_draw_layer(0);
                gr_draw_rect(gr_xy(1, 1), gr_xy(2, 2), blue);
            }));
    child *run = game_play(game, "screenshot shot.png\n");
    for (const char *const *cause = WORDS("only in a draw callback", "no controller 8", "NaN",
                                          "no gr_cursor_mode", "while the cursor is being painted");
         *cause; cause++)
        assert_logged_once(run, *cause);
    picture image = picture_read(path_in(game, "shot.png"));
    assert_box(image, GREEN, 0, 0, 2, 2);
    cr_assert(!picture_count(image, RED));
}

// Editing in a real window. A pixel of the picture is 1.6 of the world, so Ann is at (192, 125) and
// Bob at (317, 125).
#include "inspector_den.h"
#include "inspector_window.h"

static json_t *press(const window *w, const char *keys) {
    xdotool(w, "key", keys);
    return settle(w);
}

// `points` has the x and y of each place on the way.
static json_t *drag(const window *w, const char *button, const char *const *points) {
    xdotool(w, "mousemove", points[0], points[1], "mousedown", button);
    for (settle(w); *(points += 2); settle(w)) xdotool(w, "mousemove", points[0], points[1]);
    xdotool(w, "mouseup", button);
    return settle(w);
}

Test(inspector_mouse, a_band_selects_and_a_whole_drag_is_one_step_on_any_layout) {
    window w = window_opened(den_new(), "step");
    ended_well(run_program(.argv = WORDS("setxkbmap", "de"), .env = WORDS(w.screen)));
    drag(&w, "1", WORDS("150", "80", "360", "170"));
    json_t *moved = drag(&w, "1", WORDS("192", "125", "202", "150", "217", "175"));
    assert_json(dump_object(moved, "Ann"), "pos", "[240, 280]");
    assert_json(dump_object(moved, "Bob"), "pos", "[440, 280]");
    assert_json(dump_object(press(&w, "ctrl+z"), "Bob"), "pos", "[400, 200]");
    assert_json(dump_object(press(&w, "ctrl+y"), "Bob"), "pos", "[440, 280]");
    xdotool(&w, "mousemove", "342", "175", "keydown", "shift", "click", "1", "keyup", "shift");
    cr_assert_eq(dump_count(press(&w, "ctrl+d"), "Foe"), 3);
    press(&w, "Delete");
    cr_assert_eq(dump_count(live_step(w.run, 2), "Foe"), 2);
}

Test(inspector_mouse, the_wheel_and_the_right_button_move_only_the_picture) {
    window w = window_opened(den_new(), "step");
    json_t *before = settle(&w);
    xdotool(&w, "mousemove", "192", "125", "click", "--repeat", "3", "--delay", "1", "4");
    assert_same_hash(drag(&w, "3", WORDS("192", "125", "292", "225")), before);
    assert_pixel(picture_read(path_in(w.game, "seen.png")), 292 - 17, 225 - 17, 0xffffff);
    assert_json(dump_object(drag(&w, "1", WORDS("542", "225", "567", "225")), "Bob"), "pos",
                "[420, 200]");
    press(&w, "Home");
    assert_pixel(picture_read(path_in(w.game, "seen.png")), 192, 125, 0xffffff);
}

Test(inspector_mouse, a_turn_and_a_slider_are_kept_and_there_after_a_restart) {
    window w = window_opened(den_new(), "step");
    click(&w, "192", "125");
    drag(&w, "1", WORDS("192", "93", "260", "125"));
    json_t *tuned = drag(&w, "1", WORDS("1166", "376", "1279", "376"));
    assert_json(dump_object(tuned, "Ann"), "fields.speed", "500");
    press(&w, "ctrl+s");
    json_t *after = den_restarted(w.game);
    assert_near(dump_object(after, "Ann"), "angle", G_PI / 2, 1e-6);
    assert_json(dump_object(after, "Bob"), "fields.speed", "500");
}

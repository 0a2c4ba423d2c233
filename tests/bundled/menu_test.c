// The bundled service gr.menu. Its rows are 14 px high here, and the first one's middle is at y
// = 18.
#include "kit.h"

static const char *game_of_options(void) {
    return kit_game(
            .top =
                "GR_ACTION(jump, \"Space, Pad A\"); GR_ACTION(fire, \"X\");"
                "static bool on, inside; static float volume = 0.5f; static int level; static char name[8] = \"ab\";",
            .update = CODE({
                if (gr_action_tapped(jump)) gr_log("jump");
                if (inside) {
                    gr_menu_begin((gr_menu){.title = "Inside"});
                    gr_menu_button("Stay");
                    inside = !gr_menu_end();
                    return;
                }
                gr_menu_begin((gr_menu){.size = 8, .width = 200, .accent = green});
                gr_menu_disable_next(true);
                if (gr_menu_button("Continue")) gr_log("continue");
                if (gr_menu_toggle("Shake", &on)) gr_log("shake=%d", on);
                if (gr_menu_slider("Volume", &volume, 0, 1, 0.1f)) gr_log("volume=%.1f", volume);
                if (gr_menu_choice("Level", &level, "Easy|Normal|Hard")) gr_log("level=%d", level);
                if (gr_menu_entry("Name", name, sizeof name)) gr_log("name=%s", name);
                bool rebound = gr_menu_binding("Fire", fire);
                if (gr_menu_button("More")) inside = true, gr_log("more");
                if (gr_menu_end()) gr_log("back");
                if (rebound) gr_log("fire=%s", gr_action_controls(fire, 0));
                if (gr_action_tapped(fire)) gr_log("fire");
            }));
}

static const char *after(const char *lines) {
    const char *game = game_of_options();
    return said(play_well(game, format("step\n%s", lines), "--data", folder_new()));
}

#define PAD(button) "pad 0 press " button "\npad 0 release " button "\nstep 2\n"
#define CLICK(at) "mouse " at "\n" TAP("Mouse Left")

Test(menu, the_keyboard_reaches_every_row_and_skips_a_disabled_one) {
    assert_text(after(TAP("Return") TAP("Down") TAP("Right") TAP("Down") TAP("Left") TAP("Up")
                          TAP("Up") TAP("Up") TAP("Return") TAP("Escape") TAP("Return")
                              TAP("Escape") TAP("Escape")),
                "shake=1 volume=0.6 level=2 more more back");
}

Test(menu, a_controller_does_too_and_a_held_stick_repeats) {
    assert_text(
        after("pad 0 plug\n" PAD("Right") PAD(
            "Down") "pad 0 stick left -1 0\nstep 31\npad 0 stick left 0 0\nstep\n" PAD("Down")
                  PAD("Down") "pad 0 press B\nstep\n"),
        "shake=1 volume=0.4 volume=0.3 volume=0.2 back");
}

Test(menu, the_mouse_clicks_and_drags) {
    assert_text(
        after(CLICK("100 18") CLICK("100 32") CLICK(
            "170 60") "mouse 95 46\npress Mouse Left\nstep\nmouse 500 0\nstep\nrelease Mouse Left\nstep\nmouse 100 46\nstep\n"),
        "shake=1 level=1 volume=0.0 volume=1.0");
}

Test(menu, text_is_typed_composed_and_edited_in_whole_characters) {
    assert_text(after(CLICK("150 74") "compose ㅎ\n" TAP("Backspace") "type 한\n" TAP("Home")
                          TAP("Delete") TAP("End") "type 글자\n" TAP("X") TAP("Return")
                              TAP("Return") TAP("Backspace") TAP("Escape") TAP("Return")
                                  TAP("Backspace") TAP("Return")),
                "name=b한글 name=b한");
}

Test(menu, a_controller_enters_a_name_and_its_presses_do_not_reach_the_game) {
    assert_text(after("pad 0 plug\n" CLICK("150 74") PAD("Up") PAD("Right") PAD("Down") PAD("A")),
                "name=ac.");
}

Test(menu, a_binding_waits_for_a_control_unless_it_is_cancelled) {
    assert_text(after(CLICK("150 88") TAP("Escape") TAP("Return") TAP("Q") TAP("X") TAP("Q")),
                "fire=Q fire");
}

Test(menu, the_focus_is_drawn_where_it_is_also_after_a_rewind) {
    const char *game = game_of_options();
    picture image = canvas_after(game, "step\n" TAP("Down") TAP("Down") "rewind 2");
    assert_pixel(image, 8, 46, GREEN);
    cr_assert(picture_at(image, 8, 32) != GREEN && picture_at(image, 8, 60) != GREEN);
}

Test(menu, a_long_one_scrolls_to_its_focus) {
    const char *game = kit_game(.update = CODE({
                                    gr_menu_begin((gr_menu){.size = 8, .accent = green});
                                    for (int i = 0; i < 40; i++)
                                        if (gr_menu_button("")) gr_log("%d", i);
                                    gr_menu_end();
                                }));
    cr_assert(picture_count(canvas_after(game, "step\n" TAP("Up")), GREEN) > 1000);
    assert_text(said(play_well(game, "step\n" TAP("Up")
                                         CLICK("100 104") "wheel 100\nstep\n" CLICK("100 16"))),
                "39 0");
}

Test(menu, closing_takes_only_the_key_that_closed_it) {
    const char *game = kit_game(.top = "GR_ACTION(walk, \"Right\"); GR_ACTION(flee, \"Escape\");",
                                .update = CODE({
                                    if (gr_frame() > 2)
                                        gr_log("%d%d", gr_action_down(walk), gr_action_down(flee));
                                    if (gr_frame() > 2) return;
                                    gr_menu_begin((gr_menu){0});
                                    gr_menu_button("Play");
                                    gr_menu_end();
                                }));
    assert_text(said(play_well(game, "step\npress Escape\npress Right\nstep 2\n")), "10");
}

// Buttons with the labels of `before`, and from frame 9 those of `later`. It logs the chosen one.
static const char *chosen(const char *before, const char *later, const char *script) {
    const char *game =
        kit_game(.update = format(CODE({
                                      const char *rows = gr_frame() < 9 ? "%s" : "%s";
                                      gr_menu_begin((gr_menu){.title = "Rows"});
                                      for (int i = 0; *rows; i++, rows += strspn(rows, " ")) {
                                          char label[16] = "";
                                          strncat(label, rows, strcspn(rows, " "));
                                          rows += strlen(label);
                                          if (gr_menu_button(label)) gr_log("%%d", i);
                                      }
                                      gr_menu_end();
                                  }),
                                  before, later));
    return said(play_well(game, format("step 2\n" TAP("Down") "step 4\n%s", script)));
}

Test(menu, the_focus_stays_on_its_row_when_others_come_and_go_even_in_the_frame_of_the_press) {
    static const char *const cases[][3] = {
        {"Erase Options Quit", "Continue Erase Options Quit", "2"},
        {"Continue Options Quit", "Options Quit", "0"},
        {"Play Options Quit", "Play Erase Options Quit", "2"},
        {"Play Options Quit", "Quit Play Options", "2"},
        {"Empty Empty Quit", "Empty Empty Quit Extra", "1"},
        {"Play Retry:3 Quit", "Play Retry:2 Quit", "1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_text(chosen(cases[i][0], cases[i][1], TAP("Enter") "step\n" TAP("Enter")),
                    format("%s %s", cases[i][2], cases[i][2]));
}

Test(menu, a_press_chooses_nothing_in_the_frame_in_which_its_row_cannot_be_told) {
    const char *twice = TAP("Enter") "step\n" TAP("Enter");
    assert_text(chosen("Empty Empty Quit", "New Empty Empty Quit", twice), "2");
    assert_text(chosen("Empty Empty Empty", "Slot Empty Empty", twice), "1");
    assert_text(chosen("Play Load Erase", "Play Erase", TAP("Enter")), "");
    assert_text(chosen("Play Pause Quit", "Play Resume Quit", "step\n" TAP("Enter")), "1");
}

Test(menu, a_push_at_a_slant_does_one_thing) {
    const char *release = "step 6\npad 0 stick left 0 0\nstep 2\n";
    assert_text(
        after(format("pad 0 plug\npad 0 stick left 0.6 0.8\n%spad 0 stick left -0.8 0.6\n%s",
                     release, release)),
        "volume=0.4");
    assert_text(
        after(format("pad 0 plug\npad 0 stick left 0 0.6\nstep\npad 0 stick left 0.8 0.6\n%s",
                     release)),
        "");
    assert_text(after("pad 0 plug\npad 0 press Down\npad 0 press Right\nstep 3\n"), "");
}

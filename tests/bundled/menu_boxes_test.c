// Menus with boxes. On the shelf, the cells' middles are at x = 27, 59, 91 and 123, and y = 27 and
// 59. Their scroll bar is at x = 141, Sort lies to their right, and Close under both.
#include "satchel.h"

#define SHOWS(item) "expect scene bag.shown == " item "\n"
#define GO(key, item) TAP(key) SHOWS(item)
#define SORT "-1"
#define CLOSE "-2"

Test(menu_boxes, keys_go_through_a_grid_before_they_leave_it_and_wrap_at_the_edge) {
    satchel_play("shelf",
                 SHOWS("1") GO("Right", "2") GO("Down", "6") GO("Right", "7") GO("Right", "8")
                     GO("Right", SORT) GO("Left", "8") GO("Down", "12") GO("Down", "16")
                         GO("Down", "18") GO("Down", CLOSE) GO("Up", "18") GO("Right", SORT)
                             GO("Right", "17") GO("Return", "17") "expect scene bag.used == 17\n");
}

Test(menu_boxes, a_controller_does_the_same_and_the_focus_is_always_in_sight) {
    const char *game = satchel_play(
        "shelf", "pad 0 plug\n" PAD("0", "Down") PAD("0", "Down") PAD("0", "Right") PAD("0", "Down")
                     PAD("0", "A") "expect scene bag.used == 14\nscreenshot a.png\n" CLICK(
                         "59 43") "expect scene bag.used == 14\n");
    const picture shot = satchel_shot(game, "a.png");
    assert_pixel(shot, 44, 43, ACCENT);
    assert_pixel(shot, 59, 28, ACCENT);
    assert_pixel(shot, 59, 57, ACCENT);
}

Test(menu_boxes, the_pointer_takes_the_focus_and_clicks_only_what_is_in_sight) {
    satchel_play("shelf",
                 "mouse 91 59\nstep\n" SHOWS("7") "expect scene bag.used == 0\n" CLICK(
                     "123 27") "expect scene bag.used == 4\n" CLICK("27 123")
                     CLICK("27 85") "expect scene bag.used == 4\nexpect scene bag.closed == 1\n");
}

Test(menu_boxes, the_wheel_scrolls_an_area_and_the_focus_does_not_pull_it_back) {
    satchel_play("shelf",
                 "mouse 27 27\nstep\nwheel -1\nstep 3\n" SHOWS("1") CLICK(
                     "27 27") "expect scene bag.used == 5\n"
                              "wheel -100\nstep\n" CLICK("27 59") "expect scene bag.used == 17\n");
}

Test(menu_boxes, a_scroll_bar_is_dragged_and_chooses_nothing) {
    satchel_play(
        "shelf",
        "mouse 141 14\npress Mouse Left\nstep\nmouse 27 26.57\nstep\nrelease Mouse Left\nstep\nmouse 141 290\nstep\n"
        "expect scene bag.used == 0\n" CLICK("27 13") "expect scene bag.used == 5\n" CLICK(
            "27 41") "expect scene bag.used == 5\n" CLICK("141 72")
            CLICK("27 59") "expect scene bag.used == 17\n");
}

Test(menu_boxes, the_focus_stays_on_its_item_when_others_come_or_change_places) {
    satchel_play(
        "shelf",
        GO("Right", "2") "set scene bag.items[1] 30\nset scene bag.items[16] 2\n" GO(
            "Return",
            "2") "expect scene bag.used == 2\nset scene bag.used 0\n" CLICK("27 59") "expect scene bag.used == 2\n");
}

Test(menu_boxes, when_its_item_goes_the_focus_stays_in_the_grid) {
    satchel_play("shelf", "set scene eats true\n" GO("Right", "2")
                              TAP("Return") "step\n" SHOWS("3") "wheel -100\nstep\n" CLICK(
                                  "27 59") "step\nexpect scene bag.used == 18\n" SHOWS("17"));
}

Test(menu_boxes, focus_and_scrolling_come_back_after_another_menu_a_rewind_and_a_load) {
    const char *game = satchel_play(
        "shelf",
        TAP("Down") TAP("Down") TAP("Down")
            TAP("Up") "screenshot a.png\nsave a.save\n"
                      "set scene asks true\nstep 2\n" TAP("Escape") "expect screenshot a.png\n" TAP(
                          "Up") "rewind 2\nexpect screenshot a.png\n");
    play_quietly(game, "load a.save\nexpect screenshot a.png\n" GO("Right", "10"));
}

Test(menu_boxes, an_image_fits_its_cell_in_whole_pixels_and_is_cut_at_the_edge_of_its_area) {
    const char *game =
        satchel_play("shelf", "screenshot a.png\nwheel -0.5\nstep\nscreenshot b.png\n");
    assert_box(satchel_shot(game, "a.png"), GREEN, 46, 14, 26, 26);
    assert_box(satchel_shot(game, "b.png"), GREEN, 46, 12, 26, 13);
}

Test(menu_boxes, a_passive_one_shows_beside_another_with_its_bar_at_its_anchor) {
    const char *game = satchel_play(
        "shelf",
        "set gr.menu.theme corner 0\nstep\nscreenshot a.png\nset scene health NaN\nstep\nscreenshot b.png\n");
    assert_box(satchel_shot(game, "a.png"), YELLOW, 290, 270, 25, 20);
    cr_assert_eq(picture_count(satchel_shot(game, "b.png"), YELLOW), 0);
}

Test(menu_boxes, a_row_of_cards_skips_a_disabled_one_and_scrolls_where_the_screen_is_too_narrow) {
    satchel_play(
        "deck",
        "expect scene shown == 2\nset scene locked 3\nset scene count 8\nstep\n" TAP(
            "Right") "expect scene shown == 4\n" TAP("Left") TAP("Left")
            TAP("Left") "expect scene shown == 8\n" CLICK("340 150") "expect scene taken == 8\n");
}

Test(menu_boxes, a_theme_gives_colours_spacing_and_nine_slices_whose_corners_keep_their_size) {
    const char *game = satchel_game("shelf");
    picture_write(game, "assets/panel.png", "WYW/YBY/WYW");
    play_quietly(
        game,
        "set gr.menu.theme panel_image.file panel.png\nset gr.menu.theme image_scale 2\n"
        "set gr.menu.theme padding 1.2\nset gr.menu.theme accent 0 255 255\nstep\nscreenshot a.png\n");
    const picture shot = satchel_shot(game, "a.png");
    assert_rows(shot, 4, 4, "....../.WWYYY/.WWYYY/.YYBBB/.YYBBB");
    assert_pixel(shot, 16, 32, BLUE);
    assert_pixel(shot, 17, 32, CYAN);
}

Test(menu_boxes, a_theme_of_absurd_numbers_and_a_missing_image_stops_nothing) {
    const child *run = play_well(
        satchel_game("shelf"),
        "set gr.menu.theme size NaN\nset gr.menu.theme gap -Infinity\n"
        "set gr.menu.theme padding 1e30\nset gr.menu.theme row NaN\nset gr.menu.theme panel_image.file absent.png\n"
        "step\nscreenshot a.png\n" TAP("Right") TAP("Return"));
    cr_assert(strstr(run->err, "assets/absent.png") && !lines_of(run->err)[1], "%s", run->err);
}

Test(menu_boxes, mistakes_are_named_and_the_menu_still_works) {
    const char *game = kit_game(.update = CODE({
                                    gr_menu_begin((gr_menu){.personal = true});
                                    gr_menu_begin((gr_menu){.title = "Odd"});
                                    gr_menu_end_box();
                                    gr_menu_grid(-1, (gr_box){.size = {NAN, 0}, .anchor = 77});
                                    if (gr_menu_button("Go")) gr_log("go");
                                    gr_menu_end();
                                }));
    const child *run = play_well(game, "step\n" TAP("Return"));
    for (const char *const *line =
             WORDS("a personal menu needs a player from 1 to 8", "no box is open",
                   "77 is no gr_anchor", "a number that is NaN", "a grid cannot have -1 columns",
                   "a box of the menu \"Odd\" has no gr_menu_end_box", "so: go");
         *line; line++)
        assert_logged(run, *line);
}

Test(menu_boxes, a_long_text_wraps_and_keys_scroll_it_to_its_end) {
    const char *game = kit_game(.update = CODE({
                                    char story[1000] = "";
                                    for (int i = 0; i < 100; i++) strcat(story, "and so on ");
                                    story[980] = 0;
                                    gr_menu_begin((gr_menu){.size = 10});
                                    gr_menu_column((gr_box){.scrolls = true});
                                    gr_menu_text((gr_caption){.markup = true},
                                                 strcat(story, "[#0f0]\xe2\x96\x88"));
                                    gr_menu_end_box();
                                    gr_menu_end();
                                }));
    cr_assert_eq(picture_count(canvas_after(game, "step\n" TAP("Down")), GREEN), 0);
    cr_assert_gt(picture_count(canvas_after(game, "step\npress Down\nstep 90"), GREEN), 0);
}

Test(menu_boxes, keys_reach_the_text_above_its_only_button) {
    const char *game = kit_game(.update = CODE({
                                    gr_menu_begin((gr_menu){.size = 10});
                                    gr_menu_row((gr_box){.size = {50, 20}, .color = green});
                                    gr_menu_end_box();
                                    gr_menu_grid(0, (gr_box){.size.y = 300});
                                    gr_menu_end_box();
                                    if (gr_menu_button("Done")) gr_log("done");
                                    gr_menu_end();
                                }));
    cr_assert_eq(picture_count(canvas_after(game, "step"), GREEN), 0);
    cr_assert_gt(picture_count(canvas_after(game, "step\npress Up\nstep 90"), GREEN), 900);
}

// A package takes each bundled plugin that another one names.
Test(menu_boxes, the_service_does_not_bring_sprites_into_a_package) {
    const child *run = run_program(.argv = WORDS("grep", "-aoE", "gr[.](sprite|text)",
                                                 (ENGINE_DIR "/lib/graft/plugins/menu" SO)));
    cr_assert(strstr(run->out, "gr.text") && !strstr(run->out, "gr.sprite"), "%s", run->out);
}

Test(menu_boxes, an_edit_of_the_themes_file_shows_at_once_and_a_wrong_key_is_named) {
    const char *game = satchel_game("shelf"), *name = "assets/gr.menu.theme.type.json";
    file_write(game, name, "{\"version\": 1, \"fields\": {\"accent\": [0, 255, 255, 255]}}");
    child *live = live_start(game);
    live_send(live, "step");
    assert_pixel(live_picture(live, game), 12, 27, CYAN);
    file_write(game, name,
               "{\"version\": 1, \"fields\": {\"accent\": [255, 0, 255, 255], \"padding\": 1.2}}");
    live_send(live, "reload\nstep");
    assert_pixel(live_picture(live, game), 17, 32, MAGENTA);
    file_write(game, name, "{\"version\": 1, \"fields\": {\"acent\": [0, 255, 255, 255]}}");
    live_send(live, "reload\nstep");
    live_send(live, "expect gr.menu.theme accent == 255 0 255 255");
    live_dump(live);
    assert_logged(live, "gr.menu.theme.type.json", "acent", "did you mean \"accent\"");
    assert_status(child_wait(live), 0);
}

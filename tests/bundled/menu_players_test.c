// Each player's own menu. Player 1's cells start at x = 12, and in a split screen player 2's at
// 212.
#include "satchel.h"
#include "support/match.h"

#define HAS(player, field, value) "expect scene bags[" player "]." field " == " value "\n"

Test(menu_players, each_steers_their_own_in_their_part_of_a_split_screen) {
    const char *game = satchel_play(
        "duo", "pad 1 plug\npad 1 press Down\n" TAP("Right") "pad 1 release Down\n" PAD("1", "A")
                   CLICK("227 27") HAS("0", "shown", "2") HAS("0", "used", "0")
                       HAS("1", "used", "5") "screenshot a.png\n" TAP("Escape") PAD("1", "Right")
                           HAS("0", "closed", "1") HAS("1", "shown", "6"));
    assert_pixel(satchel_shot(game, "a.png"), 44, 27, CYAN);
    assert_pixel(satchel_shot(game, "a.png"), 212, 43, MAGENTA);
}

Test(menu_players, while_one_types_the_other_plays_on) {
    satchel_play("duo",
                 "pad 1 plug\n" TAP("Up") TAP("Return") "type ab\n" TAP("J") PAD("1", "X")
                     PAD("1", "Up") PAD("1", "A") PAD("1", "Right") "type c\n" PAD("1", "X")
                         TAP("Return") PAD("1", "Up") PAD("1", "A") HAS("0", "name", "abc")
                             HAS("0", "jumps", "0") HAS("1", "name", "B") HAS("1", "jumps", "1"));
}

Test(menu_players, their_own_wait_while_a_menu_for_all_shows) {
    satchel_play("duo", "set scene paused true\nstep\n" TAP("Right")
                            TAP("Return") "expect scene paused == false\n" HAS("0", "used", "0")
                                TAP("Right") HAS("0", "shown", "2"));
}

Test(menu_players, two_that_are_not_personal_are_told_how_to_show_together) {
    assert_logged(play_well(satchel_game("duo"), "step\nset scene personal false\nstep\n"),
                  "to show both, make them `personal`");
}

Test(menu_players, menus_that_have_gone_leave_nothing_of_their_boxes_in_the_state) {
    const child *run =
        play_well(satchel_game("duo"),
                  "pad 1 plug\nstep\n" TAP("Up")
                      TAP("Return") "set scene bags[0].closed 1\n" PAD("1", "B") "dump\n");
    cr_assert_null(json_object_get(dump_get(dump_at(run, 0), "systems"), "gr.menu.more"));
}

Test(menu_players, online_each_has_their_own_pointer_and_text_and_sees_only_their_own) {
    const char *games[] = {satchel_game("duo"), satchel_game("duo")};
    match *m = match_host(2, games[0]);
    match_join(m, games[1]);
    match_reach(m, 2);
    const int frame = (int)dump_integer(live_dump(m->players[1]), "frame");
    live_send(m->players[1], CLICK("59 27") CLICK("100 85") "type one\n" TAP("Return"));
    live_send(m->players[2], CLICK("100 85") "type two\nstep 4\n" TAP(
                                 "Return") "mouse 27 27\nwheel -9\nstep\n" CLICK("27 59"));
    json_t *bags = dump_get(match_reach(m, frame + 20), "scene_fields.bags");
    for (int i = 0; i < 2; i++) {
        assert_json(json_array_get(bags, (size_t)i), "used", i ? "9" : "2");
        assert_text(dump_text(json_array_get(bags, (size_t)i), "name"), i ? "two" : "one");
        const picture shot = live_picture(m->players[i + 1], games[i]);
        cr_assert_gt(picture_count(shot, i ? MAGENTA : CYAN), 0);
        cr_assert_eq(picture_count(shot, i ? CYAN : MAGENTA), 0);
    }
    match_finish(m);
}

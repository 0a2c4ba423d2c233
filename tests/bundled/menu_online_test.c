// The bundled service gr.menu in a match, where each player has a keyboard and a mouse.
#include "kit.h"
#include "support/match.h"

#define CLICK(at) "mouse " at "\n" TAP("Mouse Left")

// What is chosen is kept in fields, since a rollback would not take back a static or a log line.
static match *match_with_menu(int player) {
    const char *game =
        kit_game(.top = format("enum { PLAYER = %d };\n#define FORM_FIELDS(F) F(i32, first, 0) "
                               "F(i32, second, 0) F(f32, volume, 0) F(text(8), name, \"\")\n"
                               "GR_FIELDS(Form, FORM_FIELDS); GR_SYSTEM(Form, .order = 0);",
                               player),
                 .update = CODE({
                     Form *form = gr_system(Form);
                     gr_menu_begin((gr_menu){.size = 8, .width = 200, .player = PLAYER});
                     form->first += gr_menu_button("First");
                     form->second += gr_menu_button("Second");
                     gr_menu_slider("Volume", &form->volume, 0, 1, 0.1f);
                     gr_menu_entry("Name", form->name, sizeof form->name);
                     gr_menu_end();
                 }),
                 .plugin = "gr_register(Form);");
    match *m = match_host(2, game);
    match_join(m, game);
    match_reach(m, 2);
    return m;
}

// Each player's lines start in the same frame, and take up to 20. Returns the form after them.
static json_t *form_after(const match *m, const char *first, const char *second) {
    const int frame = (int)dump_integer(live_dump(m->players[1]), "frame");
    live_send(m->players[1], "%s", first);
    live_send(m->players[2], "%s", second);
    return dump_get(match_reach(m, frame + 20), "systems.Form");
}

// The rows' middles are at y = 39, 53, 67 and 81.
Test(menu_online, a_players_own_follows_nobody_elses_mouse_keys_or_text) {
    match *m = match_with_menu(2);
    json_t *form =
        form_after(m, CLICK("100 53") TAP("Down") TAP("Return"), "step 8\n" TAP("Return"));
    assert_json(form, "first", "1");
    assert_json(form, "second", "0");
    form = form_after(
        m, "step 4\ntype no\ncompose ㅎ\n" TAP("Backspace") TAP("Escape") CLICK("100 39"),
        CLICK("150 81") "type ab\nstep 10\ntype c\n" TAP("Return"));
    assert_text(dump_text(form, "name"), "abc");
    assert_json(form, "first", "1");
    match_finish(m);
}

Test(menu_online, a_click_in_anyones_acts_under_that_players_own_pointer) {
    match *m = match_with_menu(0);
    json_t *form = form_after(m, "mouse 100 39\nstep 4\nmouse 101 39\nstep 4\n" TAP("Mouse Left"),
                              "mouse 100 53\nstep 4\n" TAP("Mouse Left") "step 2\nmouse 101 53");
    assert_json(form, "first", "1");
    assert_json(form, "second", "1");
    form = form_after(m, "mouse 100 39\nstep 2\n" TAP("Return"), "step 2\nmouse 100 53");
    assert_json(form, "first", "2");
    match_finish(m);
}

Test(menu_online, a_drag_or_an_entry_is_for_whoever_began_it_until_that_player_goes) {
    match *m = match_with_menu(0);
    json_t *form = form_after(m, "step 4\n" CLICK("0 0"),
                              "mouse 95 67\npress Mouse Left\nstep 8\nmouse 500 0\nstep\n"
                              "release Mouse Left\nstep\nmouse 0 0");
    assert_json(form, "volume", "1.0");
    form = form_after(m, "step 6\ntype no\n" TAP("Return"),
                      TAP("Down") TAP("Return") "type ab\nstep 6\n" TAP("Return") TAP("Return"));
    assert_text(dump_text(form, "name"), "ab");
    assert_status(child_wait(m->players[m->count--]), 0);
    child_await_log(m->players[1], "player 2 has left", 1);
    live_send(m->players[1], "step 3\n" CLICK("100 39"));
    assert_json(match_reach(m, 60), "systems.Form.first", "1");
    match_finish(m);
}

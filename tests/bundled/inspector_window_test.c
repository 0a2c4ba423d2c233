// The inspector in a real window of 1280 by 720.
#include "inspector_window.h"
#include "support/canvas.h"
#include "tile_rows.h"

static window opened(const char *game, const char *script) {
    file_write(game, "game.json", "{\"title\": \"inspected\", \"size\": [1280, 720]}");
    return window_opened(game, script);
}

static window inspected(void) {
    window w = opened(game_with("walker"), "set Walker pos 640 360\nstep");
    click(&w, "467", "225");
    return w;
}

Test(inspector_window, a_drag_and_a_typed_number_are_edits_that_replay) {
    window w = inspected();
    xdotool(&w, "mousedown", "1");
    settle(&w);
    xdotool(&w, "mousemove", "517", "200");
    settle(&w);
    xdotool(&w, "mouseup", "1");
    click(&w, "1166", "376");
    xdotool(&w, "key", "2", "5", "Return");
    settle(&w);
    json_t *last = live_step(w.run, 1);
    assert_json(dump_object(last, "Walker"), "pos", "[720, 320]");
    assert_json(dump_object(last, "Walker"), "fields.speed", "25");
    assert_status(child_wait(w.run), 0);
    assert_same_hash(dump_at(play_well(w.game, "replay a.recording\ndump"), 0), last);
}

Test(inspector_window, an_object_is_picked_and_dragged_through_the_view_under_the_pointer) {
    const char *game =
        canvas_game(.top = "GR_NO_FIELDS(Car); GR_TYPE(Car, .name = \"Car\");",
                    .plugin = "gr_register(Car);",
                    .enter = "gr_create((gr_spawn){\"Car\", .pos = {5000, 0}, .scale = {20, 20}});"
                             "gr_set_view(1, (gr_view){{640, 360}, {600, 400}, {{5000, 0}, 2}});");
    window w = opened(game, "step");
    click(&w, "467", "225");
    xdotool(&w, "mousedown", "1");
    settle(&w);
    xdotool(&w, "mousemove", "517", "200");
    settle(&w);
    xdotool(&w, "mouseup", "1");
    assert_json(dump_object(settle(&w), "Car"), "pos", "[5040, -20]");
}

Test(inspector_window, the_console_completes_recalls_and_keeps_its_keys_from_the_game) {
    window w = inspected();
    click(&w, "228", "516");
    click(&w, "400", "700");
    xdotool(&w, "type", "cre\tWa\tname dd");
    xdotool(&w, "key", "Return");
    settle(&w);
    xdotool(&w, "key", "Up", "d", "Return");
    settle(&w);
    assert_text(dump_names(live_step(w.run, 3)), "Walker dd ddd");
    assert_not_logged(w.run, "tap");
    xdotool(&w, "key", "Escape");
    settle(&w);
    xdotool(&w, "key", "d");
    live_step(w.run, 3);
    assert_logged(w.run, "tap 1");
}

Test(inspector_window, buttons_disable_delete_and_go_back) {
    window w = inspected();
    live_step(w.run, 5);
    assert_json(dump_object(click(&w, "953", "350"), "Walker"), "enabled", "false");
    assert_json(dump_object(click(&w, "1053", "350"), "Walker"), "dead", "true");
    json_t *earlier = click(&w, "84", "468");
    assert_json(earlier, "frame", "5");
    assert_json(dump_object(earlier, "Walker"), "dead", "false");
}

Test(inspector_window, a_created_object_is_selected_and_its_list_grows_and_shrinks) {
    const char *game = game_new();
    game_compile(game, "sack",
                 .source = "#include <graft/graft.h>\n"
                           "#define SACK(F) F(list(i32), stones, {0})\n"
                           "GR_FIELDS(Sack, SACK); GR_TYPE(Sack, .group = 1);\n"
                           "GR_NO_FIELDS(Yard); GR_SCENE(Yard, .name = \"yard\");\n"
                           "GR_PLUGIN(\"sack\") { gr_register(Sack); gr_register(Yard); }");
    window w = opened(game, "step");
    click(&w, "1027", "18");
    click(&w, "1053", "33");
    settle(&w);
    click(&w, "1097", "376");
    assert_json(dump_object(click(&w, "1097", "376"), "Sack"), "fields.stones", "[0, 0]");
    assert_json(dump_object(click(&w, "1142", "376"), "Sack"), "fields.stones", "[0]");
}

Test(inspector_window, why_goes_to_just_before_the_last_change_of_a_field) {
    window w =
        opened(game_with("walker"), "set Walker pos 640 360\nstep 4\nset Walker speed 9\nstep 20");
    click(&w, "467", "225");
    assert_json(click(&w, "1056", "376"), "frame", "24");
    settle(&w);
    json_t *before = click(&w, "1130", "492");
    assert_json(before, "frame", "3");
    assert_json(dump_object(before, "Walker"), "fields.speed", "60");
}

Test(inspector_window, shortcuts_follow_the_keyboard_s_layout) {
    window w = inspected();
    ended_well(run_program(.argv = WORDS("setxkbmap", "fr"), .env = WORDS(w.screen)));
    click(&w, "228", "516");
    click(&w, "400", "700");
    xdotool(&w, "type", "wrong");
    settle(&w);
    xdotool(&w, "key", "ctrl+a");
    settle(&w);
    xdotool(&w, "type", "create Walker name all");
    xdotool(&w, "key", "Return");
    settle(&w);
    assert_text(dump_names(live_step(w.run, 1)), "Walker all");
}

// A pixel of the picture is 1.6 of the world, whose (640, 360) is at (467, 225).
Test(inspector_window, picking_follows_the_true_shape_and_a_drag_moves_an_attachment) {
    window w = opened(game_with("turret"), "create Turret 640 360 angle 1.5707964 shape circle\n"
                                           "set Turret collider.size 320 320\n"
                                           "set Barrel attachment.offset 240 0\nstep");
    const char *const drags[][4] = {{"557", "315", "600", "315"}, {"467", "375", "517", "375"}};
    for (int i = 0; i < 2; i++) {
        xdotool(&w, "mousemove", drags[i][0], drags[i][1], "mousedown", "1");
        settle(&w);
        xdotool(&w, "mousemove", drags[i][2], drags[i][3]);
        settle(&w);
        xdotool(&w, "mouseup", "1");
        settle(&w);
    }
    json_t *last = live_step(w.run, 1);
    assert_json(dump_object(last, "Turret"), "pos", "[640, 360]");
    assert_json(dump_object(last, "Barrel"), "attachment.offset", "[240, -80]");
}

Test(inspector_window, an_angle_is_typed_in_degrees_and_the_console_completes_a_shape) {
    window w = opened(game_with("turret"), "create Dial 640 360\nstep");
    click(&w, "467", "225");
    click(&w, "1166", "480");
    xdotool(&w, "key", "9", "0", "Return");
    settle(&w);
    click(&w, "228", "516");
    click(&w, "400", "700");
    xdotool(&w, "type", "set Dial object:sh\tci\t");
    xdotool(&w, "key", "Return");
    settle(&w);
    json_t *dial = dump_object(live_step(w.run, 1), "Dial");
    assert_near(dial, "angle", G_PI / 2, 1e-6);
    assert_json(dial, "shape.kind", "\"circle\"");
    assert_json(dial, "fields.angle", "7");
}

Test(inspector_window, f2_shows_true_shapes_the_angle_of_a_circle_and_attachments) {
    window w = opened(game_with("turret"), "create Turret 100 100 angle 1.5707964\n"
                                           "set Barrel attachment.offset 100 0\n"
                                           "create Dial 300 100\nset Dial collider.size 80 80\n"
                                           "set Dial object:shape circle\n"
                                           "set Dial object:angle -1.5707964\nstep");
    xdotool(&w, "key", "F1", "F2");
    settle(&w);
    picture seen = picture_read(path_in(w.game, "seen.png"));
    assert_pixel(seen, 110, 115, GREEN);
    assert_pixel(seen, 100, 170, 0x00ffff);
    assert_pixel(seen, 300, 75, GREEN);
    assert_pixel(seen, 261, 100, GREEN);
    assert_pixel(seen, 261, 61, BLACK);
}

Test(inspector_window, f2_shows_joints_and_what_is_solid_in_maps) {
    window w =
        opened(tile_rows_write(game_with("bodies"), "  | #"),
               "do map a.tmx\ncreate Thing 200 200 name bob\njoin ROPE world bob 200 100\nstep");
    xdotool(&w, "key", "F1", "F2");
    settle(&w);
    picture seen = picture_read(path_in(w.game, "seen.png"));
    assert_pixel(seen, 200, 150, 0xffff00);
    cr_assert_gt(picture_count(seen, 0x4080ff), 50);
}

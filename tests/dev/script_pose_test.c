// Angles, shapes and attachments in scripts, played on tests/plugins/turret.c.
#include "support/travel.h"

#define TURRET SOURCE_DIR "/tests/plugins/turret.c"

static child *play(const char *script) {
    return play_well(game_with("turret"), format("create Turret 100 50\n%s\n", script));
}

Test(script_pose, the_dump_has_only_what_is_not_the_default) {
    child *run =
        play("dump\nset Turret angle 0.5\nset Turret shape polygon 0 -9 -4 3 4 3\n"
             "set Barrel shape capsule\ndump\nset Turret angle 0\nset Turret shape box\ndump");
    for (int i = 0; i < 3; i += 2)
        for (const char *const *key = WORDS("angle", "shape", "attachment"); *key; key++)
            cr_assert_null(json_object_get(dump_object(dump_at(run, i), "Turret"), *key));
    json_t *turret = dump_object(dump_at(run, 1), "Turret"),
           *barrel = dump_object(dump_at(run, 1), "Barrel");
    assert_json(turret, "angle", "0.5");
    assert_json(turret, "shape", "{\"kind\": \"polygon\", \"points\": [[4, 3], [-4, 3], [0, -9]]}");
    assert_json(barrel, "angle", "0.5");
    assert_json(barrel, "shape", "{\"kind\": \"capsule\"}");
    assert_json(barrel, "attachment", "{\"offset\": [30, 0], \"angle\": 0}");
}

Test(script_pose, each_part_is_read_and_set_and_rewinds) {
    play("expect Turret angle == 0\nexpect Turret shape == box\n"
         "expect Turret shape.points.count == 0\nexpect Turret attachment.attached == false\n"
         "step\nset Turret shape polygon 0 -9 4 3 -4 3\nset Turret shape.points[0].y -12\n"
         "expect Turret shape.kind == polygon\nexpect Turret shape.points[0] == 0 -12\n"
         "expect Turret collider.size == 8 24\n"
         "set Turret angle 1.5707964\nexpect Barrel pos == 100 80 within 0.001\n"
         "set Barrel attachment.offset.x 10\nexpect Barrel pos == 100 60 within 0.001\n"
         "set Barrel attachment.angle 1\nexpect Barrel angle == 2.5708 within 0.001\n"
         "create Barrel 1 2 angle 0.25 shape circle name ball\n"
         "expect ball angle == 0.25\nexpect ball shape == circle\n"
         "step 3\nrewind 4\nexpect Turret angle == 0\nexpect Turret shape == box\n"
         "forward 4\nexpect Turret shape.points.count == 3\nexpect ball angle == 0.25");
}

Test(script_pose, attaching_and_detaching_leave_the_object_where_it_is) {
    play("set Barrel attachment.attached false\nset Turret angle 1.5707964\n"
         "expect Barrel pos == 130 50\nset Barrel attachment.attached true\nstep\n"
         "expect Barrel pos == 130 50 within 0.001\nexpect Barrel angle == 0\n"
         "expect Barrel attachment.offset == 0 -30 within 0.001");
}

Test(script_pose, a_field_hides_the_member_of_its_name) {
    child *run = play("create Dial angle 3 shape square\nexpect Dial angle == 3\n"
                      "set Dial angle 4\nset Dial object:angle 0.5\nset Dial object:shape circle\n"
                      "expect Dial shape == square\nexpect Dial object:pos == 0 0\ndump");
    json_t *dial = dump_object(dump_at(run, 0), "Dial");
    assert_json(dial, "fields", "{\"angle\": 4, \"shape\": \"square\"}");
    assert_json(dial, "angle", "0.5");
    assert_json(dial, "shape.kind", "\"circle\"");
}

Test(script_pose, a_set_breaks_the_tracks_of_what_is_attached) {
    child *run = play("set Barrel collider.size 4 4\nstep 2\nset Turret pos 200 50\ntrack Barrel\n"
                      "step 2\nset Turret angle 3.1415927\ntrack Barrel");
    assert_logged(run, "from 228 48");
    assert_logged(run, "from 168 48");
}

Test(script_pose, a_wrong_edit_names_its_cause) {
    const char *game = game_with("turret");
    const char *const cases[][2] = {
        {"set Turret angle NaN", "finite"},
        {"set Turret angel 1", "did you mean \"angle\""},
        {"set Turret object:spin 1", "no member \"spin\""},
        {"set Turret shape cirlce", "did you mean \"circle\""},
        {"set Turret shape 9", "shape"},
        {"set Turret shape polygon 1 2 3 4 5", "from 3 to 8 points"},
        {"set Turret shape polygon 0 0 9 0 1 1 0 9", "not convex"},
        {"set Turret shape.points[0] 1 1", "no item 0"},
        {"set Turret attachment.offset 1 1", "no owner"},
        {"set Barrel pos.y 1", "attachment.offset"},
        {"set Barrel angle 1", "attachment.angle"},
        {"create Barrel shape blob", "no constant \"blob\""},
        {"print scene angle", "no field \"angle\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        child *run = game_play(game, format("create Turret\n%s\n", cases[i][0]));
        assert_logged(run, "-:2: ", cases[i][1]);
        assert_status(run, 1);
    }
}

Test(script_pose, why_names_the_call_and_leaves_the_game_as_it_was) {
    const char *game = game_new();
    game_compile(game, "turret", .files = WORDS(TURRET), .flags = WORDS("-O0", "-g"));
    child *run =
        play_well(game, "create Turret\nstep 3\nset Turret spin 0.5\nset Turret round true\n"
                        "set Turret recoil 5\nstep\nset Turret spin 0\nstep 5\ndump\n"
                        "why Turret angle\nwhy Turret shape\nwhy Barrel attachment.offset\n"
                        "dump\n");
    const char *const changes[][3] = {{"[angle]", "0", "0.5"},
                                      {"[shape]", "\"box\"", "\"circle\""},
                                      {"[offset]", "[30, 0]", "[25, 0]"}};
    for (int i = 0; i < 3; i++) {
        json_t *answer = dump_at(run, 1 + i);
        assert_json(answer, "frame", "4");
        assert_text(dump_text(answer, "place"),
                    format("turret.c:%d", line_holding(TURRET, changes[i][0])));
        assert_json(answer, "old", changes[i][1]);
        assert_json(answer, "new", changes[i][2]);
    }
    cr_assert(json_equal(dump_at(run, 0), dump_at(run, 4)));
}

Test(script_pose, info_shows_them_in_a_save) {
    const char *game = game_with("turret"), *save = path_in(game, "a.save");
    play_well(game, "create Turret angle 2 shape capsule\nsave a.save\n");
    assert_line(run_graft("info", save)->out, "turned 2, attached 1, circles 0, capsules 1");
    assert_json(dump_object(dump_at(run_graft("info", "--json", save), 0), "Turret"), "angle", "2");
}

Test(script_pose, two_runs_that_differ_in_an_angle_say_so) {
    const char *game = game_new();
    game_compile(game, "top",
                 .source = SOURCE(
                     GR_NO_FIELDS(Top); GR_NO_FIELDS(Floor); static int turns;
                     static void update(gr_object * self, Top * top, float dt) {
                         (void)top, (void)dt;
                         if (!turns++) gr_set_angle(self->id, 2);
                     } GR_TYPE(Top, .update = update);
                     GR_SCENE(Floor, .name = "floor"); GR_PLUGIN("top") {
                         gr_register(Top);
                         gr_register(Floor);
                     }));
    file_write(game, "tests/a.script", "create Top\nstep 2\n");
    assert_line(run_graft("test", game, "--twice")->out, "angle was 2.0, and now is 0.0");
}

// Objects and properties that are placed before the code that takes them is built.
#include "tilemap_maps.h"

static const char *door_with(const char *fields, const char *moods) {
    return plugin_build(
        "door", .source = format("#include <graft/graft.h>\n#define MOODS(E) E(SHUT) %s\n"
                                 "GR_ENUM(Way, MOODS);\n"
                                 "#define FIELDS(F) F(enum(Way), way, SHUT) F(i32, age, 0) %s\n"
                                 "GR_FIELDS(Door, FIELDS);\n"
                                 "static bool init(gr_object *self, Door *door) {\n"
                                 "    (void)door, gr_log(\"init at %%g\", self->pos.x);\n"
                                 "    return self->pos.x < 99;\n}\n"
                                 "GR_TYPE(Door, .init = init);\n"
                                 "GR_PLUGIN(\"door\") { gr_register(Door); }\n",
                                 moods, fields));
}

static const char *game_of_doors(void) {
    return with_map(
        game_with("mapped"),
        MAP("", "<objectgroup><object id='1' name='a' type='Door'><properties>"
                "<property name='key' type='int' value='7'/><property name='way' value='AJAR'/>"
                "<property name='age' type='int' value='3'/>"
                "<property name='bolts' type='list'><item type='int' value='4'/></property>"
                "</properties></object><object id='2' type='Door' x='99'/>"
                "<object id='3' name='b' type='Door' x='1'><properties>"
                "<property name='way' value='SHUT'/></properties></object>"
                "<object id='4' type='Guard'><properties>"
                "<property name='friend' type='object' value='1'/></properties></object>"
                "</objectgroup>"));
}

Test(tilemap_late, an_object_appears_once_its_type_is_built_and_again_after_a_rewind) {
    const char *game = game_of_doors();
    child *live = live_start(game);
    live_step(live, 5);
    live_swap(live, game, door_with("", ""));
    live_send(live, "step 9\nexpect count Door == 2\nexpect Guard friend == a\nexpect a age == 3");
    live_dump(live);
    assert_logged_once(live, "init at 99");
    live_send(live, "rewind 12\nexpect count Door == 0\nstep\nexpect count Door == 2");
    assert_status(child_wait(live), 0);
}

Test(tilemap_late, a_new_field_or_constant_gets_its_property_and_nothing_else_changes) {
    const char *game = game_of_doors();
    file_copy(door_with("", ""), game, "plugins/door" SO);
    child *live = live_start(game);
    live_send(live, "set a age 50");
    live_step(live, 5);
    live_swap(live, game, door_with("F(i32, key, 0) F(list(i32), bolts, {0})", "E(AJAR)"));
    live_send(live, "set b way AJAR\nstep\nexpect a key == 7\nexpect a way == AJAR\n"
                    "expect a bolts[0] == 4\nexpect a age == 50\nexpect b way == AJAR\n"
                    "set a key 1\nstep 3\nexpect a key == 1");
    assert_status(child_wait(live), 0);
    assert_logged_once(live, "init at 99");
}

Test(tilemap_late, a_vec2_follows_the_point_that_it_refers_to) {
    const char *map =
        MAP("", "<objectgroup><object id='1' type='Guard'><properties>"
                "<property name='post' type='object' value='2'/></properties></object>"
                "<object id='2' x='%d'><point/></object></objectgroup>");
    const char *game = with_map(game_with("mapped"), format(map, 5));
    child *live = live_start(game);
    live_send(live, "set Guard hp 50");
    live_step(live, 1);
    with_map(game, format(map, 6));
    live_send(live, "reload\nstep\nexpect Guard post.x == 6\nexpect Guard hp == 50");
    assert_status(child_wait(live), 0);
}

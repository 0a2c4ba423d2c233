// The property `shapes`. A Guard has no collider of its own, and a Slab has one of its scale.
#include "tilemap_maps.h"

#define SHAPES(value) PROPERTIES(PROPERTY("shapes", "bool", value))
#define SHAPED(objects) "<objectgroup>" SHAPES("true") objects "</objectgroup>"
#define GUARD(name, attributes, inside) \
    "<object type='Guard' name='" name "' " attributes ">" inside "</object>"
#define TURNED(name, inside) GUARD(name, "width='8' height='4' rotation='90'", inside)

static const char *game_of(const char *map) { return with_map(game_with("mapped"), map); }

Test(tilemap_shape, the_nearest_word_counts_and_without_one_nothing_changes) {
    play_quietly(game_of(MAP("", "<objectgroup>" TURNED("a", "<ellipse/>") "</objectgroup>")),
                 "expect a angle == 0\nexpect a shape == box\nexpect a collider.size == 0 0\n");
    play_quietly(game_of(MAP("", SHAPES("true") "<objectgroup>" TURNED("a", "")
                                     TURNED("b", SHAPES("false")) "</objectgroup><group>" SHAPES(
                                         "false") "<objectgroup>" TURNED("c", "")
                                         TURNED("d", SHAPES("true")) "</objectgroup></group>")),
                 "expect a angle == 1.5708 within 0.001\nexpect a pos == -2 4 within 0.001\n"
                 "expect a collider.size == 8 4\nexpect b angle == 0\nexpect c angle == 0\n"
                 "expect d angle > 1\n");
}

Test(tilemap_shape, each_shape_becomes_the_nearest_collider) {
    const char *game =
        game_of(MAP("", SHAPED(GUARD("ball", "width='8' height='8.1'", "<ellipse/>")
                                   GUARD("egg", "width='8' height='4'", "<ellipse/>")
                                       GUARD("pill", "width='4' height='9'", "<capsule/>")
                                           GUARD("spot", "x='3' y='4'", "<point/>")
                                               GUARD("ramp", "x='10' y='20' rotation='90'",
                                                     "<polygon points='0,0 4,0 8,0 8,-4 0,0'/>"))));
    child *run =
        play_quietly(game, "expect ball shape == circle\nexpect ball collider.size.x == 8\n"
                           "expect egg shape.points.count == 8\nexpect egg collider.size == 8 4\n"
                           "expect pill shape == capsule\nexpect pill collider.size == 4 9\n"
                           "expect spot collider.size == 0 0\nexpect spot pos == 3 4\n"
                           "expect ramp pos == 12 24 within 0.001\nexpect ramp scale == 8 4\n"
                           "expect ramp last_point == 10 20\ndump\n");
    assert_json(dump_object(dump_at(run, 0), "ramp"), "shape.points", "[[4, -2], [4, 2], [-4, 2]]");
}

Test(tilemap_shape, a_tile_s_shape_stretches_and_flips_with_it) {
    const char *game = game_of(MAP(
        "",
        TILES(
            "<tile id='0'><objectgroup><object x='0' y='1' width='1' height='1'/></objectgroup></tile>"
            "<tile id='1'><objectgroup><object><polygon points='0,2 2,0 2,2'/></object></objectgroup></tile>")
            SHAPED("<object type='Slab' name='a' gid='1' width='20' height='40'/>" GUARD(
                "b", "gid='2147483649' width='20' height='40'", "")
                       GUARD("c", "gid='1073741826' width='20' height='20'", "")
                           GUARD("d", "gid='3' width='6' height='8'", ""))));
    child *run = play_quietly(
        game, "expect a collider.size == 10 20\nexpect a collider.offset == -5 10\n"
              "expect b collider.offset == 5 10\nexpect d collider.size == 6 8\ndump\n");
    assert_json(dump_object(dump_at(run, 0), "c"), "shape.points",
                "[[10, -10], [10, 10], [-10, -10]]");
}

Test(tilemap_shape, on_an_isometric_map_a_box_is_a_diamond) {
    child *run = play_quietly(
        game_of(
            "<map orientation='isometric' width='2' height='2' tilewidth='4' tileheight='2'>" SHAPED(
                GUARD("a", "width='2' height='2'", "")) "</map>"),
        "dump\n");
    assert_json(dump_object(dump_at(run, 0), "a"), "shape.points",
                "[[0, -1], [2, 0], [0, 1], [-2, 0]]");
}

Test(tilemap_shape, what_no_collider_can_be_is_named_and_becomes_a_box) {
    const char *game = game_of(MAP(
        "", SHAPED(GUARD("a", "id='7'", "<polygon points='0,0 8,0 1,1 0,6'/>") GUARD(
                "b", "id='8'", "<polygon points='0,0 1,1 2,4 3,9 4,16 5,25 6,36 7,49 8,64'/>"))));
    child *run = play_well(game, "expect a shape == box\nexpect a collider.size == 8 6\n");
    assert_logged(run, "assets/a.tmx", "object 7", "concave");
    assert_logged(run, "assets/a.tmx", "object 8", "9 corners");
    assert_lines(run->err, 2, "");
}

Test(tilemap_shape, a_type_keeps_its_own_collider_and_its_own_fields) {
    const char *game = with_map(
        game_with("mapped", "turret"),
        MAP("",
            SHAPED("<object type='Turret' width='8' height='8' rotation='180'><ellipse/></object>"
                   "<object type='Dial' rotation='90'>" PROPERTIES(PROPERTY(
                       "angle", "int", "5") PROPERTY("shape", "string", "star")) "</object>")));
    play_quietly(game,
                 "expect Turret collider.size == 40 20\nexpect Turret shape == circle\n"
                 "expect Barrel pos == -34 -4 within 0.001\nexpect Dial angle == 5\n"
                 "expect Dial shape == star\nexpect Dial object:angle > 1\n",
                 "--scene", "Land");
}

Test(tilemap_shape, a_saved_map_remakes_just_the_objects_whose_shapes_have_changed) {
    const char *game =
        game_of(MAP("", "<objectgroup>" TURNED("a", "") TURNED("b", "") "</objectgroup>"));
    child *live = live_start(game);
    live_step(live, 1);
    with_map(game, MAP("", SHAPED(TURNED("a", "") TURNED("b", ""))));
    live_send(live, "reload\nstep 2\nexpect a angle > 1\nset b hp 9");
    live_dump(live);
    with_map(game, MAP("", SHAPED(TURNED("a", "<capsule/>") TURNED("b", ""))));
    live_send(live, "reload\nstep 2\nexpect a shape == capsule\nexpect b hp == 9");
    assert_status(child_wait(live), 0);
}

// Angles and shapes: what touches, what queries see, and what is refused.
#include "support/canvas.h"
#include "support/probe.h"

#define QUARTER "1.5707964"
#define DIAMOND "0,-10 10,0 0,10 -10,0"

Test(shape, an_angle_is_not_wrapped_and_a_stale_id_is_harmless) {
    probe("frame create a; create gone; delete gone; angle a = 0; turn a 100; angle a = 100",
          "step", "turn gone 1; angle gone = 0; shape gone circle = false; outline gone = box",
          "hull gone = nothing; attach gone 1 = false; detach gone; attachment gone = nothing",
          "contact a gone = nothing; angle scene = 0; shape scene circle = false");
}

Test(shape, an_object_in_a_freed_slot_has_nothing_of_the_last) {
    probe(("frame create o; create a owner=o; attach a 5 1; shape a " DIAMOND "; delete a"), "step",
          "frame create b size=4", "pose b = 0,0 0; outline b = box; attachment b = nothing");
}

Test(shape, a_circle_and_a_capsule_fill_the_collider_which_turns_with_its_offset) {
    probe("frame create a pos=100,0; hull a = nothing; size a 30,10 20,0",
          "hull a = 105,-5 135,-5 135,5 105,5", "shape a circle = true; hull a = 120,0 radius 5",
          "shape a capsule; hull a = 110,0 130,0 radius 5",
          ("turn a " QUARTER "; hull a = 100,10 100,30 radius 5"),
          "size a 10 0; hull a = 100,0 radius 5");
}

Test(shape, a_polygon_sets_the_size_comes_back_clockwise_and_needs_only_a_positive_size) {
    probe("frame create a; shape a 0,0 0,10 20,0 = true; outline a = polygon 20,0 0,10 0,0",
          "extent a = 40,20; point 5,5 = a; point -5,-5 = nothing", "frame size a 1 0",
          "point 5,5 = a", "frame size a 0 0", "point 5,5 = nothing; hull a = nothing");
}

Test(shape, a_bad_one_is_a_mistake_that_changes_nothing) {
    static const char *const bad[][2] = {
        {"0,0 1,1", "from 3 to 8 points"}, {"0,0 9,0 0,9 more=6", "from 3 to 8 points"},
        {"0,0 1,1 2,2", "on one line"},    {"0,0 9,0 9,0 0,9", "are the same"},
        {"0,0 9,0 2,2 0,9", "not convex"}, {"0,-9 5,7 -9,-3 9,-3 -5,7", "not convex"},
        {"0,0 9,0 nan,9", "NaN"},          {"0,0 inf,0 0,9", "infinite"},
        {"box kind=7", "no gr_shape_kind"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        child *run = probe_loudly("frame create a size=6; shape a circle", "dump",
                                  format("shape a %s = false", bad[i][0]), "dump");
        assert_mistake(run, "gr_set_shape", bad[i][1]);
        assert_text(dump_text(dump_at(run, 0), "hash"), dump_text(dump_at(run, 1), "hash"));
    }
}

Test(shape, a_number_that_is_not_finite_is_a_mistake_that_changes_nothing) {
    static const char *const bad[][2] = {
        {"turn a nan", "gr_set_angle"},
        {"turn a inf", "gr_set_angle"},
        {"attach a nan,0 = false", "gr_attach"},
        {"attach a 0 inf = false", "gr_attach"},
        {"overlap circle size=9 at=nan = nothing", "gr_query_shape"},
        {"overlap box size=9 angle=nan = nothing", "gr_query_shape"},
        {"overlap 0,0 9,0 nan,9 = nothing", "gr_hull_at"},
        {"cast circle size=9 by=nan = nothing", "gr_cast_shape"},
        {"cast circle size=9 by=inf = nothing", "gr_cast_shape"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_mistake(probe_loudly("frame create o; create a owner=o size=6; turn a 1", bad[i][0],
                                    "pose a = 0,0 1; attachment a = nothing"),
                       bad[i][1]);
}

Test(shape, one_at_a_place_that_is_not_finite_is_named_and_touches_nothing) {
    for (const char *const *shape = WORDS("box", "circle", "capsule", DIAMOND); *shape; shape++)
        assert_mistake(probe_loudly("frame pair 0 0; create a size=9,5; create b size=99",
                                    format("frame shape a %s; turn a 1; move a nan,0", *shape),
                                    "contacts b = 0; contact a b = nothing; box 0,0 inf = b"),
                       "NaN or infinite");
}

Test(shape, drawing_changes_none) {
    for (const char *const *order = WORDS("turn a 1", "shape a circle", "attach a 9", "detach a");
         *order; order++)
        assert_mistake(probe_loudly("frame create o; create a owner=o; attach a 2,3",
                                    format("once draw a %s", *order), "screenshot shot.png",
                                    "pose a = 2,3 0; outline a = box; attachment a = 2,3 0"),
                       "draw");
}

Test(shape, touching_is_not_overlapping) {
    // Each is at the origin, and reaches 10 pixels to the right.
    const char *const *shapes = WORDS("box", "circle", "capsule", DIAMOND);
    const char *lines[2 + 3 * 16 + 1] = {"frame pair 0 0; create a; create b", "step"};
    for (int i = 0; i < 16; i++) {
        const char *a = shapes[i / 4], *b = shapes[i % 4];
        lines[2 + 3 * i] = format(
            "frame size a 20,30 0; size b 20,30 0; shape a %s; shape b %s; move b 20,0", a, b);
        lines[3 + 3 * i] = format(
            "frame contacts a = 0; contact a b = nothing; overlap %s size=20,30 at=-20,0 = nothing; move b 19.999,0",
            b);
        lines[4 + 3 * i] = format("contacts a = 1; overlap %s size=20,30 at=-19.999,0 = a", b);
    }
    assert_quiet(probe_play(game_with("probe"), lines));
}

Test(shape, touching_at_a_slant_is_not_overlapping) {
    probe(
        "frame pair 0 0; create a size=10; create b size=10 pos=6,8; shape a circle; shape b circle",
        ("frame create c pos=100,0; create d pos=110,10; shape c " DIAMOND "; shape d " DIAMOND),
        "step", "contacts a = 0; contacts c = 0; contact a b = nothing; contact c d = nothing",
        "box -4,-5 2 = nothing; box -3.99,-5 2 = a; box 94,-6 2 = nothing; box 94.01,-6 2 = c");
}

Test(shape, a_ray_or_a_cast_that_grazes_one_does_not_hit) {
    probe(
        ("frame create a size=20; shape a circle; create b pos=100,0; shape b " DIAMOND),
        "frame create c size=40,20 pos=0,100; shape c capsule",
        "ray -50,10 150,10 = nothing; ray -50,9.99 150,9.99 = a b; ray 90,-20 120,10 = nothing",
        "ray -50,90 50,90 = nothing; ray -50,90.01 50,90.01 = c; ray -20,0 -10,0 = nothing",
        "ray 10,0 20,0 = nothing; hit 10,0 0,0 = a at 10,0 normal 1,0 fraction 0",
        "ray 105,5 120,20 = nothing; ray 105,5 100,0 = b",
        "cast circle size=10 at=-50,15 by=200,0 = nothing; cast box size=10 at=-50,15 by=200,0 = nothing",
        "cast box size=10 at=0,85 by=50,0 = nothing; cast circle size=10 at=0,85 by=0,-9 = nothing",
        "cast box size=10 at=0,85 by=0,9 = c at 0,90 normal 0,-1 fraction 0");
}

Test(shape, a_hit_tells_where_and_has_no_normal_from_inside) {
    probe("frame create a size=20; shape a circle",
          "hit 6,-28 6,12 = a at 6,-8 normal 0.6,-0.8 fraction 0.5",
          "hit 1,2 99,2 = a at 1,2 normal 0,0 fraction 0; ray 1,2 1,2 = a; ray 9,9 9,9 = nothing",
          "cast circle size=20 at=12,-36 by=0,40 = a at 6,-8 normal 0.6,-0.8 fraction 0.5",
          "cast circle size=20 at=10,0 by=0,0 = a at 5,0 normal 0,0 fraction 0");
}

Test(shape, one_holds_the_edges_that_face_left_or_straight_up) {
    probe("frame create a size=20; shape a circle; create b; shape b 100,0 110,0 110,10 100,10",
          ("frame create c pos=200,0; shape c " DIAMOND),
          "point -10,0 = a; point 0,-10 = a; point -6,8 = a",
          "point 10,0 = nothing; point 0,10 = nothing; point 6,-8 = nothing",
          "point 100,0 = b; point 105,0 = b; point 100,5 = b",
          "point 110,5 = nothing; point 105,10 = nothing; point 110,0 = nothing",
          "point 195,5 = c; point 195,-5 = c; point 205,5 = nothing; point 205,-5 = nothing");
}

Test(shape, queries_see_an_angle_as_last_placed_and_a_new_shape_at_once) {
    probe(
        "frame create a size=40,2; create b size=2 pos=0,15",
        "frame turn a " QUARTER "; point 15,0 = a; box 0,-15 1 = nothing; contact a b = nothing",
        "frame turn a 0; move a 500,0; point 15,0 = nothing; point 0,-15 = a; ray -9,-9 9,-9 = a",
        "frame turn a " QUARTER "; place a; point 500,15 = a; point 515,0 = nothing",
        "frame size a 40 0; shape a circle; point 519,0 = a; point 519,19 = nothing",
        "frame size a 4 0; point 519,0 = a; point 519,19 = nothing; shape a circle; point 519,0 = a");
}

Test(shape, a_turn_or_another_shape_begins_and_ends_a_contact) {
    assert_sorted_trace(probe("frame pair 0 0; create a size=40,2; create b size=4 pos=0,15",
                              "watch enter stay exit", ("frame turn a " QUARTER), "step",
                              "frame shape a circle", "frame shape a capsule", "frame turn a 0"),
                        "2: enter a b, enter b a | 3: stay a b, stay b a | 4: exit a b, exit b a | "
                        "5: enter a b, enter b a | 6: exit a b, exit b a");
}

Test(shape, a_contact_tells_the_shortest_way_out_from_either_side) {
    probe("frame create a size=20; create b size=20,10 pos=18,2; create c size=20 pos=0,16",
          "contact a b = normal -1,0 depth 2 at 9,2; contact b a = normal 1,0 depth 2 at 9,2",
          "shape a circle; shape c circle; contact c a = normal 0,1 depth 4 at 0,8",
          "contact a a = nothing; move c 0,0; place c; contact a c = normal 0,-1 depth 20 at 0,0");
}

Test(shape, a_track_is_the_box_around_it) {
    probe("frame create a size=40,20; turn a " QUARTER "; create b size=40,20; shape b circle",
          "frame track a = -10,-20 10,20 jump 0,0; track b = -10,-10 10,10 jump 0,0");
}

static picture drawn_plainly(const char *orders) {
    return canvas_after(
        canvas_game(.top = "GR_NO_FIELDS(Plain); GR_TYPE(Plain, .group = 0);",
                    .plugin = "gr_register(Plain);",
                    .enter = format("gr_id id = gr_create((gr_spawn){\"Plain\", .pos = {100, 60}, "
                                    ".scale = {80, 40}}); %s",
                                    orders)),
        "");
}

static void assert_ink(const char *orders, int left, int top, int right, int bottom, double area) {
    const ink found = ink_of(drawn_plainly(orders));
    cr_assert(ABS(found.left - left) <= 1 && ABS(found.top - top) <= 1 &&
                  ABS(found.right - right) <= 1 && ABS(found.bottom - bottom) <= 1 &&
                  fabs(found.amount / area - 1) < 0.02,
              "%s covers %g, from %d,%d to %d,%d", orders, found.amount, found.left, found.top,
              found.right, found.bottom);
}

Test(shape, a_type_without_draw_shows_its_shape_at_its_scale) {
    assert_ink("gr_set_angle(id, GR_PI / 4);", 58, 18, 142, 102, 3200);
    assert_ink("gr_set_shape(id, (gr_shape){GR_SHAPE_CIRCLE});", 80, 40, 120, 80, 400 * G_PI);
    assert_ink("gr_set_shape(id, (gr_shape){GR_SHAPE_CAPSULE}); gr_set_angle(id, GR_PI / 2);", 80,
               20, 120, 100, 1600 + 400 * G_PI);
    assert_ink("gr_set_shape(id, (gr_shape){GR_SHAPE_POLYGON, 5, "
               "{{0, 0}, {0, 40}, {20, 50}, {40, 40}, {40, 0}}}); gr_set_angle(id, GR_PI);",
               60, 10, 100, 60, 1800);
}

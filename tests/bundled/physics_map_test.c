// Bodies among maps, and characters among bodies.
#include "physics_kit.h"

// clang-format off
Test(physics_map, every_form_slides_over_seams_without_a_jolt) {
    for (const char *const *row = WORDS("########################", "------------------------", "##--##--##--##--##--##--"); *row; row++) {
        const char *script = "";
        for (const char *const *form = WORDS("box", "circle", "capsule", "wedge"); *form; form++)
            for (int speed = 100; speed <= 900; speed *= 3)
                script = format("%s" THING("a", "20 -5", "14 10") "set a form %s\nset a rigid.friction 0\nstep 20\n"
                                "set a wildest 0\nset a rigid.velocity %d 0\nstep 200 until a pos.x > 340\n"
                                "expect a rigid.velocity.x == %d within 0.01\nexpect a wildest < 0.1\n"
                                "expect a enters == 1\ndelete a\n", script, *form, speed, speed);
        play_on_tiles(*row, script);
    }
}

Test(physics_map, a_box_that_is_pressed_to_a_wall_catches_on_none_of_its_seams) {
    play_on_tiles(" #| #| #| #| #| #|##",
        THING("a", "11 8", "10 10") "set a rigid.friction 0\nset a force 200000 0\nstep 24\n"
        "expect a rigid.velocity.y == 360 within 0.01\nstep 30\nexpect a pos == 11 91 within 0.3\n");
}

Test(physics_map, a_ball_rolls_down_a_slope_of_tiles_as_on_one_plane) {
    play_on_tiles("\\      #|#\\     #|##\\    #|###\\   #|########",
        THING("a", "13.536 6.464", "10 10") "set a form circle\nstep 24\n"
        "expect a rigid.velocity == 120 120 within 1\nexpect a enters == 1\nexpect a normal == 0.7071 -0.7071 within 0.001\n"
        "expect a rigid.floor == gr.tilemap\nstep 120\nexpect a pos == 107 59 within 0.5\n");
}

Test(physics_map, a_one_way_tile_lets_a_body_up_and_holds_it_until_it_drops) {
    play_on_tiles("   |---|   |   |###",
        THING("a", "24 59", "10 10") "set a rigid.velocity 0 -280\nstep 60\nexpect a pos == 24 59 within 0.2\n"
        "set a rigid.velocity 0 -360\nstep 90\nexpect a pos == 24 11 within 0.2\n"
        "set a rigid.drop true\nstep 60\nexpect a pos == 24 59 within 0.2\n"
        "set a rigid.ignores_maps true\nstep 30\nexpect a pos.y > 100\n");
}

Test(physics_map, a_shot_stops_at_a_wall_and_on_a_ledge) {
    play_on_tiles("   #|--- ",
        WEIGHTLESS THING("a", "-900 8", "2 2") THING("b", "24 -900", "2 2")
        "set a rigid.velocity 30000 0\nset b rigid.velocity 0 30000\nstep 9\n"
        "expect a pos == 47 8 within 0.7\nexpect b pos == 24 15 within 0.7\n");
}

Test(physics_map, a_sleeper_wakes_when_its_tile_or_its_map_goes) {
    play_on_tiles("###",
        THING("a", "8 -5", "10 10") THING("b", "40 -5", "10 10") "step 60\nexpect a rigid.asleep == true\n"
        "do dig 0 0\nstep\nexpect b rigid.asleep == true\nstep 20\nexpect a pos.y > 40\n"
        "set gr.tilemap pos 0 9\nstep 60\nexpect b pos.y == 4 within 0.2\nexpect b rigid.asleep == true\n"
        "set gr.tilemap enabled false\nstep 20\nexpect b pos.y > 40\n");
}

Test(physics_map, solids_that_overlap_are_one_floor_and_an_edit_of_the_file_wakes_sleepers) {
    const char *game = game_with("bodies"), *map = "<map width='1' height='1' tilewidth='16' tileheight='16'><objectgroup>"
        "<properties><property name='solid' type='bool' value='true'/></properties>"
        "<object id='1' x='0' y='%d' width='100' height='9'/><object id='2' x='70' y='%d' width='100' height='30'/>"
        "<object id='3' x='170' y='%d' width='900' height='5'/></objectgroup></map>";
    file_write(game, "assets/a.tmx", format(map, 0, 0, 0));
    child *live = live_start(game);
    live_send(live, "do map a.tmx\n" THING("a", "20 -5", "10 10") "set a rigid.friction 0\nset a rigid.velocity 200 0\nstep 60");
    assert_near(dump_object(live_dump(live), "a"), "pos.0", 220, 0.01);
    live_send(live, "set a rigid.velocity 0 0\nstep 60\nexpect a rigid.asleep == true");
    live_dump(live);
    file_write(game, "assets/a.tmx", format(map, 20, 20, 20));
    live_send(live, "reload\nstep 60");
    assert_near(dump_object(live_dump(live), "a"), "pos.1", 15, 0.2);
    ended_well(child_wait(live));
}

Test(physics_map, a_character_pushes_a_light_crate_and_not_a_heavy_one) {
    play_bodies(
        FLOOR THING("crate", "40 -10", "20 20") "create Walker 0 -15 scale 14 30\nset Walker pace 100\nstep 120\n"
        "expect crate pos.x > 180\nexpect Walker crushed == 0\nexpect Walker pos.y == -15 within 0.3\n"
        "set Walker pace 0\nset Walker pos 0 -15\nset crate pos 40 -10\nset crate rigid.velocity 0 0\nset crate rigid.density 10\n"
        "set Walker pace 100\nstep 120\nexpect crate pos.x == 40 within 3\nexpect Walker pos.x < 26\n");
}

Test(physics_map, a_character_walks_over_a_bridge_of_bodies_which_sags_under_it) {
    play_bodies(
        FIXED("left", "-50 110", "100 20") FIXED("right", "290 110", "100 20")
        "do bridge 12\ncreate Walker -30 85 scale 14 30\nstep 120\nset Walker airborne 0\n"
        "set Walker pace 100\nstep 100 until Walker pos.x > 120\nset Walker pace 0\nstep 240\n"
        "expect Walker body.on_floor == true\nexpect Walker pos.y > 88\nexpect Walker pos.y < 110\n"
        "expect gr.joint[0] force > 3000000\n"
        "set Walker pace 100\nstep 120 until Walker pos.x > 270\nexpect Walker pos.y == 85 within 0.1\n"
        "expect Walker crushed == 0\nexpect Walker airborne < 10\n");
}

Test(physics_map, a_character_tips_a_seesaw_and_a_crate_rests_on_its_head) {
    play_bodies(
        THING("plank", "0 0", "200 8") "join HINGE world plank 0 0\nset gr.joint low -0.3\nset gr.joint high 0.3\n"
        "create Walker 60 -19 scale 14 30\nstep 120\nexpect plank angle == 0.3 within 0.04\nexpect Walker body.floor == plank\n"
        FLOOR "delete plank\nset Walker pos 0 -15\n" THING("crate", "0 -80", "10 10")
        "step 90\nexpect crate pos.y == -35 within 1\nexpect Walker pos == 0 -15 within 0.3\nexpect Walker crushed == 0\n");
}

// A wedge has its position on its long side, which may lie on the floor.
Test(physics_map, no_turned_box_or_small_wedge_is_shot_through_a_floor_of_tiles) {
    GRand *random = g_rand_new_with_seed(1);
    const char *script = WEIGHTLESS;
    for (int i = 0; i < 200; i++) {
        const double x = g_rand_double_range(random, 150, 230), angle = g_rand_double_range(random, 0, 3);
        const int speed = i % 2 ? 500 : 5000;
        script = format("%s" THING("a", "%f -20", "%s") "set a form %s\nset a angle %f\nset a rigid.velocity %d %d\n"
                        "step 3\nexpect a pos.y < 1\ndelete a\n",
                        script, x, i % 2 ? "2 2" : "16 16", i % 2 ? "wedge" : "box", angle, speed / 3, speed);
    }
    g_rand_free(random);
    play_on_tiles("################################################################", script);
}

Test(physics_map, what_is_placed_or_pressed_into_the_ground_comes_out) {
    play_on_tiles("#### |#### |#### |#####",
        THING("deep", "24 40", "10 10") THING("side", "62 24", "10 10") THING("pressed", "8 -5", "10 10")
        THING("press", "8 -40", "16 40") "set press rigid.moved true\nset press rigid.velocity 0 30\nstep 90\n"
        "expect deep pos.y == -5 within 0.3\nexpect side pos == 69 43 within 2\n"
        "delete press\nstep 30\nexpect pressed pos.y == -5 within 0.3\n");
}

Test(physics_map, a_character_keeps_up_with_a_moved_body_and_sleeps_with_a_crate_on_its_head) {
    play_bodies(
        THING("lift", "0 10", "200 20") "create Walker 0 -15 scale 14 30\nset lift rigid.moved true\nstep 9\n"
        "set lift rigid.velocity 300 -300\nstep 20\nexpect Walker pos == 100 -115 within 0.01\n"
        "set lift rigid.velocity 0 0\n"
        THING("crate", "103 -145", "20 20") "step 120\nexpect crate pos == 103 -140 within 0.3\n"
        "expect crate rigid.asleep == true\nexpect Walker crushed == 0\n");
}
// clang-format on

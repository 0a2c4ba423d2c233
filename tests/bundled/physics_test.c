// The bodies of the bundled service gr.physics.
#include "physics_kit.h"

// clang-format off
Test(physics, a_body_falls_by_gravity_and_rests_with_its_true_shape_on_the_floor) {
    play_bodies(
        FLOOR THING("a", "0 -200", "20 20") THING("b", "50 -50", "20 30") THING("c", "100 -50", "40 16")
        THING("d", "200 -50", "30 30")
        "set b form circle\nset c form capsule\nset d form wedge\n"
        "step 30\nexpect a rigid.velocity == 0 450 within 0.01\nexpect a pos.y == -83.75 within 0.01\n"
        "step 90\nexpect a pos == 0 -10 within 0.1\nexpect b pos == 50 -10 within 0.1\n"
        "expect c pos == 100 -8 within 0.1\nexpect d pos == 200 -15 within 0.2\n");
}

Test(physics, a_mass_is_density_times_area_unless_it_is_given) {
    play_bodies(
        WEIGHTLESS THING("a", "0 0", "40 20") "set a rigid.density 2\nstep\nexpect a mass == 1600\n"
        "set a form circle\nstep\nexpect a mass == 628.32 within 0.01\n"
        "set a form capsule\nstep\nexpect a mass == 1428.32 within 0.01\n"
        "set a form wedge\nstep\nexpect a mass == 800\n"
        "set a rigid.mass 7\nstep\nexpect a mass == 7\n");
}

Test(physics, forces_and_impulses_follow_newton) {
    play_bodies(
        WEIGHTLESS THING("a", "0 0", "12 12") THING("b", "100 0", "12 12") THING("c", "200 0", "12 12")
        "set a force 1440 0\nset b torque 3456\ndo kick c 0 1440 206 0\nstep 60\n"
        "expect a rigid.velocity == 10 0 within 0.001\nexpect b rigid.spin == 1 within 0.001\n"
        "expect c rigid.velocity == 0 10 within 0.001\nexpect c rigid.spin == 2.5 within 0.001\n"
        "expect c angle == 2.5 within 0.001\n"
        "set a force 0 0\ndo kick a -2880 0\nstep 9\nexpect a rigid.velocity == -10 0 within 0.001\n"
        "set a rigid.upright true\ndo kick a 0 1440 0 0\nstep\nexpect a rigid.spin == 0\n");
}

Test(physics, a_wedge_and_a_collider_with_an_offset_spin_about_their_centres_of_mass) {
    play_bodies(
        WEIGHTLESS THING("a", "0 0", "30 30") THING("b", "100 0", "10 10")
        "set a form wedge\nset b collider.offset 20 0\n"
        "set a rigid.spin 3.14159265\nset b rigid.spin 3.14159265\nstep 60\n"
        "expect a pos == 10 10 within 0.01\nexpect b pos == 140 0 within 0.01\n");
}

Test(physics, friction_bounce_damping_and_gravity_scale_do_what_they_say) {
    play_bodies(
        FLOOR THING("slides", "0 -10", "20 20") THING("ice", "-900 -10", "20 20")
        THING("ball", "500 -210", "20 20") THING("damped", "900 -500", "20 20")
        "set slides rigid.velocity 300 0\nset ice rigid.velocity 300 0\nset ice rigid.friction 0\n"
        "set ball form circle\nset ball rigid.bounce 0.5\n"
        "set damped rigid.gravity_scale 0\nset damped rigid.damping 1\nset damped rigid.spin_damping 2\n"
        "set damped rigid.velocity 100 0\nset damped rigid.spin 10\nstep 60\n"
        "expect slides pos.x == 100 within 3\nexpect ice rigid.velocity.x == 300 within 0.01\n"
        "expect ball pos.y == -60 within 5\n"
        "expect damped rigid.velocity == 37 0 within 0.5\nexpect damped rigid.spin == 1.4 within 0.05\n");
}

Test(physics, a_moved_body_carries_by_its_velocity_or_by_its_position_but_not_by_a_teleport) {
    play_bodies(
        THING("lift", "0 10", "200 20") THING("rider", "0 -10", "20 20")
        "set lift rigid.moved true\nstep 60\nexpect rider rigid.asleep == true\n"
        "set lift rigid.velocity 30 -30\nstep 60\nexpect lift pos == 30 -20 within 0.001\n"
        "expect rider pos == 30 -40 within 1\n"
        "set lift rigid.velocity 0 0\nset lift pace 30 -30\nstep 60\nexpect lift pos == 60 -50 within 0.001\n"
        "expect rider pos == 60 -70 within 1\nset lift pace 0 0\nstep 60\n"
        "do teleport lift 110 -50\nstep 30\nset lift pos 60 -50\nstep 30\n"
        "expect rider pos == 60 -70 within 2\nexpect rider rigid.velocity == 0 0 within 0.1\n");
}

Test(physics, what_is_attached_is_moved_and_passes_through_its_owner) {
    play_bodies(
        WEIGHTLESS THING("hand", "0 0", "20 20") THING("ball", "0 40", "10 10")
        "create Thing 0 0 name bat owner hand scale 50 6\ndo attach bat 25 0\nstep 2\n"
        "set hand rigid.spin 3\nstep 40\nexpect hand pos == 0 0\nexpect ball rigid.velocity.x < -100\n");
}

Test(physics, a_body_that_is_picked_up_does_not_fling_what_is_on_the_way) {
    play_bodies(
        WEIGHTLESS THING("hand", "0 0", "20 20") THING("ball", "100 0", "10 10")
        "create Thing 116 0 name bat owner hand scale 20 20\nstep 2\ndo attach bat 25 0\nstep 9\n"
        "expect ball pos == 100 0\n");
}

Test(physics, bodies_meet_only_where_their_groups_are_paired_and_a_sensor_only_hears) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") THING("ghost", "50 -30", "20 20")
        "set ghost rigid.sensor true\nstep 60\nexpect ghost pos.y > 400\n"
        "expect ghost enters == 1\nexpect ghost exits == 1\nexpect ghost first == 0\n"
        "expect a rigid.asleep == true\ndo pair 0\nstep 60\nexpect a pos.y > 400\nexpect a exits == 1\n");
}

Test(physics, a_contact_tells_its_impulse_and_normal_from_its_first_frame_and_in_sleep) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") THING("b", "300 -900", "20 20") THING("c", "352 -900", "20 20")
        "set b rigid.gravity_scale 0\nset c rigid.gravity_scale 0\nset b rigid.velocity 200 0\nstep 60\n"
        "expect a rigid.asleep == true\nexpect a enters == 1\nexpect a exits == 0\nexpect a contacts == 1\n"
        "expect a impulse == 6000 within 1\nexpect a normal == 0 -1 within 0.001\nexpect floor normal == 0 1 within 0.001\n"
        "expect c first == 40000 within 1\nexpect c normal == 1 0 within 0.001\n"
        "expect c speed == 200 within 0.01\nexpect a rigid.floor == floor\nexpect c rigid.floor == null\n"
        "expect c rigid.velocity.x == 100 within 0.1\n");
}

Test(physics, a_bounce_within_one_step_is_one_enter_and_one_exit) {
    play_bodies(
        WEIGHTLESS FLOOR THING("a", "0 -100", "10 10")
        "set a form circle\nset a rigid.bounce 1\nset a rigid.velocity 0 4000\nstep 5\n"
        "expect a enters == 1\nexpect a exits == 1\nexpect a rigid.velocity.y == -4000 within 1\n"
        "expect a first == 628318 within 100\n");
}

Test(physics, a_pyramid_stands_and_sleeps_and_a_blow_wakes_it_whole) {
    play_bodies(
        FLOOR "do pyramid 12\nstep 300\nexpect Thing[78] pos == 0 -276 within 1\n"
        "expect Thing[78] rigid.asleep == true\nexpect Thing[78] exits == 0\n"
        THING("ball", "-300 -14", "20 20") "set ball rigid.velocity 2000 0\nstep 3\n"
        "expect Thing[78] rigid.asleep == true\nstep 5\nexpect Thing[78] rigid.asleep == false\n");
}

Test(physics, a_sleeper_wakes_at_every_change_of_it_or_of_what_holds_it) {
    for (const char *const *change = WORDS(
             "delete under", "set under enabled false", "set under is_body false", "set under pos 90 -10",
             "set under scale 20 10", "set under rigid.sensor true", "set under rigid.velocity 900 0",
             "do kick under 400000 0", "set floor pos 0 40", "delete floor", "set over rigid.velocity 900 0");
         *change; change++)
        play_bodies(format(FLOOR THING("under", "0 -10", "20 20") THING("over", "0 -30", "20 20")
                           "step 60\nexpect over rigid.asleep == true\n%s\nstep 30\nexpect over pos.y > -22\n",
                           *change));
}

Test(physics, a_sleeper_wakes_for_other_gravity_and_what_stays_awake_never_sleeps) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") THING("b", "50 -10", "20 20")
        "set b rigid.stays_awake true\nstep 60\nexpect a rigid.asleep == true\nexpect b rigid.asleep == false\n"
        "set scene gravity 0 -900\nstep 30\nexpect a pos.y < -100\n");
}

Test(physics, nothing_passes_through_a_thin_wall_nor_a_bullet_through_a_sleeping_body) {
    const char *script = WEIGHTLESS FIXED("wall", "0 0", "1 900") THING("sheet", "2000 0", "2 300")
                         "set sheet rigid.mass 1e12\n";
    for (int i = 0; i < 24; i++) {
        const bool bullet = i % 2;
        script = format("%sstep 32\n" THING("shot", "%d 0", "2 2") "set shot form %s\nset shot rigid.bullet %s\n"
                        "set shot rigid.velocity %d %d\nstep 12\nexpect shot enters > 0\nexpect shot pos.x < %d\ndelete shot\n",
                        script, bullet * 2000 - 400 - 7 * i, i % 4 < 2 ? "box" : "circle", bullet ? "true" : "false",
                        3000 + 2000 * i, 40 * i, bullet * 2000);
    }
    play_bodies(script);
}

Test(physics, what_a_blow_sends_off_in_mid_step_stops_at_a_wall_that_was_out_of_its_reach) {
    play_bodies(
        WEIGHTLESS FIXED("wall", "40 0", "1 900") THING("pea", "0 0", "4 4") THING("club", "-12 0", "20 20")
        "step 60\nset club rigid.velocity 4000 0\nstep\nexpect pea pos.x < 40\nexpect pea pos.x > 30\n");
}

Test(physics, a_one_way_body_stops_only_what_comes_from_above) {
    play_bodies(
        FIXED("ledge", "0 5", "100 10") THING("a", "0 40", "20 20")
        "set ledge rigid.one_way true\nset a rigid.velocity 0 -400\nstep 90\nexpect a pos == 0 -10 within 0.2\n"
        "set a rigid.drop true\nstep 30\nexpect a pos.y > 50\n");
}

Test(physics, a_pause_changes_nothing_of_what_follows) {
    const char *game = game_with("bodies"), *start = FLOOR THING("sleeper", "-90 -10", "20 20")
                           "do heap 30\nstep 50\ndo kick Thing[3] 9000 0\n";
    const json_t *plain = dump_at(play_quietly(game, format("%sstep 20\ndump\n", start)), 0);
    const json_t *paused = dump_at(play_quietly(game, format("%sdo pause 1\nstep 9\ndo pause 0\nstep 20\ndump\n", start)), 0);
    assert_json(dump_object(paused, "sleeper"), "fields.rigid.asleep", "true");
    for (int i = 0; i < dump_count(plain, NULL); i++)
        assert_json(paused, format("objects.%d.pos", i), dump_show(dump_get(plain, format("objects.%d.pos", i))));
}

Test(physics, a_new_scene_starts_with_no_contacts) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") "step 5\nexpect system:gr.physics touches.count == 1\n"
        "scene pit\nstep 2\nexpect system:gr.physics touches.count == 0\n");
}

Test(physics, a_wrong_number_is_logged_once_and_the_other_bodies_go_on) {
    static const char *const cases[][2] = {
        {"set a rigid.velocity.x nan", "the Thing \"a\" is no body while its velocity"},
        {"set a rigid.spin 1e30", "the Thing \"a\" is no body while its velocity"},
        {"set a pos.x 1e30", "the Thing \"a\" is no body while its position"},
        {"set a scale 1e-3 5", "the Thing \"a\" is no body while its collider is under 0.1 pixels"},
        {"set a rigid.density -1", "the Thing \"a\" is no body while its density"},
        {"set a rigid.friction nan", "the Thing \"a\" is no body while its friction"},
        {"set a rigid.density 0", "stays fixed, since its mass is zero"},
        {"set a scale 0 0", "stays fixed, since its mass is zero"},
        {"set a form wedge\nset a scale 0 20\nset a is_body false", "gr_set_shape: "},
        {"set a force.x nan", "a force or an impulse has a number that is NaN"},
        {"set scene gravity.x nan", "gr_set_gravity is given a number that is NaN"},
        {"do substeps 17", "gr_set_substeps takes from 1 to 16"},
        {"do simulate a", "gr_simulate works only in an object's update"},
        {"join HINGE a a 0 0", "gr_joint_create makes no joint, since its `b` is null, or the same"},
        {"join NONE floor a 0 0", "its kind is no gr_joint_kind"},
        {"join SPRING floor a 0 0\nset gr.joint hertz nan", "does not hold while it has a number that is NaN"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        child *run = play_well(game_with("bodies"), format(FLOOR THING("a", "0 -10", "20 20") THING("b", "50 -50", "20 20")
            "step\n%s\nstep 60\nexpect b pos == 50 -10 within 0.1\nexpect game fault == null\n", cases[i][0]));
        assert_logged(run, cases[i][1]);
        assert_lines(run->err, 1, "");
    }
}

Test(physics, what_spins_or_has_begun_to_fall_does_not_sleep) {
    play_bodies(
        "set scene gravity 0 100\n"
        FLOOR THING("under", "0 -10", "20 20") THING("over", "0 -30", "20 20") THING("ghost", "99 -99", "20 20")
        "set ghost rigid.sensor true\nset ghost rigid.gravity_scale 0\nset ghost rigid.spin 5\n"
        "set under rigid.friction 0\nstep 60\nexpect over rigid.asleep == true\nset under rigid.velocity 900 0\n"
        "step 120\nexpect over pos.y == -10 within 0.2\nexpect ghost rigid.spin == 5\n");
}

Test(physics, a_slow_spin_is_not_lost_in_a_great_angle) {
    play_bodies(
        WEIGHTLESS THING("a", "0 0", "90 90") "set a angle 62831.853\nset a rigid.spin 0.1\nstep 61\n"
        "expect a angle == 0.1 within 0.01\n");
}

Test(physics, a_ball_that_rattles_in_a_gap_stays_in_it) {
    play_bodies(
        WEIGHTLESS FIXED("left", "-10 0", "4 900") FIXED("right", "10 0", "4 900") THING("a", "0 0", "10 10")
        "set a form circle\nset a rigid.bounce 1\nset a rigid.velocity 9000 0\nstep 9\nexpect a pos.x == 0 within 3.5\n");
}

Test(physics, a_bad_number_in_the_systems_lists_harms_nothing) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") "step 9\nset system:gr.physics touches[0].impulses[0].x 3e38\n"
        "do kick a 1 0\nset system:gr.physics pushes[0].push.x nan\nstep 9\nexpect a pos == 0 -10 within 0.1\n");
}

Test(physics, a_force_that_waits_for_a_step_waits_through_a_pause) {
    play_bodies(
        WEIGHTLESS THING("a", "0 0", "10 10") "step\ndo kick a 6000 0\n"
        "set system:gr.physics pushes[0].is_force true\ndo pause 1\nstep 9\ndo pause 0\nstep 9\n"
        "expect a rigid.velocity == 1 0 within 0.001\n");
}
// clang-format on

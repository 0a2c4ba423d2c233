// The joints of the bundled service gr.physics.
#include "physics_kit.h"

// clang-format off
#define BOB(at) THING("bob", at, "10 10")

Test(physics_joint, a_hinge_swings_and_keeps_its_limits_and_its_motor_turns_it) {
    play_bodies(
        THING("arm", "150 0", "100 10") "join HINGE world arm 100 0\nstep 60 until arm angle > 1.5\n"
        "expect arm pos == 100 50 within 4\nset gr.joint low -0.1\nset gr.joint high 0.5\n"
        "set arm rigid.spin_damping 20\nstep 200\nexpect gr.joint travel == 0.5 within 0.04\n"
        "expect gr.joint force == 900000 within 1000\nexpect arm rigid.asleep == true\n"
        "set gr.joint high -0.1\nset gr.joint motor_speed -2\nset gr.joint motor_force 1e9\n"
        "step 10\nexpect arm rigid.spin == -2 within 0.001\n");
}

Test(physics_joint, a_distance_holds_both_ways_and_a_rope_one) {
    play_bodies(
        BOB("0 100") "join DISTANCE world bob 0 0\nset scene gravity 0 -900\nstep 30\n"
        "expect bob pos == 0 100 within 0.1\nset gr.joint kind GR_JOINT_ROPE\nstep 20\nexpect bob pos.y < 60\n"
        "step 60\nexpect bob pos == 0 -100 within 0.3\nexpect gr.joint force == 90000 within 1\n"
        "set gr.joint length 150\nstep 60\nexpect bob pos == 0 -150 within 0.3\n");
}

Test(physics_joint, a_spring_sags_by_its_frequency_and_stops_at_its_limit) {
    play_bodies(
        BOB("0 100") "join SPRING world bob 0 0\nset gr.joint hertz 1\nset gr.joint damping 1\nstep 200\n"
        "expect bob pos.y == 122.8 within 0.3\n"
        "set gr.joint high 110\nstep 60\nexpect bob pos.y == 110 within 0.3\n");
}

Test(physics_joint, a_weld_holds_the_angle_and_with_hertz_bends) {
    play_bodies(
        FIXED("post", "0 0", "10 10") THING("arm", "25 0", "50 10") "join WELD post arm 0 0\nstep 60\n"
        "expect arm pos == 25 0 within 0.1\nexpect gr.joint torque == 11250000 within 10000\n"
        "set gr.joint hertz 3\nset gr.joint damping 1\nstep 60\nexpect arm angle > 0.1\n");
}

Test(physics_joint, a_slider_keeps_to_its_axis_and_limits_and_has_a_motor) {
    play_bodies(
        BOB("5 5") "join SLIDER world bob 5 5\nset gr.joint motor_speed 60\nset gr.joint motor_force 1e6\n"
        "set gr.joint high 100\nstep 60\nexpect bob pos == 65 5 within 0.1\n"
        "step 60\nexpect gr.joint travel == 100 within 0.3\nexpect bob angle == 0 within 0.001\n");
}

Test(physics_joint, a_cart_drives_on_its_wheels) {
    play_bodies(
        FLOOR THING("cart", "0 -25", "80 10") THING("back", "-30 -10", "20 20") THING("front", "30 -10", "20 20")
        "set back form circle\nset front form circle\njoin WHEEL cart back -30 -10\njoin WHEEL cart front 30 -10\n"
        "set gr.joint[0] motor_speed 10\nset gr.joint[0] motor_force 1e7\nstep 120\n"
        "expect cart rigid.velocity == 100 0 within 2\nexpect front rigid.spin == 10 within 0.3\n"
        "expect gr.joint[1] travel > 1\nexpect gr.joint[1] travel < 5\n");
}

Test(physics_joint, a_mouse_joint_drags_a_sleeper_to_its_target_within_its_force) {
    play_bodies(
        FLOOR BOB("0 -5") "join MOUSE world bob 0 -5\nstep 60\nexpect bob rigid.asleep == true\n"
        "set gr.joint target 200 -100\nstep 90\nexpect bob pos == 200 -100 within 2\n"
        "set gr.joint motor_force 45000\nstep 90\nexpect bob pos.y == -5 within 3\n");
}

Test(physics_joint, a_joint_breaks_above_its_force_or_torque_and_says_so_once) {
    play_bodies(
        BOB("0 100") "join ROPE world bob 0 0\nset gr.joint break_force 100000\nstep 30\n"
        "expect scene broken == 0\nset bob rigid.density 2\nstep 30\n"
        "expect scene broken == 1\nexpect scene broken_from == bob\nexpect count gr.joint == 0\nexpect bob pos.y > 150\n"
        THING("arm", "25 0", "50 10") "join WELD world arm 0 0\nset gr.joint break_torque 1e7\nstep 9\n"
        "expect scene broken == 2\n");
}

Test(physics_joint, a_joint_ends_with_either_body_and_what_slept_on_it_falls) {
    play_bodies(
        FIXED("hook", "0 0", "10 10") BOB("0 100") THING("last", "0 200", "10 10")
        "join ROPE hook bob 0 0\njoin ROPE bob last 0 100\nstep 60\nexpect last rigid.asleep == true\n"
        "delete last\nexpect count gr.joint == 1\nstep 60\nexpect bob rigid.asleep == true\n"
        "delete hook\nstep\nexpect count gr.joint == 0\nstep 20\nexpect bob pos.y > 140\n"
        "set bob rigid.velocity 0 0\nset bob pos 0 100\njoin ROPE world bob 0 0\nstep 60\nexpect bob rigid.asleep == true\n"
        "delete gr.joint\nstep 20\nexpect bob pos.y > 140\n");
}

Test(physics_joint, joined_bodies_pass_through_each_other_unless_they_collide) {
    play_bodies(
        FIXED("shelf", "0 20", "100 10") BOB("0 0") "join ROPE shelf bob 0 0\nset gr.joint length 100\n"
        "set gr.joint collide true\nstep 60\nexpect bob pos.y == 10 within 0.2\n"
        "set gr.joint collide false\nstep 60\nexpect bob pos.y == 100 within 0.3\n");
}

Test(physics_joint, substeps_stiffen_a_bridge_and_leave_forces_as_they_are) {
    play_bodies(
        "do bridge 12\n" THING("load", "120 90", "30 20")
        "set load rigid.density 10\nset load rigid.damping 3\nstep 200\nexpect load pos.y > 125\n"
        "do substeps 8\ndo kick load 1 0\nstep 200\nexpect load pos.y < 115\n"
        BOB("900 100") "join ROPE world bob 900 0\nstep 9\nexpect gr.joint[13] force == 90000 within 1\n");
}

Test(physics_joint, one_that_a_script_creates_holds_where_it_stands) {
    play_bodies(
        BOB("100 50") "create gr.joint 100 0\nset gr.joint b bob\nset bob rigid.velocity 50 0\nstep 600\n"
        "expect gr.joint pos == 100 0 within 0.3\nexpect bob pos == 100 50 within 15\n");
}

Test(physics_joint, one_hangs_from_an_object_that_is_no_body_and_follows_it) {
    play_bodies(
        THING("hook", "0 0", "10 10") BOB("0 100") "set hook is_body false\njoin ROPE hook bob 0 0\nstep 60\n"
        "expect bob rigid.asleep == true\nset hook pace 0 -60\nstep 60\nexpect bob pos == 0 40 within 1.5\n");
}

Test(physics_joint, the_body_that_one_lets_go_of_wakes_and_joined_bodies_have_no_contact) {
    play_bodies(
        FIXED("hook", "0 0", "10 10") BOB("0 5") THING("other", "50 0", "10 10") "set other rigid.fixed true\n"
        "join HINGE hook bob 0 0\nstep 60\nexpect bob enters == 0\nexpect bob rigid.asleep == true\n"
        "set gr.joint b other\nset hook enabled false\nstep 30\nexpect bob pos.y > 100\n"
        "set other rigid.fixed false\ndelete gr.joint\njoin ROPE world other 50 -50\nstep 60\nexpect other rigid.asleep == true\n"
        "set gr.joint b bob\nstep 30\nexpect other pos.y > 100\n");
}

Test(physics_joint, a_slow_motor_goes_on_and_a_weld_outlasts_the_wrapping_of_its_angles) {
    play_bodies(
        WEIGHTLESS BOB("0 0") THING("a", "100 0", "20 20") THING("b", "100 0", "30 30")
        "join HINGE world bob 0 0\nset gr.joint motor_speed 0.06\nset gr.joint motor_force 1e6\n"
        "set b angle 1\njoin WELD a b 100 0\nset a rigid.spin 30\nset b rigid.spin 30\nstep 600\n"
        "expect bob angle == 0.6 within 0.001\nexpect a rigid.spin == 30 within 0.01\nexpect gr.joint[1] torque < 1000\n");
}
// clang-format on

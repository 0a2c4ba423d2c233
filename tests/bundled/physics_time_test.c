// Rigid bodies in groups with a scale of time. Things are in group 1, and walkers in 2.
#include "physics_kit.h"

// clang-format off
#define OTHER(name, at, size) "create Thing " at " name " name " group 3 scale " size "\n"

static const json_t *after(const char *start, double scale, int frames) {
    return dump_at(play_bodies(format("do scale 1 %g\ndo scale 2 %g\n%sstep %d\ndump\n", scale, scale, start, frames)), 0);
}

// `frames` are of the bodies' own time. A shorter step has a smaller error, which `slack` allows for.
static void assert_same_path(const char *start, int frames, const char *path, double slack) {
    static const double scales[] = {0.5, 0.05, 1.5, 6};
    const double usual = dump_number(dump_object(after(start, 1, frames), "a"), path);
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        const json_t *a = dump_object(after(start, scales[i], (int)lround(frames / scales[i])), "a");
        cr_assert(fabs(dump_number(a, path) - usual) <= slack, "%s is %g at %g, and %g at 1", path, dump_number(a, path), scales[i], usual);
    }
}

Test(physics_time, a_throw_takes_the_same_path_and_its_velocity_is_in_its_own_time) {
    const char *start = THING("a", "0 0", "10 10") "set a rigid.velocity 200 -300\nset a rigid.spin 3\n";
    assert_same_path(start, 60, "pos.0", 0.05);
    assert_same_path(start, 60, "pos.1", 7.5);
    assert_same_path(start, 60, "angle", 0.001);
    assert_same_path(start, 60, "fields.rigid.velocity.1", 0.1);
}

Test(physics_time, forces_kicks_and_damping_follow) {
    const char *start = WEIGHTLESS THING("a", "0 0", "10 10") "set a force 20000 0\nset a torque 5000\n"
                        "set a rigid.damping 1\nset a rigid.spin_damping 1\ndo kick a 0 30000\n";
    assert_same_path(start, 60, "fields.rigid.velocity.0", 1);
    assert_same_path(start, 60, "fields.rigid.velocity.1", 1);
    assert_same_path(start, 60, "fields.rigid.spin", 0.02);
}

Test(physics_time, a_force_that_bears_a_body_up_does_so_at_every_scale) {
    assert_same_path(THING("a", "0 0", "10 10") "set a force 0 -90000\n", 60, "pos.1", 0.01);
}

Test(physics_time, friction_a_bounce_and_the_speed_of_a_contact_follow) {
    assert_same_path(FLOOR THING("a", "0 -10", "20 20") "set a rigid.velocity.x 300\n", 60, "pos.0", 3);
    const char *ball = WEIGHTLESS FLOOR THING("a", "0 -50", "20 20") "set a rigid.bounce 0.5\nset a rigid.velocity.y 100\n";
    assert_same_path(ball, 60, "fields.rigid.velocity.1", 0.1);
    assert_same_path(ball, 60, "fields.speed", 0.1);
    assert_same_path(ball, 60, "fields.first", 10);
}

Test(physics_time, motors_and_springs_follow) {
    const char *motor = WEIGHTLESS THING("a", "0 0", "40 10") "join HINGE world a 0 0\nset gr.joint motor_speed 2\nset gr.joint motor_force 1e5\n";
    assert_same_path(motor, 30, "fields.rigid.spin", 0.01);
    assert_same_path(motor, 120, "angle", 0.03);
    assert_same_path(THING("a", "0 100", "10 10") "join SPRING world a 0 0\nset gr.joint hertz 1\nset gr.joint damping 1\n", 18, "pos.1", 0.5);
    assert_same_path(WEIGHTLESS THING("a", "5 5", "10 10") "join MOUSE world a 5 5\nset gr.joint target 1e6 5\n", 6, "fields.rigid.velocity.0", 1);
}

Test(physics_time, a_moved_body_carries_its_load_in_its_own_time) {
    assert_same_path(THING("lift", "0 5", "200 10") THING("a", "0 -10", "20 20") "set lift rigid.moved true\nset lift rigid.velocity 30 -60\n", 60, "pos.1", 0.3);
}

Test(physics_time, a_slow_character_pushes_at_its_own_pace) {
    const json_t *end = after(FLOOR THING("a", "20 -10", "20 20") "create Walker 0 -15 scale 20 30\nset Walker pace 60\n", 0.05, 2400);
    assert_near(dump_object(end, "a"), "pos.0", 137.6, 1); // Getting up to speed costs it 2.4.
    assert_near(dump_object(end, "a"), "fields.rigid.velocity.0", 60, 0.5);
}

Test(physics_time, a_body_sleeps_after_half_a_second_of_its_own) {
    play_bodies(FLOOR THING("a", "0 -10", "20 20") "do scale 1 0.25\nstep 115\nexpect a rigid.asleep == false\nstep 15\nexpect a rigid.asleep == true\n");
}

Test(physics_time, a_stop_changes_nothing_of_what_follows) {
    const char *start = FLOOR THING("sleeper", "-90 -10", "20 20") "do heap 30\ndo bridge 8\ncreate Walker 190 -15 scale 20 30\nset Walker pace -40\n"
                        "create Thing name tray owner Thing[9] scale 30 4\ndo attach tray 0 -20\n";
    for (int frame = 10; frame < 90; frame += 13) {
        const char *before = format("%sstep %d\ndo kick Thing[3] 9000 0\n", start, frame);
        const json_t *plain = dump_at(play_bodies(format("%sstep 40\ndump\n", before)), 0);
        const json_t *stopped = dump_at(play_bodies(format("%sdo scale 1 0\ndo scale 2 0\nstep 9\ndo scale 1 1\ndo scale 2 1\nstep 40\ndump\n", before)), 0);
        for (int i = 0; i < dump_count(plain, NULL); i++) {
            const bool is_thing = !strcmp(dump_text(plain, format("objects.%d.type", i)), "Thing");
            for (const char *const *part = is_thing ? WORDS("pos", "fields.enters", "fields.first") : WORDS("pos"); *part; part++)
                assert_json(stopped, format("objects.%d.%s", i, *part), dump_show(dump_get(plain, format("objects.%d.%s", i, *part))));
        }
    }
}

Test(physics_time, a_stopped_body_hangs_in_the_air_and_holds_others_up) {
    play_bodies(
        OTHER("shelf", "0 10", "100 20") THING("a", "0 -50", "20 20") "set shelf rigid.velocity 70 0\ndo scale 3 0\nstep 90\n"
        "expect shelf pos == 0 10\nexpect shelf rigid.velocity == 70 0\nexpect a pos == 0 -10 within 0.2\nexpect a rigid.asleep == true\n"
        "do scale 3 1\nstep 30\nexpect a pos.y > 90\n");
}

Test(physics_time, a_stopped_body_loses_its_contact_when_it_is_taken_away) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") "step 5\ndo scale 1 0\nstep 5\nexpect a contacts == 1\nexpect a rigid.floor == floor\n"
        "do teleport a 0 -100\nstep\nexpect a contacts == 0\n");
}

Test(physics_time, a_stopped_sleeper_wakes_for_what_is_put_into_it) {
    play_bodies(
        FLOOR THING("a", "0 -10", "20 20") "step 60\nexpect a rigid.asleep == true\ndo scale 1 0\nstep\n"
        FIXED("post", "15 -10", "20 20") "step 2\nexpect a pos.x == 0 within 0.01\ndo scale 1 1\nstep 30\nexpect a pos.x < -4.5\n");
}

Test(physics_time, a_blow_between_two_scales_keeps_the_energy) {
    const json_t *end = dump_at(play_bodies(
        WEIGHTLESS THING("a", "0 0", "20 20") OTHER("b", "50 0", "20 20") "set a rigid.velocity.x 100\nset a rigid.bounce 1\n"
        "do scale 3 0.5\nstep 40\ndump\n"), 0);
    assert_near(dump_object(end, "a"), "fields.rigid.velocity.0", -60, 0.1);
    assert_near(dump_object(end, "b"), "fields.rigid.velocity.0", 80, 0.1);
}

Test(physics_time, a_slow_rope_bears_the_usual_weight_of_a_faster_load) {
    play_bodies(
        OTHER("tray", "0 100", "100 10") "set tray rigid.upright true\njoin ROPE world tray 0 0\n" THING("a", "0 85", "20 20")
        "set a rigid.stays_awake true\nstep 60\ndo scale 3 0.1\nstep 120\nexpect gr.joint force == 1260000 within 1000\n"
        "step\nexpect a impulse == 6000 within 10\n");
}

Test(physics_time, a_slow_body_that_lands_on_a_faster_one_stays_on_top) {
    for (int slowness = 4; slowness <= 64; slowness *= 3)
        play_bodies(format(FLOOR THING("a", "0 -10", "20 20") OTHER("b", "2 -200", "20 20") "do scale 3 %g\nstep %d\n"
                           "expect b pos.y == -30 within 0.5\n", 1.0 / slowness, 60 * slowness));
}

Test(physics_time, a_stack_of_two_scales_stands_while_they_change) {
    const char *script = FLOOR;
    for (int i = 0; i < 6; i++)
        script = format("%screate Thing 0 %d name box%d group %d scale 20 20\nset box%d rigid.stays_awake true\n", script, -10 - 20 * i, i, i % 2 ? 3 : 1, i);
    script = format("%sstep 60\n", script);
    for (const char *const *change = WORDS("3 0.1", "1 0.1", "3 1", "1 4", "3 0", "1 1", "3 0.01", "3 16", "3 1"); *change; change++)
        script = format("%sdo scale %s\nstep 40\nexpect box5 pos == 0 -110 within 2\n", script, *change);
    play_bodies(format("%sexpect box5 wildest < 120\n", script));
}

Test(physics_time, a_joint_bears_the_same_force_at_every_scale) {
    const char *script = "do bridge 6\n" THING("a", "60 89", "20 20") "set a rigid.stays_awake true\nstep 300\n";
    const double force = dump_number(dump_object(dump_at(play_bodies(format("%sdump\n", script)), 0), "gr.joint"), "fields.force");
    script = format("%sset gr.joint[0] break_force %g\n", script, 1.25 * force);
    for (const char *const *scale = WORDS("0.05", "1", "0", "3", "0.5", "1"); *scale; scale++)
        script = format("%sdo scale 1 %s\nstep 20\nexpect gr.joint[0] force == %g within %g\n", script, *scale, force, force / 4);
    play_bodies(format("%sexpect scene broken == 0\n", script));
}

Test(physics_time, a_save_in_slow_motion_plays_on_alike) {
    const char *game = game_with("bodies");
    child *first = play_quietly(game, FLOOR "do heap 20\nstep 20\ndo scale 1 0.3\nstep 30\nsave a.save\nstep 60\ndump\n");
    assert_same_hash(dump_at(first, 0), dump_at(play_quietly(game, "load a.save\nstep 60\ndump\n"), 0));
}
// clang-format on

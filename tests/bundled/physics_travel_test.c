// A heap of every form and joint tumbles into a bowl of tiles, and falls asleep there. However the
// run is broken off, it comes to the same state.
#include "physics_kit.h"

static void build(const char *game, const char *flag) {
    game_compile(game, "bodies", .files = WORDS((SOURCE_DIR "/tests/plugins/bodies.c")),
                 .flags = WORDS(flag));
}

static const char *hash_of(const child *run) { return dump_text(dump_at(run, -1), "hash"); }

static const char *bowl(void) { return tile_rows_write(game_with("bodies"), BOWL); }

static const char *unbroken(const char *game) {
    return hash_of(play_quietly(game, HEAP "step 400\ndump\n"));
}

Test(physics_travel, a_save_of_any_frame_goes_on_alike_in_another_process) {
    const char *game = bowl(), *script = HEAP;
    for (int i = 1; i <= 9; i++) script = format("%sstep 40\nsave %d.save\n", script, i);
    const char *hash = hash_of(play_quietly(game, format("%sstep 40\ndump\n", script)));
    assert_text(hash, unbroken(game));
    for (int i = 1; i <= 9; i += 2)
        assert_text(
            hash_of(play_quietly(game, format("load %d.save\nstep %d\ndump\n", i, 400 - 40 * i))),
            hash);
}

Test(physics_travel, rewinding_again_and_again_changes_nothing) {
    const char *game = bowl(), *script = HEAP;
    for (int i = 0; i < 40; i++)
        script = format("%sstep %d\nrewind %d\n", script, 11 + i % 8, 1 + i % 8);
    assert_text(hash_of(play_quietly(game, format("%sdump\n", script))), unbroken(game));
}

Test(physics_travel, a_recording_replays_under_release) {
    const char *game = bowl(),
               *hash = hash_of(play_quietly(game, "record a.rec\n" HEAP "step 200\ndump\n"));
    assert_text(hash_of(play_quietly(game, "replay a.rec\ndump\n", "--release")), hash);
}

Test(physics_travel, a_fault_and_a_reload_with_other_fields_in_mid_tumble_change_nothing) {
    const char *game = tile_rows_write(game_new(), BOWL),
               *start = HEAP "set Thing[0] crash_at 50\n";
    build(game, "-DRESHAPED");
    const char *hash = hash_of(play_quietly(game, format("%sstep 200\ndump\n", start)));
    build(game, "-DPLAIN");
    child *live = live_start(game);
    live_send(live, "%sstep 200", start);
    const json_t *paused = live_dump(live);
    assert_json(paused, "fault.kind", "\"abort\"");
    build(game, "-DRESHAPED");
    live_send(live, "reload\nstep %lld", 200 - dump_integer(paused, "frame"));
    assert_text(dump_text(live_dump(live), "hash"), hash);
    ended_well(child_wait(live));
}

Test(physics_travel, the_heap_stays_in_the_bowl_and_each_enter_has_its_exit) {
    const json_t *end = dump_at(play_quietly(bowl(), HEAP "step 400\ndump\n"), 0);
    long long enters = 0;
    for (int i = 0; i < dump_count(end, NULL); i++) {
        const json_t *o = dump_get(end, format("objects.%d", i));
        if (strcmp(dump_text(o, "type"), "Thing") != 0) continue;
        enters += dump_integer(o, "fields.enters");
        cr_assert_eq(dump_integer(o, "fields.enters") - dump_integer(o, "fields.exits"),
                     dump_integer(o, "contacts"));
        if (ABS(dump_number(o, "pos.0") - 80) < 80) cr_assert_lt(dump_number(o, "pos.1"), 96);
    }
    cr_assert_gt(enters, 500);
}

Test(physics_travel, a_body_that_a_script_puts_to_sleep_goes_on_alike_after_a_load) {
    const char *game = bowl(), *start = "do map a.tmx\n" THING(
                                   "a", "80 91", "10 10") "step 5\nset a rigid.asleep true\n";
    assert_text(
        hash_of(play_quietly(game, format("%sstep 9\ndump\n", start))),
        hash_of(play_quietly(game, format("%ssave a.save\nload a.save\nstep 9\ndump\n", start))));
}

// Angles, shapes and attachments, in tests/plugins/windmill.c. However a run is broken off, it
// comes to the same state.
#include "support/travel.h"

#define SEED "--seed", "1"

static json_t *end_of(const char *game, const char *script) {
    child *run = play_well(game, format("%sdump\n", script), SEED);
    assert_text(run->err, "");
    return dump_at(run, 0);
}

static void build(const char *game, const char *flag) {
    game_compile(game, "windmill", .files = WORDS((SOURCE_DIR "/tests/plugins/windmill.c")),
                 .flags = WORDS(flag));
}

Test(pose_travel, a_save_of_any_frame_goes_on_alike_in_another_process) {
    const char *game = game_with("windmill"), *script = "";
    for (int i = 1; i <= 6; i++) script = format("%sstep 25\nsave %d.save\n", script, i);
    const json_t *end = end_of(game, script);
    const char *all = keep(json_dumps(end, 0));
    for (const char *const *part = WORDS("angle", "circle", "capsule", "polygon", "attachment");
         *part; part++)
        cr_assert_not_null(strstr(all, *part), "the game has no %s", *part);
    for (int i = 1; i < 6; i++)
        assert_same_hash(end_of(game, format("load %d.save\nstep %d\n", i, 150 - 25 * i)), end);
}

Test(pose_travel, a_load_or_a_rewind_gives_the_hash_that_the_frame_had) {
    const char *script = "";
    for (int i = 0; i < 60; i++)
        script = format("%sstep 2\nprint game hash\nsave a.save\nstep\n%s\nprint game hash\n",
                        script, i % 2 ? "load a.save" : "rewind 1");
    const char *const *hashes = lines_of(play_well(game_with("windmill"), script, SEED)->out);
    for (int i = 0; i < 2 * 60; i += 2) assert_text(hashes[i + 1], hashes[i]);
}

Test(pose_travel, a_save_without_poses_clears_those_of_the_game) {
    const char *game = game_with("windmill");
    assert_same_hash(end_of(game, "step 2\nsave a.save\nstep 50\nload a.save\nstep 50\n"),
                     end_of(game, "step 52\n"));
}

Test(pose_travel, rewinding_again_and_again_changes_nothing) {
    const char *game = game_with("windmill"), *script = "step 90\nrewind 90\n";
    for (int i = 0; i < 30; i++)
        script = format("%sstep %d\nrewind %d\n", script, 6 + i % 8, 1 + i % 8);
    assert_same_hash(end_of(game, script), end_of(game, "step 150\n"));
}

Test(pose_travel, a_recording_replays_under_release) {
    const char *game = game_with("windmill");
    const json_t *end = end_of(game, "record a.rec\nstep 150\n");
    assert_same_hash(dump_at(play_well(game, "replay a.rec\ndump\n", "--release"), 0), end);
}

Test(pose_travel, a_fault_and_a_reload_with_other_fields_change_nothing) {
    const char *game = game_new(), *other_fields = "-DEXTRA(F)=F(f64,more,1)";
    build(game, "-DCRASH_AT=70");
    const json_t *before = end_of(game, "step 69\n");
    child *live = live_start(game, SEED);
    const json_t *paused = live_step(live, 150);
    assert_json(paused, "fault.kind", "\"abort\"");
    assert_same_hash(paused, before);
    build(game, other_fields);
    live_reload(live);
    assert_same_hash(live_step(live, 150 - 69), end_of(game, "step 150\n"));
    ended_well(child_wait(live));
}

// --resume
#include "support/travel.h"

#include <signal.h>

static child *start(const char *game, const char *data) {
    child *live = live_start(game, "--data", data);
    live_send(live, "press D");
    return live;
}

Test(resume, it_starts_where_the_last_run_stopped) {
    const char *game = game_with("walker"), *data = folder_new();
    child *first = play_well(game, "press D\nstep 50\ndump\n", "--data", data);
    child *second = play_well(game, "dump\n", "--data", data, "--resume");
    assert_same_hash(dump_at(second, 0), dump_at(first, 0));
    assert_not_logged(play_well(game, "step\n", "--data", data), "--resume");
}

Test(resume, with_nothing_to_resume_the_game_starts_and_says_so) {
    child *run = play_well(game_with("walker"), "dump\n", "--data", folder_new(), "--resume");
    assert_json(dump_at(run, 0), "frame", "0");
    assert_logged(run, "no run to resume");
}

Test(resume, a_kill_of_everything_loses_at_most_two_seconds_and_the_next_start_says_so) {
    const char *game = game_with("walker");
    for (int whole_group = 0; whole_group < 2; whole_group++) {
        const char *data = folder_new();
        child *live = start(game, data);
        for (int i = 0; i < 14; i++) live_step(live, 50);
        kill(whole_group ? -live->pid : live->pid, SIGKILL);
        child_wait(live);
        assert_logged(play_well(game, "step 3\n", "--data", data), "--resume");

        json_t *resumed = dump_at(play_well(game, "dump\n", "--data", data, "--resume"), 0);
        const long long frame = dump_integer(resumed, "frame");
        cr_assert(frame >= 700 - 120, "it resumed at frame %lld", frame);
        assert_same_hash(resumed, live_step(start(game, folder_new()), (int)frame));
    }
}

Test(resume, a_game_that_has_quit_plays_on) {
    const char *game = game_with("walker"), *data = folder_new();
    play_well(game, "step 5\n" TAP("Escape") "expect game quit == true\n", "--data", data);
    play_well(game, "step 9\nexpect game frame > 12\n", "--data", data, "--resume");
}

Test(resume, a_save_that_is_damaged_is_named_and_kept) {
    const char *game = game_with("walker"), *data = folder_new();
    file_write(game, "game.json", "{\"id\": \"walk\"}");
    const char *save = file_write(data, "resume/walk/stopped.save", "GRAFTSAV");
    child *run = game_play(game, "step\n", "--data", data, "--resume");
    assert_status(run, 1);
    assert_logged(run, "--resume", "stopped.save");
    assert_text(file_read(save, NULL), "GRAFTSAV");
}

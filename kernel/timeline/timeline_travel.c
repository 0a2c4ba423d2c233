// Going back through history, and forward again.
#include "timeline/timeline_private.h"

unsigned timeline_marks(const timeline *t, int offset) {
    size_t index = t->history.current + (size_t)offset;
    return index < t->history.frames.count ? t->history.frames.at[index].marks : 0;
}

static bool check_travel(timeline *t, problem *why) {
    if (!timeline_status(t).can.history) return fail(why, "there is no history under --release");
    return timeline_check_offline(t, why) &&
           (!timeline_replaying(t) || fail(why, "a replay is running"));
}

bool timeline_rewind(timeline *t, uint64_t frames, problem *why) {
    if (!check_travel(t, why)) return false;
    history *h = &t->history;
    size_t past = history_past(h);
    if (frames > past)
        return fail(why, "cannot go back %llu frames: history reaches back %zu, to frame %llu",
                    (unsigned long long)frames, past,
                    (unsigned long long)(past ? h->frames.at[0].frame : timeline_status(t).frame));
    if (!frames) return true;
    history_rewind(h, past - (size_t)frames, t->session);
    t->input.count = 0;
    t->jumped = true;
    t->revisions++;
    timeline_return_to_live(t);
    session_jumped(t->session);
    timeline_checkpoint(t);
    return true;
}

// The tape is a copy, since history changes as the frame runs.
static bool repeat_frame(timeline *t, float fraction) {
    byte_array copy = {0};
    bytes_assign(&copy, &history_current(&t->history)[1].tape);
    tape_player player = {&(wire){copy.at, copy.count, NULL}, &(playback){t, fraction},
                          playback_run_frame, NULL, playback_apply_or_log};
    bool finished = player_step(&player, &(problem){0});
    array_free(&copy);
    return finished;
}

static void repeat(timeline *t, uint64_t frames, float fraction) {
    timeline_set_user_data(t, &t->past_user_data);
    session_set_mode(t->session, SESSION_REPEATING);
    while (frames && timeline_future(t) && repeat_frame(t, fraction)) frames--;
    session_set_mode(t->session, SESSION_LIVE);
    t->input.count = 0;
    timeline_return_to_live(t);
}

void timeline_repeat(timeline *t, float fraction) { repeat(t, 1, fraction); }

static bool has_new_input(const device_event_array *input) {
    for (size_t i = 0; i < input->count; i++)
        if (input->at[i].kind == DEVICE_KEY || input->at[i].kind == DEVICE_SCENE) return true;
    return false;
}

bool timeline_forward(timeline *t, uint64_t frames, problem *why) {
    if (!check_travel(t, why)) return false;
    if (has_new_input(&t->input)) timeline_branch(t);
    if (frames > timeline_future(t))
        return fail(
            why, "cannot go forward %llu frames: %zu lie ahead, and new input starts a new future",
            (unsigned long long)frames, timeline_future(t));
    if (!frames) return true;
    repeat(t, frames, -1);
    session_jumped(t->session);
    return true;
}

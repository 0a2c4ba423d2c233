// Making recordings, and playing them.
#include "backends/files/store.h"
#include "core/base/text.h"
#include "timeline/manifest.h"
#include "timeline/save.h"
#include "timeline/timeline_private.h"

bool timeline_begin_recording(const timeline *t, byte_array *out, problem *why) {
    if (!timeline_status(t).started) return fail(why, "the game has not started");
    byte_array manifest = {0}, save = {0};
    manifest_list(t->session, t->options.game_folder, &manifest);
    bool saved = save_encode(t->session, NULL, &save, why);
    recording_begin(out, &manifest, &save);
    const byte_array *user = timeline_status(t).user_data;
    tape_append(out, TAPE_USER_DATA, user->at, user->count);
    array_free(&manifest);
    array_free(&save);
    return saved;
}

bool timeline_record(timeline *t, const char *path, problem *why) {
    if (!timeline_check_certain(t, why)) return fail(why, "%s: %s", path, why->text);
    recorder_close(&t->recorder);
    byte_array beginning = {0};
    bool opened =
        (timeline_begin_recording(t, &beginning, why) || fail(why, "%s: %s", path, why->text)) &&
        recorder_open(&t->recorder, path, &beginning, why);
    array_free(&beginning);
    t->jumped = false;
    return opened;
}

void timeline_end_replay(timeline *t) {
    if (!timeline_replaying(t)) return;
    free(t->replay.path);
    array_free(&t->replay.bytes);
    t->replay = (replay){0};
    timeline_return_to_live(t);
}

static void finish_replay(timeline *t) {
    if (t->replay.recording.cut && !t->replay.recording.tape.left)
        log_line("%s: it is cut short, and has been played as far as it goes", t->replay.path);
    timeline_end_replay(t);
}

static bool check_hash(void *context, const uint64_t *hash, problem *why) {
    const timeline *t = ((playback *)context)->timeline;
    if (!t->replay.checked || !hash || *hash == session_hash(t->session, t->replay.with_boxes))
        return true;
    return fail(why, "the replay diverges from the recording at frame %llu",
                (unsigned long long)timeline_status(t).frame);
}

static tape_player player_of(playback *p) {
    return (tape_player){&p->timeline->replay.recording.tape, p, playback_run_frame, check_hash,
                         playback_apply};
}

// Ends the replay if it has failed or has no more frames.
static bool end_if_over(timeline *t, bool played, problem *why) {
    played |= session_fault(t->session) != NULL; // A fault speaks for itself.
    if (!played) {
        char *changes =
            manifest_compare(t->session, t->options.game_folder, t->replay.recording.manifest);
        fail(why, "%s: %s; %s", t->replay.path, why->text, changes);
        free(changes);
    }
    if (!played || !t->replay.recording.tape.left || !session_can_step(t->session))
        finish_replay(t);
    return played;
}

bool timeline_replay(timeline *t, const char *path, bool checked, problem *why) {
    replay opened = {.checked = checked};
    if (!timeline_check_offline(t, why) ||
        !store_read(path, RECORDING_BYTES_MAX, &opened.bytes, why) ||
        !recording_read(opened.bytes.at, opened.bytes.count, &opened.recording, why) ||
        !timeline_apply_save(t, opened.recording.start, &opened.with_boxes, why)) {
        array_free(&opened.bytes);
        return fail(why, "%s: %s", path, why->text);
    }
    timeline_branch(t);
    timeline_end_replay(t);
    opened.path = text_copy(path);
    t->replay = opened;
    t->input.count = 0;
    tape_player player = player_of(&(playback){t, -1});
    return end_if_over(t, player_seek(&player, why), why);
}

bool timeline_replay_frame(timeline *t, float fraction, problem *why) {
    tape_player player = player_of(&(playback){t, fraction});
    return end_if_over(t, player_step(&player, why), why);
}

#include "timeline/driver.h"

#include "timeline/save.h"
#include "timeline/timeline_private.h"

void timeline_attach(timeline *t, const timeline_driver *driver) {
    timeline_branch(t);
    timeline_end_replay(t);
    t->input.count = 0;
    t->driver = driver;
}

// Keys that are held count once they are pressed again, so that none chooses from a menu twice.
static void give_back_devices(timeline *t) {
    for (int pad = 0; pad < GR_PAD_COUNT; pad++)
        if (t->devices.pads >> pad & 1)
            *array_push(&t->input) =
                (device_event){.kind = DEVICE_ADDED, .number = pad, .text = "Controller"};
}

void timeline_detach(timeline *t) {
    if (t->driver) give_back_devices(t);
    t->driver = NULL;
}

void timeline_go_offline(timeline *t) {
    device_event_array waiting = t->input;
    t->input = (device_event_array){0};
    *array_push(&t->input) =
        (device_event){.kind = DEVICE_ENDED, .text = "the state is from a match that is over"};
    give_back_devices(t);
    for (size_t i = 0; i < waiting.count; i++)
        if (waiting.at[i].kind != DEVICE_ADDED) *array_push(&t->input) = waiting.at[i];
    array_free(&waiting);
}

void timeline_return(timeline *t) {
    session_set_user_data(t->session, &t->data.entries);
    session_set_mode(t->session, SESSION_PREVIEW);
    session_jumped(t->session);
    session_set_mode(t->session, SESSION_LIVE);
    t->is_ahead = false;
}

bool timeline_drive(timeline *t, const device_event_array *input, bool repeats) {
    t->input.count = 0;
    for (size_t i = 0; i < input->count; i++) *array_push(&t->input) = input->at[i];
    timeline_set_user_data(t, &t->data.entries);
    t->retracing = true;
    session_set_mode(t->session, repeats ? SESSION_REPEATING : SESSION_LIVE);
    const bool finished = timeline_frame(t, -1);
    session_set_mode(t->session, SESSION_LIVE);
    t->retracing = false;
    t->input.count = 0;
    if (finished) data_folder_keep(&t->data, timeline_status(t).user_data);
    return finished;
}

void timeline_repeat_edit(timeline *t, const char *line) {
    const tape_entry edit = {TAPE_EDIT, {(const void *)line, strlen(line) + 1, NULL}};
    if (timeline_carry_out(t, edit, &(problem){0}) && !t->is_ahead)
        timeline_note(t, TAPE_EDIT, line, edit.contents.left);
}

bool timeline_load_state(timeline *t, wire save, problem *why) {
    timeline_branch(t);
    timeline_end_replay(t);
    const bool loaded = timeline_apply_save(t, save, &(bool){0}, why);
    if (loaded) t->input.count = 0;
    return loaded;
}

// The tape gets the state that the load has made, which has kept the players of the match.
bool timeline_load_slot(timeline *t, const char *slot, problem *why) {
    byte_array file = {0}, made = {0};
    const bool loaded =
        data_folder_read(&t->data, slot, &file, why) &&
        save_load(t->session, (wire){file.at, file.count, NULL}, &t->input, &(bool){0}, why) &&
        save_encode(t->session, NULL, &made, why) &&
        timeline_load_state(t, (wire){made.at, made.count, NULL}, why);
    array_free(&file);
    array_free(&made);
    return loaded;
}

bool timeline_check_offline(const timeline *t, problem *why) {
    return !t->driver || fail(why, "time cannot jump during a match");
}

bool timeline_check_certain(const timeline *t, problem *why) {
    return !t->is_ahead || fail(why, "this frame of the match is not certain yet");
}

// Saving to files and save slots, and loading from them.
#include "backends/files/store.h"
#include "timeline/driver.h"
#include "timeline/input_queue.h"
#include "timeline/save.h"
#include "timeline/timeline_private.h"

static bool encode(const timeline *t, bool for_slot, byte_array *save, problem *why) {
    if (!timeline_status(t).started) return fail(why, "the game has not started");
    return timeline_check_certain(t, why) &&
           save_encode_verified(t->session, &t->input, for_slot, save, why);
}

static bool load(timeline *t, const byte_array *save, problem *why) {
    if (!timeline_apply_save(t, (wire){save->at, save->count, NULL}, &(bool){0}, why)) return false;
    timeline_branch(t);
    timeline_end_replay(t);
    return true;
}

bool timeline_save(timeline *t, const char *path, problem *why) {
    byte_array save = {0};
    bool written =
        encode(t, false, &save, why) && store_write(path, save.at, save.count, true, why);
    array_free(&save);
    return written || fail(why, "%s: %s", path, why->text);
}

bool timeline_save_quickly(timeline *t, const char *path, problem *why) {
    byte_array save = {0};
    bool written = save_encode(t->session, &t->input, &save, why) &&
                   store_write(path, save.at, save.count, false, why);
    array_free(&save);
    return written || fail(why, "%s: %s", path, why->text);
}

bool timeline_load(timeline *t, const char *path, problem *why) {
    byte_array save = {0};
    bool loaded = timeline_check_offline(t, why) && store_read(path, SAVE_BYTES_MAX, &save, why) &&
                  load(t, &save, why);
    array_free(&save);
    return loaded || fail(why, "%s: %s", path, why->text);
}

bool timeline_write_slot(timeline *t, const save_request *asked, problem *why) {
    if (asked->kind == SAVE_DELETE) return data_folder_write(&t->data, asked->slot, NULL, why);
    byte_array save = {0};
    bool done = encode(t, true, &save, why) && data_folder_write(&t->data, asked->slot, &save, why);
    array_free(&save);
    return done;
}

static bool serve(timeline *t, const save_request *asked, problem *why) {
    if (asked->kind != SAVE_LOAD) return timeline_write_slot(t, asked, why);
    byte_array save = {0};
    bool done = data_folder_read(&t->data, asked->slot, &save, why) && load(t, &save, why);
    array_free(&save);
    return done;
}

void timeline_serve_save_requests(timeline *t) {
    save_request_array asked = {0};
    session_take_save_requests(t->session, &asked);
    if (!asked.count) return;
    device_event_array answers = {0}; // A save must not hold the answers to those before it.
    bool loaded = false;
    for (size_t i = 0; i < asked.count; i++) {
        problem why;
        device_event answer = {.kind =
                                   asked.at[i].kind == SAVE_WRITE ? DEVICE_SAVED : DEVICE_LOADED,
                               .on = serve(t, &asked.at[i], &why)};
        if (!answer.on) log_line("graft: slot \"%s\": %s", asked.at[i].slot, why.text);
        memcpy(answer.text, asked.at[i].slot, sizeof asked.at[i].slot);
        if (asked.at[i].kind != SAVE_DELETE) *array_push(&answers) = answer;
        loaded |= answer.on && asked.at[i].kind == SAVE_LOAD;
    }
    if (loaded) timeline_catch_up(t);
    for (size_t i = 0; i < answers.count; i++) input_queue_add(&t->input, &answers.at[i]);
    timeline_set_user_data(t, &t->data.entries);
    array_free(&answers);
    array_free(&asked);
}

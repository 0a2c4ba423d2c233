#include "timeline/recording.h"

#include "backends/files/store.h"
#include "core/base/text.h"
#include "core/user_data.h"

#include <errno.h>

static const char *check_entry(tape_entry entry, recording *read) {
    wire *in = &entry.contents;
    device_event_array events = {0};
    byte_array entries = {(unsigned char *)in->at, in->left, in->left};
    switch (entry.kind) {
    case TAPE_STATE: read->jumps++; return NULL;
    case TAPE_USER_DATA: return user_data_is_valid(&entries) ? NULL : "its settings are invalid";
    case TAPE_EDIT:
        wire_text(in, in->left);
        read->edits++;
        break;
    case TAPE_FRAME:
        wire_events(in, &events);
        array_free(&events);
        read->unfinished = true;
        break;
    case TAPE_HASH:
        if (in->left) wire_u64(in);
        wire_check(in, read->unfinished, "a hash has no frame");
        read->unfinished = false;
        read->frames++;
        break;
    default: return "an entry is of an unknown kind";
    }
    wire_check(in, !in->left, "an entry goes on past its end");
    return in->error;
}

static bool read_opening(wire *in, tape_kind kind, wire *contents, problem *why) {
    tape_entry entry;
    tape_status status = tape_next(in, &entry);
    if (status == TAPE_CUT) return fail(why, "it is cut short before its first frame");
    if (status == TAPE_DAMAGED || entry.kind != kind)
        return fail(why, "it is damaged before its first frame");
    *contents = entry.contents;
    return true;
}

bool recording_read(const void *bytes, size_t size, recording *read, problem *why) {
    wire in = {bytes, size, NULL};
    *read = (recording){.cut = true};
    if (!format_open(&in, RECORDING_MAGIC, RECORDING_VERSION, "recording", why) ||
        !read_opening(&in, TAPE_MANIFEST, &read->manifest, why) ||
        !read_opening(&in, TAPE_STATE, &read->start, why))
        return false;
    read->tape = (wire){in.at, 0, NULL};
    while (in.left) {
        tape_entry entry;
        tape_status status = tape_next(&in, &entry);
        if (status == TAPE_CUT) break;
        if (status == TAPE_READ && entry.kind == TAPE_END && !in.left) {
            read->cut = false;
            break;
        }
        const char *error =
            status == TAPE_READ ? check_entry(entry, read) : "a checksum does not match";
        if (error)
            return fail(why, "it is damaged after %llu frames: %s",
                        (unsigned long long)read->frames, error);
        read->tape.left = (size_t)(in.at - read->tape.at);
    }
    return true;
}

void recording_begin(byte_array *out, const byte_array *manifest, const byte_array *save) {
    bytes_append(out, RECORDING_MAGIC, FORMAT_MAGIC_SIZE);
    wire_put(out, uint32_t, RECORDING_VERSION);
    tape_append(out, TAPE_MANIFEST, manifest->at, manifest->count);
    tape_append(out, TAPE_STATE, save->at, save->count);
}

bool recorder_open(recorder *r, const char *path, const byte_array *beginning, problem *why) {
    if (!store_write(path, beginning->at, beginning->count, false, why))
        return fail(why, "%s: %s", path, why->text);
    FILE *file = fopen(path, "ab");
    if (!file) return fail(why, "%s: %s", path, strerror(errno));
    *r = (recorder){file, text_copy(path), beginning->count, r->failed};
    return true;
}

void recorder_reopen(recorder *r, const char *path) {
    FILE *file = fopen(path, "ab");
    r->failed = !file;
    if (!file)
        log_line("%s: the recording ends here: %s", path, strerror(errno));
    else
        *r = (recorder){file, text_copy(path), fseek(file, 0, SEEK_END) ? 0 : (size_t)ftell(file),
                        false};
}

static void stop(recorder *r, const char *cause) {
    if (fclose(r->file) != 0 && !cause) cause = strerror(errno);
    if (cause) log_line("%s: the recording ends here: %s", r->path, cause);
    free(r->path);
    r->path = NULL;
    r->file = NULL;
    r->written = 0;
    r->failed |= cause != NULL;
}

void recorder_write(recorder *r, const byte_array *entries) {
    if (!r->file || !entries->count) return;
    r->written += entries->count;
    if (r->written > RECORDING_BYTES_MAX)
        stop(r, "it has reached the limit of 1 GB");
    else if (fwrite(entries->at, entries->count, 1, r->file) != 1 || fflush(r->file) != 0)
        stop(r, strerror(errno));
}

bool recorder_close(recorder *r) {
    byte_array end = {0};
    tape_append(&end, TAPE_END, NULL, 0);
    recorder_write(r, &end);
    array_free(&end);
    if (r->file) stop(r, NULL);
    return !r->failed;
}

#include "dev/tools/trace.h"

#include "backends/window/window.h"
#include "dev/script/dump.h"

#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum { TRACE_VERSION = 1 };

static void write_event(trace *out, json_t *event) {
    json_dumpf(event, out->file, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(event);
}

// Each frame is written at once, so that a process that ends leaves whole ones.
static bool open_file(trace *out, const char *path, const char *mode, double began, problem *why) {
    static char buffer[1 << 18];
    *out = (trace){fopen(path, mode), path, began, 0};
    if (!out->file) return fail(why, "%s: cannot write it: %s", path, strerror(errno));
    setvbuf(out->file, buffer, _IOFBF, sizeof buffer);
    return true;
}

bool trace_reopen(trace *out, const char *path, double began, problem *why) {
    return open_file(out, path, "ab", began, why);
}

bool trace_open(trace *out, const char *path, problem *why) {
    if (!open_file(out, path, "wb", clock_seconds(), why)) return false;
    fputs("[", out->file);
    write_event(out, json_pack("{ss ss si si s{ss si}}", "name", "process_name", "ph", "M", "pid",
                               1, "tid", 1, "args", "name", "graft", "version", TRACE_VERSION));
    fflush(out->file);
    return true;
}

// Eighths of a microsecond are exact in binary and in nanoseconds, so slices nest to the last bit.
// None is zero, since Perfetto would put a slice of no length inside the next one.
static double microseconds(double seconds) { return fmax(round(seconds * 8e6), 1) / 8; }

static void write_slice(trace *out, const char *name, const char *category, double from, double to,
                        json_t *args) {
    fputs(",\n", out->file);
    write_event(out, json_pack("{so so ss sf sf si si so*}", "name", dump_text(name), "cat",
                               dump_text(category), "ph", "X", "ts", from, "dur", to - from, "pid",
                               1, "tid", 1, "args", args));
}

// A slice for each call would be millions a second, so each entry is one, laid end to end.
static double write_step(trace *out, const profile_entry *first, const profile_entry *end,
                         double at) {
    double until = at;
    for (const profile_entry *a = first; a < end; a++) until += microseconds(a->seconds);
    write_slice(out, first->step, "step", at, until, NULL);
    at += microseconds(first->seconds);
    for (const profile_entry *a = first + 1; a < end; a++) {
        char *name = text_format("%s %s", a->class_name ? a->class_name : a->plugin, a->callback);
        write_slice(out, name, a->plugin, at, at + microseconds(a->seconds),
                    json_pack("{si}", "calls", (int)a->calls));
        free(name);
        at += microseconds(a->seconds);
    }
    return until;
}

void trace_write(trace *out, const profile *frame) {
    const profile_entry *first = frame->entries.at, *end = first + frame->entries.count;
    double at = fmax(microseconds(frame->began - out->began), out->written_to), until = at;
    for (const profile_entry *a = first; a < end; a++) until += microseconds(a->seconds);
    out->written_to = until;
    write_slice(out, "frame", "frame", at, until,
                json_pack("{sI}", "frame", (json_int_t)frame->game->time.frame));
    for (const profile_entry *next = first + 1; next <= end; next++) {
        if (next < end && next->plugin) continue;
        at = write_step(out, first, next, at);
        first = next;
    }
    fflush(out->file);
}

bool trace_close(trace *out) {
    if (!out->file) return true;
    bool written = fputs("]\n", out->file) >= 0 && !ferror(out->file);
    written &= fclose(out->file) == 0;
    if (!written) log_line("%s: cannot write it: %s", out->path, strerror(errno));
    out->file = NULL;
    return written;
}

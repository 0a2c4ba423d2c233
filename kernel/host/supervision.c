#include "host/supervision.h"

#include "backends/processes/interrupt.h"
#include "backends/processes/supervisor.h"
#include "host/handover.h"

#include <string.h>

enum { STRIKES_MAX = 9 };

// Returns in a child, or if none can be started.
static supervisor_role supervise(handover *shared) {
    archive kept = {0};
    for (;;) {
        const supervisor_role role = supervisor_spawn();
        if (role != SUPERVISOR_PARENT) {
            archive_free(&kept);
            return role;
        }
        archive_serve(&kept);
        if (shared->armed) supervisor_expect_end();
        if (!supervisor_wait(&shared->cause) || !shared->armed) supervisor_exit();
        shared->end = supervisor_child_end();
        shared->takeovers++;
        if (++shared->strikes <= STRIKES_MAX) continue;
        log_line("graft: %s, and no new one can take over; --resume may go on from there",
                 shared->cause.text);
        supervisor_exit();
    }
}

bool supervision_begin(play_options *options, problem *why) {
    interrupt_catch();
    // The supervisor holds the script open too, or a pipe's writer would see it close.
    const char *path = options->script;
    input_stream *script = path ? stream_open(strcmp(path, "-") == 0 ? NULL : path, why) : NULL;
    if (path && !script) return fail(why, "%s: %s", path, why->text);

    void *memory = NULL;
    supervisor_role role =
        options->can.guards ? supervisor_open(sizeof(handover), &memory) : SUPERVISOR_NONE;
    if (role == SUPERVISOR_PARENT) role = supervise(memory);
    handover *shared = options->handover =
        role == SUPERVISOR_CHILD ? memory : memory_alloc(sizeof *shared);
    shared->supervised = role == SUPERVISOR_CHILD;
    shared->lines.from = script;
    if (script && shared->takeovers) stream_seek(script, shared->lines.offset);
    if (script && options->can.guards) stream_keep_private(script);
    return true;
}

void supervision_end(play_options *options) {
    handover *shared = options->handover;
    if (!shared) return;
    shared->armed = false;
    reader_close(&shared->lines);
    if (!shared->supervised) free(shared);
    options->handover = NULL;
}

#include "cli/test_case.h"

#include "backends/files/store.h"
#include "backends/processes/interrupt.h"
#include "cli/first_run.h"
#include "cli/old_save.h"
#include "dev/describe.h"
#include "host/host.h"

bool test_case_is_recording(const char *name) { return text_ends_with(name, ".recording"); }

bool test_case_is_path(const char *path) {
    return test_case_is_recording(path) || text_ends_with(path, ".script") ||
           old_save_is_path(path);
}

typedef struct attempt {
    const char *path;
    host host;
    snapshot unstarted;
    first_run first;
    bool again;    ///< the second run of --twice, which need not draw
    bool diverged; ///< the replay itself has failed, and not the setup of the host
} attempt;

static bool see(attempt *a, problem *why) {
    const problem *failure = &a->host.rollback_failure;
    return failure->text[0] ? fail(why, "%s", failure->text)
                            : first_run_check(&a->first, a->host.session, why);
}

static bool poll_tools(void *context, bool waiting) {
    (void)waiting;
    tools_poll(&((attempt *)context)->host.tools);
    return true;
}

static bool step(void *context, uint64_t frames, problem *why) {
    attempt *a = context;
    if (!see(a, why)) return false;
    for (; frames && session_can_step(a->host.session); frames--) {
        if (interrupt_requested()) return fail(why, "it was interrupted");
        bool stepped = timeline_step(&a->host.timeline, a->again ? -1 : 1, why);
        // The first run can name a field, where a replay knows only the frame.
        if (!see(a, why) || !stepped) return false;
    }
    return true;
}

static bool play_script(attempt *a, problem *why) {
    reader lines = {.from = stream_open(a->path, why)};
    if (!lines.from) return fail(why, "%s: %s", a->path, why->text);
    bool played = host_start(&a->host, why) && script_run(&a->host.script, &lines, a->path, why);
    reader_close(&lines);
    return played;
}

static bool play_to_end(attempt *a, problem *why) {
    while (timeline_replaying(&a->host.timeline) && session_can_step(a->host.session))
        if (!step(a, 1, why)) return false;
    return true;
}

static bool play_recording(attempt *a, problem *why) {
    if (!timeline_replay(&a->host.timeline, a->path, true, why)) return false;
    a->diverged = !play_to_end(a, why);
    return !a->diverged;
}

static bool play_old_save(attempt *a, problem *why) {
    return old_save_load(&a->host, a->path, why) && step(a, OLD_SAVE_FRAMES, why) &&
           old_save_check(&a->host, why);
}

static bool check_fault(const attempt *a, problem *why) {
    const fault_report *fault = a->host.session ? session_fault(a->host.session) : NULL;
    if (!fault) return true;
    char *text = describe_fault(fault);
    fail(why, "%s", text);
    free(text);
    return false;
}

// A fault is the cause of whatever has failed after it.
static bool play(attempt *a, problem *why) {
    bool played = (test_case_is_recording(a->path) ? play_recording
                   : old_save_is_path(a->path)     ? play_old_save
                                                   : play_script)(a, why);
    return check_fault(a, why) && played && see(a, why);
}

static bool play_again(attempt *a, problem *why) {
    host_reset(&a->host, &a->unstarted);
    a->again = true;
    first_run_finish(&a->first);
    a->host.script.updates = false;
    return play(a, why);
}

// The old recording stays until its input has played to the end under the current code.
static bool rerecord(attempt *a, problem *why) {
    timeline *t = &a->host.timeline;
    char *draft = text_format("%s.new", a->path);
    byte_array made = {0};
    bool done = timeline_replay(t, a->path, false, why) && timeline_record(t, draft, why) &&
                play_to_end(a, why) && check_fault(a, why);
    done = (timeline_end_recording(t) || fail(why, "%s: cannot be written", draft)) && done &&
           store_read(draft, RECORDING_BYTES_MAX, &made, why) &&
           store_write(a->path, made.at, made.count, true, why);
    remove(draft);
    free(draft);
    array_free(&made);
    return done;
}

static bool begin(attempt *a, const play_options *options, problem *why) {
    if (!host_open(&a->host, options, why) || !host_load(&a->host, why)) return false;
    session_capture(a->host.session, &a->unstarted);
    a->host.script.context = a;
    a->host.script.step = step;
    a->host.script.poll = poll_tools;
    return host_check_plugins(&a->host, why) && check_fault(a, why) &&
           host_check_data(&a->host, why);
}

static bool end(attempt *a, bool passed, problem *why) {
    first_run_close(&a->first);
    snapshot_free(&a->unstarted);
    bool closed = host_close(&a->host);
    return passed && (closed || fail(why, "%s",
                                     a->host.last_fault.text[0] ? a->host.last_fault.text
                                                                : "the run did not end cleanly"));
}

void test_case_run(test_case *t, const test_options *options) {
    const play_options headless = {.folder = ".",
                                   .scene = options->scene,
                                   .script = t->path,
                                   .can = play_developing,
                                   .headless = true,
                                   .forces_rollbacks = options->rollback,
                                   .data_in_memory = true};
    problem *why = &t->failure;
    double began = clock_seconds();
    attempt a = {.path = t->path};
    bool passed = begin(&a, &headless, why) && (!options->twice || first_run_open(&a.first, why));
    a.host.script.updates = options->update;
    passed = passed && play(&a, why);
    bool must_rerecord =
        options->update && a.diverged && !a.host.rollback_failure.text[0] && !interrupt_requested();
    passed = passed && (!options->twice || play_again(&a, why));
    t->updated = a.host.script.updated > 0;
    t->passed = end(&a, passed, why);
    if (must_rerecord) {
        a = (attempt){.path = t->path};
        t->passed = t->updated = end(&a, begin(&a, &headless, why) && rerecord(&a, why), why);
    }
    t->faulted = a.host.last_fault.text[0];
    t->seconds = clock_seconds() - began;
}

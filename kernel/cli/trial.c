#include "cli/trial.h"

#include "cli/stage.h"
#include "cli/witness.h"
#include "platform/interrupt.h"
#include "platform/store.h"

bool trial_is_recording(const char *name) { return text_ends_with(name, ".recording"); }

bool trial_is_test(const char *name) {
    return name[0] != '.' && (trial_is_recording(name) || text_ends_with(name, ".script"));
}

typedef struct attempt {
    const char *path;
    stage stage;
    witness witness;
    bool again;  ///< the second run of --twice, which need not draw
    bool parted; ///< the replay itself has failed, and not the setting of the stage
} attempt;

static bool see(attempt *a, problem *why) {
    return witness_see(&a->witness, &a->stage.session.game, why);
}

static bool step(void *context, uint64_t frames, problem *why) {
    attempt *a = context;
    if (!see(a, why)) return false;
    for (; frames && session_can_step(&a->stage.session); frames--) {
        if (interrupt_requested()) return fail(why, "it was interrupted");
        bool stepped = timeline_step(&a->stage.timeline, a->again ? -1 : 1, why);
        // The witness can name a field, where a replay knows only the frame.
        if (!see(a, why) || !stepped) return false;
    }
    return true;
}

static bool play_script(attempt *a, problem *why) {
    reader lines = {.from = feed_open(a->path, why)};
    if (!lines.from) return fail(why, "%s: %s", a->path, why->text);
    bool played = stage_start(&a->stage, why) && script_run(&a->stage.script, &lines, a->path, why);
    reader_close(&lines);
    return played;
}

static bool play_to_end(attempt *a, problem *why) {
    while (timeline_replaying(&a->stage.timeline) && session_can_step(&a->stage.session))
        if (!step(a, 1, why)) return false;
    return true;
}

static bool play_recording(attempt *a, problem *why) {
    if (!timeline_replay(&a->stage.timeline, a->path, true, why)) return false;
    a->parted = !play_to_end(a, why);
    return !a->parted;
}

static bool check_fault(const attempt *a, problem *why) {
    if (!a->stage.session.fault.kind) return true;
    char *words = recovery_describe(&a->stage.session.fault);
    fail(why, "%s", words);
    free(words);
    return false;
}

// A fault is the cause of whatever has failed after it.
static bool play(attempt *a, problem *why) {
    bool played = (trial_is_recording(a->path) ? play_recording : play_script)(a, why);
    return check_fault(a, why) && played && see(a, why);
}

static bool play_again(attempt *a, problem *why) {
    stage_reset(&a->stage);
    a->again = true;
    witness_compare(&a->witness);
    a->stage.script.updates = false;
    return play(a, why);
}

// The old recording stays until its input has played to the end under today's code.
static bool record_anew(attempt *a, problem *why) {
    timeline *t = &a->stage.timeline;
    char *draft = text_format("%s.new", a->path);
    byte_array made = {0};
    bool done = timeline_replay(t, a->path, false, why) && timeline_record(t, draft, why) &&
                play_to_end(a, why) && check_fault(a, why);
    done = (recorder_close(&t->recorder) || fail(why, "%s: cannot be written", draft)) && done &&
           store_read(draft, RECORDING_BYTES_MAX, &made, why) &&
           store_write(a->path, made.at, made.count, true, why);
    remove(draft);
    free(draft);
    array_free(&made);
    return done;
}

static bool check_plugins(const attempt *a, problem *why) {
    const plugin_file_array *files = &a->stage.session.loader.files;
    for (const plugin_file *file = files->at; file < files->at + files->count; file++)
        if (file->refusal && !file->bundled)
            return fail(why, "%s: refused: %s", file->label, file->refusal);
    return check_fault(a, why);
}

static bool begin(attempt *a, const play_options *options, problem *why) {
    if (!stage_open(&a->stage, options, why) || !stage_load(&a->stage, why)) return false;
    a->stage.script.context = a;
    a->stage.script.step = step;
    return check_plugins(a, why);
}

static bool end(attempt *a, bool passed, problem *why) {
    witness_close(&a->witness);
    bool closed = stage_close(&a->stage);
    return passed && (closed || (check_fault(a, why) && fail(why, "the run did not end well")));
}

void trial_run(trial *t, const trial_options *options) {
    const play_options headless = {.folder = ".",
                                   .scene = options->scene,
                                   .script = t->path,
                                   .headless = true,
                                   .data_in_memory = true};
    problem *why = &t->failure;
    double began = display_clock();
    attempt a = {.path = t->path};
    bool passed = begin(&a, &headless, why) && (!options->twice || witness_open(&a.witness, why));
    a.stage.script.updates = options->update;
    passed = passed && play(&a, why);
    bool renews = options->update && a.parted && !interrupt_requested();
    passed = passed && (!options->twice || play_again(&a, why));
    t->updated = a.stage.script.updated > 0;
    t->passed = end(&a, passed, why);
    if (renews) {
        a = (attempt){.path = t->path};
        t->passed = t->updated = end(&a, begin(&a, &headless, why) && record_anew(&a, why), why);
    }
    t->seconds = display_clock() - began;
}

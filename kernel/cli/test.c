// graft test
#include "cli/junit.h"
#include "cli/stage.h"
#include "platform/files.h"
#include "platform/interrupt.h"

#include <errno.h>
#include <string.h>

enum { DEPTH_MAX = 8 };

static const command_flag flags[] = {
    {"only", "TEXT", "Run just the tests whose path holds this text"},
    {"scene", "NAME", "Start the scripts in this scene"},
    {"twice", NULL, "Run each test twice, and name the first frame and field that differ"},
    {"update", NULL, "Replace the screenshots and recordings that no longer match"},
    {"junit", "FILE", "Write the results as JUnit XML too"},
    {0},
};

typedef ARRAY(trial) trial_array;

static bool find_tests(const char *folder, const char *part, int depth, trial_array *found,
                       problem *why) {
    file_list files;
    bool listed = files_list(folder, &files, why) || fail(why, "%s: %s", folder, why->text);
    for (size_t i = 0; listed && i < files.count; i++) {
        const file_entry *file = &files.at[i];
        char *path = text_format("%s/%s", folder, file->name);
        if (file->is_folder && file->name[0] != '.' && depth < DEPTH_MAX)
            listed = find_tests(path, part, depth + 1, found, why);
        else if (trial_is_test(file->name) && strstr(path, part))
            *array_push(found) = (trial){.path = text_copy(path)};
        free(path);
    }
    files_list_free(&files);
    return listed;
}

// Recordings come first, so that a script that replays one finds it updated.
static int compare_turns(const void *first, const void *second) {
    const char *a = ((const trial *)first)->path, *b = ((const trial *)second)->path;
    int order = trial_is_recording(b) - trial_is_recording(a);
    return order ? order : strcmp(a, b);
}

static bool gather(const command_line *line, trial_array *trials, problem *why) {
    const char *folder = line->operand, *only = command_value(line, "only");
    if (!stage_check_folder(folder, why) || !files_enter(folder, why)) return false;
    if (!find_tests("tests", only ? only : "", 0, trials, why))
        return fail(why, "%s/%s", folder, why->text);
    array_sort(trials, compare_turns);
    if (trials->count) return true;
    return only ? fail(why, "%s/tests: no test has \"%s\" in its path", folder, only)
                : fail(why, "%s/tests: there is no .script or .recording file", folder);
}

static const trial *running;

// Otherwise a plugin that calls exit(0) would pass every test.
static void fail_on_exit(void) {
    if (!running) return;
    printf("FAIL %s\n     a plugin has ended the process\n", running->path);
    fflush(stdout);
    _Exit(STATUS_FAILED);
}

static bool run_all(const command_line *line, trial_array *trials, FILE *junit) {
    const trial_options options = {command_value(line, "scene"),
                                   command_value(line, "update") != NULL,
                                   command_value(line, "twice") != NULL};
    interrupt_catch();
    atexit(fail_on_exit);
    size_t done = 0, passed = 0;
    for (; done < trials->count && !interrupt_requested(); done++) {
        trial *t = &trials->at[done];
        running = t;
        trial_run(t, &options);
        running = NULL;
        passed += t->passed;
        printf("%s %s (%.2f s%s)\n", t->passed ? "ok  " : "FAIL", t->path, t->seconds,
               t->updated ? ", updated" : "");
        if (!t->passed) printf("     %s\n", t->failure.text);
        fflush(stdout);
    }
    printf("%zu of %zu passed\n", passed, trials->count);
    if (junit) junit_write(junit, trials->at, done);
    return passed == trials->count;
}

static int run(const command_line *line) {
    const char *junit_path = command_value(line, "junit");
    FILE *junit = junit_path ? fopen(junit_path, "wb") : NULL;
    trial_array trials = {0};
    problem why;
    bool ready = (junit || !junit_path || fail(&why, "%s: %s", junit_path, strerror(errno))) &&
                 gather(line, &trials, &why);
    int status = !ready                          ? command_failed(&why)
                 : run_all(line, &trials, junit) ? STATUS_OK
                                                 : STATUS_FAILED;
    if (junit && fclose(junit) != 0) {
        log_line("%s: %s", junit_path, strerror(errno));
        status = STATUS_FAILED;
    }
    for (size_t i = 0; i < trials.count; i++) free(trials.at[i].path);
    array_free(&trials);
    return status;
}

const command test_command = {
    "test", "DIR", ".", "Run the scripts and recordings in a game's tests/", {flags}, run};

// graft test
#include "backends/files/files.h"
#include "backends/processes/interrupt.h"
#include "backends/processes/supervisor.h"
#include "cli/junit.h"
#include "cli/sanitize.h"
#include "host/host.h"

#include <errno.h>
#include <string.h>

enum { DEPTH_MAX = 8, TESTS_MAX = 20000 };

static const command_flag flags[] = {
    {"only", "TEXT", "Run just the tests whose path contains this text"},
    {"scene", "NAME", "Start the scripts in this scene"},
    {"twice", NULL, "Run each test twice, and name the first frame and field that differ"},
    {"rollback", NULL, "Roll back in every frame, as online play may, and name what differs then"},
    {"update", NULL, "Replace the screenshots and recordings that no longer match"},
    {"sanitize", NULL, "Build first, with ASan and UBSan, whose findings fail a test"},
    {"junit", "FILE", "Write the results as JUnit XML too"},
    {0},
};

typedef ARRAY(test_case) test_case_array;

typedef struct search {
    const char *part; ///< of the paths that are wanted
    test_case_array *found;
} search;

static bool note_test(const char *path, const file_entry *entry, void *context) {
    const search *s = context;
    if (!entry->is_folder && test_case_is_path(path) && strstr(path, s->part))
        *array_push(s->found) = (test_case){.path = text_copy(path)};
    return true;
}

// Recordings come first, so that a script that replays one finds it updated.
static int compare_turns(const void *first, const void *second) {
    const char *a = ((const test_case *)first)->path, *b = ((const test_case *)second)->path;
    int order = test_case_is_recording(b) - test_case_is_recording(a);
    return order ? order : strcmp(a, b);
}

static bool gather(const command_line *line, test_case_array *cases, problem *why) {
    const char *folder = line->operand, *only = command_value(line, "only");
    if (!host_check_folder(folder, why) || !files_enter(folder, why)) return false;
    search wanted = {only ? only : "", cases};
    if (!files_walk((file_walk){".", DEPTH_MAX, note_test, &wanted}, "tests", why))
        return fail(why, "%s/%s", folder, why->text);
    array_sort(cases, compare_turns);
    if (cases->count > TESTS_MAX)
        return fail(why, "%s/tests: a run takes at most %d tests; use --only", folder, TESTS_MAX);
    if (cases->count) return true;
    return only ? fail(why, "%s/tests: no test has \"%s\" in its path", folder, only)
                : fail(why, "%s/tests: there is no .script or .recording file", folder);
}

/// It outlasts the process that runs the tests, which a test may end or leave damaged.
typedef struct progress {
    bool supervised;
    bool running, wants_new_process;
    problem cause; ///< of the last process's end
    size_t done;
    test_case results[TESTS_MAX];
} progress;

// Returns in the process that is to run tests.
static progress *supervise(void) {
    void *memory = NULL;
    supervisor_role role = supervisor_open(sizeof(progress), &memory);
    progress *shared = role == SUPERVISOR_NONE ? memory_alloc(sizeof *shared) : memory;
    while (role == SUPERVISOR_PARENT && (role = supervisor_spawn()) == SUPERVISOR_PARENT)
        if (!supervisor_wait(&shared->cause) || !(shared->running || shared->wants_new_process))
            supervisor_exit();
    shared->supervised = role == SUPERVISOR_CHILD;
    shared->wants_new_process = false;
    return shared;
}

static void run_next(progress *p, const test_options *options) {
    test_case *t = &p->results[p->done];
    const bool has_ended_a_process = p->running;
    p->running = !has_ended_a_process;
    if (has_ended_a_process)
        t->failure = p->cause;
    else
        test_case_run(t, options);
    p->running = false;
    p->done++;
    printf("%s %s (%.2f s%s)\n", t->passed ? "ok  " : "FAIL", t->path, t->seconds,
           t->updated ? ", updated" : "");
    if (!t->passed) printf("     %s\n", t->failure.text);
    fflush(stdout);
    p->wants_new_process = t->faulted && p->supervised && !interrupt_requested();
    if (p->wants_new_process) supervisor_hand_over();
}

static bool run_all(const command_line *line, const test_case_array *cases, progress *p,
                    FILE *junit) {
    const test_options options = {
        command_value(line, "scene"), command_value(line, "update") != NULL,
        command_value(line, "twice") != NULL, command_value(line, "rollback") != NULL};
    for (size_t i = 0; i < cases->count; i++) p->results[i].path = cases->at[i].path;
    while (p->done < cases->count && !interrupt_requested()) run_next(p, &options);
    size_t passed = 0;
    for (size_t i = 0; i < p->done; i++) passed += p->results[i].passed;
    printf("%zu of %zu passed\n", passed, cases->count);
    if (junit) junit_write(junit, p->results, p->done);
    return passed == cases->count;
}

static int run(const command_line *line) {
    problem why;
    if (command_value(line, "sanitize") ? !sanitize_build(line, false, &why)
                                        : !sanitize_follow_build(line->operand, &why))
        return command_failed(&why);
    interrupt_catch();
    progress *p = supervise();
    const char *junit_path = command_value(line, "junit");
    FILE *junit = junit_path ? fopen(junit_path, "wb") : NULL;
    test_case_array cases = {0};
    bool ready = (junit || !junit_path || fail(&why, "%s: %s", junit_path, strerror(errno))) &&
                 gather(line, &cases, &why);
    int status = !ready                            ? command_failed(&why)
                 : run_all(line, &cases, p, junit) ? STATUS_OK
                                                   : STATUS_FAILED;
    if (junit && fclose(junit) != 0) {
        log_line("%s: %s", junit_path, strerror(errno));
        status = STATUS_FAILED;
    }
    for (size_t i = 0; i < cases.count; i++) free(cases.at[i].path);
    array_free(&cases);
    p->running = false;
    if (!p->supervised) free(p);
    return status;
}

const command test_command = {
    "test",  "DIR", ".", "Run the scripts, recordings and old saves in a game's tests/",
    {flags}, run};

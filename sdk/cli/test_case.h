// A test case: one of a game's tests, a script, a recording or an old save, played headless on a
// host of its own.
#ifndef SDK_CLI_TEST_CASE_H
#define SDK_CLI_TEST_CASE_H

#include "core/base/log.h"

typedef struct test_options {
    const char *scene; ///< may be null
    bool update, twice, rollback;
} test_options;

typedef struct test_case {
    char *path; ///< from the game's folder
    bool passed, updated, faulted;
    double seconds;
    problem failure;
} test_case;

/// Whether the file at that path from the game's folder is a test.
bool test_case_is_path(const char *path);
bool test_case_is_recording(const char *name);

/// Plays `t->path` in the game of the current folder, and fills in the rest.
void test_case_run(test_case *t, const test_options *options);

#endif

// The runner: it gives the tests one temporary folder and their sanitizer options, and prints each
// result. It takes Criterion's flags, such as --filter 'collision/*' and --list.
#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <glib.h>

#include <stdio.h>

ReportHook(POST_TEST)(struct criterion_test_stats *stats) {
    const char *result = stats->test_status == CR_STATUS_PASSED    ? "ok  "
                         : stats->test_status == CR_STATUS_SKIPPED ? "skip"
                                                                   : "FAIL";
    printf("%s %s/%s (%.2f s)\n", result, stats->test->category, stats->test->name,
           (double)stats->elapsed_time);
    fflush(stdout);
}

// Criterion counts such a test as passing, and fails the run without a last word.
ReportHook(POST_ALL)(struct criterion_global_stats *stats) {
    if (stats->warnings)
        printf("FAIL %zu tests after their end, as by a leak; look for \"crashed during\" above\n",
               stats->warnings);
}

// The caller's own options come last, and so win.
static void set_options(const char *variable, const char *options) {
    char *all = g_strjoin(":", options, g_getenv(variable), NULL);
    g_setenv(variable, all, TRUE);
    g_free(all);
}

static void remove_folder(const char *folder) {
    // Some tests leave folders that are read-only.
    const char *argv[] = {"sh", "-c", "chmod -R u+rwx \"$0\"; rm -rf \"$0\"", folder, NULL};
    g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
}

int main(int argc, char **argv) {
    // Without the first of each, a report leaves the status at 0. The kernel handles faults itself.
    set_options("ASAN_OPTIONS", "abort_on_error=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
    set_options("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1");

    struct criterion_test_set *tests = criterion_initialize();
    bool passed = true;
    if (criterion_handle_args(argc, argv, true)) {
        GError *error = NULL;
        char *root = g_dir_make_tmp("graft-tests-XXXXXX", &error);
        if (!root) g_error("%s", error->message);
        g_setenv("GRAFT_TEST_ROOT", root, TRUE);
        g_setenv("XDG_DATA_HOME", root, TRUE);
        passed = criterion_run_all_tests(tests);
        remove_folder(root);
        g_free(root);
    }
    criterion_finalize(tests);
    return !passed;
}

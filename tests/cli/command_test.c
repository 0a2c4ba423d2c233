// What every subcommand of `graft` has in common.
#include "support/support.h"

#include <graft/base.h>

static const char *const commands[] = {"run",  "build",   "dev",   "new", "test",
                                       "info", "package", "relay", NULL};

Test(command, help_lists_every_command) {
    child *help = run_graft("--help");
    assert_status(help, 0);
    for (const char *const *name = commands; *name; name++)
        assert_lines(help->out, 1, format("  %s ", *name));
}

Test(command, every_command_answers_help_and_version_on_standard_output) {
    assert_text(run_graft("--version")->out, "graft " GR_VERSION "\n");
    for (const char *const *name = commands; *name; name++) {
        child *help = run_graft(*name, "--help");
        assert_status(help, 0);
        assert_line(help->out, format("Usage: graft %s", *name));
        assert_text(help->err, "");
        child *version = run_graft(*name, "somewhere", "--version");
        assert_status(version, 0);
        assert_text(version->out, "graft " GR_VERSION "\n");
    }
}

Test(command, the_manual_has_every_flag_of_every_command) {
    const char *manual = format("%s%s%s%s%s", file_read(SOURCE_DIR "/docs/shipping.md", NULL),
                                file_read(SOURCE_DIR "/docs/online.md", NULL),
                                file_read(SOURCE_DIR "/docs/commands.md", NULL),
                                file_read(SOURCE_DIR "/docs/testing.md", NULL),
                                file_read(SOURCE_DIR "/docs/game-folder.md", NULL));
    int flags = 0;
    for (const char *const *name = commands; *name; name++) {
        for (const char *const *line = lines_of(run_graft(*name, "--help")->out); *line; line++) {
            if (!g_str_has_prefix(*line, "  --")) continue;
            assert_line(manual, format("`%.*s", (int)strcspn(*line + 2, " "), *line + 2));
            flags++;
        }
    }
    cr_assert_gt(flags, 10);
}

static void assert_misuse(const child *run, const char *cause) {
    assert_status(run, 2);
    assert_logged(run, cause);
    assert_logged(run, "--help");
    assert_text(run->out, "");
}

Test(command, wrong_usage_gives_status_2_and_the_cause) {
    assert_misuse(run_program(.argv = WORDS((GRAFT))), "Usage: graft");
    assert_misuse(run_graft("biuld"), "no command \"biuld\" (did you mean \"build\"?)");
    assert_misuse(run_graft("dev", "--sceen=a"), "--sceen=a (did you mean \"scene\"?)");
    assert_misuse(run_graft("build", "-x"), "unknown flag -x");
    assert_misuse(run_graft("dev", "--scene"), "--scene needs a value");
    assert_misuse(run_graft("build", "--debug=1"), "--debug takes no value");
    assert_misuse(run_graft("build", "a", "b"), "\"b\" is one DIR too many");
    assert_misuse(run_graft("new"), "DIR is missing");
    assert_misuse(run_graft("new", ""), "DIR is missing");
    assert_misuse(run_graft("info"), "FILE is missing");
}

Test(command, what_follows_two_dashes_is_not_a_flag) {
    child *run = run_graft("build", "--", "--help");
    assert_status(run, 1);
    assert_logged(run, "--help: no such folder");
}

Test(command, output_that_cannot_be_written_is_a_failure) {
    child *run = run_program(.argv = WORDS("sh", "-c", "\"$0\" --help >/dev/full", (GRAFT)));
    assert_status(run, 1);
    assert_logged(run, "cannot write");
}

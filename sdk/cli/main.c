// The `graft` command: finds the subcommand, and hands the rest of the line to it.
#include "backends/native.h"
#include "backends/processes/startup.h"
#include "cli/relay/command.h"
#include "core/base/text.h"
#include "data/data.h"
#include "host/command.h"

#include <stdio.h>
#include <string.h>

static const command *const commands[] = {&new_command,     &dev_command,   &run_command,
                                          &build_command,   &test_command,  &info_command,
                                          &package_command, &relay_command, NULL};

static void print_help(FILE *to) {
    fputs("Usage: graft COMMAND [FLAGS]\n\n"
          "Graft plays 2D games whose code is edited while they run.\n\nCommands:\n",
          to);
    for (const command *const *c = commands; *c; c++) {
        char form[32];
        snprintf(form, sizeof form, (*c)->default_operand ? "%s [%s]" : "%s %s", (*c)->name,
                 (*c)->operand);
        fprintf(to, "  %-19s %s\n", form, (*c)->summary);
    }
    fputs("\nEvery command takes --help and --version.\n", to);
}

static int dispatch(int count, char **words) {
    if (count < 2) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    const char *name = words[1];
    if (strcmp(name, "--version") == 0) return command_version();
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return STATUS_OK;
    }
    guess best = {.wrong = name};
    for (const command *const *c = commands; *c; c++) {
        if (strcmp(name, (*c)->name) == 0) return command_main(*c, count - 1, words + 1);
        guess_offer(&best, (*c)->name);
    }
    log_line("graft: no command \"%s\"%s", name, best.hint);
    log_line("Try \"graft --help\".");
    return STATUS_USAGE;
}

int main(int count, char **words) {
    startup_prepare();
    the_platform = &native_platform;
    the_data = &data_calls;
    return command_finish(dispatch(count, words));
}

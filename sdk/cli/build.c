// graft build
#include "backends/processes/interrupt.h"
#include "cli/target.h"

static const command_flag flags[] = {BUILDER_FLAGS, {0}};

static int build(builder *b) {
    if (!builder_run(b)) return STATUS_FAILED;
    if (!b->transcript.compiled) log_line("The plugins are up to date.");
    return STATUS_OK;
}

static int run(const command_line *line) {
    problem why;
    bool is_web = false;
    if (!target_parse_played(line, &is_web, &why)) return command_misused(line, "%s", why.text);
    interrupt_catch();
    builder b = {0};
    const bool opened = is_web ? target_open_builder(&b, line, TARGET_WEB, false, &why)
                               : builder_open(&b, line, NULL, &why);
    const int status = opened ? build(&b) : command_failed(&why);
    builder_close(&b);
    return status;
}

const command build_command = {
    "build", "DIR", ".", "Build a game's sources into its plugins/ folder", {flags}, run};

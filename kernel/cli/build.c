// graft build
#include "cli/builder.h"
#include "platform/interrupt.h"

static int build(builder *b) {
    b->transcript.shows_progress = true;
    builder_start(b);
    process_state state = builder_poll(b);
    if (b->step == BUILDER_WAITING) log_line("Waiting for another build of this game to end.");
    for (; state == PROCESS_RUNNING; state = builder_poll(b)) {
        if (interrupt_requested()) return STATUS_FAILED;
        builder_wait(b);
    }
    if (state == PROCESS_FAILED) {
        log_line("The build failed.");
        return STATUS_FAILED;
    }
    if (!b->transcript.compiled) log_line("The plugins are up to date.");
    return STATUS_OK;
}

static int run(const command_line *line) {
    interrupt_catch();
    builder b;
    problem why;
    const int status = builder_open(&b, line, &why) ? build(&b) : command_failed(&why);
    builder_close(&b);
    return status;
}

const command build_command = {
    "build", "DIR", ".", "Build a game's sources into its plugins/ folder", {builder_flags}, run};

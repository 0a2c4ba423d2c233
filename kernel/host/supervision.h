// Running a game under a supervisor, which starts a new process whenever the game's has ended.
#ifndef KERNEL_HOST_SUPERVISION_H
#define KERNEL_HOST_SUPERVISION_H

#include "host/play.h"

/// Opens the script, and sets `options->handover`. With guards, and without a debugger, it returns
/// only in the game's process: once at first, and again for each takeover.
bool supervision_begin(play_options *options, problem *why);

/// The run ends when this process does. Follows supervision_begin, whatever that has returned.
void supervision_end(play_options *options);

#endif

// When frames run and pictures are drawn: by the wall clock, at full speed, or as a script says.
#ifndef KERNEL_CLI_PLAY_LOOP_H
#define KERNEL_CLI_PLAY_LOOP_H

#include "cli/play.h"
#include "platform/display.h"
#include "platform/files.h"
#include "script/reader.h"

/// Fill in the first five members, and leave the others zero.
typedef struct play_loop {
    const play_options *options;
    const play_hook *hook; ///< may be null
    session *session;
    display *display;
    watch *plugins; ///< may be null

    uint64_t finished; ///< frames
    bool closed;       ///< the user has closed the window
    bool stale;        ///< the window does not show the present state
    bool cut_short;    ///< a script has asked for more than --frames
    double polled_at, drawn_at, frame_due_at;
} play_loop;

/// Plays without a script, to the end.
void play_freely(play_loop *loop);

/// Follows a script to its end. `name` is for messages.
bool play_script(play_loop *loop, reader *lines, const char *name, problem *why);

#endif

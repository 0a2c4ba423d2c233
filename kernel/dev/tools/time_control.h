// The time control: pausing, stepping and scrubbing a timeline that is played in real time.
#ifndef KERNEL_DEV_TOOLS_TIME_CONTROL_H
#define KERNEL_DEV_TOOLS_TIME_CONTROL_H

#include "timeline/timeline.h"

/// Start with the timeline and the speed, and the rest zero.
typedef struct time_control {
    timeline *timeline;
    double speed; ///< seconds of the game to a real one
    bool paused;
    int scrubbing;    ///< -1 or 1 while a key for that is held
    double scrub_due; ///< when the next step of it is, in seconds
} time_control;

void time_control_pause(time_control *tc, bool paused);

/// Pauses, and goes that many frames forward or back, or as far back as history reaches. Forward,
/// it takes the recorded future while there is one.
bool time_control_move(time_control *tc, int64_t frames, problem *why);

/// Gives the game an event from a device, unless it is one of its own keys. A key that is
/// pressed while the recorded future plays starts a new one. `now` is in seconds.
bool time_control_report(time_control *tc, const device_event *event, double now, problem *why);

/// Goes on with a scrub.
bool time_control_poll(time_control *tc, double now, problem *why);

/// Runs a frame: the recorded future's if there is one, and else as timeline_step.
bool time_control_step(time_control *tc, float fraction, problem *why);

/// The position in time, for the window to show, or "". For free().
char *time_control_describe(const time_control *tc);

#endif

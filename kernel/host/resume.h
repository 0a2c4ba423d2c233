// For --resume: a save of the running game in the data folder, which is never far behind.
#ifndef KERNEL_HOST_RESUME_H
#define KERNEL_HOST_RESUME_H

#include "backends/files/workspace.h"
#include "host/play.h"
#include "timeline/timeline.h"

/// All zero is closed.
typedef struct resume {
    timeline *timeline;
    char *folder;               ///< null if there is no data folder
    char *unfinished, *stopped; ///< the saves in it
    workspace *lock;
    bool writes;
    /// Frames that are yet to run before the save of a run that was killed is given up.
    uint64_t hold;
    double due;                ///< the next write
    uint64_t frame, revisions; ///< of the last one, or of the start
} resume;

void resume_open(resume *r, timeline *t, const char *game_name, const play_options *options);

/// Loads where the last run has left off. If there is no such place, it says so and does nothing.
bool resume_load(resume *r, problem *why);

/// Says so if the last run was killed, and holds its save for a while.
void resume_offer(resume *r, const play_options *options);

/// From the state as it is now, each change is written within a second.
void resume_begin(resume *r);

void resume_count_frame(resume *r);

/// Between frames. `answering` before a line of script whose sender may end the run on its answer.
void resume_poll(resume *r, bool answering);

/// Notes that the run has stopped here. Before the game is ended.
void resume_close(resume *r);

#endif

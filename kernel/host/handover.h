// What one process of a run leaves for the next, beside the archive. It lies in memory that the
// supervisor shares, and is kept up to date, since the end may come at any instruction.
#ifndef KERNEL_HOST_HANDOVER_H
#define KERNEL_HOST_HANDOVER_H

#include "backends/processes/supervisor.h"
#include "backends/window/window.h"
#include "dev/script/reader.h"
#include "net/plan.h"
#include "timeline/timeline.h"

enum { WITHHELD_MAX = 16 };

/// A fault_report, with its texts.
typedef struct fault_note {
    bool is_set;
    bool fatal; ///< it has ended the process
    char kind[32], callback[32];
    fault_report report;
} fault_note;

typedef struct withheld_file {
    char label[256];
    uint64_t stamp;
} withheld_file;

typedef struct handover {
    // The supervisor writes these.
    bool supervised;
    unsigned takeovers;
    unsigned strikes; ///< processes in a row that have ended before they got anywhere
    problem cause;    ///< of the last one's end
    supervisor_end end;

    bool armed; ///< another process is to take over if this one ends
    bool reloading, taking_over;
    unsigned bad_states; ///< among the strikes, those that ran no code of the game's
    fault_note fault;
    fault_note running; ///< what to blame if the process ends now, without a word
    bool loading;       ///< that is a build's registration or its load hook
    uint64_t suspect;   ///< the stamp of a build that has ended a process since the game last ran
    withheld_file withheld[WITHHELD_MAX];
    unsigned withheld_count;

    uint64_t finished; ///< frames, for --frames
    bool paused, pauses_on_nan;
    double speed, trace_began;
    uint64_t resume_hold; ///< as in resume
    window_place place;
    match_memory match;
    timeline_tail tail;
    reader lines;
} handover;

#endif

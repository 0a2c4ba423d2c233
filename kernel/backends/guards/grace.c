#include "backends/guards/grace.h"

#include <stdatomic.h>

// Neither a pause that is never resumed nor a loop of pauses may freeze the run.
static const double LONGEST_GRACE = 600, NEW_PAUSES_UNTIL = 60;

static _Atomic uint64_t callback;
static _Atomic unsigned depth, pauses;

void grace_set(uint64_t progress, bool paused) {
    if (callback != progress) depth = 0;
    callback = progress;
    pauses += paused && !depth;
    if (paused)
        depth++;
    else if (depth)
        depth--;
}

bool grace_covers(uint64_t progress, double seconds, grace *granted) {
    if (callback != progress || !depth ||
        granted->seconds >= (granted->pause == pauses ? LONGEST_GRACE : NEW_PAUSES_UNTIL))
        return false;
    *granted = (grace){granted->seconds + seconds, pauses};
    return true;
}

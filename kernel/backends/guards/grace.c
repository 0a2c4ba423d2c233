#include "backends/guards/grace.h"

#include <stdatomic.h>

// A pause that is never resumed must not freeze the run.
static const double LONGEST_GRACE = 60;

static _Atomic uint64_t callback;
static _Atomic unsigned depth;

void grace_set(uint64_t progress, bool paused) {
    if (callback != progress) depth = 0;
    callback = progress;
    if (paused)
        depth++;
    else if (depth)
        depth--;
}

bool grace_covers(uint64_t progress, double seconds, double *granted) {
    if (callback != progress || !depth || *granted >= LONGEST_GRACE) return false;
    *granted += seconds;
    return true;
}

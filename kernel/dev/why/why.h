// Why a value is what it is: its last change within history.
#ifndef KERNEL_DEV_WHY_WHY_H
#define KERNEL_DEV_WHY_WHY_H

#include "dev/script/script.h"
#include "dev/script/words.h"
#include "dev/why/value_watch.h"

typedef struct last_change {
    bool found;
    bool code_changed; ///< since that frame ran
    bool reproduced;   ///< playing the frame again has led to the same value
    uint64_t at;       ///< the frame of history that has the change, as timeline_now counts
    value_write write; ///< `by` is empty if playing it again changed nothing
} last_change;

/// Leaves the game as it was. The result needs value_write_free.
last_change why_find(timeline *t, gr_id id, const char *path);

/// `SUBJECT PATH`
bool why_run(script *sc, words given, problem *why);

#endif

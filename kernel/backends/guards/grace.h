// Time that the watchdog does not count: what a callback spends between gr_pause_watchdog and
// gr_resume_watchdog.
#ifndef KERNEL_BACKENDS_GUARDS_GRACE_H
#define KERNEL_BACKENDS_GUARDS_GRACE_H

#include <stdbool.h>
#include <stdint.h>

/// What a callback has been granted so far. It starts from zero.
typedef struct grace {
    double seconds;
    unsigned pause; ///< the last that got any
} grace;

/// Begins or ends a pause for the callback with that progress; see guard_hooks. Pauses nest, and
/// end with their callback.
void grace_set(uint64_t progress, bool paused);

/// For the watchdog's thread: whether the last `seconds` of that callback are not to be counted.
bool grace_covers(uint64_t progress, double seconds, grace *granted);

#endif

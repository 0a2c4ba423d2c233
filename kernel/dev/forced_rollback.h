// For `graft test --rollback`: doing to each frame what online play may do to it.
#ifndef KERNEL_DEV_FORCED_ROLLBACK_H
#define KERNEL_DEV_FORCED_ROLLBACK_H

#include "timeline/timeline.h"

/// After a frame has run on that input, in a run that takes snapshots: predicts a few more, goes
/// back, and runs that frame again. Fails with the object and field that then differ, or with a
/// fault. The game is as it was either way.
bool forced_rollback_check(timeline *t, const device_event_array *input, problem *why);

#endif

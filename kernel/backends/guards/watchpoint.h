// A watchpoint: seeing each write near one value. Its pages are made read-only, and a write to them
// is let through as a single step. The processor's own watchpoints are closed to most containers.
#ifndef KERNEL_BACKENDS_GUARDS_WATCHPOINT_H
#define KERNEL_BACKENDS_GUARDS_WATCHPOINT_H

#include "core/platform.h"

/// It sees nothing after it has been open for so long, which keeps it within the usual hang limit.
enum { WATCHPOINT_SECONDS = 1 };

/// Called after each such write of the main thread, in a signal handler. Returns where to put the
/// write's backtrace, or null.
typedef guard_fault *(*watchpoint_hook)(void *context);

/// One at a time, while the guard is open. It sees nothing under a debugger, which would stop at
/// each write, or on a processor other than x86-64.
void watchpoint_open(watchpoint_hook hook, void *context);

/// Moves it. With a size of 0 it rests. A write of another thread makes it rest too.
void watchpoint_set(const void *at, size_t size);

void watchpoint_close(void);

#endif

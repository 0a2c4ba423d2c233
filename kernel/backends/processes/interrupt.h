// The user's request to stop: Ctrl+C, or the system's signal to terminate.
#ifndef KERNEL_BACKENDS_PROCESSES_INTERRUPT_H
#define KERNEL_BACKENDS_PROCESSES_INTERRUPT_H

#include <stdatomic.h>
#include <stdbool.h>

/// From now on the first request is only noted, and a second one ends the process at once. Writing
/// to a pipe that nobody reads becomes an error, instead of ending the process.
void interrupt_catch(void);

bool interrupt_requested(void);

/// A first request then counts for all the processes that share this flag.
void interrupt_share(atomic_bool *flag);

#endif

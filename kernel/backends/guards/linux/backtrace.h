// Reading the stack of an interrupted thread. `context` is a signal handler's third argument.
#ifndef KERNEL_BACKENDS_GUARDS_LINUX_BACKTRACE_H
#define KERNEL_BACKENDS_GUARDS_LINUX_BACKTRACE_H

#include "core/platform.h"

uintptr_t backtrace_program_counter(const void *context);
uintptr_t backtrace_stack_pointer(const void *context);

#ifdef __x86_64__
#define BACKTRACE_CAN_STEP true
#else
#define BACKTRACE_CAN_STEP false
#endif

/// Has the thread raise SIGTRAP after each instruction, or no longer.
void backtrace_single_step(void *context, bool on);

/// Makes a thread that has called an address without code seem to stand at that call. It can be
/// walked then, but must not be resumed.
void backtrace_undo_call(void *context);

/// Visits the interrupted instruction and then its callers, until `visit` returns false. With a
/// null context it starts from here.
void backtrace_walk(const void *context, bool (*visit)(void *state, const void *address),
                    void *state);

/// As backtrace_walk, into a fault's backtrace.
void backtrace_fill(const void *context, guard_fault *fault);

/// Calls a function that reads a stack which may be damaged.
void backtrace_try(void (*read)(void *state), void *state);

/// For the handler of a fault: if it came from backtrace_walk or backtrace_try, ends that.
void backtrace_abandon(void);

#endif

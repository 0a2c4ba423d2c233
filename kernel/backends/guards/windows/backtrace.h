// Leaving a call by force, and reading a stack that may be damaged.
#ifndef KERNEL_BACKENDS_GUARDS_WINDOWS_BACKTRACE_H
#define KERNEL_BACKENDS_GUARDS_WINDOWS_BACKTRACE_H

#include "backends/guards/guard.h"
#include "backends/windows/win32.h"

/// A way out of a call. Unlike longjmp, it does not unwind, and so needs no sound stack.
typedef struct exit_point {
    CONTEXT registers;
    volatile bool entered;
} exit_point;

/// Calls `work`. Returns false if it was left by a return to `exit_to->registers`.
bool backtrace_call_with_exit(exit_point *exit_to, void (*work)(void *state), void *state);

/// Calls a function that reads what may be damaged. If it faults, it is cut short.
void backtrace_try(void (*read)(void *state), void *state);

/// For the handler of a fault: if it came from backtrace_try, makes `registers` lead out of that.
bool backtrace_abandon(CONTEXT *registers);

/// Fills the fault's backtrace, from the instruction that `registers` stand at. Returns whether the
/// chain of callers is whole as far as the address `stack_top`.
bool backtrace_walk(const CONTEXT *registers, uintptr_t stack_top, guard_fault *fault);

#endif

#define _GNU_SOURCE
#include "backends/guards/linux/backtrace.h"

#include <setjmp.h>
#include <signal.h>
#include <stddef.h>
#include <ucontext.h>
#include <unwind.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

#if defined(__x86_64__)
#define PROGRAM_COUNTER gregs[REG_RIP]
#define STACK_POINTER gregs[REG_RSP]
#elif defined(__aarch64__)
#define PROGRAM_COUNTER pc
#define STACK_POINTER sp
#else
#error "The fault guard knows the registers of x86-64 and AArch64 only."
#endif

uintptr_t backtrace_program_counter(const void *context) {
    return (uintptr_t)((const ucontext_t *)context)->uc_mcontext.PROGRAM_COUNTER;
}

uintptr_t backtrace_stack_pointer(const void *context) {
    return (uintptr_t)((const ucontext_t *)context)->uc_mcontext.STACK_POINTER;
}

void backtrace_single_step(void *context, bool on) {
#if defined(__x86_64__)
    enum { TRAP_FLAG = 0x100 };
    greg_t *flags = &((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL];
    *flags = on ? *flags | TRAP_FLAG : *flags & ~(greg_t)TRAP_FLAG;
#else
    (void)context, (void)on;
#endif
}

// The stack's top may be a slot that the address sanitizer has closed.
__attribute__((no_sanitize("address"))) void backtrace_undo_call(void *context) {
    mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
#if defined(__x86_64__)
    machine->PROGRAM_COUNTER = *(const greg_t *)machine->STACK_POINTER - 1;
    machine->STACK_POINTER += (greg_t)sizeof(greg_t);
#else
    machine->PROGRAM_COUNTER = machine->regs[30] - 4;
#endif
}

typedef struct walk {
    uintptr_t first; ///< frames before this address are the handler's own; 0 once they are past
    bool (*visit)(void *state, const void *address);
    void *state;
} walk;

static _Thread_local sigjmp_buf escape;
static _Thread_local volatile sig_atomic_t trying;

static _Unwind_Reason_Code step(struct _Unwind_Context *frame, void *argument) {
    walk *w = argument;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    if (!address) return _URC_END_OF_STACK;
    if (w->first && address != w->first) return _URC_NO_REASON;
    w->first = 0;
    // A return address may belong to the line after the call.
    return w->visit(w->state, (const void *)(address - !interrupted)) ? _URC_NO_REASON
                                                                      : _URC_END_OF_STACK;
}

void backtrace_try(void (*read)(void *state), void *state) {
    if (!sigsetjmp(escape, 0)) {
        trying = true;
        read(state);
    }
    trying = false;
}

static void walk_frames(void *w) { _Unwind_Backtrace(step, w); }

void backtrace_walk(const void *context, bool (*visit)(void *state, const void *address),
                    void *state) {
    backtrace_try(walk_frames,
                  &(walk){context ? backtrace_program_counter(context) : 0, visit, state});
}

static bool add_frame(void *state, const void *address) {
    guard_fault *fault = state;
    fault->backtrace[fault->backtrace_count++] = address;
    return fault->backtrace_count < BACKTRACE_MAX;
}

void backtrace_fill(const void *context, guard_fault *fault) {
    fault->backtrace_count = 0;
    backtrace_walk(context, add_frame, fault);
}

void backtrace_abandon(void) {
    if (trying) siglongjmp(escape, 1);
}

// NOLINTEND(performance-no-int-to-ptr)

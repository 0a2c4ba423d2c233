#include "backends/guards/windows/backtrace.h"

#ifndef _M_X64
#error "On Windows the fault guard knows the registers of x86-64 only."
#endif

// NOLINTBEGIN(performance-no-int-to-ptr)

/// A function without unwind data should push nothing, but MinGW's stack probe saves two registers.
enum { LEAF_WORDS = 3 };

// Nothing but `exit_to` is used after the second return, so the compiler need not know of it.
__attribute__((noinline)) bool backtrace_call_with_exit(exit_point *exit_to,
                                                        void (*work)(void *state), void *state) {
    exit_to->entered = false;
    RtlCaptureContext(&exit_to->registers);
    if (exit_to->entered) return false;
    exit_to->entered = true;
    work(state);
    return true;
}

static exit_point escape;
static volatile DWORD trying; // the thread that is; MinGW's thread-local storage needs the heap

void backtrace_try(void (*read)(void *state), void *state) {
    trying = GetCurrentThreadId();
    backtrace_call_with_exit(&escape, read, state);
    trying = 0;
}

bool backtrace_abandon(CONTEXT *registers) {
    if (trying != GetCurrentThreadId()) return false;
    *registers = escape.registers;
    return true;
}

typedef struct walk {
    CONTEXT at;
    uintptr_t stack_top;
    guard_fault *fault;
    bool whole;
} walk;

static bool leave_leaf(CONTEXT *at) {
    DWORD64 base;
    for (int i = 0; i < LEAF_WORDS; i++) {
        at->Rip = *(const DWORD64 *)at->Rsp;
        at->Rsp += sizeof(DWORD64);
        if (RtlLookupFunctionEntry(at->Rip, &base, NULL)) return true;
    }
    return false;
}

static bool step_out(CONTEXT *at, bool innermost) {
    DWORD64 base, frame, below = at->Rsp;
    void *handler_data;
    RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(at->Rip, &base, NULL);
    if (!function) return innermost && leave_leaf(at);
    RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, at->Rip, function, at, &handler_data, &frame, NULL);
    return at->Rsp > below;
}

static bool is_code(DWORD64 address) {
    MEMORY_BASIC_INFORMATION page;
    return VirtualQuery((void *)address, &page, sizeof page) &&
           (page.Protect &
            (PAGE_EXECUTE | PAGE_EXECUTE_READ | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY));
}

static void walk_frames(void *state) {
    walk *w = state;
    guard_fault *fault = w->fault;
    // After a call to what is not code, the backtrace starts with the caller.
    if (is_code(w->at.Rip)) fault->backtrace[fault->backtrace_count++] = (const void *)w->at.Rip;
    for (bool innermost = true; step_out(&w->at, innermost); innermost = false) {
        w->whole = w->at.Rsp >= w->stack_top;
        if (w->whole || fault->backtrace_count == BACKTRACE_MAX) return;
        // A return address may belong to the line after the call.
        fault->backtrace[fault->backtrace_count++] = (const void *)(w->at.Rip - 1);
    }
}

bool backtrace_walk(const CONTEXT *registers, uintptr_t stack_top, guard_fault *fault) {
    static walk w;
    w = (walk){*registers, stack_top, fault, false};
    fault->backtrace_count = 0;
    backtrace_try(walk_frames, &w);
    return w.whole;
}

// NOLINTEND(performance-no-int-to-ptr)

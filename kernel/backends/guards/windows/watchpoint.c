#include "backends/guards/watchpoint.h"

#include "backends/guards/windows/backtrace.h"
#include "backends/processes/supervisor.h"
#include "backends/window/window.h"

// NOLINTBEGIN(performance-no-int-to-ptr)

enum { PAGE_MASK = 4095, TRAP_FLAG = 0x100 };

static struct {
    void *handler; ///< null while it is closed
    watchpoint_hook hook;
    void *context;
    DWORD thread;
    _Atomic uintptr_t start, size; ///< of the pages that it protects, or last did
    bool armed;
    uintptr_t stepping; ///< the instruction that is being let through, or 0
    double until;
} point;

static bool protect(bool on) {
    DWORD former;
    return VirtualProtect((void *)point.start, point.size, on ? PAGE_READONLY : PAGE_READWRITE,
                          &former);
}

static bool on_fault(const EXCEPTION_RECORD *record, CONTEXT *registers) {
    if (record->ExceptionInformation[0] != EXCEPTION_WRITE_FAULT ||
        record->ExceptionInformation[1] - point.start >= point.size || !protect(false))
        return false;
    if (GetCurrentThreadId() == point.thread && clock_seconds() < point.until) {
        point.stepping = registers->Rip;
        registers->EFlags |= TRAP_FLAG;
    }
    return true;
}

static bool on_step(CONTEXT *registers) {
    if (!point.stepping || GetCurrentThreadId() != point.thread) return false;
    registers->EFlags &= ~(DWORD)TRAP_FLAG;
    guard_fault *write = point.hook(point.context);
    if (write) {
        backtrace_walk(registers, UINTPTR_MAX, write);
        write->backtrace[0] = (const void *)point.stepping;
    }
    point.stepping = 0;
    protect(true);
    return true;
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    const bool is_own =
        record->ExceptionCode == EXCEPTION_ACCESS_VIOLATION
            ? on_fault(record, exception->ContextRecord)
            : record->ExceptionCode == EXCEPTION_SINGLE_STEP && on_step(exception->ContextRecord);
    return is_own ? EXCEPTION_CONTINUE_EXECUTION : EXCEPTION_CONTINUE_SEARCH;
}

void watchpoint_open(watchpoint_hook hook, void *context) {
    point.hook = hook;
    point.context = context;
    point.thread = GetCurrentThreadId();
    point.until = clock_seconds() + WATCHPOINT_SECONDS;
    if (!supervisor_sees_debugger())
        point.handler = AddVectoredExceptionHandler(TRUE, on_exception);
}

void watchpoint_set(const void *at, size_t size) {
    if (point.armed) protect(false);
    point.stepping = 0;
    point.armed = point.handler && size;
    if (!point.armed) return;
    point.start = (uintptr_t)at & ~(uintptr_t)PAGE_MASK;
    point.size = (((uintptr_t)at + size + PAGE_MASK) & ~(uintptr_t)PAGE_MASK) - point.start;
    protect(true);
}

void watchpoint_close(void) {
    watchpoint_set(NULL, 0);
    if (point.handler) RemoveVectoredExceptionHandler(point.handler);
    point.handler = NULL;
    point.size = 0;
}

// NOLINTEND(performance-no-int-to-ptr)

#include "backends/guards/guard.h"

#include "backends/guards/grace.h"
#include "backends/guards/heap.h"
#include "backends/guards/windows/backtrace.h"
#include "backends/guards/windows/guard_runtime.h"
#include "backends/guards/windows/guard_watchdog.h"

#include <malloc.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

enum { HANDLER_STACK_SIZE = 128 * 1024, STACK_GAP = 16 * 1024, LAST_WORDS_MS = 3000 };

static const DWORD HEAP_DAMAGED = 0xc0000374, MICROSOFT_THROW = 0xe06d7363;

typedef struct run_state {
    exit_point exit_to;
    guard_hooks hooks;
    void (*work)(void *context);
    void *context;
    uintptr_t stack_top;
} run_state;

// Exception handlers take no context. Nothing here is on the stack, where an overrun could reach
// it.
static struct {
    bool open, overflowed;
    DWORD thread;
    void *handler;
    LPTOP_LEVEL_EXCEPTION_FILTER former_filter;
    run_state run, nested;
    _Atomic(run_state *) active; ///< null outside a run, and while one is being unwound
    _Atomic uint64_t runs;
    guard_fault fault;
    CONTEXT overflow; ///< the registers at that moment
    double hang_seconds;
} guard;

static bool on_main_thread(void) { return guard.open && GetCurrentThreadId() == guard.thread; }

/// 0 unless a plugin's callback is running under the guard.
static uint64_t progress(void) {
    const run_state *current = guard.active;
    uint64_t callback = current ? current->hooks.progress(current->hooks.context) : 0;
    return callback ? callback + (guard.runs << 40) : 0;
}

static bool is_plugin_code(const void *address) {
    const run_state *current = guard.active;
    return current && current->hooks.is_plugin_code(current->hooks.context, address);
}

/// Lets another process take over, if there is one to.
static void tell_lost(guard_fault *fault, bool on_other_thread) {
    static atomic_flag telling = ATOMIC_FLAG_INIT;
    const guard_hooks *hooks = &guard.run.hooks;
    if (!guard.open || !hooks->lost) return;
    if (atomic_flag_test_and_set(&telling)) {
        if (on_other_thread) Sleep(LAST_WORDS_MS);
        return;
    }
    fault->damaged = true;
    heap_explain(fault, on_other_thread);
    hooks->lost(hooks->context, fault, on_other_thread);
    atomic_flag_clear(&telling);
}

// On the watchdog's thread, while the main one is suspended.
static void on_stuck(const CONTEXT *registers) {
    const run_state *current = guard.active;
    if (!current) return;
    guard_fault fault = {.kind = "hang"};
    snprintf(fault.detail, sizeof fault.detail, "still inside a library after %g s",
             guard.hang_seconds);
    backtrace_walk(registers, current->stack_top, &fault);
    if (current->hooks.caught) current->hooks.caught(current->hooks.context);
    tell_lost(&fault, false);
}

/// Reports a fault that cannot be contained. No library is told of the end, since any may be stuck.
static _Noreturn void die(guard_fault *fault, const CONTEXT *registers, const char *where) {
    backtrace_walk(registers, UINTPTR_MAX, fault);
    if (guard_in_callback() && guard.active->hooks.caught)
        backtrace_try(guard.active->hooks.caught, guard.active->hooks.context);
    tell_lost(fault, !on_main_thread());
    log_line("graft: %s%s%s%s %s; this process cannot go on", fault->kind,
             *fault->detail ? " (" : "", fault->detail, *fault->detail ? ")" : "", where);
    for (size_t i = 0; i < fault->backtrace_count; i++) {
        void *module = NULL;
        char name[MAX_PATH] = "";
        if (RtlPcToFileHeader((void *)fault->backtrace[i], &module))
            GetModuleFileNameA(module, name, sizeof name);
        log_line("%s+0x%llx", name, (uintptr_t)fault->backtrace[i] - (uintptr_t)module);
    }
    for (;;) TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

/// Makes `registers` lead out of the run.
static void unwind(const guard_fault *fault, CONTEXT *registers) {
    const bool in_plugin = progress();
    run_state *current = atomic_exchange(&guard.active, NULL);
    watchdog_release();
    guard.fault = *fault;
    backtrace_walk(registers, current->stack_top, &guard.fault);
    heap_explain(&guard.fault, in_plugin);
    if (current->hooks.caught) backtrace_try(current->hooks.caught, current->hooks.context);
    *registers = current->exit_to.registers;
}

static void unwind_or_die(guard_fault *fault, CONTEXT *registers) {
    if (!on_main_thread()) die(fault, registers, "on another thread than the game's");
    if (!progress()) die(fault, registers, "outside any plugin's callback");
    unwind(fault, registers);
}

/// The fault's kind is null if the exception is none of the processor's.
static guard_fault describe(const EXCEPTION_RECORD *record) {
    guard_fault fault = {0};
    switch (record->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
        fault.kind = "bad pointer";
        // For an address that the processor cannot even form, the system gives none.
        if (record->ExceptionInformation[1] != UINTPTR_MAX)
            snprintf(fault.detail, sizeof fault.detail, "%s 0x%llx",
                     record->ExceptionInformation[0] == EXCEPTION_EXECUTE_FAULT ? "call to"
                                                                                : "address",
                     record->ExceptionInformation[1]);
        break;
    case EXCEPTION_DATATYPE_MISALIGNMENT: fault.kind = "bad pointer"; break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW: fault.kind = "division by zero"; break;
    case EXCEPTION_STACK_OVERFLOW: fault.kind = "stack overflow"; break;
    case EXCEPTION_BREAKPOINT:
    case EXCEPTION_PRIV_INSTRUCTION:
    case EXCEPTION_ILLEGAL_INSTRUCTION: fault.kind = "illegal instruction"; break;
    default: break;
    }
    return fault;
}

static bool on_trap(const EXCEPTION_RECORD *record, CONTEXT *registers) {
    if (record->ExceptionCode != EXCEPTION_ACCESS_VIOLATION ||
        record->ExceptionInformation[0] != EXCEPTION_EXECUTE_FAULT)
        return false;
    watchdog_action action =
        watchdog_check_fault(record->ExceptionInformation[1], on_main_thread());
    if (action == WATCHDOG_HANG) {
        guard_fault fault = {.kind = "hang"};
        snprintf(fault.detail, sizeof fault.detail, "still running after %g s", guard.hang_seconds);
        unwind(&fault, registers);
    }
    return action != WATCHDOG_NO_TRAP;
}

/// Sees every exception first. Libraries and drivers fault on purpose, and catch it themselves, so
/// theirs are left to on_unhandled, unless the stack is too damaged for the system to get there.
__attribute__((noinline)) static LONG examine(EXCEPTION_POINTERS *exception) {
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    CONTEXT *registers = exception->ContextRecord;
    if (on_trap(record, registers)) return EXCEPTION_CONTINUE_EXECUTION;
    if (record->ExceptionCode == HEAP_DAMAGED)
        die(&(guard_fault){.kind = "damaged heap"}, registers, "inside the allocator");
    guard_fault fault = describe(record);
    if (!fault.kind) return EXCEPTION_CONTINUE_SEARCH;
    if (backtrace_abandon(registers)) return EXCEPTION_CONTINUE_EXECUTION;
    if (!guard_in_callback()) return EXCEPTION_CONTINUE_SEARCH;

    if (!is_plugin_code(record->ExceptionAddress) &&
        backtrace_walk(registers, guard.active->stack_top, &fault) &&
        fault.backtrace[0] == record->ExceptionAddress)
        return EXCEPTION_CONTINUE_SEARCH;
    unwind(&fault, registers);
    return EXCEPTION_CONTINUE_EXECUTION;
}

static CONTEXT stray_overflow;

static _Noreturn void die_of_overflow(void) {
    die(&(guard_fault){.kind = "stack overflow"}, &stray_overflow,
        "on another thread than the game's");
}

/// Another thread has no stack kept back, so it goes on in a spare one.
static void leave_stray_overflow(CONTEXT *registers) {
    static _Alignas(16) char stack[HANDLER_STACK_SIZE];
    static atomic_flag taken = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&taken)) Sleep(INFINITE);
    stray_overflow = *registers;
    registers->Rsp = (uintptr_t)stack + sizeof stack - 5 * sizeof(void *); // as after a call
    registers->Rip = (uintptr_t)die_of_overflow;
}

/// An overflow leaves less than a page of stack, so it is examined only after the way out.
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    if (exception->ExceptionRecord->ExceptionCode != EXCEPTION_STACK_OVERFLOW ||
        (on_main_thread() && !progress()))
        return examine(exception);
    if (!on_main_thread()) {
        leave_stray_overflow(exception->ContextRecord);
        return EXCEPTION_CONTINUE_EXECUTION;
    }
    guard.overflowed = true;
    guard.overflow = *exception->ContextRecord;
    *exception->ContextRecord = atomic_exchange(&guard.active, NULL)->exit_to.registers;
    return EXCEPTION_CONTINUE_EXECUTION;
}

// The gap keeps these calls from the frames that they read.
static void examine_overflow(const run_state *current) {
    if (current->hooks.caught) backtrace_try(current->hooks.caught, current->hooks.context);
    guard.fault = (guard_fault){.kind = "stack overflow"};
    backtrace_walk(&guard.overflow, current->stack_top, &guard.fault);
    _resetstkoflw(); // The overflow has used up the page that detects one.
    guard.overflowed = false;
}

void guard_fail(guard_fault *fault) {
    CONTEXT registers;
    RtlCaptureContext(&registers);
    unwind_or_die(fault, &registers);
    for (;;) RtlRestoreContext(&registers, NULL);
}

static LONG WINAPI on_unhandled(EXCEPTION_POINTERS *exception) {
    if (exception->ExceptionRecord->ExceptionCode == MICROSOFT_THROW)
        guard_fail(&(guard_fault){.kind = "abort", .detail = "an uncaught exception"});
    guard_fault fault = describe(exception->ExceptionRecord);
    // MinGW's own filter resumes an uncaught throw, which then ends in abort().
    if (!fault.kind)
        return guard.former_filter ? guard.former_filter(exception) : EXCEPTION_CONTINUE_SEARCH;
    unwind_or_die(&fault, exception->ContextRecord);
    return EXCEPTION_CONTINUE_EXECUTION;
}

static void on_abort_signal(int number) {
    signal(number, on_abort_signal);
    guard_fail(&(guard_fault){.kind = "abort"});
}

void guard_pause_watchdog(bool paused) {
    if (on_main_thread()) grace_set(progress(), paused);
}

bool guard_in_callback(void) { return on_main_thread() && progress(); }
bool guard_traps_exit(void) { return guard.run.hooks.traps_exit; }

void guard_raise(const char *kind, const char *detail) {
    if (!on_main_thread()) return;
    guard_fault fault = {.kind = kind};
    snprintf(fault.detail, sizeof fault.detail, "%s", detail ? detail : "");
    if (!guard.active) {
        tell_lost(&fault, false);
        return;
    }
    CONTEXT registers;
    RtlCaptureContext(&registers);
    unwind(&fault, &registers);
    RtlRestoreContext(&registers, NULL);
}

void guard_check(void) { heap_check(); }

void guard_backtrace(guard_fault *into) {
    CONTEXT registers;
    RtlCaptureContext(&registers);
    backtrace_walk(&registers, UINTPTR_MAX, into);
}

void guard_open(guard_hooks hooks, double hang_seconds) {
    guard.thread = GetCurrentThreadId();
    guard.run.hooks = hooks;
    guard.hang_seconds = hang_seconds;
    guard.open = true;
    // Handlers run on the stack that has overflowed, in the part that this keeps back.
    SetThreadStackGuarantee(&(ULONG){HANDLER_STACK_SIZE});
    guard.handler = AddVectoredExceptionHandler(TRUE, on_exception);
    guard.former_filter = SetUnhandledExceptionFilter(on_unhandled);
    signal(SIGABRT, on_abort_signal);
    if (hang_seconds > 0 &&
        !watchdog_start((watchdog_hooks){progress, is_plugin_code, on_stuck}, hang_seconds))
        log_line("graft: cannot start the watchdog's thread; a hang will not be caught");
}

void guard_close(void) {
    if (!guard.open) return;
    watchdog_stop();
    signal(SIGABRT, SIG_DFL);
    SetUnhandledExceptionFilter(guard.former_filter);
    RemoveVectoredExceptionHandler(guard.handler);
    guard.open = false;
}

/// A plugin that overruns an array on its stack writes towards its callers. The gap keeps it from
/// the frames that live on after a fault.
__attribute__((noinline)) static void call_across_gap(void *state) {
    run_state *current = state;
    char gap[STACK_GAP];
    current->stack_top = (uintptr_t)gap + sizeof gap;
    guard.runs++;
    guard.active = current;
    current->work(current->context);
    guard.active = NULL;
    __asm__ volatile("" : : "r"(gap));
}

static bool run(run_state *current, void (*work)(void *context), void *context,
                guard_fault *fault) {
    current->work = work;
    current->context = context;
    bool finished = backtrace_call_with_exit(&current->exit_to, call_across_gap, current);
    watchdog_release();
    if (finished) return true;
    if (guard.overflowed) examine_overflow(current);
    *fault = guard.fault;
    return false;
}

bool guard_run(void (*work)(void *context), void *context, guard_fault *fault) {
    return run(&guard.run, work, context, fault);
}

bool guard_run_nested(const guard_hooks *hooks, void (*work)(void *context), void *context,
                      guard_fault *fault) {
    run_state *outer = atomic_exchange(&guard.active, NULL);
    guard.nested.hooks = *hooks;
    bool finished = run(&guard.nested, work, context, fault);
    guard.active = outer;
    return finished;
}

// NOLINTEND(performance-no-int-to-ptr)

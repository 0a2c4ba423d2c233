#define _GNU_SOURCE
#include "backends/guards/guard.h"

#include "backends/guards/grace.h"
#include "backends/guards/heap.h"
#include "backends/guards/linux/backtrace.h"
#include "backends/guards/linux/guard_runtime.h"
#include "backends/guards/linux/guard_watchdog.h"
#include "core/base/log.h"
#include "core/base/memory.h"

#include <errno.h>
#include <execinfo.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

/// The last is the watchdog's. Debuggers pass it on without stopping.
static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGURG};

enum {
    SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS,
    HANDLER_STACK_SIZE = 256 * 1024,
    STACK_PROBE_REACH = 64 * 1024, ///< how far below its stack pointer a function may touch
    STACK_GAP = 16 * 1024,
    HEAP_CHECK_MICROSECONDS = 300000,
    SPARE_BYTES = 32 << 20, ///< that a process must be able to get, to be worth keeping
    LAST_WORDS_SECONDS = 3,
};

typedef struct run_state {
    sigjmp_buf jump;
    guard_hooks hooks;
    uintptr_t stack_top;
} run_state;

// Signal handlers take no context. Nothing here is on the stack, where an overrun could reach it.
static struct {
    bool open;
    pid_t process;
    pthread_t thread;
    struct sigaction former_actions[SIGNAL_COUNT];
    stack_t former_stack;
    run_state run, nested;
    _Atomic(run_state *) active; ///< null outside a run, and while one is being unwound
    _Atomic uint64_t runs;
    guard_fault fault;

    watchdog *watchdog;
    double hang_seconds;
    _Atomic uint64_t overdue;       ///< the progress of the callback that is to be interrupted
    _Atomic bool stuck;             ///< and it will not come back to the plugin's code
    _Atomic uintptr_t trapped_page; ///< see set_trap; 0 if there is none
    _Atomic uintptr_t last_trapped_page;
    _Atomic unsigned traps;
    uintptr_t page_size;
} guard;

static bool on_main_thread(void) {
    return guard.open && pthread_equal(pthread_self(), guard.thread);
}

/// 0 unless a plugin's callback is running under the guard.
static uint64_t progress(void) {
    const run_state *current = guard.active;
    uint64_t callback = current ? current->hooks.progress(current->hooks.context) : 0;
    return callback ? callback + (guard.runs << 40) : 0;
}

static void write_error(const char *text) {
    if (write(STDERR_FILENO, text, strlen(text)) < 0) return;
}

/// Lets another process take over, if there is one to. Any lock may be held by now.
static void tell_lost(guard_fault *fault, bool on_other_thread) {
    static atomic_flag telling = ATOMIC_FLAG_INIT;
    const guard_hooks *hooks = &guard.run.hooks;
    if (!guard.open || !hooks->lost || getpid() != guard.process) return;
    if (atomic_flag_test_and_set(&telling)) {
        if (on_other_thread) sleep(LAST_WORDS_SECONDS);
        return;
    }
    fault->damaged = true;
    heap_explain(fault, on_other_thread);
    struct sigaction former;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = SIG_DFL}, &former);
    unsigned pending = alarm(LAST_WORDS_SECONDS);
    hooks->lost(hooks->context, fault, on_other_thread);
    alarm(pending);
    sigaction(SIGALRM, &former, NULL);
    atomic_flag_clear(&telling);
}

/// Reports a fault that cannot be contained, without touching the heap.
static _Noreturn void die(guard_fault *fault, const char *where) {
    tell_lost(fault, !on_main_thread());
    const char *parts[] = {"graft: ",
                           fault->kind,
                           *fault->detail ? " (" : "",
                           fault->detail,
                           *fault->detail ? ") " : " ",
                           where,
                           "; this process cannot go on\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) write_error(parts[i]);
    void *frames[BACKTRACE_MAX];
    memcpy(frames, fault->backtrace, sizeof frames);
    backtrace_symbols_fd(frames, (int)fault->backtrace_count, STDERR_FILENO);
    for (;;) syscall(SYS_exit_group, EXIT_FAILURE);
}

static void clear_trap(void) {
    uintptr_t page = guard.trapped_page;
    if (page) mprotect((void *)page, guard.page_size, PROT_READ | PROT_EXEC);
    guard.trapped_page = 0;
}

// It would share the window, the script and the supervisor with the game.
static void end_if_forked(void) {
    if (getpid() == guard.process) return;
    write_error("graft: a process that a plugin has forked did not call _exit, and is ended\n");
    _exit(EXIT_FAILURE);
}

static _Noreturn void unwind(guard_fault *fault, const void *context) {
    end_if_forked();
    const bool in_plugin = progress();
    run_state *current = atomic_exchange(&guard.active, NULL);
    clear_trap();
    backtrace_fill(context, fault);
    heap_explain(fault, in_plugin);
    guard.fault = *fault;
    if (current->hooks.caught) backtrace_try(current->hooks.caught, current->hooks.context);
    siglongjmp(current->jump, 1);
}

static _Noreturn void unwind_or_die(guard_fault *fault, const void *context) {
    if (guard_in_callback()) unwind(fault, context);
    backtrace_fill(context, fault);
    die(fault,
        on_main_thread() ? "outside any plugin's callback" : "on another thread than the game's");
}

static guard_fault describe_hang(bool in_library) {
    guard_fault fault = {.kind = "hang", .damaged = in_library};
    snprintf(fault.detail, sizeof fault.detail, "still %s after %g s",
             in_library ? "inside a library" : "running", guard.hang_seconds);
    return fault;
}

static _Noreturn void unwind_hang(const void *context, bool in_library) {
    guard_fault fault = describe_hang(in_library);
    unwind_or_die(&fault, context);
}

/// For the watchdog, which also times what the kernel does between two callbacks.
static uint64_t watched_progress(void) {
    const run_state *current = guard.active;
    uint64_t callback = progress();
    return callback || !current ? callback : WATCHDOG_KERNEL | guard.runs << 1;
}

static bool is_overdue(void) { return guard.overdue && guard.overdue == watched_progress(); }

/// Leaving a library in mid-call could leave its locks held, and a loop may spend next to no time
/// in the plugin itself. So the page that the call returns to is made to fault when it does.
static bool set_trap(void *state, const void *address) {
    const guard_hooks *hooks = state;
    if (!hooks->is_plugin_code(hooks->context, address)) return true;
    uintptr_t page = ((uintptr_t)address + 1) & ~(guard.page_size - 1);
    guard.traps++;
    guard.last_trapped_page = guard.trapped_page = page;
    if (mprotect((void *)page, guard.page_size, PROT_READ) != 0) guard.trapped_page = 0;
    return false;
}

static void on_overdue(const void *context) {
    if (!on_main_thread() || !is_overdue()) return;
    guard_hooks *hooks = &guard.active->hooks;
    if (hooks->is_plugin_code(hooks->context, (const void *)backtrace_program_counter(context)))
        unwind_hang(context, false);
    if (guard.stuck) unwind_hang(context, true);
    if (!guard.trapped_page) backtrace_walk(context, set_trap, hooks);
}

/// Returns true if the fault was the trap's, and the instruction can be tried again.
static bool on_trap(uintptr_t address, const void *context) {
    static _Thread_local unsigned traps_hit;
    if (!guard.traps || address - guard.last_trapped_page >= guard.page_size) return false;
    if (on_main_thread()) {
        if (!guard.trapped_page) return false;
        if (is_overdue()) unwind_hang(context, false);
        clear_trap();
        return true;
    }
    // Another thread in the same code waits. The trap may have gone since it ran into it.
    if (!guard.trapped_page && traps_hit == guard.traps) return false;
    traps_hit = guard.traps;
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return true;
}

static void describe_access(guard_fault *fault, const siginfo_t *info, void *context) {
    uintptr_t address = (uintptr_t)info->si_addr;
    const run_state *current = on_main_thread() ? guard.active : NULL;
    fault->kind = "bad pointer";
    // For an address that the processor cannot even form, the system gives none.
    if (info->si_code == SI_KERNEL || info->si_code <= 0) return;
    bool called = address == backtrace_program_counter(context);
    if (!called && current && address < current->stack_top &&
        address + STACK_PROBE_REACH >= backtrace_stack_pointer(context)) {
        fault->kind = "stack overflow";
        return;
    }
    snprintf(fault->detail, sizeof fault->detail, "%s 0x%jx", called ? "call to" : "address",
             (uintmax_t)address);
    if (called) backtrace_undo_call(context);
}

static void handle(int number, const siginfo_t *info, void *context) {
    if (number == SIGURG) {
        on_overdue(context);
        return;
    }
    if (number == SIGSEGV && on_trap((uintptr_t)info->si_addr, context)) return;
    backtrace_abandon();

    guard_fault fault = {.kind = "illegal instruction"};
    if (number == SIGSEGV || number == SIGBUS) describe_access(&fault, info, context);
    if (number == SIGFPE) fault.kind = "division by zero";
    if (number == SIGABRT) fault.kind = "abort";
    if (info->si_code <= 0 && info->si_pid != getpid()) {
        guard.open = false; // No plugin is to blame.
        die(&fault, "sent by another process");
    }
    if (number == SIGABRT) guard_explain_abort(&fault);
    unwind_or_die(&fault, context);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    int interrupted_errno = errno;
    handle(number, info, context);
    errno = interrupted_errno;
}

bool guard_is_open(void) { return guard.open && getpid() == guard.process; }
void guard_pause_watchdog(bool paused) {
    if (on_main_thread()) grace_set(progress(), paused);
}

bool guard_in_callback(void) { return on_main_thread() && progress(); }

bool guard_traps_exit(void) {
    return guard_is_open() && guard.run.hooks.traps_exit && (!on_main_thread() || progress());
}

void guard_fail(guard_fault *fault) { unwind_or_die(fault, NULL); }

void guard_raise(const char *kind, const char *detail) {
    if (!on_main_thread()) return;
    guard_fault fault = {.kind = kind};
    snprintf(fault.detail, sizeof fault.detail, "%s", detail ? detail : "");
    if (guard.active) unwind(&fault, NULL);
    tell_lost(&fault, false);
}

void guard_check(void) {
    end_if_forked();
    heap_check();
}

void guard_backtrace(guard_fault *into) { backtrace_fill(NULL, into); }

static void interrupt(uint64_t overdue, bool stuck) {
    guard.stuck = stuck;
    guard.overdue = overdue;
    if (stuck || !guard.trapped_page) pthread_kill(guard.thread, SIGURG);
}

// The main thread takes no signals, or has ended.
static void give_up(void) {
    guard_fault fault = describe_hang(true);
    tell_lost(&fault, false);
}

void guard_open(guard_hooks hooks, double hang_seconds) {
    guard.process = getpid();
    guard.thread = pthread_self();
    guard.run.hooks = hooks;
    guard.hang_seconds = hang_seconds;
    guard.page_size = (uintptr_t)sysconf(_SC_PAGESIZE);
    guard.open = true;

    // On the heap, it could share a page with a value that a watchpoint protects.
    static char stack[HANDLER_STACK_SIZE];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, &guard.former_stack);
    // A handler that blocks no signal can be left by a jump that restores no mask, and saving the
    // mask would cost a system call in every run.
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};
    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        sigaction(SIGNALS[i], &action, &guard.former_actions[i]);

    if (hang_seconds <= 0) return;
    guard.watchdog =
        watchdog_start((watchdog_hooks){watched_progress, interrupt, give_up}, hang_seconds);
    if (!guard.watchdog)
        log_line("graft: cannot start the watchdog's thread; a hang will not be caught");
}

void guard_close(void) {
    if (!guard.open) return;
    watchdog_stop(guard.watchdog);
    guard.watchdog = NULL;
    for (size_t i = 0; i < SIGNAL_COUNT; i++) sigaction(SIGNALS[i], &guard.former_actions[i], NULL);
    sigaltstack(&guard.former_stack, NULL);
    guard.open = false;
}

static void on_heap_stuck(int number) {
    (void)number;
    die(&guard.fault, "inside malloc or free, which has left the heap locked");
}

/// A fault inside the allocator can leave its lock held, and the next allocation would freeze.
/// Returns whether there is memory to go on with.
static bool check_heap(void) {
    struct sigaction action = {.sa_handler = on_heap_stuck, .sa_flags = SA_NODEFER}, former;
    struct itimerval pending;
    sigaction(SIGALRM, &action, &former);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = HEAP_CHECK_MICROSECONDS},
              &pending);
    void *volatile block = malloc(16384); // too large for the caches that take no lock
    free(block);
    alarm(0);
    sigaction(SIGALRM, &former, NULL);
    setitimer(ITIMER_REAL, &pending, NULL);
    void *spare = mmap(NULL, SPARE_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return spare != MAP_FAILED && munmap(spare, SPARE_BYTES) == 0;
}

/// A plugin that overruns an array on its stack writes towards its callers. The gap keeps it from
/// the frames that live on after a fault.
__attribute__((noinline, no_sanitize("address"))) static void
call_across_gap(void (*work)(void *context), void *context) {
    char gap[STACK_GAP];
    work(context);
    __asm__ volatile("" : : "r"(gap));
}

static bool run(run_state *current, void (*work)(void *context), void *context,
                guard_fault *fault) {
    current->stack_top = (uintptr_t)__builtin_frame_address(0);
    if (sigsetjmp(current->jump, 0)) {
        if (guard.fault.damaged || !check_heap()) {
            tell_lost(&guard.fault, false);
            check_heap();
        }
        *fault = guard.fault;
        return false;
    }
    guard.runs++;
    guard.active = current;
    call_across_gap(work, context);
    guard.active = NULL;
    clear_trap();
    return true;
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

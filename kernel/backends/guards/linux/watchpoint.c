#define _GNU_SOURCE
#include "backends/guards/watchpoint.h"

#include "backends/guards/linux/backtrace.h"
#include "backends/processes/supervisor.h"
#include "backends/window/window.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

static struct {
    bool open;
    watchpoint_hook hook;
    void *context;
    pthread_t thread;
    struct sigaction former_fault, former_step;
    _Atomic uintptr_t start, size; ///< of the pages that it protects, or last did
    bool armed;
    uintptr_t stepping; ///< the instruction that is being let through, or 0
    double until;
} point;

static bool protect(bool on) {
    const int former_errno = errno;
    const bool done =
        mprotect((void *)point.start, point.size, on ? PROT_READ : PROT_READ | PROT_WRITE) == 0;
    errno = former_errno;
    return done;
}

static void on_fault(int number, siginfo_t *info, void *context) {
    if ((uintptr_t)info->si_addr - point.start >= point.size ||
        (uintptr_t)info->si_addr == backtrace_program_counter(context) || !protect(false)) {
        point.former_fault.sa_sigaction(number, info, context);
    } else if (pthread_equal(pthread_self(), point.thread) && clock_seconds() < point.until) {
        point.stepping = backtrace_program_counter(context);
        backtrace_single_step(context, true);
    }
}

static void on_step(int number, siginfo_t *info, void *context) {
    if (!point.stepping || !pthread_equal(pthread_self(), point.thread)) {
        point.former_step.sa_sigaction(number, info, context);
        return;
    }
    backtrace_single_step(context, false);
    guard_fault *write = point.hook(point.context);
    if (write) {
        backtrace_fill(context, write);
        write->backtrace[0] = (const void *)point.stepping;
    }
    point.stepping = 0;
    protect(true);
}

void watchpoint_open(watchpoint_hook hook, void *context) {
    sigaction(SIGSEGV, NULL, &point.former_fault);
    sigaction(SIGTRAP, NULL, &point.former_step);
    point.open = BACKTRACE_CAN_STEP && !supervisor_sees_debugger() &&
                 point.former_fault.sa_flags & point.former_step.sa_flags & SA_SIGINFO;
    if (!point.open) return;
    point.hook = hook;
    point.context = context;
    point.thread = pthread_self();
    point.until = clock_seconds() + WATCHPOINT_SECONDS;
    struct sigaction action = point.former_fault;
    action.sa_sigaction = on_fault;
    sigaction(SIGSEGV, &action, NULL);
    action.sa_sigaction = on_step;
    sigaction(SIGTRAP, &action, NULL);
}

void watchpoint_set(const void *at, size_t size) {
    if (point.armed) protect(false);
    point.stepping = 0;
    point.armed = point.open && size;
    if (!point.armed) return;
    const uintptr_t mask = (uintptr_t)sysconf(_SC_PAGESIZE) - 1;
    point.start = (uintptr_t)at & ~mask;
    point.size = (((uintptr_t)at + size + mask) & ~mask) - point.start;
    protect(true);
}

void watchpoint_close(void) {
    if (!point.open) return;
    watchpoint_set(NULL, 0);
    sigaction(SIGSEGV, &point.former_fault, NULL);
    sigaction(SIGTRAP, &point.former_step, NULL);
    point.size = 0;
    point.open = false;
}

// NOLINTEND(performance-no-int-to-ptr)

#include "backends/guards/windows/guard_watchdog.h"

#include "backends/guards/grace.h"
#include "backends/window/window.h"
#include "backends/windows/win32.h"

#include <stdatomic.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

enum {
    TICK_MS = 20,
    REGIONS_MAX = 32,
    /// A callback that slept through the limit may wake and finish. One that runs into the trap
    /// this many times is a loop.
    LOOP_HITS = 3,
};

/// A tick that took longer has spanned a pause of the whole process. Counting it would let the
/// single steps of a debugger add up to a hang.
static const double LONGEST_TICK = 0.1;

/// A callback that stays out of the trap for this long is blocked in a library.
static const double BLOCKED_SECONDS = 0.4;

typedef struct region {
    uintptr_t start;
    size_t size;
    DWORD protection;
} region;

// Exception handlers take no context.
static struct {
    watchdog_hooks hooks;
    double limit;
    HANDLE thread, stop, watched;
    ULONG_PTR stack_bottom, stack_top;

    region regions[REGIONS_MAX]; ///< of the latest trap
    _Atomic size_t region_count;
    _Atomic bool trapped;
    _Atomic uint64_t overdue; ///< the progress of the callback that the trap is for
    _Atomic int hits;
} watchdog;

static bool is_in_trap(uintptr_t address) {
    for (size_t i = 0; i < watchdog.region_count; i++)
        if (address - watchdog.regions[i].start < watchdog.regions[i].size) return true;
    return false;
}

static void trap_code_at(uintptr_t address) {
    MEMORY_BASIC_INFORMATION pages;
    if (watchdog.region_count == REGIONS_MAX ||
        !watchdog.hooks.is_plugin_code((const void *)address) ||
        !VirtualQuery((const void *)address, &pages, sizeof pages) ||
        pages.Protect != PAGE_EXECUTE_READ)
        return;
    region *r = &watchdog.regions[watchdog.region_count];
    *r = (region){(uintptr_t)pages.BaseAddress, pages.RegionSize, pages.Protect};
    watchdog.region_count++;
    DWORD former;
    VirtualProtect((void *)r->start, r->size, PAGE_READONLY, &former);
}

// Any word on the stack is taken for a return address. Unwinding would be exact, but it takes locks
// that the suspended thread may hold.
static void set_trap(uint64_t progress) {
    if (SuspendThread(watchdog.watched) == (DWORD)-1) return;
    CONTEXT at = {.ContextFlags = CONTEXT_CONTROL};
    if (GetThreadContext(watchdog.watched, &at) && watchdog.hooks.progress() == progress) {
        if (watchdog.overdue != progress) watchdog.hits = 0;
        watchdog.overdue = progress;
        watchdog.trapped = true;
        watchdog.region_count = 0;
        trap_code_at(at.Rip);
        for (uintptr_t stack_word = at.Rsp;
             stack_word >= watchdog.stack_bottom && stack_word < watchdog.stack_top;
             stack_word += sizeof stack_word)
            trap_code_at(*(const uintptr_t *)stack_word);
        watchdog.trapped = watchdog.region_count > 0;
    }
    ResumeThread(watchdog.watched);
}

void watchdog_release(void) {
    if (!watchdog.trapped) return;
    DWORD former;
    for (size_t i = 0; i < watchdog.region_count; i++)
        VirtualProtect((void *)watchdog.regions[i].start, watchdog.regions[i].size,
                       watchdog.regions[i].protection, &former);
    watchdog.trapped = false;
}

watchdog_action watchdog_check_fault(uintptr_t address, bool on_main_thread) {
    if (!on_main_thread) {
        // Another thread in the same code waits. The trap may have gone since it ran into it.
        MEMORY_BASIC_INFORMATION page;
        bool waits = watchdog.trapped && is_in_trap(address);
        if (waits) Sleep(1);
        return waits || (VirtualQuery((const void *)address, &page, sizeof page) &&
                         (page.Protect == PAGE_EXECUTE_READ || is_in_trap(address)))
                   ? WATCHDOG_RETRY
                   : WATCHDOG_NO_TRAP;
    }
    if (!watchdog.trapped || !is_in_trap(address)) return WATCHDOG_NO_TRAP;
    bool is_loop = watchdog.overdue == watchdog.hooks.progress() && ++watchdog.hits >= LOOP_HITS;
    watchdog_release();
    return is_loop ? WATCHDOG_HANG : WATCHDOG_RETRY;
}

static void report_stuck(uint64_t progress) {
    if (SuspendThread(watchdog.watched) == (DWORD)-1) return;
    CONTEXT at = {.ContextFlags = CONTEXT_FULL};
    if (GetThreadContext(watchdog.watched, &at) && watchdog.hooks.progress() == progress)
        watchdog.hooks.stuck(&at);
    ResumeThread(watchdog.watched);
    log_line(
        "graft: a callback is past the time limit, inside a library that it cannot be taken out of");
}

/// What is known of the callback that is running.
typedef struct running_callback {
    uint64_t progress;
    double running, blocked_for;
    grace grace;
    bool reported;
} running_callback;

static void observe(running_callback *s, double tick) {
    uint64_t progress = watchdog.hooks.progress();
    if (!progress || progress != s->progress) {
        *s = (running_callback){.progress = progress};
        return;
    }
    if (grace_covers(progress, tick, &s->grace)) return;
    s->running += tick;
    if (s->running < watchdog.limit) return;
    s->blocked_for = watchdog.trapped || !watchdog.region_count ? s->blocked_for + tick : 0;
    if (!watchdog.trapped) set_trap(progress);
    if (s->blocked_for >= BLOCKED_SECONDS && !s->reported) {
        s->reported = true;
        report_stuck(progress);
    }
}

static DWORD WINAPI run_watchdog(void *unused) {
    (void)unused;
    for (running_callback s = {0};;) {
        double start = clock_seconds();
        if (WaitForSingleObject(watchdog.stop, TICK_MS) != WAIT_TIMEOUT) return 0;
        double tick = clock_seconds() - start;
        if (tick < LONGEST_TICK) observe(&s, tick);
    }
}

bool watchdog_start(watchdog_hooks hooks, double limit_seconds) {
    watchdog.hooks = hooks;
    watchdog.limit = limit_seconds;
    GetCurrentThreadStackLimits(&watchdog.stack_bottom, &watchdog.stack_top);
    watchdog.watched =
        OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    watchdog.stop = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (watchdog.watched && watchdog.stop)
        watchdog.thread = CreateThread(NULL, 0, run_watchdog, NULL, 0, NULL);
    return watchdog.thread != NULL;
}

void watchdog_stop(void) {
    if (watchdog.thread) {
        SetEvent(watchdog.stop);
        WaitForSingleObject(watchdog.thread, INFINITE);
        CloseHandle(watchdog.thread);
    }
    if (watchdog.stop) CloseHandle(watchdog.stop);
    if (watchdog.watched) CloseHandle(watchdog.watched);
    watchdog.thread = watchdog.stop = watchdog.watched = NULL;
}

// NOLINTEND(performance-no-int-to-ptr)

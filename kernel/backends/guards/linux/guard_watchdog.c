#define _GNU_SOURCE
#include "backends/guards/linux/guard_watchdog.h"

#include "backends/guards/grace.h"
#include "backends/processes/supervisor.h"
#include "core/base/memory.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdbool.h>
#include <time.h>

enum {
    SECOND = 1000000000,
    SHORTEST_TICK = SECOND / 1000,
    LONGEST_TICK = SECOND / 20,
    /// Past the limit, a callback that has not run for this many ticks is blocked.
    IDLE_TICKS = 3,
    /// Past the limit, waiting for the plugin's own code has had its chance after this many ticks.
    STUCK_TICKS = 20,
    HOPELESS_TICKS = 40,
    KERNEL_LIMIT_TICKS = 200,
};

struct watchdog {
    watchdog_hooks hooks;
    pthread_t thread;
    sem_t stop;
    clockid_t watched_clock; ///< the processor time of the watched thread
    int64_t tick;
    double limit_ticks;
};

/// What is known of the callback that is running.
typedef struct running_callback {
    uint64_t progress;
    int64_t ticks, late_ticks, idle_ticks, processor_time;
    grace grace;
} running_callback;

static int64_t nanoseconds(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

static void observe(const watchdog *w, running_callback *s) {
    uint64_t progress = w->hooks.progress();
    if (!progress || progress != s->progress) {
        *s = (running_callback){.progress = progress};
        return;
    }
    int64_t processor_time = nanoseconds(w->watched_clock);
    bool busy = processor_time != s->processor_time;
    s->processor_time = processor_time;
    s->idle_ticks = busy ? 0 : s->idle_ticks + 1;
    bool is_kernels = (progress & (WATCHDOG_KERNEL | 1)) == WATCHDOG_KERNEL;
    if ((is_kernels && !busy) || supervisor_is_stopped()) return;
    if (grace_covers(progress, (double)w->tick / SECOND, &s->grace)) return;
    if ((double)++s->ticks < w->limit_ticks) return;
    if (is_kernels && s->ticks * w->tick < (int64_t)KERNEL_LIMIT_TICKS * LONGEST_TICK) return;

    s->late_ticks++;
    bool stuck = is_kernels || s->idle_ticks >= IDLE_TICKS ||
                 s->late_ticks * w->tick >= (int64_t)STUCK_TICKS * LONGEST_TICK;
    w->hooks.interrupt(progress, stuck);
    if (s->late_ticks == (int64_t)HOPELESS_TICKS * LONGEST_TICK / w->tick) w->hooks.give_up();
}

static void *run_watchdog(void *argument) {
    watchdog *w = argument;
    for (running_callback s = {0};;) {
        int64_t due = nanoseconds(CLOCK_MONOTONIC) + w->tick;
        struct timespec until = {due / SECOND, due % SECOND};
        if (sem_clockwait(&w->stop, CLOCK_MONOTONIC, &until) == 0) return NULL;
        // A tick that comes late has spanned a pause of the whole process. Counting it would let
        // the single steps of a debugger add up to a hang.
        int64_t lateness = nanoseconds(CLOCK_MONOTONIC) - due;
        if (lateness >= 0 && lateness < LONGEST_TICK) observe(w, &s);
    }
}

watchdog *watchdog_start(watchdog_hooks hooks, double limit_seconds) {
    watchdog *w = memory_alloc(sizeof *w);
    double limit = limit_seconds * SECOND, tick = limit / 20;
    w->hooks = hooks;
    w->tick = tick < SHORTEST_TICK  ? SHORTEST_TICK
              : tick > LONGEST_TICK ? LONGEST_TICK
                                    : (int64_t)tick;
    w->limit_ticks = limit / (double)w->tick;
    pthread_getcpuclockid(pthread_self(), &w->watched_clock);
    sem_init(&w->stop, 0, 0);

    // The thread inherits this mask, so Ctrl+C and the like still interrupt the main thread.
    sigset_t all, former;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV); // for a watchpoint on the page that holds `w`
    pthread_sigmask(SIG_SETMASK, &all, &former);
    int error = pthread_create(&w->thread, NULL, run_watchdog, w);
    pthread_sigmask(SIG_SETMASK, &former, NULL);
    if (!error) return w;
    free(w);
    return NULL;
}

void watchdog_stop(watchdog *w) {
    if (!w) return;
    sem_post(&w->stop);
    pthread_join(w->thread, NULL);
    sem_destroy(&w->stop);
    free(w);
}

// Work that goes on beside the frames. This is the only place that knows of threads: where the
// system has none, the caller does the work.
#ifndef AUDIO_TASK_H
#define AUDIO_TASK_H

#include <SDL_mutex.h>
#include <SDL_thread.h>

#include <stdatomic.h>
#include <stdbool.h>

typedef struct task {
    const char *name;
    void (*step)(void);   ///< runs at the start, when woken, and every `interval_ms`
    void (*finish)(void); ///< runs last, if it is not null
    Uint32 interval_ms;

    bool is_started;
    atomic_bool must_stop;
    SDL_Thread *thread;
    SDL_sem *woken, *finished;
} task;

/// Has a step run soon, and starts the task if need be. It takes no lock, and never waits.
void task_wake(task *t);

/// For each frame: runs a step of a started task that has no thread.
void task_tend(task *t);

/// Ends a task. If that takes longer than `patience_ms`, returns false: the task is then left
/// running, the plugin's code stays loaded for it, and what it uses must not be freed.
bool task_stop(task *t, Uint32 patience_ms);

#endif

#define _GNU_SOURCE
#include "task.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

static int run(void *argument) {
    task *t = argument;
    do {
        t->step();
        SDL_SemWaitTimeout(t->woken, t->interval_ms);
    } while (!t->must_stop);
    if (t->finish) t->finish();
    SDL_SemPost(t->finished);
    return 0;
}

void task_wake(task *t) {
    if (!t->is_started) {
        t->is_started = true;
        t->woken = SDL_CreateSemaphore(0);
        t->finished = SDL_CreateSemaphore(0);
        if (t->woken && t->finished) t->thread = SDL_CreateThread(run, t->name, t);
    }
    if (!t->thread)
        t->step();
    else if (SDL_SemValue(t->woken) == 0)
        SDL_SemPost(t->woken);
}

void task_tend(task *t) {
    if (t->is_started && !t->thread) t->step();
}

static void keep_code_loaded(void) {
    static const char inside = 0;
#ifdef _WIN32
    HMODULE module;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       &inside, &module);
#else
    Dl_info found;
    if (dladdr(&inside, &found)) dlopen(found.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
#endif
}

bool task_stop(task *t, Uint32 patience_ms) {
    if (!t->is_started) return true;
    if (t->thread) {
        t->must_stop = true;
        SDL_SemPost(t->woken);
        if (SDL_SemWaitTimeout(t->finished, patience_ms) != 0) {
            keep_code_loaded();
            return false;
        }
        SDL_WaitThread(t->thread, NULL);
    } else if (t->finish) {
        t->finish();
    }
    if (t->woken) SDL_DestroySemaphore(t->woken);
    if (t->finished) SDL_DestroySemaphore(t->finished);
    *t = (task){
        .name = t->name, .step = t->step, .finish = t->finish, .interval_ms = t->interval_ms};
    return true;
}

// What the plugins that fail on purpose fail with, on each system.
#ifndef TESTS_PLUGINS_MISCHIEF_H
#define TESTS_PLUGINS_MISCHIEF_H

#include <graft/graft.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#undef small
#define nap(ms) Sleep(ms)
static void run_apart(int (*work)(void *)) {
    WaitForSingleObject(CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE)work, NULL, 0, NULL),
                        INFINITE);
}
#else
#include <threads.h>
#define nap(ms)                                                                \
    (thrd_sleep(&(struct timespec){(ms) / 1000, (ms) % 1000 * 1000000L}, NULL) \
         ? gr_log("woken early")                                               \
         : (void)0)
static void run_apart(int (*work)(void *)) {
    thrd_t other;
    thrd_create(&other, work, NULL);
    thrd_join(other, NULL);
}
#endif

static volatile int zero;
static int *volatile nowhere;
static void (*volatile no_function)(void);
static char ballast[1 << 22];

static int write_null(void *unused) { return *nowhere = 1; }

#endif

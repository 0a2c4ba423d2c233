// For fragile.c, built with BUGS: trip() runs the line of bugs.def that the file "bug" names, in
// the callback that the environment's FAULT_AT names.
#ifndef TESTS_PLUGINS_BUGS_H
#define TESTS_PLUGINS_BUGS_H

#include <assert.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define nap(ms) Sleep(ms)
#define make_pipe(ends) _pipe(ends, 256, 0)
#define LINUX_CODE(...)
static void kill_self(void) { TerminateProcess(GetCurrentProcess(), 9); }
static void lock_twice(void) {
    static SRWLOCK lock;
    for (;;) AcquireSRWLockExclusive(&lock);
}
static void run_apart(int (*work)(void *)) {
    WaitForSingleObject(CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE)work, NULL, 0, NULL),
                        INFINITE);
}
#else
#include <threads.h>
#define nap(ms) usleep((ms)*1000)
#define make_pipe(ends) pipe(ends)
#define LINUX_CODE(...) __VA_ARGS__
static void kill_self(void) { raise(SIGKILL); }
static void lock_twice(void) {
    mtx_t lock;
    mtx_init(&lock, mtx_plain);
    for (;;) mtx_lock(&lock);
}
static void run_apart(int (*work)(void *)) {
    thrd_t other;
    thrd_create(&other, work, NULL);
    thrd_join(other, NULL);
}
#endif

static volatile int zero;
static int *volatile nowhere;
static void (*volatile no_function)(void);
static char ballast[4096];

static int descend(int depth) { return zero ? 0 : descend(depth + 1) + 1; }

static void use_huge_local(void) {
    volatile char grid[64 << 20];
    for (size_t i = 0; i < sizeof grid; i += 1024) grid[i] = 1;
}

static void overrun_local(void) {
    static int i;
    volatile char name[8];
    for (i = 0; i < 600 + zero; i++) name[i] = 0x41;
}

static int write_null(void *unused) { return *nowhere = 1; }
static int recurse(void *unused) { return descend(0); }
static int leave(void *unused) { exit(0); }

static int fail_assertion(void *unused) {
    assert(zero);
    return 0;
}

static int sleep_for_ever(void *unused) {
    for (;;) nap(100);
}

static void trip(const char *callback) {
    if (strcmp(getenv("FAULT_AT"), callback) != 0) return;
    char chosen[64] = "";
    FILE *file = fopen("bug", "r");
    fgets(chosen, sizeof chosen, file);
    fclose(file);
#define BUG(name, kind, traits, ...) \
    if (strcmp(chosen, name) == 0) { \
        __VA_ARGS__                  \
    }
#include "bugs.def"
}

#endif

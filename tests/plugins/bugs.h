// For fragile.c, built with BUGS: trip() runs the line of bugs.def that the file "bug" names, in
// the callback that the environment's FAULT_AT names.
#ifndef TESTS_PLUGINS_BUGS_H
#define TESTS_PLUGINS_BUGS_H

#include "mischief.h"

#include <limits.h>
#include <signal.h>
#include <unistd.h>

#ifdef _WIN32
#define make_pipe(ends) _pipe(ends, 256, 0)
#define LINUX_CODE(...)
static void kill_self(void) { TerminateProcess(GetCurrentProcess(), 9); }
static void lock_twice(void) {
    static SRWLOCK lock;
    for (;;) AcquireSRWLockExclusive(&lock);
}
#else
#define make_pipe(ends) pipe(ends)
#define LINUX_CODE(...) __VA_ARGS__
static void kill_self(void) { raise(SIGKILL); }
static void lock_twice(void) {
    mtx_t lock;
    mtx_init(&lock, mtx_plain);
    for (;;) mtx_lock(&lock);
}
#endif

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

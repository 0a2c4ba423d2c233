// A fault on demand. In a build with BROKEN, trip() fails in the callback that the environment's
// FAULT_AT names, in the way that its FAULT_KIND names.
#ifndef TESTS_PLUGINS_FRAGILE_H
#define TESTS_PLUGINS_FRAGILE_H

#include <graft/graft.h>

typedef struct fragile_table {
    int (*twice)(int number);
} fragile_table;

#ifdef BROKEN

#include "mischief.h"

static bool chosen(const char *variable, const char *value) {
    return getenv(variable) && strcmp(getenv(variable), value) == 0;
}

static bool kind(const char *name) { return chosen("FAULT_KIND", name); }

// Each fault stands on one line, which the tests find by its comment.
// clang-format off
static int descend(int depth) { return zero ? 0 : descend(depth + 1) + 1; } // [recursion]
static void overrun(void) { static int i; volatile char small[8]; for (i = 0; i < 600 + zero; i++) small[i] = 0x41; }

static void trip(const char *callback) {
    if (!chosen("FAULT_AT", callback)) return;
    if (kind("null")) *nowhere = 1; // [null]
    if (kind("division")) zero = 7 / zero; // [division]
    if (kind("assert")) assert(zero == 42); // [assert]
    if (kind("recursion")) descend(0);
    if (kind("loop")) while (!zero) {} // [loop]
    if (kind("abort")) abort(); // [abort]
    if (kind("trap")) __builtin_trap(); // [trap]
    if (kind("null call")) no_function(); // [null call]
    if (kind("wild call")) ((void (*)(void))(void *)ballast)(); // [wild call]
    if (kind("in libc")) zero = (int)strlen((char *)nowhere); // [in libc]
    if (kind("in kernel")) gr_find((const char *)8); // [in kernel]
    if (kind("overrun")) overrun();
    if (kind("malloc loop")) for (;;) { void *volatile p = malloc(5000); free(p); } // [malloc loop]
    if (kind("memset loop")) for (;;) memset(ballast, zero, sizeof ballast); // [memset loop]
    if (kind("kernel loop")) for (;;) gr_count((gr_filter){.type = "Pebble"}); // [kernel loop]
    if (kind("naps")) for (;;) nap(5);
    if (kind("short nap")) nap(200);
    if (kind("long nap")) nap(15000);
    if (kind("gate")) { gr_log("at the gate"); while (remove("gate") != 0) {} }
    if (kind("thread")) run_apart(write_null);
    if (kind("double free")) { void *volatile p = malloc(50000), *volatile q = malloc(50000); free(p); free(p); free(q); }
}
// clang-format on

#elif !defined(BUGS)
static void trip(const char *callback) { (void)callback; }
#endif

#endif

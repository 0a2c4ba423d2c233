// Each of the keys from 1 makes one kind of fault.
#undef NDEBUG
#include <graft/graft.h>

#include <assert.h>
#include <stdlib.h>

GR_NO_FIELDS(Vandal);

static int *volatile nowhere;
static void (*volatile nothing)(void);
static volatile int zero;

// The first takes the stack that is in the program's memory, and the second only the browser's.
static int descend_with_array(const volatile char *above) {
    volatile char here[4096];
    here[0] = *above;
    return zero ? 0 : descend_with_array(here) + here[0];
}

static int descend(void) {
    if (zero) return 0;
    int below = descend();
    zero = below;
    return below;
}

static void vandal_update(Vandal *vandal, float dt) {
    (void)vandal, (void)dt;
    if (gr_key_tapped(GR_KEY_1)) __builtin_trap();
    if (gr_key_tapped(GR_KEY_2)) *nowhere = 7;
    if (gr_key_tapped(GR_KEY_3)) assert(zero == 42);
    if (gr_key_tapped(GR_KEY_4)) zero = descend_with_array("");
    if (gr_key_tapped(GR_KEY_5)) zero = descend();
    if (gr_key_tapped(GR_KEY_6)) nothing();
    if (gr_key_tapped(GR_KEY_7)) abort();
    if (gr_key_tapped(GR_KEY_8)) *(volatile int *)nowhere = 7;
    if (gr_key_tapped(GR_KEY_9)) memset(nowhere, 7, (size_t)zero + 16);
}

GR_SYSTEM(Vandal, .update = vandal_update);

GR_PLUGIN("vandal") { gr_register(Vandal); }

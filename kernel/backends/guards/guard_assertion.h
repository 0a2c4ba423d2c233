// A failed assertion as a fault, on every system.
#ifndef KERNEL_BACKENDS_GUARDS_GUARD_ASSERTION_H
#define KERNEL_BACKENDS_GUARDS_GUARD_ASSERTION_H

#include "core/platform.h"

#include <stdio.h>
#include <string.h>

/// The bounds check that plugins are built with fails as an assertion with this prefix.
#define GUARD_OVERRUN "overrun: "

static inline guard_fault guard_describe_assertion(const char *text) {
    const size_t prefix =
        strncmp(text, GUARD_OVERRUN, strlen(GUARD_OVERRUN)) == 0 ? strlen(GUARD_OVERRUN) : 0;
    guard_fault fault = {.kind = prefix ? "overrun" : "assertion"};
    snprintf(fault.detail, sizeof fault.detail, "%s", text + prefix);
    return fault;
}

#endif

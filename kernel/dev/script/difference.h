// Naming where two states differ.
#ifndef KERNEL_DEV_SCRIPT_DIFFERENCE_H
#define KERNEL_DEV_SCRIPT_DIFFERENCE_H

#include "core/base/log.h"
#include "core/state/wire.h"

/// Where each of the two is, as "on the host". All zero if the second has followed the first.
typedef struct difference_sides {
    const char *first, *second;
} difference_sides;

/// The first difference between two saves, for free(), or null if one cannot be read:
///     object "Boss" (id 7): fields.hp was 5, and now is 4
char *difference_between(wire first, wire second, difference_sides where, problem *why);

#endif

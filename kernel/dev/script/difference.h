// Naming where two states differ.
#ifndef KERNEL_DEV_SCRIPT_DIFFERENCE_H
#define KERNEL_DEV_SCRIPT_DIFFERENCE_H

#include "core/game.h"

/// Where each of the two is, as "on the host". All zero if the second has followed the first.
typedef struct difference_sides {
    const char *first, *second;
} difference_sides;

/// The first difference between two games that saved_game_read has made, for free():
///     object "Boss" (id 7): fields.hp was 5, and now is 4
char *difference_between(const game *first, const game *second, difference_sides where);

#endif

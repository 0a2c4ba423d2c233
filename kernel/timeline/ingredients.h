// Ingredients: the name and a hash of each file that a game is made of, so that a replay that parts
// from its recording can say what has changed.
#ifndef KERNEL_TIMELINE_INGREDIENTS_H
#define KERNEL_TIMELINE_INGREDIENTS_H

#include "session.h"
#include "timeline/wire.h"

typedef struct ingredient {
    const char *name; ///< "plugins/boss.so" or "assets/maps/cave.tmx"
    uint64_t hash;
} ingredient;

/// Lists the game's own plugins, its assets and its game.json.
void ingredients_list(const session *s, byte_array *out);

/// Takes the next off a list. False at its end.
bool ingredients_next(wire *listed, ingredient *next);

/// Says how the game's files differ from a list, for free().
char *ingredients_compare(const session *s, wire recorded);

#endif

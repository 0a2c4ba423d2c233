// What editors need to complete a game's names: a JSON schema for its type files, and Tiled's
// custom types.
#ifndef SDK_CLI_EDITORS_H
#define SDK_CLI_EDITORS_H

#include "core/game.h"

#include <jansson.h>

json_t *editors_schema(const game *g);
json_t *editors_tiled_types(const game *g);

/// Loads the game in a folder, and prints what `make` gives for it.
bool editors_print(const char *folder, json_t *(*make)(const game *g), problem *why);

/// A default as the dump has it. A list is empty.
json_t *editors_default(const game *g, const layout *form, const unsigned char *at);

#endif

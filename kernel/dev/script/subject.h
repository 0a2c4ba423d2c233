// What a script's word stands for: an object, the scene or a system, or a set of objects.
#ifndef KERNEL_DEV_SCRIPT_SUBJECT_H
#define KERNEL_DEV_SCRIPT_SUBJECT_H

#include "core/game.h"
#include "dev/script/words.h"

/// How the cause ends if an object could be there, but is not.
#define SUBJECT_ABSENT_NOW " now"

/// The one thing that a word such as `scene`, `@12`, `Player`, `Monster[1]` or `system:Score`
/// stands for. Dead objects are found only if no living one matches.
bool subject_find(const game *g, const char *word, gr_id *id, problem *why);

/// As subject_find, but also `null`, and any id whether or not it is stale.
bool subject_id(const game *g, const char *word, gr_id *id, problem *why);

/// How many living objects pass all of some words such as `Monster`, `group:4` and `owner:Boss`.
bool subject_count(const game *g, words filters, uint64_t *count, problem *why);

/// A group, by its number or its name.
bool subject_group(const game *g, const char *word, uint64_t *index, problem *why);

#endif

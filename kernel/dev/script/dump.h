// The state as JSON.
#ifndef KERNEL_DEV_SCRIPT_DUMP_H
#define KERNEL_DEV_SCRIPT_DUMP_H

#include "core/game.h"
#include "timeline/timeline.h"

#include <jansson.h>
#include <stdio.h>

enum { DUMP_HASH_SIZE = 17 };

/// Writes the state as one line, an object at a time.
bool dump_timeline(const timeline *t, FILE *out, problem *why);

/// As dump_timeline, for a game that saved_game_read has made, with its listeners and timers too.
bool dump_save(const game *saved, FILE *out, problem *why);

/// What dump_save writes except for "objects", and one of those, for json_decref.
json_t *dump_save_head(const game *saved);
json_t *dump_object(const world *w, const object *self);

/// One field as a dump shows it, for free().
char *dump_field(const world *w, const layout *form, const void *field);

/// A struct's layout as the tools' `declared_fields` gives it, for free().
char *dump_layout(const world *w, const layout *form);

/// Text as JSON, repaired if it is not UTF-8, for json_decref. Null gives null.
json_t *dump_text(const char *text);

/// The hash as a dump shows it.
void dump_hash(const game *g, char text[DUMP_HASH_SIZE]);

/// The scale of each group, as an array.
json_t *dump_time_scales(const game *g);

#endif

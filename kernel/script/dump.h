// The state as JSON.
#ifndef KERNEL_SCRIPT_DUMP_H
#define KERNEL_SCRIPT_DUMP_H

#include "session.h"

#include <stdio.h>

enum { DUMP_HASH_SIZE = 17 };

/// Writes the state as one line, an object at a time, and flushes.
bool dump_session(const session *s, FILE *out, problem *why);

/// One field as a dump shows it, for free().
char *dump_field(const world *w, const shape *form, const void *field);

/// The hash as a dump shows it.
void dump_hash(const game *g, char text[DUMP_HASH_SIZE]);

#endif

// What a game knows of the player's data folder, and what it asks to have done there. The game only
// ever sees this copy, so whoever fills it in can record it as an input.
#ifndef KERNEL_MANAGERS_OUTSIDE_H
#define KERNEL_MANAGERS_OUTSIDE_H

#include "base/memory.h"

#include <graft/object.h>

typedef enum errand_kind { ERRAND_SAVE, ERRAND_LOAD, ERRAND_DELETE } errand_kind;

typedef struct errand {
    errand_kind kind;
    char slot[GR_NAME_MAX + 1];
} errand;

typedef struct outside {
    byte_array facts;      ///< of each: its kind in a byte, its key, and its value, as C strings
    ARRAY(errand) errands; ///< for when the frame has finished
    bool repeating;
} outside;

typedef enum fact_kind { FACT_SETTING = 's', FACT_SLOT = 'f' } fact_kind;

typedef struct fact {
    fact_kind kind;
    const char *key, *value;
} fact;

/// Reads the fact at `*at`, which starts from 0, and moves on. False at the end.
bool outside_next_fact(const byte_array *facts, size_t *at, fact *found);

/// The value, or null.
const char *outside_fact(const byte_array *facts, fact_kind kind, const char *key);

/// A null value removes the fact. Key and value may point into `facts`.
void outside_set_fact(byte_array *facts, fact changed);

/// Whether bytes from a file are facts.
bool outside_facts_are_sound(const byte_array *facts);

#endif

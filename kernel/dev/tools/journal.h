// The journal: the latest creations, deletions, contacts and events, for tools.
#ifndef KERNEL_DEV_TOOLS_JOURNAL_H
#define KERNEL_DEV_TOOLS_JOURNAL_H

#include "core/game.h"

#include <graft/tool.h>

enum { JOURNAL_NOTES = 4096 };

/// An object, a scene or a system, as it was called then.
typedef struct named_id {
    gr_id id;
    const char *class_name; ///< null for none
    char name[GR_NAME_MAX + 1];
} named_id;

/// As gr_tool_note.
typedef struct journal_entry {
    gr_tool_note_kind kind;
    uint64_t serial, frame;
    named_id subject, other;
    char text[192];
} journal_entry;

typedef struct journal_ring {
    journal_entry *at;
    size_t next, count;
} journal_ring;

enum { JOURNAL_MAIN, JOURNAL_CONTACTS, JOURNAL_CONTACTS_OF_FOLLOWED, JOURNAL_RINGS };

/// All zero is empty.
typedef struct journal {
    journal_ring rings[JOURNAL_RINGS];
    uint64_t taken;                     ///< notes, in all
    ARRAY(const journal_entry *) order; ///< all the rings' notes, or empty until they are asked for
    gr_id followed;
    journal_entry end_of_followed; ///< outlasts the ring
} journal;

/// The note_kind bits that it needs for those gr_tool_want bits.
uint32_t journal_notes_for(uint32_t wants);

/// Takes a note from the session. Those of other kinds are harmless.
void journal_take(journal *j, const game *g, const note *what);

/// From 0 for the oldest. Null past the last.
const journal_entry *journal_at(journal *j, size_t index);

/// The note of an object's deletion, or null.
const journal_entry *journal_deletion(const journal *j, gr_id id);

void journal_free(journal *j);

#endif

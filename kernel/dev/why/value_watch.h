// A watch on one value, while a frame is played again: who changes it, and in which line.
#ifndef KERNEL_DEV_WHY_VALUE_WATCH_H
#define KERNEL_DEV_WHY_VALUE_WATCH_H

#include "core/game.h"
#include "core/session.h"

typedef struct value_write {
    uint64_t frame;
    bool found;
    bool rival_was_nan;   ///< already
    char *before, *after; ///< as a dump shows them; null where the value was not there
    fault_report by;      ///< with no kind
    char *edit;           ///< the line of script that did it, or null
} value_write;

/// Fill in the first three, and the rival if there is one. Leave the others zero.
typedef struct value_watch {
    session *session;
    gr_id id;
    const char *path;
    gr_id rival_id;
    const char *rival_path; ///< of a float, to learn which of two has become NaN first
    value_write last;

    // Since the latest note.
    uint32_t notes;
    call running;
    const char *step, *edit;
    char *shown;
    const void *at, *rival_at;
    bool rival_is_double;
    byte_array bytes; ///< as they are at `at`
    uint8_t bits;     ///< of the first of them, if only those count
    struct {
        bool changed, rival_was_nan;
        uint64_t before; ///< the first of the bytes
        call running;
        guard_fault trace;
    } seen;
} value_watch;

/// One at a time, in a preview.
void value_watch_begin(value_watch *w);

/// What changes the value outside any callback from here on: a name, and an edit's line or null.
void value_watch_step(value_watch *w, const char *name, const char *edit);

/// Leaves `last`, with its place, for value_write_free.
void value_watch_end(value_watch *w);

void value_write_free(value_write *write);

/// The value as a dump shows it, for free(). Null if it is not there.
char *value_show(const session *s, gr_id id, const char *path);

/// Whether two results of value_show agree.
static inline bool value_same(const char *a, const char *b) {
    return a && b ? !strcmp(a, b) : a == b;
}

#endif

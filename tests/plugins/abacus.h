// The service that the fixture abacus offers.
#ifndef TESTS_PLUGINS_ABACUS_H
#define TESTS_PLUGINS_ABACUS_H

#include <graft/graft.h>

/// The service's state for one object, which embeds it.
#define BEADS_FIELDS(F) F(i32, total, 100) F(id, caller, {0})
GR_FIELDS(Beads, BEADS_FIELDS);

typedef struct abacus_table {
    int (*add)(Beads *beads, int amount);
} abacus_table;

/// Notes the caller, emits "added" with the new total, and returns that.
static inline int abacus_add(Beads *beads, int amount) {
    GR_SERVICE(abacus_table, abacus, "abacus", 2, add);
    return abacus->add(beads, amount);
}

#endif

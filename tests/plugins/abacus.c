// Offers two versions of one service.
#include "abacus.h"

static int add(Beads *beads, int amount) {
    beads->caller = gr_self();
    beads->total += amount;
    gr_emit("added", beads->total);
    return beads->total;
}

static int add_of_old(Beads *beads, int amount) { return beads->total + amount * 1000; }

static void load(void) { gr_log("~0: load abacus"); }
static void unload(void) { gr_log("~0: unload abacus"); }

GR_PLUGIN("abacus") {
    abacus_table table = {add};
    gr_provide("abacus", 2, &table, sizeof table);
    table.add = add_of_old;
    gr_provide("abacus", 1, &table, sizeof table);
    gr_on_load(load);
    gr_on_unload(unload);
}

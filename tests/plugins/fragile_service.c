// The service that fragile.c calls.
#include "fragile.h"

static int twice(int number) {
    trip("service");
    return 2 * number;
}

GR_PLUGIN("fragile_service") {
    static const fragile_table table = {twice};
    gr_provide("fragile", 1, &table, sizeof table);
}

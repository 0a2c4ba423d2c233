#include "core/state/damage.h"

void damage_check(game *g) {
    if (!g->checked || g->checked_at == g->calls.finished) return;
    the_platform->guard_check();
    damage found = the_platform->damage_find(g);
    if (found.cause) the_platform->guard_raise("overrun", found.cause);
    list_store_tidy(&g->world.lists);
    g->checked_at = g->calls.finished;
}

// An upgrade: a migration of a class's fields, after which tuning fields and lists follow their
// changed defaults.
#ifndef KERNEL_DATA_UPGRADE_H
#define KERNEL_DATA_UPGRADE_H

#include "data/migration.h"

typedef struct upgrade upgrade;

/// As migration_plan.
upgrade *upgrade_plan(const layout *from, const layout *to, const char *name, migration_mode mode);

/// As migration_run. The owner of an object may have given it a value of its own, as a map does, so
/// one that is `owned` keeps a tuning value that is not the old default.
void upgrade_run(upgrade *plan, list_store *lists, void *from, void *to, bool owned);

/// Logs what has been lost so far, as the mistakes of that plugin, and frees the plan. Null is
/// harmless.
struct call_state;
void upgrade_finish(upgrade *plan, struct call_state *calls, const char *plugin);

#endif

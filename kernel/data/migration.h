// Migration: carrying values from one layout to another, by the names of their fields.
#ifndef KERNEL_DATA_MIGRATION_H
#define KERNEL_DATA_MIGRATION_H

#include "core/data_layer.h"
#include "core/world/list.h"

/// Worked out once for two layouts, which must outlive it, and then run on any number of values.
typedef struct migration migration;

/// `name` begins the paths in its warnings.
migration *migration_plan(const layout *from, const layout *to, const char *name,
                          migration_mode mode);

/// Writes all of `to`. The lists of `from` move there or are freed.
void migration_run(migration *plan, list_store *lists, void *from, void *to);

/// Calls `warn` for each field in which a value has been lost or changed so far.
void migration_report(const migration *plan, void (*warn)(void *context, const char *text),
                      void *context);

/// Null is harmless.
void migration_free(migration *plan);

#endif

// Services: a named, versioned table of functions that one plugin offers to others.
//
// The provider publishes a header with the table, and an inline function for each member:
//
//     typedef struct dice_table { int (*roll)(int sides); } dice_table;
//
//     static inline int dice_roll(int sides) {
//         GR_SERVICE(dice_table, dice, "dice", 1, roll);
//         return dice->roll(sides);
//     }
//
// A table may grow at its end within a version; any other change takes a new version. A service
// keeps no other plugin's callbacks, since a reload would leave them dangling: it sends events.
#ifndef GRAFT_SERVICE_H
#define GRAFT_SERVICE_H

#include "abi.h"

/// Inside GR_PLUGIN: offers a service. The kernel copies the `size` bytes of the table.
static inline void gr_provide(const char *name, uint32_t version, const void *table, size_t size);

/// Inside GR_PLUGIN: has the plugin refused unless the service is there. GR_SERVICE implies it.
static inline void gr_require(const char *name, uint32_t version);

/// The table of a service that the plugin can do without. Null if it is not there, or is smaller
/// than `size`. Ask again in each callback, since a reload replaces it.
static inline const void *gr_service(const char *name, uint32_t version, size_t size);

/// For a service that keeps state: whether its caller may change the game, which is not so while
/// drawing or in a hook. If not, that is logged as a mistake of `call`.
static inline bool gr_may_change(const char *call);

/// Declares `const Table *variable`, the service's present table, in a function that calls its
/// `member`. A plugin that uses the function is refused unless the service has that member, so the
/// pointer is never null. Not for use inside GR_PLUGIN.
#define GR_SERVICE(Table, variable, name, version, member)                                 \
    GR_NEED_(gr_gen_need_##variable, name, version, Table, member);                        \
    static const void *const *gr_gen_slot_##variable;                                      \
    if (!gr_gen_slot_##variable) gr_gen_slot_##variable = gr_service_slot_(name, version); \
    const Table *const variable = (const Table *)*gr_gen_slot_##variable

#endif

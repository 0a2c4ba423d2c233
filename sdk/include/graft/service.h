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
//
// A struct may grow at its end too, if it is passed with its size. The service reads its caller's
// with gr_take_struct, and fills one with gr_copy_struct.
#ifndef GRAFT_SERVICE_H
#define GRAFT_SERVICE_H

#include "abi.h"
#include "game.h"

#include <string.h>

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

/// Likewise, whether its caller may draw.
static inline bool gr_may_draw(const char *call);

/// Copies a struct between two of its versions, each of the size that its own header gives it.
/// Writes all `to_size` bytes: members that `from` lacks become zero, and those that `to` lacks are
/// left out. Returns false if one that was left out is not zero. Neither pointer may be null, and
/// the two must not overlap. Any time, on any thread: it does not call the kernel.
static inline bool gr_copy_struct(void *to, size_t to_size, const void *from, size_t from_size) {
    size_t shared = to_size < from_size ? to_size : from_size;
    memcpy(to, from, shared);
    memset((char *)to + shared, 0, to_size - shared);
    for (size_t i = shared; i < from_size; i++)
        if (((const char *)from)[i]) return false;
    return true;
}

/// As gr_copy_struct, for a struct that a service is given. A null `from` counts as all zero. Where
/// it returns false, it has also logged the caller's mistake, once: "a member that is too new for
/// `provider` is ignored". `to` is filled either way, so the service may go on.
static inline bool gr_take_struct(void *to, size_t to_size, const void *from, size_t from_size,
                                  const char *provider) {
    if (!from) {
        memset(to, 0, to_size);
        return true;
    }
    if (gr_copy_struct(to, to_size, from, from_size)) return true;
    gr_warn("a member that is too new for %s is ignored", provider);
    return false;
}

/// Declares `const Table *variable`, the service's current table, in a function that calls its
/// `member`. A plugin that uses the function is refused unless the service has that member, so the
/// pointer is never null. Not for use inside GR_PLUGIN.
#define GR_SERVICE(Table, variable, name, version, member)                                 \
    GR_NEED_(gr_gen_need_##variable, name, version, Table, member);                        \
    static const void *const *gr_gen_slot_##variable;                                      \
    if (!gr_gen_slot_##variable) gr_gen_slot_##variable = gr_service_slot_(name, version); \
    const Table *const variable = (const Table *)*gr_gen_slot_##variable

#endif

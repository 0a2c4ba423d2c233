// Blame: from a backtrace to the plugin, callback, object and line that a message names.
#ifndef KERNEL_BACKENDS_GUARDS_BLAME_H
#define KERNEL_BACKENDS_GUARDS_BLAME_H

#include "core/loader/registry.h"
#include "core/state/damage.h"

/// The plugin whose code or data is at an address, or null. Safe in a signal handler.
const plugin *blame_plugin_at(const plugin_array *loaded, const void *address);

/// Fills in all of a report but its place. `running` is the call that the backtrace was taken in,
/// with its `self` filled in. It takes no memory, and trusts no object.
void blame_describe(const plugin_array *loaded, const game *g, call running,
                    const guard_fault *from, fault_report *fault);

/// Turns a report on the type that has done the damage, since the fault may be only its effect.
void blame_damage(const plugin_array *loaded, const game *g, damage found, fault_report *fault);

/// Fills in the place, from the sites' debug information.
void blame_locate(fault_report *fault);

/// Adds the running callback, its line and the frame to the text of a mistake that it is making.
void blame_mistake(const plugin_array *loaded, const game *g, bool only_in_service, problem *line);

#endif

// The classes and layouts that a snapshot needs, for the process that takes a run over.
#ifndef KERNEL_BACKENDS_PROCESSES_WIRE_CLASSES_H
#define KERNEL_BACKENDS_PROCESSES_WIRE_CLASSES_H

#include "core/state/wire.h"
#include "core/world/class.h"

void wire_put_classes(byte_array *out, const class_table *classes, const layout_set *set);

/// Gives the classes their indices and layouts again, and returns the set, or null after an error.
/// Sets are read oldest first, and before any plugin is loaded.
layout_set *wire_classes(wire *in, class_table *classes);

#endif

// Reading the field table that a plugin's library holds into a layout.
#ifndef KERNEL_BACKENDS_LIBRARIES_LAYOUT_TABLE_H
#define KERNEL_BACKENDS_LIBRARIES_LAYOUT_TABLE_H

#include "core/world/layout.h"

/// The struct that a plugin's table describes; an empty one for null. Null if the table is bad.
layout *layout_from_table(const gr_field_table *table, problem *why);

#endif

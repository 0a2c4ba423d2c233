// Reading the objects of a save, and checking that their ids, owners and orders fit together.
#ifndef KERNEL_TIMELINE_SAVE_READ_OBJECTS_H
#define KERNEL_TIMELINE_SAVE_READ_OBJECTS_H

#include "timeline/save.h"

/// The class that a save's number stands for. Null, and a flaw, unless it has that role.
const class_info *save_class_at(wire *in, const world *w, uint32_t number, gr_role role);

void save_read_objects(wire *in, game *saved);

#endif

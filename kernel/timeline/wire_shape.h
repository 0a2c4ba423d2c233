// Shapes, and the fields that they describe, as a save holds them.
#ifndef KERNEL_TIMELINE_WIRE_SHAPE_H
#define KERNEL_TIMELINE_WIRE_SHAPE_H

#include "timeline/wire.h"
#include "world/list.h"

void wire_put_shape(byte_array *out, const shape *form);

/// The shape of a class. Null after a flaw.
shape *wire_shape(wire *in);

/// The bytes of the fields, and then the items of each list in them.
void wire_put_fields(byte_array *out, const list_store *lists, const shape *form,
                     const void *fields);
void wire_fields(wire *in, list_store *lists, const shape *form, void *fields);

#endif

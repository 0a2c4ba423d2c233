// Transient fields, which save slots and rooms leave out.
#ifndef KERNEL_DATA_TRANSIENT_H
#define KERNEL_DATA_TRANSIENT_H

#include "core/game.h"

/// Gives the transient fields of a value their defaults.
void transient_reset(list_store *lists, const layout *form, void *fields);

/// Does that to everything in the contents of a sound save, which `g` has just written.
void transient_leave_out(const game *g, byte_array *contents, uint32_t version);

#endif

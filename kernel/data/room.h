// A room as packed bytes, which describe themselves as a save does. docs/formats.md has the layout.
#ifndef KERNEL_DATA_ROOM_H
#define KERNEL_DATA_ROOM_H

#include "core/game.h"

/// Packs living objects, each of which comes after its owner, and ends their connections and
/// timers, which it packs too. The objects are then fit only to be freed. `is_member` is by slot.
void room_pack(event_manager *events, const gr_id *members, size_t count, const bool *is_member,
               stored_room *into);

/// Makes them again, in the current layouts. Returns false if the bytes are damaged; what came
/// before the damage is there.
bool room_unpack(event_manager *events, const stored_room *from);

/// Must follow room_unpack, before any callback runs.
void room_sort_subscriptions(event_manager *events);

#endif

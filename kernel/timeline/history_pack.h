// Packing history's states. Each is XORed with the one before, which leaves mostly zeros for zstd.
#ifndef KERNEL_TIMELINE_HISTORY_PACK_H
#define KERNEL_TIMELINE_HISTORY_PACK_H

#include "timeline/history.h"

/// The memory that packing holds now, and the most that it takes to pack `state`.
size_t history_pack_size(const history *h);
size_t history_pack_need(const snapshot *state);

/// Appends `state`, packed against `h->unpacked` unless `whole`, and returns the size. It leaves a
/// copy of the state in `h->unpacked`.
size_t history_pack(history *h, const snapshot *state, bool whole, byte_array *out);

/// Takes `h->unpacked` to a packed state: from the frame before, or from anywhere if it is `whole`.
void history_unpack(history *h, wire packed, bool whole);

/// Works out `h->used`, for frames that have been inherited.
void history_count_used(history *h);

void history_pack_free(history *h);

#endif

// The file of a save: a version, and contents that the core writes and reads, packed.
// docs/formats.md has the layout.
#ifndef KERNEL_TIMELINE_SAVE_H
#define KERNEL_TIMELINE_SAVE_H

#include "core/session.h"
#include "timeline/file_format.h"

#define SAVE_MAGIC "GRAFTSAV"

enum {
    SAVE_VERSION = 2,
    SAVE_BYTES_MAX = 1 << 30, ///< of a file, and of its contents once they are unpacked
};

/// Appends a save of the game. `input` is for its next frame, and may be null.
bool save_encode(session *s, const device_event_array *input, byte_array *out, problem *why);

/// The same, for a save that replaces another: it fails unless the contents load. One for a slot
/// leaves the transient fields out.
bool save_encode_verified(session *s, const device_event_array *input, bool for_slot,
                          byte_array *out, problem *why);

/// Checks a file, and gives its contents, which the caller frees either way. A failure gives the
/// cause without a file's name.
bool save_unpack(wire in, byte_array *contents, uint32_t *version, problem *why);

/// Unpacks a save, and then as session_load.
bool save_load(session *s, wire save, device_event_array *input, bool *had_boxes, problem *why);

#endif

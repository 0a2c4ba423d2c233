// A game's identity: what must be the same on every machine of a match, as manifests.
#ifndef KERNEL_NET_IDENTITY_H
#define KERNEL_NET_IDENTITY_H

#include "core/session.h"
#include "core/state/wire.h"

typedef enum identity_part {
    IDENTITY_FILES,   ///< the assets, the names of the plugins, and what game.json does to a frame
    IDENTITY_CODE,    ///< the plugins' files. Only machines of one system can compare them
    IDENTITY_CLASSES, ///< what the running plugins declare
    IDENTITY_PARTS
} identity_part;

typedef struct identity_digest {
    uint64_t engine, system, parts[IDENTITY_PARTS];
} identity_digest;

/// All zero is empty.
typedef struct identity {
    byte_array lists[IDENTITY_PARTS];
    identity_digest digest;
} identity;

/// Reads the game's folder as it is now, which a reload may have yet to take up.
void identity_read(identity *id, const session *s, const char *folder);

/// The first of the parts before `end` that differs, or IDENTITY_PARTS.
identity_part identity_compare(const identity_digest *a, const identity_digest *b,
                               identity_part end);

/// Whether the two would be the same, once both have been reloaded.
static inline bool identity_has_files(const identity_digest *a, const identity_digest *b) {
    return identity_compare(a, b, IDENTITY_CLASSES) == IDENTITY_PARTS;
}

void identity_free(identity *id);

#endif

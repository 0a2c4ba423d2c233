// History: the states of the last frames, packed, and the tape that led from each to the next.
#ifndef KERNEL_TIMELINE_HISTORY_H
#define KERNEL_TIMELINE_HISTORY_H

#include "core/session.h"
#include "timeline/archive.h"

/// Where a snapshot's rooms are on their shelf. An item's key is the size of all before it, so the
/// keys tell how much is held.
typedef struct room_keys {
    uint64_t from, to;
} room_keys;

/// The end of one frame, with what was done before the next.
typedef struct history_frame {
    /// The entries that came since the frame before: its frame, and what was done after that.
    byte_array tape;
    /// The archive has the state just before the next frame, as it differs from the frame before's
    /// unless `whole`. The frames after the current one have none, and it may have none yet.
    size_t packed_size;
    bool whole;
    snapshot layouts;     ///< has no parts
    uint64_t layouts_key; ///< in the archive
    room_keys rooms;      ///< shared with the frame before, unless one has moved
    uint64_t frame, code; ///< the latter is the session_code that ran it
    unsigned marks;       ///< gr_tool_mark bits
    bool other_assets;    ///< they changed after it
} history_frame;

/// Start with `budget`, in bytes, and `reach`, in frames. With no budget, nothing is kept.
typedef struct history {
    size_t budget, reach;
    ARRAY(history_frame) frames; ///< the past, the current one, and the future that was rewound
    size_t current;
    size_t used; ///< by the frames
    archive archive;
    uint64_t first;     ///< the oldest frame's key there
    uint64_t shared_at; ///< the key of the frame that was current at the last commit
    snapshot layouts;   ///< the newest there; has no parts
    uint64_t layouts_key;
    snapshot unpacked;  ///< the state of one frame, for the next to be packed against
    size_t unpacked_at; ///< 1 + that frame, or 0
    room_keys unpacked_rooms;
    byte_array plain;
    struct ZSTD_CCtx_s *packer;
    struct ZSTD_DCtx_s *unpacker;
} history;

history_frame *history_current(history *h);
static inline size_t history_past(const history *h) { return h->current; }
static inline size_t history_future(const history *h) {
    return h->frames.count ? h->frames.count - h->current - 1 : 0;
}

/// Adds entries to the current frame's tape.
void history_note(history *h, const byte_array *entries);

/// Forgets the future.
void history_branch(history *h);

/// Makes that the state of the current frame, at the archive's next commit. Forgets the oldest
/// frames that the budget has no room for, and returns false if that is not enough.
bool history_store(history *h, const session *s, const snapshot *state);

/// That frame has run from the stored state, which joins the past. The next frame, or a new one,
/// becomes current. Forgets the frames that are out of reach, and all if no state was stored.
void history_advance(history *h, uint64_t frame);

/// Gives the game the state of a past frame, migrated to the current fields. History is unchanged.
void history_visit(history *h, size_t index, session *s);

/// As history_visit, and that frame becomes current.
void history_rewind(history *h, size_t index, session *s);

/// Gives a remote archive all else that has changed, after history_store.
void history_share(history *h);

/// Takes up what another process has left in the archive, before the plugins are loaded. Returns
/// whether there is anything.
bool history_inherit(history *h, session *s);

/// All the memory that it holds, which stays within the budget.
size_t history_size(const history *h);

void history_free(history *h);

#endif

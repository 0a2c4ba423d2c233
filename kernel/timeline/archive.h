// The archive: bytes under numbers, on a few shelves. Under a supervisor it lies in that process,
// where no plugin can reach it, and outlasts the game's.
#ifndef KERNEL_TIMELINE_ARCHIVE_H
#define KERNEL_TIMELINE_ARCHIVE_H

#include "core/state/wire.h"

typedef enum archive_shelf {
    SHELF_HEAD,    ///< where history begins and ends
    SHELF_FRAMES,  ///< each frame's tape and marks
    SHELF_STATES,  ///< each frame's packed state
    SHELF_LAYOUTS, ///< of those states
    SHELF_ROOMS,   ///< that were away in them
    SHELF_SAVE,    ///< a save that is newer than all of them
    SHELF_SERIAL,  ///< the number of the latest checkpoint
    SHELF_COUNT,
} archive_shelf;

typedef struct archive_item {
    uint64_t key;
    byte_array bytes;
} archive_item;

/// All zero is an empty one in this process.
typedef struct archive {
    bool remote;       ///< the supervisor has the shelves
    byte_array buffer; ///< the changes since the last commit, or the last answer
    size_t open_at;    ///< in it, the item that is being put
    bool has_answer;
    ARRAY(archive_item) shelves[SHELF_COUNT]; ///< in the order of their keys
} archive;

/// Begins an item, which replaces any of that key. Append its bytes to the result, and end it.
byte_array *archive_begin(archive *a, archive_shelf shelf, uint64_t key);
void archive_end(archive *a);
void archive_cancel(archive *a);

void archive_put(archive *a, archive_shelf shelf, uint64_t key, const void *bytes, size_t size);

/// Drops all but the keys from `from` up to, and without, `to`.
void archive_keep(archive *a, archive_shelf shelf, uint64_t from, uint64_t to);

/// Makes the changes since the last commit: all of them or, if this process ends first, none.
void archive_commit(archive *a);

/// The bytes of the items in that range, joined, until the next call. It commits first.
wire archive_get(archive *a, archive_shelf shelf, uint64_t from, uint64_t to);

/// For the supervisor: commits and answers for the game's process, until that ends.
void archive_serve(archive *a);

void archive_free(archive *a);

#endif

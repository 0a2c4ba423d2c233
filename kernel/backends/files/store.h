// Whole files that must survive a crash, and the folder where a player's files belong.
#ifndef KERNEL_BACKENDS_FILES_STORE_H
#define KERNEL_BACKENDS_FILES_STORE_H

#include "core/base/log.h"
#include "core/base/memory.h"

// A failure gives the cause without the path.

/// Reads a whole file. One of more than `limit` bytes is refused unread.
bool store_read(const char *path, size_t limit, byte_array *bytes, problem *why);

/// Reads at most the first `size` bytes.
bool store_read_start(const char *path, size_t size, byte_array *bytes, problem *why);

/// Replaces a file, so that a failure or a kill leaves the earlier one. With `sync`, so does a loss
/// of power.
bool store_write(const char *path, const void *bytes, size_t size, bool sync, problem *why);

/// The same in two steps, between which the caller can read the file, and no other process
/// replaces it. store_begin waits for its turn, and gives null on failure. Either of the others
/// ends the draft.
typedef struct store_draft store_draft;
store_draft *store_begin(const char *path, problem *why);
bool store_finish(store_draft *draft, const void *bytes, size_t size, bool sync, problem *why);
void store_abandon(store_draft *draft);

/// The user's folder for programs' data, for free(). It need not exist. Null if there is no user.
char *store_data_folder(void);

#endif

// Reading a file, a pipe or a terminal without being stuck there while it has nothing to give.
#ifndef KERNEL_PLATFORM_FEED_H
#define KERNEL_PLATFORM_FEED_H

#include "base/log.h"

#include <stddef.h>

typedef struct feed feed;

typedef enum feed_status { FEED_READY, FEED_WAITING, FEED_ENDED, FEED_FAILED } feed_status;

/// Opens a file, or standard input for null. On failure, null, and the cause without the path.
feed *feed_open(const char *path, problem *why);

/// Waits at most `seconds` for bytes. With FEED_READY, `*size` goes from the room to the count.
feed_status feed_read(feed *from, char *bytes, size_t *size, double seconds, problem *why);

/// Null is harmless.
void feed_close(feed *from);

#endif

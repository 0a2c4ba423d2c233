// Reading a file, a pipe or a terminal without being stuck there while it has nothing to give.
#ifndef KERNEL_BACKENDS_FILES_STREAM_H
#define KERNEL_BACKENDS_FILES_STREAM_H

#include "core/base/log.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct input_stream input_stream;

typedef enum stream_status {
    STREAM_READY,
    STREAM_WAITING,
    STREAM_ENDED,
    STREAM_FAILED
} stream_status;

/// Opens a file, or standard input for null. On failure, null, and the cause without the path.
input_stream *stream_open(const char *path, problem *why);

/// Goes to that offset, if it is a file that was opened by its path.
void stream_seek(input_stream *from, uint64_t offset);

/// Takes standard input away from the rest of the process, whose reads then wait for ever.
void stream_keep_private(input_stream *from);

/// A second stream to standard output, which outlasts whatever is done to the first. For fclose.
/// On failure, null.
FILE *stream_copy_output(void);

/// Waits at most `seconds` for bytes. With STREAM_READY, `*size` goes from the room to the count.
stream_status stream_read(input_stream *from, char *bytes, size_t *size, double seconds,
                          problem *why);

/// Null is harmless.
void stream_close(input_stream *from);

#endif

// Cutting a script into lines, each as soon as it has arrived.
#ifndef KERNEL_DEV_SCRIPT_READER_H
#define KERNEL_DEV_SCRIPT_READER_H

#include "backends/files/stream.h"
#include "core/base/memory.h"

enum { READER_LINE_MAX = 65536 };

/// Start with {.from = a stream}, which it then owns. It points to nothing else, so another process
/// can go on with it.
typedef struct reader {
    input_stream *from;
    uint64_t offset; ///< in the stream, of the end of `chunk`
    size_t finished; ///< lines before the one that is being read or was just given
    size_t length, taken, filled;
    bool given, after_return, ended;
    bool unfinished;                ///< the line that was given; it is for the caller to clear this
    unsigned tries;                 ///< at that line, for the caller to count
    char line[READER_LINE_MAX + 2]; ///< with its terminator, after STREAM_READY
    char chunk[16384];
} reader;

/// Whether more than a line's end has arrived after the line that was given.
static inline bool reader_has_more(const reader *r) { return r->filled - r->taken > 1; }

/// Reads on to the end of a line: LF, CRLF, CR, or the end of the text. Waits at most `seconds` at
/// a time, and after STREAM_WAITING goes on where it was.
stream_status reader_next(reader *r, double seconds, problem *why);

void reader_close(reader *r);

#endif

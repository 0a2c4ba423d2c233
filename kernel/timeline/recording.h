// Recordings: a tape in a file.
#ifndef KERNEL_TIMELINE_RECORDING_H
#define KERNEL_TIMELINE_RECORDING_H

#include "timeline/tape.h"

#include <stdio.h>

#define RECORDING_MAGIC "GRAFTREC"

enum { RECORDING_VERSION = 1, RECORDING_BYTES_MAX = 1 << 30 };

/// A recording that has been checked. It points into the bytes that it was read from.
typedef struct recording {
    wire tape; ///< the whole entries that have not been played
    wire manifest, start;
    uint64_t frames, edits, jumps;
    bool cut;        ///< it has no end, as after a crash
    bool unfinished; ///< its last frame began, and did not finish
} recording;

/// A failure gives the cause without a file's name.
bool recording_read(const void *bytes, size_t size, recording *read, problem *why);

/// Begins a recording's bytes, to which the rest of the tape is appended.
void recording_begin(byte_array *out, const byte_array *manifest, const byte_array *save);

/// Writes a recording as it is made. All zero is none.
typedef struct recorder {
    FILE *file;
    char *path;
    size_t written;
    bool failed;
} recorder;

/// Replaces the file by `beginning`. A failure names the file.
bool recorder_open(recorder *r, const char *path, const byte_array *beginning, problem *why);

/// Goes on with a recording that another process has begun. A failure is logged.
void recorder_reopen(recorder *r, const char *path);

/// Writes entries through to the system, so that a crash cannot lose them. A failure is logged,
/// and ends the recording. Does nothing if there is none.
void recorder_write(recorder *r, const byte_array *entries);

/// Returns false if any write has failed.
bool recorder_close(recorder *r);

#endif

// The trace of --profile: a JSON array in Chrome's Trace Event Format, which Perfetto opens.
#ifndef KERNEL_DEV_TOOLS_TRACE_H
#define KERNEL_DEV_TOOLS_TRACE_H

#include "dev/tools/profile.h"

#include <stdio.h>

/// All zero is closed.
typedef struct trace {
    FILE *file;
    const char *path;
    double began;
    double written_to; ///< the end of the last frame, in microseconds
} trace;

bool trace_open(trace *out, const char *path, problem *why);

/// Goes on with the trace that another process began at that time.
bool trace_reopen(trace *out, const char *path, double began, problem *why);

void trace_write(trace *out, const profile *frame);

/// Returns false, and logs why, if it could not be written whole.
bool trace_close(trace *out);

#endif

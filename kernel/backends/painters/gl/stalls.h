// A shader with a loop that never ends hangs the card, which is then reset, or takes llvmpipe many
// seconds for each picture. Leaving it out lets the game go on until the file is mended.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_STALLS_H
#define KERNEL_BACKENDS_PAINTERS_GL_STALLS_H

#include "backends/painters/gl/shader.h"

#include <time.h>

/// All zero at first.
typedef struct gl_stalls {
    unsigned generation; ///< of the context at the last picture
    int count;           ///< of late: one alone may have any cause
    Uint64 latest;       ///< in SDL's ticks
} gl_stalls;

/// Before a picture is painted in the context of that generation.
void stalls_note_context(gl_stalls *stalls, const picture *shown, unsigned generation);

/// After llvmpipe has shown it, which began at that reading of the processor's clock.
void stalls_note_time(gl_stalls *stalls, const picture *shown, clock_t began);

#endif

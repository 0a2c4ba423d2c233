// Game controllers: numbering them, and turning SDL's events about them into the kernel's.
#ifndef KERNEL_BACKENDS_WINDOW_PADS_H
#define KERNEL_BACKENDS_WINDOW_PADS_H

#include "backends/window/window_private.h"

/// Starts SDL's part for them. A failure is logged.
void pads_start(window *w);

/// Does nothing for an event of another kind.
void pads_translate(window *w, const SDL_Event *from);

/// Reports all that is pushed or held now, for a game that takes everything to be released.
void pads_report_held(window *w);

#endif

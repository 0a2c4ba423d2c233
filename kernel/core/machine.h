// What one machine of a match knows, and its state does not. All zero offline.
#ifndef KERNEL_CORE_MACHINE_H
#define KERNEL_CORE_MACHINE_H

#include <stdbool.h>

typedef struct machine {
    int player;       ///< 0 for a spectator
    int pad;          ///< the controller here that rumbles
    bool keeps_input; ///< a save that is loaded leaves the devices and the players as they are
    bool (*is_new)(void *context, const char *key); ///< answers gr_once; may be null
    void *context;
} machine;

#endif

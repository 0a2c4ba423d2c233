// Full screen is a setting, which the game changes by a call and the player by Alt+Enter.
#ifndef KERNEL_HOST_FULL_SCREEN_H
#define KERNEL_HOST_FULL_SCREEN_H

#include "host/host.h"

/// Has whichever of the setting and the window has changed carry over to the other.
void full_screen_poll(host *h);

#endif

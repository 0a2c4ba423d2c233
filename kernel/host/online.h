// The host's match: setting it up, and holding back changes to the game's files while it lasts.
#ifndef KERNEL_HOST_ONLINE_H
#define KERNEL_HOST_ONLINE_H

#include "host/host.h"

/// Before the plugins are loaded.
void online_prepare(host *h);

/// Takes up changed plugins or assets: at once, or in a match when every machine does.
void online_reload(host *h, bool plugins, bool assets);

#endif

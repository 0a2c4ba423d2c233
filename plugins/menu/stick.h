// A controller's directions as a menu takes them: one push goes one way.
#ifndef MENU_STICK_H
#define MENU_STICK_H

#include <graft/graft.h>

/// Whether one of those controllers is pushed along that axis only because its stick, or the thumb
/// on its pad, leans while it goes along the other.
bool stick_leans(uint32_t devices, bool sideways);

#endif

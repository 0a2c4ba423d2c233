// What the window and the input devices report, and the names of keys.
#ifndef KERNEL_PLATFORM_DEVICE_H
#define KERNEL_PLATFORM_DEVICE_H

#include "base/log.h"

#include <graft/input.h>

typedef enum device_event_kind {
    DEVICE_KEY,     ///< `number` is a gr_key_code, and `on` says down. Never a repeat
    DEVICE_MOUSE,   ///< `at`, in the game's screen coordinates
    DEVICE_WHEEL,   ///< `at`
    DEVICE_TEXT,    ///< `text`
    DEVICE_FOCUS,   ///< `on`
    DEVICE_RESIZE,  ///< `at`, in the display's pixels
    DEVICE_ADDED,   ///< `text` and `number`
    DEVICE_REMOVED, ///< `number`
    DEVICE_REDRAW,
    DEVICE_CLOSE,
} device_event_kind;

typedef struct device_event {
    device_event_kind kind;
    int number;
    bool on;
    gr_vec2 at;
    char text[64];
} device_event;

/// The key with one of SDL's scancode names, in any case, or "Mouse Left", "Mouse Middle" and so
/// on. Needs no window.
bool device_key_named(const char *name, gr_key_code *key, problem *why);

#endif

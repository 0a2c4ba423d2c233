// What the window and the input devices report.
#ifndef KERNEL_CORE_MANAGERS_INPUT_DEVICE_H
#define KERNEL_CORE_MANAGERS_INPUT_DEVICE_H

#include "core/base/memory.h"

#include <graft/input.h>

// A controller's buttons are keys from DEVICE_PAD_KEYS on, and its axes are numbered likewise.
enum { DEVICE_PAD_KEYS = 576, DEVICE_PAD_BUTTONS = 32, DEVICE_PAD_AXES = 8 };

static inline int device_pad_key(int pad, int button) {
    return DEVICE_PAD_KEYS + pad * DEVICE_PAD_BUTTONS + button;
}

/// Recordings hold the numbers of those before DEVICE_REDRAW, so new ones go just before it.
typedef enum device_event_kind {
    DEVICE_KEY,     ///< `number` is a gr_key_code or a device_pad_key; `on` says down. No repeats
    DEVICE_MOUSE,   ///< `at`, in the game's screen coordinates
    DEVICE_WHEEL,   ///< `at`
    DEVICE_TEXT,    ///< `text`
    DEVICE_FOCUS,   ///< `on`
    DEVICE_RESIZE,  ///< `at`, in the display's pixels
    DEVICE_ADDED,   ///< `text`, and `number` below GR_PAD_COUNT
    DEVICE_REMOVED, ///< `number`
    DEVICE_AXIS,    ///< `number` is pad * DEVICE_PAD_AXES + gr_axis; `at.x` is its value
    DEVICE_SCENE,   ///< a script asks for the scene `text`
    DEVICE_SAVED,   ///< the save slot `text`; `on` if it worked
    DEVICE_LOADED,  ///< likewise
    DEVICE_COMPOSE, ///< `text`, continued by the next event if `on`; the caret is at byte `number`
    DEVICE_SOURCE,  ///< the events that follow are from the machine of player `number`
    DEVICE_BEGAN,   ///< a match, with `number` seats
    DEVICE_ENDED,   ///< `text` says why, continued by the next event if `on`
    DEVICE_FAILED,  ///< likewise, for a match that has not begun
    DEVICE_JOINED,  ///< this and the next three: the player `number`
    DEVICE_DROPPED,
    DEVICE_RETURNED,
    DEVICE_LEFT,
    DEVICE_SETTING, ///< of the source: `text`, continued if `on`, is a key of `number` bytes and a
                    ///< value
    DEVICE_SLOT,    ///< the host's save slot `text`; `on` if it is filled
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

typedef ARRAY(device_event) device_event_array;

enum { DEVICE_TEXT_MAX = 1024 }; ///< bytes that are composed, or pasted, at once

#endif

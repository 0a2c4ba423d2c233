// The input manager: turns what devices and scripts report into each frame's key states.
#ifndef KERNEL_MANAGERS_INPUT_H
#define KERNEL_MANAGERS_INPUT_H

#include "base/memory.h"
#include "platform/device.h"

typedef struct game game;

enum { KEY_COUNT = GR_MOUSE_FORWARD + 1 };

typedef struct input_state {
    uint8_t keys[KEY_COUNT];  ///< gr_key_state
    uint8_t flips[KEY_COUNT]; ///< presses and releases that later frames have yet to show
    gr_vec2 mouse, wheel;
    bool wants_text;
} input_state;

typedef struct input_manager {
    input_state state;
    ARRAY(device_event) waiting;
} input_manager;

/// Queues an event for the next frame. DEVICE_CLOSE and DEVICE_REDRAW are not for the game.
void input_report(input_manager *input, const device_event *event);

/// Step 2 of the frame.
void input_update(game *g);

/// Drops the events of a frame that has finished. One that faults gets them again.
static inline void input_forget(input_manager *input) { input->waiting.count = 0; }

#endif

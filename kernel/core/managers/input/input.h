// The input manager: turns the events that a frame is given into key states and game events.
#ifndef KERNEL_CORE_MANAGERS_INPUT_INPUT_H
#define KERNEL_CORE_MANAGERS_INPUT_INPUT_H

#include "core/managers/event/event.h"
#include "core/managers/input/players.h"

typedef struct input_manager {
    event_manager *events;
    input_state state;
    players players;
    device_event_array waiting; ///< the running frame's, or those that go with a save
} input_manager;

/// Step 2 of the frame.
void input_update(input_manager *input);

#endif

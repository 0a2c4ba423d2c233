// One player's input as bytes. They can say only what that machine's own devices do, and every
// machine plays them as they are read back, so all round alike. docs/formats.md has the layout.
#ifndef KERNEL_NET_PLAYER_INPUT_H
#define KERNEL_NET_PLAYER_INPUT_H

#include "core/managers/input/input_state.h"
#include "core/state/wire.h"

enum {
    INPUT_FRAME_MAX = 1024, ///< bytes of one frame
    INPUT_RATE = 900,       ///< bytes in a second of the game,
    INPUT_BURST = 4096,     ///< and how many may be saved up
};

/// The bytes that a player has sent beyond the rate, after one more frame of `step` seconds. It
/// must not pass INPUT_BURST.
double input_debt_after(double debt, size_t size, double step);

/// Appends the events of a frame to `into`, which may be null. False if they are not valid.
bool player_input_read(wire in, int player, device_event_array *into);

/// What this machine's devices have done, and no frame has been given yet. All zero is nothing.
typedef struct local_input {
    device_event_array queue; ///< its controller is number 0
    input_state held;         ///< after all of those
    uint8_t pads;             ///< a bit for each that is plugged in
    int pad;                  ///< the one that plays: the last that was used
    double debt;
} local_input;

/// What is not for the other machines is left out, such as the window's size.
void local_input_report(local_input *l, const device_event *event);

/// Starts again, from the controllers and the pointer of `devices`, and perhaps its keys.
void local_input_restart(local_input *l, const input_state *devices, bool with_keys);

/// Queues a setting. False if it is too long.
bool local_input_share(local_input *l, const char *key, const char *value);

/// Appends a frame's bytes. What the limits have no room for waits for later frames.
void local_input_write(local_input *l, double step, byte_array *out);

#endif

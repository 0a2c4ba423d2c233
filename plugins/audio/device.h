// The device that the tracks are heard on. Opening one can take many frames, so a task does it,
// and does it again whenever the device is lost.
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include <stdbool.h>

/// Has the device opened, unless that was asked for already. Only a headless run waits for it.
void device_open(void);

/// Logs what has become of the device. Returns whether it has just come back after a silence.
bool device_report(void);

/// Frames after which a sound that nobody can hear has missed its moment.
enum { DEVICE_PATIENCE_FRAMES = 20 };

/// Whether a browser has kept the device from playing for that long, as it does until the first
/// click or key. Each device_report counts as a frame.
bool device_is_held(void);

/// Returns false if the system's driver is stuck, and may still play the tracks.
bool device_close(void);

#endif

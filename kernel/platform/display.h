// The display: the window and its devices, or nothing at all in a headless run. What it paints is
// in display_picture.h.
#ifndef KERNEL_PLATFORM_DISPLAY_H
#define KERNEL_PLATFORM_DISPLAY_H

#include "platform/device.h"

typedef struct display display;

/// Opens a window that shows an area of `size`, or fails if no screen could show one. Without
/// `windowed` it starts no video and cannot fail. It installs no signal handler.
display *display_open(const char *title, gr_vec2 size, bool windowed, problem *why);

/// After the game that drew on it has been freed. Null is harmless.
void display_close(display *d);

bool display_has_window(const display *d);

/// Whether a picture would be seen: there is a window, and it is neither hidden nor minimised.
bool display_visible(const display *d);

/// Takes the next event, if there is one. Alt+Enter switches to full screen and back, and is not
/// reported as Enter.
bool display_poll(display *d, device_event *event);

/// Sleeps until there is an event to poll, or for `seconds` at most.
void display_wait(display *d, double seconds);

/// Turns DEVICE_TEXT on or off. It starts off. Costs nothing unless it is a change.
void display_want_text(display *d, bool on);

/// Tells an input method the box, on the game's screen, that is being typed in. Null is harmless.
void display_place_text(display *d, gr_vec2 centre, gr_vec2 size);

/// Puts text on the clipboard.
void display_copy_text(display *d, const char *text);

/// How many pixels the window has to a point: 2 on many HiDPI screens. 1 without a window.
float display_pixel_ratio(const display *d);

/// Seconds between two refreshes of the window's screen. Presenting waits for the next one only
/// where the driver has vsync, so a loop must also keep to this pace by itself.
double display_refresh_period(const display *d);

/// Seconds on a clock that never goes back.
double display_clock(void);

#endif

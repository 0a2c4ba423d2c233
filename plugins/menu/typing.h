// Editing the text of an entry.
#ifndef MENU_TYPING_H
#define MENU_TYPING_H

#include "state.h"

typedef enum typing_end { TYPING_GOES_ON, TYPING_ACCEPTED, TYPING_CANCELLED } typing_end;

/// Connects a system to what is typed, and switches the input method on.
void typing_listen(gr_id connections[2], const char *system);

/// A personal menu has it only if its player does.
bool typing_has_keyboard(const Menu *m);

/// `room` is the most bytes that the text may have.
void typing_begin(Menu *m, const char *text, size_t room);

/// Back to browsing, from any mode.
void typing_end_mode(Menu *m);

/// Takes gr.text and gr.composition.
void typing_hear(Menu *m, const gr_event *event);

/// Takes this frame's keys and buttons.
typing_end typing_steer(Menu *m, uint32_t devices);

#endif

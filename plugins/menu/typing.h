// Editing the text of an entry.
#ifndef MENU_TYPING_H
#define MENU_TYPING_H

#include "state.h"

typedef enum typing_end { TYPING_GOES_ON, TYPING_ACCEPTED, TYPING_CANCELLED } typing_end;

/// `room` is the most bytes that the text may have.
void typing_begin(Menu *m, const char *text, size_t room);

/// Back to browsing, from any mode.
void typing_end_mode(Menu *m);

/// Takes gr.text and gr.composition.
void typing_hear(Menu *m, const gr_event *event);

/// Takes this frame's keys and buttons.
typing_end typing_steer(Menu *m, uint32_t devices);

#endif

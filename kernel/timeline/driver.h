// A driver takes a timeline over, as a match does: it gets the input, and decides which frames run.
// It may take the game ahead of the timeline, by frames of which nothing is kept.
#ifndef KERNEL_TIMELINE_DRIVER_H
#define KERNEL_TIMELINE_DRIVER_H

#include "timeline/timeline.h"

typedef struct timeline_driver {
    void *context;
    /// In place of timeline_report and timeline_step.
    void (*report)(void *context, const device_event *event);
    void (*step)(void *context);
    /// After timeline_note_edit, which notes nothing while the game is ahead.
    void (*edited)(void *context, const char *line);
} timeline_driver;

/// Ends any replay, and forgets the future. The driver is not copied.
void timeline_attach(timeline *t, const timeline_driver *driver);

/// The game must not be ahead. Harmless without a driver.
void timeline_detach(timeline *t);

/// The driver has restored the timeline's own state. Tells the plugins.
void timeline_return(timeline *t);

/// Runs a frame on that input, and notes it. Returns whether it finished. What it asks of the save
/// slots is left to the driver.
bool timeline_drive(timeline *t, const device_event_array *input, bool repeats);

/// Carries out an edit again, and notes it unless the game is ahead.
void timeline_repeat_edit(timeline *t, const char *line);

/// Replaces the state by a save, or by that of a slot.
bool timeline_load_state(timeline *t, wire save, problem *why);
bool timeline_load_slot(timeline *t, const char *slot, problem *why);

/// Fills or empties a slot.
bool timeline_write_slot(timeline *t, const save_request *asked, problem *why);

#endif

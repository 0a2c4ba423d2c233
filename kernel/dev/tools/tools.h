// The kernel's side of tools: it gives them input, keeps what they read, and carries out between
// frames what they ask for.
#ifndef KERNEL_DEV_TOOLS_TOOLS_H
#define KERNEL_DEV_TOOLS_TOOLS_H

#include "dev/script/script.h"
#include "dev/tool_camera.h"
#include "dev/tools/journal.h"
#include "dev/tools/plots.h"
#include "dev/tools/time_control.h"
#include "dev/tools/trace.h"
#include "dev/tools/trail.h"
#include "dev/why/nan_pause.h"
#include "dev/why/why.h"

/// What is known here of one running build of a plugin.
typedef struct plugin_extras {
    const char *file;       ///< the build's own copy, whose address tells it from other builds
    uint32_t wants;         ///< gr_tool_want bits
    gr_hook between_frames; ///< may be null
    char *changes;          ///< what loading it did to the fields of its classes; may be null
} plugin_extras;

typedef struct tools {
    session *session;
    script *script;
    time_control *time_control;
    ARRAY(plugin_extras) extras;
    journal journal;
    profile profile;
    bool has_hooks; ///< some tool has had a `between_frames`
    bool in_frame;
    bool timing; ///< the running frame
    trace trace;
    trail trail;
    plot_array plots;
    nan_pause nan_pause;
    tool_camera camera;
    struct {
        gr_id id;
        char *path; ///< null unless it waits for its answer
        bool answered;
        last_change answer;
    } question;
    ARRAY(char *) lines; ///< waiting to run
    int move;            ///< frames, likewise
    bool pause, asked_pause;
    problem failure;
    ARRAY(gr_tool_cost) costs; ///< with plugins' names from `plugin_names`
    ARRAY(char *) plugin_names;
    bool costs_read; ///< so the next frame starts a new list
    char *last_text; ///< the text that the service gave last
} tools;

/// The tools that tool_service works on.
extern tools *tools_open_now;
extern const gr_tool_table tool_service;

/// One at a time, before the session loads its plugins. Nothing may move.
void tools_open(tools *t, script *sc, time_control *tc);

/// For the session's observer, and for the hooks of timeline_options.
void tools_reloaded(tools *t);
void tools_noted(tools *t, const note *what);
void tools_time_phase(tools *t, timeline_phase reached);
bool tools_accept_frame(tools *t, const device_event_array *input);

plugin_extras *tools_extras(tools *t, const char *file);

/// The gr_tool_want bits of all tools.
uint32_t tools_wants(const tools *t);

/// Shows the tools an event from a device, and returns whether one keeps it from the game.
/// Otherwise a pointer is moved into the game's view.
bool tools_take_event(tools *t, device_event *event);

/// Between frames. Returns whether the window is due a new picture.
bool tools_poll(tools *t);

/// Returns false if the trace could not be written.
bool tools_close(tools *t);

#endif

// The script language: commands that drive and examine a session between frames.
#ifndef KERNEL_DEV_SCRIPT_SCRIPT_H
#define KERNEL_DEV_SCRIPT_SCRIPT_H

#include "dev/script/reader.h"
#include "timeline/timeline.h"

#include <stdio.h>

/// It needs the session, the timeline and `out`. Without the hooks, frames run at once and unseen.
typedef struct script {
    session *session;
    timeline *timeline;
    struct nan_pause *nan_pause; ///< may be null
    struct tool_camera *camera;  ///< likewise
    FILE *out;                   ///< for `dump` and `print`
    bool updates; ///< `expect screenshot` replaces a reference that differs, and counts it
    size_t updated;
    bool outlasts_faults; ///< a line that fails by a plugin's fault is only logged
    void *context;
    /// Runs the frames of a `step`.
    bool (*step)(void *context, uint64_t frames, problem *why);
    /// Called before each line, and every 5 ms while `waiting` for one. False stops the script.
    bool (*poll)(void *context, bool waiting);
    /// Waits until the frame of a match is certain.
    bool (*confirm)(void *context, problem *why);
} script;

/// The commands that no plugin may replace, for session_options. Ends in null.
const char *const *script_command_names(void);

/// The name of any command, from 0, and the words that follow it. Null past the last.
const char *script_command_at(const script *sc, size_t index, const char **usage);

/// Carries out one line. On failure, the cause without a place.
bool script_line(script *sc, const char *line, problem *why);

/// Whether a line edits the game, or is a plugin's command.
bool script_is_edit(const script *sc, const char *line);

/// Runs frames, as `step` does.
bool script_step(script *sc, uint64_t frames, problem *why);

/// As the command `confirm`. Without that hook it fails if it would have to wait.
bool script_confirm(script *sc, problem *why);

/// For timeline_options, with a script as the context: carries out a line only if it is an edit.
bool script_repeat_edit(void *context, const char *line, problem *why);

/// Carries out lines until they end or one fails, which gives "NAME:LINE: cause". To be stopped
/// is a failure too, unless the script was waiting. A line that another process has left
/// unfinished comes first, if it is safe to repeat.
bool script_run(script *sc, reader *lines, const char *name, problem *why);

#endif

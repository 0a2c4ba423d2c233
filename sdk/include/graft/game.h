// The game as a whole: its clock, screen, files and log.
#ifndef GRAFT_GAME_H
#define GRAFT_GAME_H

#include "abi.h"

/// The number of the running frame, from 1. Between frames, how many have finished.
static inline uint64_t gr_frame(void);

/// gr_frame in seconds of game time. No pause or scale of a group changes it.
static inline double gr_time(void);

/// Real seconds since some moment, for measuring. Nothing in the game's state may depend on it.
static inline double gr_real_time(void);

/// Whether this frame has been played before, and is being run again after a rewind or a rollback.
/// Nothing in the game's state may depend on it. For what must not repeat, see gr_once.
static inline bool gr_repeating(void);

/// Whether the run has no window, and so nobody to hear it. No state may depend on that either.
static inline bool gr_headless(void);

/// The size that game.json gives. The window shows this area, whatever its own size.
static inline gr_vec2 gr_screen_size(void);

#define GR_FULL_SCREEN_SETTING_ "gr.full_screen"

/// Whether the game fills the display. It is a setting, so later runs remember it, and no load or
/// rewind changes it. Alt+Enter switches it too.
static inline bool gr_full_screen(void) { return *gr_setting(GR_FULL_SCREEN_SETTING_, "0") == '1'; }
static inline void gr_set_full_screen(bool on) {
    gr_set_setting(GR_FULL_SCREEN_SETTING_, on ? "1" : "0");
}

/// The path of a file in the game's assets/ folder, good until the next call of this or of a
/// service. A name in the wrong letter case finds its file, with a warning. Names that start with
/// "gr." are the engine's own assets. It reads folders, so keep what you load. Any time.
static inline const char *gr_asset_path(const char *name);

/// What the kernel has to tell the developer, such as why a plugin was refused: lines of text, or
/// "". A bundled plugin shows it in the window.
static inline const char *gr_notice(void);

/// A line for the developer on a running build, or on where time stands, or "". For drawing.
static inline const char *gr_status(void);

/// Ends the game after this frame. The scene ends as it does for a change.
static inline void gr_quit(void);

/// Put these around work that is long but sure to end, such as reading a large file: up to ten
/// minutes between them do not count towards a hang. They nest, and a pause ends with its callback.
/// Once a callback's pauses have taken a minute, it gets no further one. Any time.
static inline void gr_pause_watchdog(void);
static inline void gr_resume_watchdog(void);

/// Writes a line to the log, after the plugin's name, but not again in a repeated frame. Any time.
GR_PRINTF_(1) static inline void gr_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gr_log_(false, format, arguments);
    va_end(arguments);
}

/// As gr_log, but the same line is written once only. A service reports its caller's mistakes so.
GR_PRINTF_(1) static inline void gr_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gr_log_(true, format, arguments);
    va_end(arguments);
}

/// The end of a warning about an unknown name: ` (did you mean "Monster"?)` with the nearest of
/// `count` names, or "" if there are none. Good until the next call. Any time.
static inline const char *gr_guess(const char *wrong, const char *const *names, int count);

#endif

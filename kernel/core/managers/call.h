// Which plugin's code is running: to answer gr_self, and to blame it for a mistake or a fault.
#ifndef KERNEL_CORE_MANAGERS_CALL_H
#define KERNEL_CORE_MANAGERS_CALL_H

#include "core/observer.h"
#include "core/platform.h"
#include "core/world/world.h"

typedef struct call {
    const char *plugin;   ///< its file; null while only the kernel is running
    const char *callback; ///< "update"
    gr_id self;
    const gr_run *run; ///< if not null, its current object stands in for `self`
} call;

typedef enum call_mode {
    MODE_PLAYING,   ///< callbacks may change the game
    MODE_DRAWING,   ///< they may draw, and read
    MODE_LOADING,   ///< in a hook other than an overlay
    MODE_DECLARING, ///< inside GR_PLUGIN
    MODE_WIRING,    ///< in a `wire`
} call_mode;

typedef struct call_state {
    call now;
    call_mode mode;
    uint64_t finished;     ///< outermost calls so far
    const gr_run *running; ///< the run of updates under every call, if there is one
    map logged;
    observer observer;
    uint32_t wanted_notes;                          ///< a bit for each note_kind
    void (*noted)(void *context, const note *what); ///< the observer's, or a listener
    void *noted_context;
    /// Adds to a mistake's line where it was made; see call_warning for `only_in_service`.
    void (*locate)(void *context, bool only_in_service, problem *line);
    void *locate_context;
} call_state;

/// Tells the observer, if it wants that kind. The further arguments are members of the note.
#define call_note(calls, of_kind, ...)                                             \
    ((calls)->wanted_notes >> (of_kind)&1                                          \
         ? (calls)->noted((calls)->noted_context, &(note){(of_kind), __VA_ARGS__}) \
         : (void)0)

/// Where a write through null does not trap, a fence lies there. It is looked at while the
/// callback that has run is still the one to blame.
static inline void call_check(void) {
#ifdef GRAFT_NULL_FENCE
    if (*(const volatile uint32_t *)NULL != GRAFT_NULL_FENCE) the_platform->guard_check();
#endif
}

/// Brackets every call into a plugin: `call outer = call_begin(...); ...; call_end(calls, outer);`
static inline call call_begin(call_state *calls, const char *plugin, const char *callback,
                              gr_id self) {
    call_check();
    call outer = calls->now;
    calls->now = (call){plugin, callback, self, NULL};
    call_note(calls, NOTE_CALL, .subject = self);
    return outer;
}

static inline void call_end(call_state *calls, call outer) {
    call_check();
    calls->now = outer;
    calls->finished += !outer.plugin;
    call_note(calls, NOTE_RETURN, .subject = outer.self);
}

static inline gr_id call_self(const call_state *calls) {
    return calls->now.run ? calls->now.run->current->id : calls->now.self;
}

/// The name that a line of the log starts with.
static inline const char *call_log_name(const call_state *calls) {
    return calls->now.plugin ? calls->now.plugin : "graft";
}

/// 0 outside plugins. Otherwise it differs from each outermost callback to the next. Any thread.
uint64_t call_progress(const volatile call_state *calls);

/// Forgets the calls that a fault has unwound.
void call_unwind(call_state *calls);

/// Logs a line under the running plugin's name, with its callback and its line, unless it has been
/// logged before. Returns false. Leave out what differs from one occurrence to the next, such as
/// ids.
GR_PRINTF_(2) bool call_mistake(call_state *calls, const char *format, ...);

/// Likewise for a plugin's words, which get a place only if a service says them of its caller.
void call_warning(call_state *calls, const char *text);

#endif

// The observer: the one way in which a session tells its host what happens.
#ifndef KERNEL_CORE_OBSERVER_H
#define KERNEL_CORE_OBSERVER_H

#include "core/platform.h"

#include <graft/object.h>

#define OUT_OF_MEMORY "out of memory" ///< a kind of fault

/// Where one plugin stood, before its lines have been looked up.
typedef struct fault_site {
    char file[256];
    uint64_t stamp;         ///< of that build
    const library *library; ///< while that build is loaded; null if there is no such site
    code_site code;
} fault_site;

typedef struct fault_report {
    const char *kind; ///< as in guard_fault
    char plugin[256]; ///< its name, or its file's if it did not get as far as giving one
    char file[256];
    const char *callback;
    char class_name[GR_NAME_MAX + 1];  ///< of the type, scene or system; may be empty
    char object_name[GR_NAME_MAX + 1]; ///< may be empty
    gr_id object;                      ///< may be null
    char place[512];                   ///< "function at file.c:12"; may be empty
    char detail[256];
    bool damaged; ///< as in guard_fault
    bool in_drawing;
    bool transient;      ///< it may not come again with the same code, so any reload clears it
    uint64_t stamp;      ///< of the build of `file`; 0 if no plugin is to blame
    fault_site sites[2]; ///< the game's own, and then that of a service which it had called
} fault_report;

typedef enum note_kind {
    NOTE_CREATED,   ///< the running callback has asked for `subject`
    NOTE_DELETED,   ///< likewise; or `text` gives another cause, which may involve `other`
    NOTE_ENTER,     ///< `subject` and `other` have begun to touch
    NOTE_EXIT,      ///< they no longer do
    NOTE_EVENT,     ///< `message` goes from `subject` to `other`, or to nobody
    NOTE_RESIZED,   ///< the running callback has changed the length of a list
    NOTE_SCENE_END, ///< every object is about to be freed
    NOTE_STEP,      ///< the step `text` of a frame begins
    NOTE_CALL,      ///< a call for `subject` has begun
    NOTE_RUN,       ///< that call goes on with objects of the class `text`
    NOTE_RETURN,    ///< it has ended
    NOTE_LAYOUT,    ///< a new build of `plugin` changes the class `text` from `former` to `layout`
    NOTE_RESTORED,  ///< the state has been restored after a fault, or has jumped
} note_kind;

typedef struct note {
    note_kind kind;
    gr_id subject, other;
    const char *text, *plugin;
    const struct message *message;
    const struct layout *former, *layout;
} note;

/// Any function may be null.
typedef struct observer {
    void *context;
    /// Before each look at the plugins' folders. This one may call the session.
    void (*reloading)(void *context);
    /// Whether a file is not to be loaded now, as it would end the process.
    bool (*withholds)(void *context, const char *label, uint64_t stamp);
    /// A build is about to run its "registration" or its "load" hook; with nulls, it has done so.
    void (*loading)(void *context, const char *label, uint64_t stamp, const char *callback);
    /// After each look at the plugins' folders. `changed` if the game has other code now. This one
    /// may call the session.
    void (*reloaded)(void *context, bool changed);
    /// All that is known of a fault at once, perhaps in a signal handler on any thread, and perhaps
    /// more than once. It must take no memory. If the fault has `damaged`, it may end the process.
    void (*caught)(void *context, const fault_report *fault);
    /// The game's state is not to be trusted yet. Without guards, the process ends afterwards,
    /// but for a preview.
    void (*faulted)(void *context, const fault_report *fault);
    /// Only for the kinds that session_want_notes has asked for.
    void (*noted)(void *context, const note *what);
} observer;

#endif

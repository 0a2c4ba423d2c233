// Tools: plugins that look at a game, as the inspector does. A tool reads the world with the rest
// of the SDK, and reaches history, the profile and the loader through the service here. Under
// --release there is no such service, and no tool draws or gets input.
//
// Nothing in a game's state may depend on what this header gives. A struct that the service
// returns, and its text, are good until the next call to it. No text in one is null.
#ifndef GRAFT_TOOL_H
#define GRAFT_TOOL_H

#include "plugin.h"
#include "service.h"

/// As GR_PLUGIN, for a tool. It lies in the game's tools/ folder, which a player's run and a
/// package leave out. The game cannot come to depend on it: a tool is refused if it calls
/// gr_register, gr_register_command or gr_provide, or takes a name that a plugin has.
#define GR_TOOL(name) GR_ENTRY_(name, "<graft tool>")

typedef enum gr_tool_input_kind {
    GR_TOOL_INPUT_KEY,     ///< `key` is a gr_key_code, and `down` says which way it went
    GR_TOOL_INPUT_POINTER, ///< `at` is on the screen, as a tool draws on it
    GR_TOOL_INPUT_WHEEL,   ///< `at` is in notches
    GR_TOOL_INPUT_TEXT,    ///< `text` has been typed or pasted; see GR_TOOL_WANT_TEXT
    GR_TOOL_INPUT_BLUR     ///< the window has lost the keyboard. The game always gets this too
} gr_tool_input_kind;

/// What a real keyboard or mouse did. Ignore a kind that you do not know.
struct gr_tool_input {
    uint32_t size;
    uint32_t kind;
    int32_t key;
    bool down;
    gr_vec2 at;
    const char *text;
};

/// Inside GR_TOOL or GR_PLUGIN: `draw` is an overlay above all others. `input`, which may be null,
/// sees input before the game does, and returns true to keep it from the game. Neither can change
/// the game.
static inline void gr_on_tool(gr_hook draw, gr_tool_input_hook input);

/// As gr_register_command, for one that cannot change the game, and so works after a fault too.
static inline void gr_register_tool_command(const char *name, gr_command run);

/// What costs time, and so is done only while some tool wants it.
typedef enum gr_tool_want {
    GR_TOOL_WANT_TEXT = 1,     ///< GR_TOOL_INPUT_TEXT
    GR_TOOL_WANT_PICTURES = 2, ///< at the display's rate, also while the game stands still
    GR_TOOL_WANT_COSTS = 4,
    GR_TOOL_WANT_CREATIONS = 8,  ///< these four are kinds of note
    GR_TOOL_WANT_DELETIONS = 16, ///< always done
    GR_TOOL_WANT_CONTACTS = 32,
    GR_TOOL_WANT_EVENTS = 64
} gr_tool_want;

/// Where time stands.
typedef struct gr_tool_times {
    uint32_t size;
    int32_t past, future; ///< frames of history before the current one, and after it
    float step;           ///< seconds of a frame
    float speed;
    bool paused, replaying, faulted;
    uint8_t reserved_;
} gr_tool_times;

typedef enum gr_tool_mark {
    GR_TOOL_MARK_RELOAD = 1,
    GR_TOOL_MARK_SCENE = 2,
    GR_TOOL_MARK_FAULT = 4,
    GR_TOOL_MARK_LOAD = 8
} gr_tool_mark;

/// Where the followed object is at the end of a frame.
typedef struct gr_tool_footprint {
    uint32_t size;
    gr_vec2 pos;
    uint64_t frame;
} gr_tool_footprint;

typedef enum gr_tool_note_kind {
    GR_TOOL_NOTE_CREATED, ///< `other` asked for it, in the callback `text`; or `text` is the cause
    GR_TOOL_NOTE_DELETED, ///< likewise
    GR_TOOL_NOTE_ENTER,   ///< of a contact with `other`
    GR_TOOL_NOTE_EXIT,
    GR_TOOL_NOTE_EVENT ///< `text`, a name and arguments, went from the subject to `other`, or to
                       ///< nobody
} gr_tool_note_kind;

/// Something that has happened. An id may be null, and only an object has a name.
typedef struct gr_tool_note {
    uint32_t size;
    uint32_t kind;
    uint64_t frame;
    gr_id subject, other;
    const char *subject_type, *subject_name, *other_type, *other_name;
    const char *text;
} gr_tool_note;

/// Time spent in one step by one kind of callback, less the callbacks inside it. Without a plugin,
/// the time is the kernel's.
typedef struct gr_tool_cost {
    uint32_t size;
    uint32_t calls; ///< one update covers a run of objects
    uint64_t frame;
    double seconds;
    const char *step, *plugin, *type, *callback;
} gr_tool_cost;

/// A file of a plugin.
typedef struct gr_tool_plugin_file {
    uint32_t size;
    bool running;        ///< though maybe an earlier build
    const char *file;    ///< "plugins/arena.so"
    const char *refusal; ///< why its newest build does not run
    const char *changes; ///< a line for each field, on what the last reload did to it
} gr_tool_plugin_file;

/// The last change of a value, as the script's `why` finds it.
typedef struct gr_tool_change {
    uint32_t size;
    int32_t back; ///< frames from the current one to just before it; 0 if that is not in the past
    uint64_t frame;
    gr_id by;                   ///< the object whose callback made it; may be null
    const char *before, *after; ///< as a dump shows them; "" where the value was not there
    const char *plugin, *type, *callback;
    const char *place; ///< "aim at boss.c:41", or a line of script
    bool found;        ///< otherwise the value has not changed within history
    bool code_changed; ///< since then, so that the place is the new code's
    bool reproduced;   ///< playing that frame again has led to the same value
    uint8_t reserved_[5];
} gr_tool_change;

/// A call that takes an index counts from 0, and gives null past the last.
typedef struct gr_tool_table {
    /// Replaces the calling plugin's set of gr_tool_want bits.
    void (*want)(uint32_t wants);
    /// Shrinks the game's picture to a part of the screen, and the game's pointer with it, until
    /// the next reload. `scale` is from 0.05 to 1.
    void (*set_view)(gr_vec2 corner, float scale);
    /// The window's pixels to a point of the desktop.
    float (*pixel_ratio)(void);
    /// Puts the text on the clipboard.
    void (*copy_text)(const char *text);

    /// Has a line of script run before the next frame. An edit so made is recorded. A failure is
    /// logged, and every line fails while a recording plays.
    void (*run)(const char *line);
    /// The cause of the last line's failure, or "".
    const char *(*failure)(void);
    /// A script command, and the words that it takes if they are known: "mouse X Y".
    const char *(*command)(int index);
    /// The first line of the log from `*number` on that is still kept, or null. Moves past it.
    const char *(*log_line)(uint32_t *number);

    const gr_tool_times *(*times)(void);
    /// The gr_tool_mark bits of the frame that lies so many from the current one.
    uint32_t (*marks)(int offset);
    /// Stops time or lets it run, as F7 does.
    void (*pause)(bool paused);
    /// From 0.01 to 4.
    void (*set_speed)(float speed);
    /// Pauses, and goes so many frames forward or back before the next picture. The last call wins.
    void (*move)(int frames);
    /// Keeps the path of one object, or of none, through up to five seconds on either side of the
    /// current frame. The future is played again after each reload or edit.
    void (*follow)(gr_id id);
    const gr_tool_footprint *(*footprint)(int index);

    /// Oldest first. The latest 4,096 are kept of each of these: contacts of the followed object,
    /// other contacts, and the rest. So a crowd pushes out nothing but its own contacts.
    const gr_tool_note *(*note)(int index);
    /// Who asked for an object's deletion. Null if that is not known.
    const gr_tool_note *(*deletion)(gr_id id);

    /// Of the frames that were timed between the last two pictures that asked, in order. A slow
    /// display has several frames to a picture.
    const gr_tool_cost *(*cost)(int index);

    const gr_tool_plugin_file *(*plugin_file)(int index);
    /// What that plugin declares and needs, as `graft info` prints it, or "".
    const char *(*declarations)(int index);

    // The calls from here on need gr_tool_history. A path is as in a script: "pos.x", "fields.hp".

    /// Has a value's last change looked for, before the next picture. The last call wins.
    void (*ask_why)(gr_id id, const char *path);
    /// Null until then.
    const gr_tool_change *(*answer)(void);
    /// A number, in `x`, or a vector, at each frame of history up to the current one; NaN where it
    /// is not there. They fill in from the newest, for as long as the tool keeps asking.
    const gr_vec2 *(*samples)(gr_id id, const char *path, int *count);
    /// As the script's `pause-on-nan`.
    void (*set_pause_on_nan)(bool on);
    bool (*pauses_on_nan)(void);

    // The calls from here on need gr_tool_editing.

    /// From the next picture on, draws one of the game's views through this camera, or with a
    /// `zoom` of 0 through its own again. Only drawing sees it. The last call wins.
    void (*set_camera)(int view, gr_vec2 pos, float zoom);
    /// Has the calling plugin's `hook`, or with null none, called between frames, after the lines
    /// that were waiting. Those that it asks for run at once, and it is then called again. So it
    /// can make an edit of several lines, and see what each has done, before a frame passes.
    void (*between_frames)(gr_hook hook);
    /// The fields of a type, a scene or a system as its code declares them, in JSON; or "", as for
    /// a variant. Each node has a "kind", such as "f32". A struct has "members", each with a "name"
    /// and maybe a "was", and an array or a list has an "item". The top, and a list's item that is
    /// a struct, have a "default" as the dump writes it, without what data files add.
    const char *(*declared_fields)(gr_role role, const char *name);
} gr_tool_table;

#define GR_TOOL_SERVICE "gr.tool"

/// The service, or null if the run has none. It stays for the whole run.
static inline const gr_tool_table *gr_tool(void) {
    // Calls that are added later get a function of their own, so that this works on every kernel.
    const size_t size = offsetof(gr_tool_table, declarations) + sizeof(gr_hook);
    return (const gr_tool_table *)gr_service(GR_TOOL_SERVICE, 1, size);
}

/// As gr_tool, but null too under a kernel that lacks the calls from `ask_why` on.
static inline const gr_tool_table *gr_tool_history(void) {
    const size_t size = offsetof(gr_tool_table, pauses_on_nan) + sizeof(gr_hook);
    return (const gr_tool_table *)gr_service(GR_TOOL_SERVICE, 1, size);
}

/// Likewise, for the calls from `set_camera` on.
static inline const gr_tool_table *gr_tool_editing(void) {
    const size_t size = offsetof(gr_tool_table, declared_fields) + sizeof(gr_hook);
    return (const gr_tool_table *)gr_service(GR_TOOL_SERVICE, 1, size);
}

#endif

// A session: a game, the plugins of its folder, and the guard around every call into them. This is
// the core's whole interface to the layers above. Every call is for between frames.
#ifndef KERNEL_CORE_SESSION_H
#define KERNEL_CORE_SESSION_H

#include "core/capabilities.h"
#include "core/loader/plugin_file.h"
#include "core/machine.h"
#include "core/managers/input/input_state.h"
#include "core/managers/render/painter.h"
#include "core/observer.h"
#include "core/platform.h"
#include "core/state/snapshot.h"
#include "core/user_data.h"

typedef struct session session;
struct call;
struct game;

/// What it points to must outlive the session.
typedef struct session_options {
    const char *folder;                ///< the game's; it has plugins/, and may have tools/
    const char *engine_folder;         ///< it has the bundled plugins/, tools/ and assets/
    const char *const *taken_commands; ///< names that no plugin may have; ends in null
    window *window;                    ///< null for a headless run
    painter *painter;
    observer observer;
    capabilities can;
    gr_vec2 size;
    double step, hang_seconds;
    uint64_t seed;
    int32_t version; ///< of the game
} session_options;

typedef enum session_mode {
    SESSION_LIVE,
    SESSION_REPEATING, ///< frames and edits that have happened before; see gr_repeating
    /// Repeating, for a caller that will restore the state. Nothing is noted, no frame is copied,
    /// and until the mode ends the game's fault is set aside, and a new one stands in for it.
    SESSION_PREVIEW,
    SESSION_PREDICTING, ///< likewise, but for frames that have not happened before
} session_mode;

typedef struct session_status {
    capabilities can;
    session_mode mode;
    bool started;
    const uint8_t *presence; ///< each player's gr_presence, if the state is a match's; else null
    uint64_t frame, scenes_entered;
    double step;
    const input_state *input;
    const byte_array *user_data;
} session_status;

// Opening and closing.

/// One at a time. Loads no plugin yet. Null if the game has no plugins/ folder.
session *session_open(const session_options *options, problem *why);

/// Offers plugins a service of the host's, whose table is not copied. Before they are loaded.
void session_provide(session *s, const char *name, uint32_t version, const void *table,
                     size_t size);

/// Loads the plugins, logging those that it refuses. After that, reloads every change in their
/// folders, if the run is watching. New code clears a fault.
void session_reload(session *s);

/// Tells the plugins that something in assets/ has changed. The next reload takes the new type
/// files and data files.
void session_assets_changed(session *s);

/// As session_reload, for those files alone. Returns false, and tells nobody, if none has changed.
bool session_reload_data(session *s);

/// Starts the systems, and enters that scene, which exists. After a fault, it has not started.
void session_start(session *s, const char *scene);

/// Ends the scene and stops the systems, unless that has been done.
void session_end(session *s);

/// As session_end, and frees everything. Returns false if there is a fault.
bool session_close(session *s);

// Playing.

/// Whether frames can run: the game has started, there is no fault, and no plugin has quit.
bool session_can_step(const session *s);

/// Runs one frame on that input, which may be null, if it can. Its step 6 presents a picture unless
/// `fraction` is negative. Returns whether the frame finished.
bool session_step(session *s, const device_event_array *input, float fraction);

/// Runs `edit` under the guard, and then carries out the creations, deletions and posts that it
/// asked for. Fails, and with snapshots undoes it all, if `edit` fails or a plugin faults. Fails
/// while there is a fault.
bool session_edit(session *s, bool (*edit)(struct game *g, void *context, problem *why),
                  void *context, problem *why);

/// Runs `work` under the guard, as the callback `name` of a plugin, which cannot change the game.
/// Returns false if it faults.
bool session_call(session *s, const struct plugin *p, const char *name, void (*work)(void *context),
                  void *context);

void session_set_mode(session *s, session_mode mode);

/// Tells the game whose machine this is.
void session_set_machine(session *s, machine here);

/// Replaces what the game knows of the player's settings and save slots.
void session_set_user_data(session *s, const byte_array *entries);

/// Appends what the game has asked of its save slots, and forgets it. `into` may be null.
void session_take_save_requests(session *s, save_request_array *into);

// The state.

void session_capture(session *s, snapshot *into);

/// The state before the last frame or edit, if the run takes snapshots.
const snapshot *session_previous(const session *s);

/// Takes session_previous now. With `before_step`, session_step must follow, and takes it no more.
const snapshot *session_checkpoint(session *s, bool before_step);

/// Restores a snapshot, migrated to the current fields. Plugins are not told.
void session_restore(session *s, const snapshot *from);

/// As session_restore for a state of the same frame, and tells the plugins.
void session_undo(session *s, const snapshot *from);

/// After a restore that is to last: starts the systems that the state lacks, and tells the plugins.
void session_jumped(session *s);

/// Release 0.1.0 hashed some games without their placed boxes.
uint64_t session_hash(const session *s, bool with_boxes);

/// Appends the contents of a save, with input for its next frame, which may be null. Fails if a
/// plugin has overrun its fields or a list.
bool session_save(session *s, const device_event_array *input, byte_array *contents, problem *why);

/// Whether the contents of a save would load.
bool session_verify(const session *s, const byte_array *contents, uint32_t version, problem *why);

/// Replaces the state by the contents of a save of that version, and jumps there. If the save has
/// input, that replaces `input`. A failure leaves the game untouched.
bool session_load(session *s, const byte_array *contents, uint32_t version,
                  device_event_array *input, bool *had_boxes, problem *why);

// Taking over from a process that has ended.

/// The classes, for their layouts to be passed from one process to the next; see wire_classes.h.
struct class_table *session_classes(const session *s);

/// Makes that the current fault. Its texts must outlive the session.
void session_pause(session *s, const fault_report *fault);

/// As session_pause, for a fault that has been found now, and tells the observer.
void session_raise(session *s, const fault_report *fault);

// Pictures.

/// Presents a further picture of the finished frame. Works after a fault too.
void session_present(session *s, float fraction);

bool session_screenshot(session *s, bitmap *into, problem *why);

/// What gr_status and gr_notice give. Null clears it.
void session_set_status(session *s, const char *text);
void session_set_notice(session *s, const char *text);

/// Shrinks the game's picture to a part of the screen, until the next reload.
void session_set_inset(session *s, gr_vec2 corner, float scale);

/// Leaves a plugin's drawing out, until the next reload.
void session_mute(session *s, const struct plugin *p);

// Looking.

session_status session_status_of(const session *s);

/// The current fault, or null. While there is one, frames do not run.
const fault_report *session_fault(const session *s);

/// The game, to be read. Only session_edit changes it.
const struct game *session_game(const session *s);

/// The files in the folders, and the running plugins in their order, from 0. Null past the last.
const plugin_file *session_file(const session *s, size_t index);
const struct plugin *session_plugin(const session *s, size_t index);

/// A number that differs for each build of the game's running plugins.
uint64_t session_code(const session *s);

/// Names the plugin, callback and object of a backtrace that was taken in that call, or with null
/// in the running one; see blame.h.
void session_blame(const session *s, const struct call *running, const guard_fault *from,
                   fault_report *into);

/// Sends every note to `listener`, in place of the observer and in any mode, until it is null.
void session_listen(session *s, void (*listener)(void *context, const note *what), void *context);

/// Has the observer told of the notes whose kinds are set in `bits`.
void session_want_notes(session *s, uint32_t bits);

#endif

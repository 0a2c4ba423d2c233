// The timeline: saves, recordings and history, attached to a session between its frames. Whoever
// drives a session steps it, and gives it input, through here. A failure names its file.
#ifndef KERNEL_TIMELINE_TIMELINE_H
#define KERNEL_TIMELINE_TIMELINE_H

#include "core/session.h"
#include "timeline/data_folder.h"
#include "timeline/history.h"
#include "timeline/recording.h"

enum { HISTORY_SECONDS = 60 };

/// Where the timeline is in its work on one frame.
typedef enum timeline_phase {
    FRAME_BEGUN,
    FRAME_COPIED,
    FRAME_RUN,
    FRAME_KEPT,
    FRAME_FAULTED
} timeline_phase;

/// What has happened since the last checkpoint. It lies in memory that the supervisor shares.
typedef struct timeline_tail {
    uint64_t serial; ///< of that checkpoint
    uint64_t unkept; ///< frames since history last had room for a state
    uint32_t tape_size, input_size;
    bool full;     ///< the tape has had to leave something out
    bool in_frame; ///< a frame has begun on `input`, and has not finished
    bool replaying, fault_noted;
    char recording[4096], fault_recording[4096]; ///< paths, or ""
    unsigned char tape[64 << 10], input[16 << 10];
} timeline_tail;

typedef struct timeline_options {
    const char *game_folder;
    const char *data_folder; ///< for save slots, settings and a fault's recording; may be null
    bool data_in_memory;     ///< instead: the player starts with nothing, and keeps nothing
    size_t history_bytes;    ///< 0 for no history
    timeline_tail *tail;     ///< null unless there is a supervisor
    void *edit_context;
    /// Carries out a line that timeline_note_edit was given. It may come from a stranger's file, so
    /// it must be refused unless it only edits the game.
    bool (*edit)(void *context, const char *line, problem *why);
    void *phase_context;
    void (*phase)(void *context, timeline_phase reached); ///< may be null
    /// Follows each frame, with `phase_context`. False if it has undone it, as a fault. May be
    /// null.
    bool (*accepts)(void *context, const device_event_array *input);
} timeline_options;

typedef struct replay {
    char *path; ///< null if there is none
    byte_array bytes;
    recording recording;
    bool checked;
    bool with_boxes; ///< as the release that made it hashed this game
} replay;

/// For a run that a fault ends: a save, and the tape since then without its hashes.
typedef struct crash_buffer {
    byte_array start, tape;
} crash_buffer;

typedef struct timeline {
    session *session;
    timeline_options options;
    data_folder data;
    history history;
    recorder recorder;
    replay replay;
    crash_buffer crash;
    device_event_array input;  ///< for the next frame
    input_state devices;       ///< as the player holds them
    byte_array past_user_data; ///< the game's, at the current frame of history
    byte_array entries;        ///< on their way to the tapes
    byte_array contents;
    bool jumped;              ///< since the recorder last had the state
    uint64_t revisions;       ///< grows whenever the past or the future may have become another
    timeline_tail *inherited; ///< a copy of the former process's, during a takeover
    double save_due;          ///< when the next checkpoint is, while they are saves
    bool retracing;           ///< frames that are being repeated are new to history
    const struct timeline_driver *driver; ///< or null; see driver.h
    bool is_ahead; ///< the game has run frames of the driver's that the timeline has not had
    bool fault_noted;
    char *fault_recording; ///< the file that reproduces the current fault, or null
} timeline;

/// Comes before the session loads its plugins, which may read settings.
void timeline_open(timeline *t, session *s, const timeline_options *options);

/// For the session's observer: the game has other code; a plugin has faulted.
void timeline_reloaded(timeline *t);
void timeline_faulted(timeline *t);

/// Something in assets/ has changed, so that the frames before may now play differently.
void timeline_assets_changed(timeline *t);

/// Gives the supervisor, if there is one, the state as it is now.
void timeline_checkpoint(timeline *t);

/// Returns once the supervisor, if there is one, has answered. If it is gone, the process ends.
void timeline_await_supervisor(timeline *t);

/// A takeover has three steps. This one comes before the plugins are loaded.
void timeline_inherit(timeline *t, bool out_of_memory);

/// Goes to the last sound state, or to one at least `back` frames before that. Plays what came
/// after it if `with_tail`. Returns false if the former process has left none.
bool timeline_take_over(timeline *t, bool with_tail, size_t back);

/// Once the session has its fault, if any. Writes a recording of it if it is `repeatable`, which
/// ends in `edit` unless that is null.
void timeline_end_takeover(timeline *t, bool repeatable, const char *edit);

/// Takes note of what the game has done outside its frames: in starting, a reload or a picture.
/// That is, of the settings that it has changed, and of a new fault, for which it writes a
/// recording.
void timeline_sync(timeline *t);

/// Changes a setting for the player, as gr_set_setting does for the game.
void timeline_set_setting(timeline *t, const char *key, const char *value);

/// Comes before session_close. Returns false if a recording could not be written whole.
bool timeline_close(timeline *t);

/// Gives the next frame an event from a device or a script. A replay ignores it.
void timeline_report(timeline *t, const device_event *event);

/// Notes what an event says of the devices, for timeline_catch_up. The game does not get it.
void timeline_track_devices(timeline *t, const device_event *event);

/// Forgets the events that are waiting, and has the next frame find the keys as the player holds
/// them. For going on after time has stood still or jumped under the player's hands.
void timeline_catch_up(timeline *t);

/// As session_can_step, but a frame that is ahead of the timeline does not end the game.
static inline bool timeline_can_step(const timeline *t) {
    return session_can_step(t->session) || (t->is_ahead && !session_fault(t->session));
}

/// Fails while the game is ahead of the timeline.
bool timeline_check_certain(const timeline *t, problem *why);

/// As session_step, on the replay's input if there is one, and else on what has been reported,
/// which starts a new future. Fails, and ends the replay, only if that diverges from its recording.
bool timeline_step(timeline *t, float fraction, problem *why);

/// A line of script has edited the game, and is to do so again when these frames are; or it has
/// faulted in trying.
void timeline_note_edit(timeline *t, const char *line);

bool timeline_save(timeline *t, const char *path, problem *why);

/// As timeline_save, but it neither reads the save back nor waits for the disk.
bool timeline_save_quickly(timeline *t, const char *path, problem *why);

bool timeline_load(timeline *t, const char *path, problem *why);

/// Records from here on. A recording that is being made ends.
bool timeline_record(timeline *t, const char *path, problem *why);

/// The opening of a recording that starts at the game's current state.
bool timeline_begin_recording(const timeline *t, byte_array *out, problem *why);

/// Ends the recording that is being made. Returns false if any could not be written whole.
static inline bool timeline_end_recording(timeline *t) { return recorder_close(&t->recorder); }

/// Goes to the start of a recording, which timeline_step then plays. Unless `checked`, it may
/// diverge from its hashes.
bool timeline_replay(timeline *t, const char *path, bool checked, problem *why);
static inline bool timeline_replaying(const timeline *t) { return t->replay.path != NULL; }
void timeline_end_replay(timeline *t);

/// How many frames of history are before the current one, and after it.
static inline size_t timeline_past(const timeline *t) { return history_past(&t->history); }
static inline size_t timeline_future(const timeline *t) { return history_future(&t->history); }

/// The gr_tool_mark bits of the frame that is so many from the current one.
unsigned timeline_marks(const timeline *t, int offset);

/// Forgets the future.
static inline void timeline_branch(timeline *t) { history_branch(&t->history); }

/// Goes back, and keeps the input of those frames as the future. Fails past history's reach.
bool timeline_rewind(timeline *t, uint64_t frames, problem *why);

/// Runs frames of that future, unseen, with the current code. Fails past its end. A fault stops it.
bool timeline_forward(timeline *t, uint64_t frames, problem *why);

/// Runs the next frame of that future, which there must be, to be watched: time does not jump.
void timeline_repeat(timeline *t, float fraction);

/// Calls `look` with the session at each of the last `back` frames, at the current one, and at up
/// to `ahead` of the recorded future as the current code plays it. Nothing comes of it, not even of
/// a fault.
void timeline_preview(timeline *t, size_t back, size_t ahead, void (*look)(void *context),
                      void *context);

/// Numbers the frames of history, in a way that holds while the oldest are forgotten.
static inline uint64_t timeline_oldest(const timeline *t) { return t->history.first; }
static inline uint64_t timeline_now(const timeline *t) {
    return timeline_oldest(t) + timeline_past(t);
}

/// Calls `look` with the session at a few past frames in their order, up to the one before `end`,
/// and returns the first. It is for the caller to put the state back.
uint64_t timeline_look_back(timeline *t, uint64_t end, void (*look)(void *context, uint64_t at),
                            void *context);

/// Likewise, plays in a preview what led from the frame before `at` to that one. `before` is
/// called before the frame with TAPE_FRAME, before each edit and load, and at last with TAPE_END.
void timeline_play_again(timeline *t, uint64_t at, void (*before)(void *context, tape_entry next),
                         void *context);

/// Whether the game's code is another than that which ran the frame.
static inline bool timeline_code_differs(const timeline *t, uint64_t at) {
    return t->history.frames.at[at - timeline_oldest(t)].code != session_code(t->session);
}

#endif

// The host: a game's folder set up to be played, from its game.json to its session, timeline and
// tools. It is the session's observer, and passes on what it is told.
#ifndef KERNEL_HOST_HOST_H
#define KERNEL_HOST_HOST_H

#include "backends/window/window.h"
#include "dev/tools/tools.h"
#include "host/game_config.h"
#include "host/handover.h"
#include "host/resume.h"
#include "net/match.h"

/// All zero is closed. It must not move.
typedef struct host {
    const play_options *options;
    char *engine_folder;
    char *working_folder; ///< at the start, or null if plugins are not guarded
    game_config config;
    window *window;
    painter *painter;
    session *session;
    timeline timeline;
    match match;
    match_memory match_memory;            ///< for a run that has no handover
    bool has_new_plugins, has_new_assets; ///< which wait for the match
    problem rollback_failure;             ///< the first, of a run that forces them; or ""
    script script;                        ///< with no hooks
    time_control time_control;
    tools tools;
    resume resume;
    fault_note inherited; ///< from the former process
    double settled_at;    ///< when a takeover counts as a success,
    size_t first_line;    ///< unless the script gets past this line sooner
    bool asked_to_start;
    bool full_screen;   ///< as the window and the setting last agreed
    problem unstarted;  ///< why new code did not get the game started either, or ""
    char *message;      ///< of host_show
    problem last_fault; ///< as text, or "". It outlasts host_close
} host;

/// What the game's files in a data folder go by.
static inline const char *host_game_name(const host *h) {
    return h->config.id ? h->config.id : h->config.title;
}

/// Whether the folder is a game's that has been built.
bool host_check_folder(const char *folder, problem *why);

/// Checks the folder, reads game.json and opens the window. Needs host_close either way.
bool host_open(host *h, const play_options *options, problem *why);

/// Undoes a plugin's change of the working directory, if the game's files are lost by it.
void host_keep_folder(const host *h);

/// Loads the plugins. The game has yet to start.
bool host_load(host *h, problem *why);

/// Fails if one of the game's own plugins has been refused; if a type file or a data file has a
/// mistake.
bool host_check_plugins(const host *h, problem *why);
bool host_check_data(const host *h, problem *why);

/// Options for loading a game that is not to be played.
static inline play_options host_looking_at(const char *folder) {
    return (play_options){
        .folder = folder, .can = play_developing, .headless = true, .data_in_memory = true};
}

/// Enters the first scene.
bool host_start(host *h, problem *why);

/// Ends the game, and goes back to a snapshot from just after host_load, with the plugins' statics
/// as they are.
void host_reset(host *h, const snapshot *unstarted);

/// Shows text in the window beside the kernel's own notices, such as a compiler's. Null clears it.
void host_show(host *h, const char *text);

/// Logs a fault, and keeps it as the last.
void host_tell_fault(host *h, const fault_report *fault);

/// Returns false if there is a fault, new code has failed to start the game, or a recording or a
/// trace could not be written.
bool host_close(host *h);

#endif

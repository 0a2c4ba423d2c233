// Playing a game: the flags that `run` and `dev` share, and all from reading game.json to the end.
#ifndef KERNEL_HOST_PLAY_H
#define KERNEL_HOST_PLAY_H

#include "core/session.h"
#include "host/online_flags.h"

typedef struct play_options {
    const char *folder;
    bool packaged;                                ///< the engine's files are in `folder` too
    const char *scene;                            ///< may be null
    const char *script;                           ///< a file, "-" for standard input, or null
    const char *record, *replay, *data, *profile; ///< each may be null
    capabilities can;
    struct handover *handover; ///< from supervision_begin, or null
    bool headless, data_in_memory, resumes, pauses_on_nan, forces_rollbacks;
    bool has_frames, has_seed, has_hang_limit;
    uint64_t frames, seed;
    double hang_limit; ///< seconds; 0 for none
    online_options online;
} play_options;

struct host;
struct main_loop;

/// All that a run without --release can do.
extern const capabilities play_developing;

extern const command_flag play_flags[];

/// Whether frames run as fast as they can, in a run without a script.
static inline bool play_at_full_speed(const play_options *options) {
    return options->headless && (options->has_frames || options->replay);
}

/// Whether changes to the game's files are reloaded unasked.
static inline bool play_takes_up_changes(const play_options *options) {
    return options->can.watching && !options->script && !play_at_full_speed(options);
}

/// Reads the operand, play_flags and online_flags. A failure is wrong usage.
bool play_parse(const command_line *line, play_options *options, problem *why);

/// `poll` is called between frames, every 5 ms or so, also while there is a fault and while a
/// script waits for a line. It must not block, and returns whether a build is running. With a hook,
/// watching plugins/ is left to the hook.
typedef struct play_hook {
    bool (*poll)(struct host *h, void *context);
    void *context;
} play_hook;

/// After supervision_begin. Plays until the game, the window or the script ends, or the user
/// interrupts it (see interrupt.h). Logs what goes wrong, and returns the exit status. `hook` may
/// be null.
int play_game(const play_options *options, const play_hook *hook);

/// The steps of play_game after host_open, for a caller that may tick the loop by itself in place
/// of play_on. play_end closes the host whatever has failed; `failure` may be null.
bool play_begin(struct main_loop *loop, problem *why);
bool play_on(struct main_loop *loop, problem *why);
int play_end(struct main_loop *loop, const problem *failure);

/// play_game under supervision, without a hook.
int play_supervised(play_options *options);

#endif

// Playing a game: the options that `run` and `dev` share, and the loop.
#ifndef KERNEL_CLI_PLAY_H
#define KERNEL_CLI_PLAY_H

#include "session.h"

typedef struct play_options {
    const char *folder; ///< "." unless given
    const char *scene;  ///< may be null
    const char *script; ///< a file, "-" for standard input, or null
    bool headless, release, help;
    bool has_frames, has_seed, has_hang_limit;
    uint64_t frames, seed;
    double hang_limit; ///< seconds; 0 for none
} play_options;

/// The lines that describe the options, for a command's --help.
extern const char play_options_help[];

/// Reads `[DIR]` and the options; argv[0] is the command's name. A failure is wrong usage. With
/// --help it sets `help`, and prints nothing.
bool play_parse(int argc, char **argv, play_options *options, problem *why);

/// `poll` is called between frames, at least every 20 ms or once a frame, also while a fault stands
/// and while a script waits for a line. It must not block.
typedef struct play_hook {
    void (*poll)(session *s, void *context);
    void *context;
} play_hook;

/// Plays until the game, the window or the script ends, or SIGINT or SIGTERM arrives; a second
/// signal ends the process at once. Logs what goes wrong, and returns the exit status, 0 or 1.
/// `hook` may be null.
int play_game(const play_options *options, const play_hook *hook);

#endif

// Running `graft`, or any other program.
//
// A child leads a process group of its own, and is killed when its test ends. It sees no display
// unless `env` gives it one. A sanitizer's report on its standard error fails the test; a child
// with a display is not checked for leaks.
#ifndef TESTS_SUPPORT_CHILD_H
#define TESTS_SUPPORT_CHILD_H

#include "support/text.h"

#include <sys/types.h>

/// The engine under test, and the endings of its programs and plugins. A program whose name ends in
/// .exe is run under wine.
#ifdef UNDER_WINE
#define ENGINE_DIR BUILD_DIR "/install"
#define EXE ".exe"
#define SO ".dll"
#else
#define UNDER_WINE 0
#define ENGINE_DIR BUILD_DIR
#define EXE ""
#define SO ".so"
#endif
#define GRAFT ENGINE_DIR "/bin/graft" EXE

/// Opens a test that is about something that only Linux has.
#define linux_only(what)                                  \
    do {                                                  \
        if (UNDER_WINE) cr_skip_test(what " is Linux's"); \
    } while (0)

/// Only `argv` is needed.
typedef struct launch {
    const char *const *argv; ///< the program is looked for in PATH
    const char *const *env;  ///< "NAME=value" sets a variable, and "NAME" takes it away
    const char *folder;      ///< to run in; a new, empty one if null
    const char *input;       ///< the start of its standard input
    double seconds;          ///< the limit of each wait, after which the test fails; 120 if zero
    size_t memory;           ///< a limit on its address space, in bytes; see SANITIZED
    bool expects_reports;    ///< of a sanitizer, which then fail no test
    int end_signal;          ///< what it gets when the test ends; SIGKILL if zero
} launch;

typedef struct child {
    pid_t pid;
    int status;      ///< once it has ended: its exit status, or 128 plus the signal. Until then, -1
    const char *out; ///< its standard output so far. Read the member anew after each call
    const char *err; ///< likewise, its standard error: the log
    struct child_pipes *pipes;
} child;

/// Runs to the end, with nothing after `input`: run_program(.argv = WORDS("nm", path)).
#define run_program(...) child_wait(child_start((launch){__VA_ARGS__}))

/// Runs `graft` with these arguments, to the end.
#define run_graft(...) run_program(.argv = WORDS((GRAFT), __VA_ARGS__))

/// Starts a program, with its standard input left open.
child *child_start(launch how);

/// Writes to its standard input. What a child that has ended cannot take is dropped.
void child_write(child *c, const char *text);

/// Waits for the next line of standard output that this function has not yet given, and returns it
/// without its end. Fails the test if the output ends first.
const char *child_read_line(child *c);

/// Waits until `count` lines of its standard error hold `part`. Fails the test if it ends first.
void child_await_log(child *c, const char *part, int count);

/// Takes in output for at most that long, and returns whether the child still runs. It is the
/// pause in a loop that waits for a condition.
bool child_poll(child *c, double seconds);

/// Closes its standard input, waits for it to end, and returns it.
child *child_wait(child *c);

/// The process that plays the game: the one child of a `graft` that supervises it, once that has
/// answered a line.
pid_t child_game_process(const child *c);

bool process_is_running(pid_t pid);

/// Sends a signal to the child alone, and then as child_wait.
child *child_stop(child *c, int signal);

/// Asserts how a child ended, and shows its log if that is wrong.
#define assert_status(c, expected)                                                                 \
    do {                                                                                           \
        const child *ended_ = (c);                                                                 \
        cr_assert(ended_->status == (expected), "status %d, not %d; its log:\n%s", ended_->status, \
                  expected, text_tail(ended_->err));                                               \
    } while (0)

/// Asserts that a line of the log holds all of the further arguments; and that just one does.
#define assert_logged(c, ...) assert_line((c)->err, __VA_ARGS__)
#define assert_logged_once(c, ...) assert_lines((c)->err, 1, __VA_ARGS__)

/// Asserts that no line of the log holds all of the further arguments.
#define assert_not_logged(c, ...) assert_lines((c)->err, 0, __VA_ARGS__)

/// Whether the build has AddressSanitizer, which cannot start under a limit on address space.
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

#endif

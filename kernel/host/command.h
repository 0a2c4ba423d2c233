// The subcommands of `graft`: how one is declared, and how it reads its command line.
#ifndef KERNEL_HOST_COMMAND_H
#define KERNEL_HOST_COMMAND_H

#include "core/base/log.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };
enum { COMMAND_FLAGS_MAX = 48 };

/// Lists of flags end in one that is all zero. Every command also takes --help and --version.
typedef struct command_flag {
    const char *name;  ///< "scene", for --scene
    const char *value; ///< what the help calls its value, "NAME"; null if it takes none
    const char *help;
} command_flag;

typedef struct command_line command_line;

typedef struct command {
    const char *name;
    /// What the help calls it: "DIR", or "FILE..." if there may be several. Null in a program of
    /// its own.
    const char *operand;
    const char *default_operand; ///< null if the operand must be given
    const char *summary;         ///< one line
    /// Any list may be null. Flags of the last must be spelt out, so that they take no abbreviation
    /// from those that a release has had.
    const command_flag *flags[3];
    int (*run)(const command_line *line); ///< returns the exit status
} command;

struct command_line {
    const command *command;
    const char *operand; ///< the first, or the default
    char **operands;     ///< all that were given
    int operand_count;
    const command_flag *flags[COMMAND_FLAGS_MAX]; ///< all that the command takes
    const char *values[COMMAND_FLAGS_MAX];
    int flag_count;
};

extern const command run_command, build_command, dev_command, new_command, test_command,
    info_command, package_command;

/// Parses the words after "graft", answers --help, --version and wrong usage, or else runs the
/// command. Returns the exit status. It reorders `words`.
int command_main(const command *c, int count, char **words);

/// The last value given for a flag, "" if it was given and takes none, or null if it was not given.
const char *command_value(const command_line *line, const char *flag);

/// Logs wrong usage, with a pointer to --help, and returns STATUS_USAGE.
GR_PRINTF_(2) int command_misused(const command_line *line, const char *format, ...);

/// Logs the problem, and returns STATUS_FAILED.
int command_failed(const problem *why);

/// Flushes the output, and returns the status, or STATUS_FAILED if that fails.
int command_finish(int status);

/// Prints the answer to --version, and returns STATUS_OK.
int command_version(void);

#endif

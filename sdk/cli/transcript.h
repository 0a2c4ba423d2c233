// What CMake and Ninja say during a build, sorted into progress, messages and noise.
#ifndef SDK_CLI_TRANSCRIPT_H
#define SDK_CLI_TRANSCRIPT_H

#include "core/base/memory.h"

#include <stdbool.h>

/// CMake starts its lines of progress so, and Ninja is told to.
#define TRANSCRIPT_PROGRESS "-- "

typedef struct transcript {
    const char *folder, *alias; ///< the game's folder, and the path by which the tools know it
    bool verbose;               ///< log every line
    bool shows_progress;        ///< log progress as well as messages
    byte_array unread;          ///< for the caller to append to
    char *messages;             ///< a few, from the first error on, with short paths; may be null
    int message_count;          ///< in lines, all of them
    bool configured, compiled;  ///< whether CMake ran, and whether Ninja had work
    bool rules_failed;          ///< Ninja has failed by itself, and not through a command
    bool has_error, command_follows;
} transcript;

/// Takes the whole lines from `unread`, or at a tool's end all of it, and logs them.
void transcript_read(transcript *t, bool at_end);

/// Logs a line, and adds it to the messages.
void transcript_add(transcript *t, const char *line);

/// Frees what was read, and keeps the settings.
void transcript_clear(transcript *t);

#endif

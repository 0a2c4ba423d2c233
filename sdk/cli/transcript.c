#include "cli/transcript.h"

#include "core/base/log.h"
#include "core/base/text.h"

#include <string.h>

enum { MESSAGE_LINES_MAX = 10 };

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// The line, for free(), with `folder` in place of the alias, or with nothing if it is null.
static char *rewrite_paths(const transcript *t, const char *line, const char *folder) {
    char *alias = text_format("%s/", t->alias);
    char *text = NULL;
    for (const char *found; (found = strstr(line, alias)); line = found + strlen(alias))
        text_append(&text, "%.*s%s%s", (int)(found - line), line, folder ? folder : "",
                    folder ? "/" : "");
    text_append(&text, "%s", line);
    free(alias);
    return text;
}

static void log_rewritten(const transcript *t, const char *line) {
    char *text = rewrite_paths(t, line, t->folder);
    log_line("%s", text);
    free(text);
}

// The marks under a quoted line of code mean nothing in a proportional font.
static bool only_points(const char *line) {
    line += strspn(line, " ");
    return *line == '|' || !line[strspn(line, " ^~")];
}

static bool is_error(const char *line) {
    return strstr(line, " error: ") || strstr(line, "undefined reference to") ||
           starts_with(line, "CMake Error");
}

void transcript_add(transcript *t, const char *line) {
    log_rewritten(t, line);
    if (only_points(line)) return;
    // Warnings must not crowd the error out.
    if (!t->has_error && is_error(line)) {
        t->has_error = true;
        free(t->messages);
        t->messages = NULL;
        t->message_count = 0;
    }
    if (++t->message_count <= MESSAGE_LINES_MAX) {
        char *text = rewrite_paths(t, line, NULL);
        text_append(&t->messages, "%s%s", t->messages ? "\n" : "", text);
        free(text);
    } else if (t->message_count == MESSAGE_LINES_MAX + 1) {
        text_append(&t->messages, "\n(the terminal has the rest)");
    }
}

// After the compiler's own errors, Emscripten's driver repeats the whole command.
static bool repeats_command(const char *line) {
    return (starts_with(line, "emcc: error: '") || starts_with(line, "em++: error: '")) &&
           strstr(line, "' failed (returned ");
}

static void sort_line(transcript *t, const char *line) {
    const bool is_command = t->command_follows;
    t->command_follows = starts_with(line, "FAILED: ");
    t->rules_failed |= starts_with(line, "ninja: error: ");
    if (is_command || t->command_follows || repeats_command(line) ||
        starts_with(line, "ninja: Entering directory") ||
        starts_with(line, "ninja: no work to do") || starts_with(line, "ninja: build stopped") ||
        starts_with(line, "loading initial cache file") ||
        starts_with(line, "Not searching for unused variables") ||
        starts_with(line, TRANSCRIPT_PROGRESS "[0/")) {
        if (t->verbose) log_rewritten(t, line);
    } else if (starts_with(line, TRANSCRIPT_PROGRESS)) {
        const bool is_ninja = starts_with(line, TRANSCRIPT_PROGRESS "[");
        *(is_ninja ? &t->compiled : &t->configured) = true;
        if (t->verbose || (t->shows_progress && is_ninja))
            log_rewritten(t, line + strlen(TRANSCRIPT_PROGRESS));
    } else {
        transcript_add(t, line);
    }
}

void transcript_read(transcript *t, bool at_end) {
    byte_array *unread = &t->unread;
    if (unread->count == 0) return;
    if (at_end && unread->at[unread->count - 1] != '\n') bytes_append(unread, "\n", 1);
    char *line = (char *)unread->at;
    size_t left = unread->count;
    for (char *end; (end = memchr(line, '\n', left)); line = end + 1) {
        *end = '\0';
        left -= (size_t)(end + 1 - line);
        sort_line(t, line);
    }
    memmove(unread->at, line, left);
    unread->count = left;
}

void transcript_clear(transcript *t) {
    array_free(&t->unread);
    free(t->messages);
    *t = (transcript){.folder = t->folder,
                      .alias = t->alias,
                      .verbose = t->verbose,
                      .shows_progress = t->shows_progress};
}

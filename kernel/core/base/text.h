// Making text, and guessing what a misspelt name meant.
#ifndef KERNEL_CORE_BASE_TEXT_H
#define KERNEL_CORE_BASE_TEXT_H

#include <graft/compiler.h>

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/// New text, for free(). A copy of null is null.
char *text_copy(const char *text);
GR_PRINTF_(1) char *text_format(const char *format, ...);
char *text_format_list(const char *format, va_list arguments);

/// Replaces `*text`, which is null or came from here, by a copy of `value`, or by null.
void text_assign(char **text, const char *value);

/// Adds to `*text`, which is null or came from here.
GR_PRINTF_(2) void text_append(char **text, const char *format, ...);

/// Whether the two are the same, in any letter case.
bool text_is(const char *text, const char *other);

/// Whether the text has that ending, in any letter case.
bool text_ends_with(const char *text, const char *end);

/// Start with {.wrong = name}, offer every valid name, and end the message with `hint`.
typedef struct guess {
    const char *wrong;
    size_t distance;
    char hint[96]; ///< ` (did you mean "Monster"?)`, or "" if nothing was offered
} guess;

void guess_offer(guess *best, const char *name);

#endif

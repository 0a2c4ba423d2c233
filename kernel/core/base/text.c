#include "core/base/text.h"

#include "core/base/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

char *text_copy(const char *text) { return text ? memory_copy(text, strlen(text) + 1) : NULL; }

char *text_format_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = memory_alloc(size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    return text;
}

void text_assign(char **text, const char *value) {
    if (*text && value && strcmp(*text, value) == 0) return;
    char *copy = text_copy(value);
    free(*text);
    *text = copy;
}

void text_append(char **text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *tail = text_format_list(format, arguments);
    va_end(arguments);
    char *whole = text_format("%s%s", *text ? *text : "", tail);
    free(tail);
    free(*text);
    *text = whole;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

bool text_is(const char *text, const char *other) {
    while (*text && same_letter(*text, *other)) text++, other++;
    return !*text && !*other;
}

bool text_ends_with(const char *text, const char *end) {
    size_t length = strlen(text), tail = strlen(end);
    return length >= tail && text_is(text + length - tail, end);
}

enum { COMPARED_BYTES = 64 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// Two swapped letters count as one edit.
static size_t edit_distance(const char *a, const char *b) {
    size_t rows = least(strlen(a), COMPARED_BYTES), columns = least(strlen(b), COMPARED_BYTES);
    unsigned char edits[COMPARED_BYTES + 1][COMPARED_BYTES + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j)
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             (size_t)edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = least(best, (size_t)edits[i - 2][j - 2] + 1);
            edits[i][j] = (unsigned char)best;
        }
    }
    return edits[rows][columns];
}

void guess_offer(guess *best, const char *name) {
    size_t distance = edit_distance(best->wrong, name);
    if (best->hint[0] && distance >= best->distance) return;
    best->distance = distance;
    snprintf(best->hint, sizeof best->hint, " (did you mean \"%.64s\"?)", name);
}

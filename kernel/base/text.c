#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

char *text_copy(const char *text) { return memory_copy(text, strlen(text) + 1); }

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

enum { COMPARED_BYTES = 64 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static size_t edit_distance(const char *a, const char *b) {
    size_t length = least(strlen(b), COMPARED_BYTES), row[COMPARED_BYTES + 1];
    for (size_t j = 0; j <= length; j++) row[j] = j;
    for (size_t i = 0; a[i] && i < COMPARED_BYTES; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < length; j++) {
            size_t swap = diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = least(swap, least(row[j], diagonal) + 1);
        }
    }
    return row[length];
}

void guess_offer(guess *best, const char *name) {
    size_t distance = edit_distance(best->wrong, name);
    if (best->hint[0] && distance >= best->distance) return;
    best->distance = distance;
    snprintf(best->hint, sizeof best->hint, " (did you mean \"%.64s\"?)", name);
}

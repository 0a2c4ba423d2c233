#include "support/text.h"

void *keep(void *block) {
    static GPtrArray *kept;
    if (!kept) kept = g_ptr_array_new();
    g_ptr_array_add(kept, block);
    return block;
}

const char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = g_strdup_vprintf(pattern, arguments);
    va_end(arguments);
    return keep(text);
}

const char *const *words_join(const char *const *first, const char *const *second) {
    GStrvBuilder *builder = g_strv_builder_new();
    for (; first && *first; first++) g_strv_builder_add(builder, *first);
    for (; second && *second; second++) g_strv_builder_add(builder, *second);
    char **words = g_strv_builder_end(builder);
    g_strv_builder_unref(builder);
    return keep(words);
}

// g_strsplit takes quadratic time under AddressSanitizer, whose strstr measures all of the text.
const char *const *lines_of(const char *text) {
    GPtrArray *lines = g_ptr_array_new();
    for (char *at = keep(g_strdup(text)); *at;) {
        g_ptr_array_add(lines, at);
        while (*at && *at != '\n') at++;
        if (*at) *at++ = '\0';
    }
    g_ptr_array_add(lines, NULL);
    return keep(g_ptr_array_free(lines, FALSE));
}

int lines_with(const char *text, const char *const *parts) {
    int count = 0;
    for (const char *const *line = lines_of(text); *line; line++) {
        const char *const *part = parts;
        while (*part && strstr(*line, *part)) part++;
        count += !*part;
    }
    return count;
}

const char *text_tail(const char *text) {
    enum { SHOWN = 8000 };
    size_t length = strlen(text);
    return keep(g_utf8_make_valid(length > SHOWN ? text + length - SHOWN : text, -1));
}

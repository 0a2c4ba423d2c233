// Taking a caller's struct, which may be of an older or a newer header, and giving one back.
#ifndef COMMON_ARGUMENT_H
#define COMMON_ARGUMENT_H

#include <graft/graft.h>

/// What the smaller of the two lacks is zero.
static inline void argument_copy(void *to, size_t to_size, const void *from, size_t from_size) {
    memset(to, 0, to_size);
    memcpy(to, from, from_size < to_size ? from_size : to_size);
}

#define argument_take(to, from, size) argument_copy(to, sizeof *(to), from, size)
#define argument_give(to, size, from) argument_copy(to, size, from, sizeof *(from))

static inline bool color_is_zero(gr_color c) { return !(c.r || c.g || c.b || c.a); }
static inline gr_color color_or(gr_color given, gr_color otherwise) {
    return color_is_zero(given) ? otherwise : given;
}

static inline bool vec2_is_zero(gr_vec2 v) { return v.x == 0 && v.y == 0; }

/// Copies text into a field. If it does not fit, warns about `what` and returns false.
#define argument_keep_text(field, text, what) argument_keep_text_(field, sizeof(field), text, what)
static inline bool argument_keep_text_(char *field, size_t size, const char *text,
                                       const char *what) {
    size_t length = text ? strlen(text) : 0;
    if (length >= size) {
        gr_warn("%s \"%.40s...\" is longer than %d bytes", what, text, (int)size - 1);
        return false;
    }
    memmove(field, text ? text : "", length);
    memset(field + length, 0, size - length);
    return true;
}

#endif

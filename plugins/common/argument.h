// Checking what a service's caller passes. Its structs may be of an older or a newer header.
#ifndef COMMON_ARGUMENT_H
#define COMMON_ARGUMENT_H

#include <graft/graft.h>

#include <math.h>

/// What the smaller of the two lacks is zero.
static inline void argument_copy(void *to, size_t to_size, const void *from, size_t from_size) {
    memset(to, 0, to_size);
    memcpy(to, from, from_size < to_size ? from_size : to_size);
}

/// Null counts as all zero. A member of a newer header is left out, with a warning unless it is
/// zero.
#define argument_take(to, from, size) argument_take_(to, sizeof *(to), from, size)
static inline void argument_take_(void *to, size_t to_size, const void *from, size_t from_size) {
    if (!from) {
        memset(to, 0, to_size);
        return;
    }
    argument_copy(to, to_size, from, from_size);
    for (size_t i = to_size; i < from_size; i++)
        if (((const char *)from)[i])
            gr_warn("a member that is too new for Graft " GR_VERSION " is ignored");
}

#define argument_give(to, size, from) argument_copy(to, size, from, sizeof *(from))

/// Returns a struct that was taken. The members of a newer header keep their values.
#define argument_return(to, size, from) \
    memcpy(to, from, (size) < sizeof *(from) ? (size) : sizeof *(from))

/// Whether the pointer is there. If not, that is a mistake of `call`.
static inline bool argument_given(const void *pointer, const char *call, const char *what) {
    if (!pointer) gr_warn("%s is given a null %s", call, what);
    return pointer;
}

/// Whether the number is finite. If not, that is a mistake of `call`.
static inline bool argument_finite(double number, const char *call) {
    if (!isfinite(number)) gr_warn("%s is given a number that is NaN or infinite", call);
    return isfinite(number);
}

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

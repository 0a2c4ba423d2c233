// Checking what a service's caller passes. Its structs may be of an older or a newer header.
#ifndef COMMON_ARGUMENT_H
#define COMMON_ARGUMENT_H

#include <graft/graft.h>

#include <math.h>

/// As gr_take_struct, for a bundled service.
#define argument_take(to, from, size) \
    gr_take_struct(to, sizeof *(to), from, size, "Graft " GR_VERSION)

/// Returns a struct that was taken. The members of a newer header keep their values.
#define argument_return(to, size, from) \
    gr_copy_struct(to, (size) < sizeof *(from) ? (size) : sizeof *(from), from, sizeof *(from))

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

/// The colour at a `fade` from 0, as it is, to 1, transparent.
static inline gr_color color_faded(gr_color c, float fade) {
    if (fade > 0) c.a = (uint8_t)lroundf((float)c.a * fmaxf(1 - fade, 0));
    return c;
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

#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(problem *why, const char *format, ...) {
    problem made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    *why = made;
    return false;
}

void log_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

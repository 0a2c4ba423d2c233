#include "splice.h"

#include "shelf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void splice(asset_bytes *text, text_span replaced, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments),
                 rest = text->size - replaced.end;
    va_end(arguments);
    char *made = shelf_alloc(replaced.start + length + rest + 1, 1);
    memcpy(made, text->at, replaced.start);
    va_start(arguments, format);
    vsnprintf(made + replaced.start, length + 1, format, arguments);
    va_end(arguments);
    memcpy(made + replaced.start + length, text->at + replaced.end, rest);
    free(text->at);
    *text = (asset_bytes){made, replaced.start + length + rest};
}

asset_bytes splice_copy(asset_bytes text, text_span part) {
    const size_t size = part.end - part.start;
    return (asset_bytes){memcpy(shelf_alloc(size + 1, 1), text.at + part.start, size), size};
}

text_span blanks_before(const char *text, size_t at) {
    text_span blanks = {at, at};
    while (blanks.start && strchr(" \t\r\n", text[blanks.start - 1])) blanks.start--;
    return blanks;
}

text_span blanks_last_line(const char *text, text_span blanks) {
    for (size_t at = blanks.end; at-- > blanks.start;)
        if (text[at] == '\n' || text[at] == '\r')
            return (text_span){at - (text[at] == '\n' && at > blanks.start && text[at - 1] == '\r'),
                               blanks.end};
    return (text_span){blanks.end, blanks.end};
}

// Markup: takes the tags out of a text, and makes spans of them.
#ifndef TEXT_MARKUP_H
#define TEXT_MARKUP_H

#include <graft/text.h>

/// Its pointers are good until the next call of either function.
typedef struct marked_text {
    const char *text; ///< null if the format is wrong. Longer than GR_TEXT_MAX if it is cut
    const gr_text_span *spans; ///< in order, and apart
    int span_count;
} marked_text;

/// The text has at most GR_TEXT_MAX bytes.
marked_text markup_read(const char *text);

/// The same for what printf would write, where only the format's own tags count.
marked_text markup_format(const char *format, va_list list);

#endif

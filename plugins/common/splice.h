// Changing text in the middle.
#ifndef COMMON_SPLICE_H
#define COMMON_SPLICE_H

#include "asset.h"

/// Bytes of a text: from `start` up to, but without, `end`.
typedef struct text_span {
    size_t start, end;
} text_span;

/// The length of one, for "%.*s".
static inline int span_length(text_span s) { return (int)(s.end - s.start); }

/// Replaces those bytes with what printf makes. The arguments may point into the text.
GR_PRINTF_(3) void splice(asset_bytes *text, text_span replaced, const char *format, ...);

/// A text of its own with those bytes.
asset_bytes splice_copy(asset_bytes text, text_span part);

/// The spaces, tabs and line ends that stand just before a place.
text_span blanks_before(const char *text, size_t at);

/// Of such blanks, the last line end and what follows it. Empty if they have no line end.
text_span blanks_last_line(const char *text, text_span blanks);

#endif

// Where a line may break.
#ifndef TEXT_BREAKS_H
#define TEXT_BREAKS_H

#include "unicode.h"

typedef enum break_rules {
    BREAK_AT_SPACES,  ///< Latin, Korean and their like
    BREAK_AT_MARKS,   ///< also at the marks that part words in scripts without spaces
    BREAK_IDEOGRAPHS, ///< also between the characters of Japanese and Chinese
} break_rules;

/// The rules for the paragraph from `first` to before `end`.
break_rules breaks_rules(const unicode *text, int first, int end);

/// Where to end a line that starts at `first`, if what lies before `fitting` is all that fits. That
/// is after `first`, and before the paragraph's end.
int breaks_choose(const unicode *text, break_rules rules, int first, int fitting);

/// Whether the code point is left out where a line breaks.
bool breaks_is_space(break_rules rules, uint32_t code);

#endif

// Decoded text: its code points, and for each its character, script, direction and font.
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "font.h"

typedef struct code_info {
    font *face;
    int character; ///< the grapheme cluster that it is part of, from 0
    /// HB_SCRIPT_UNKNOWN for the simple scripts, such as Latin, Cyrillic, Hangul and Chinese.
    hb_script_t script;
    signed char level; ///< of embedding: odd from right to left
    bool attached;     ///< it is shaped with the one before, and so stays on its line
} code_info;

/// All zero is empty.
typedef struct unicode {
    uint32_t *codes;
    code_info *infos;
    uint16_t *offsets; ///< the byte of the text at which each character starts
    int count, character_count;
} unicode;

/// Fills in all but the scripts, levels and fonts. Returns false without memory.
bool unicode_decode(unicode *into, const char *text);

/// Fills in the rest, for the paragraph from `first` to before `end`. The list is not empty.
void unicode_itemize(unicode *text, int first, int end, const font_list *list);

void unicode_free(unicode *text);

#endif

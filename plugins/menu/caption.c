#include "caption.h"

static const float SPACE = 0.32f;

const char *caption_text(const Menu *m, const Row *row, const Caption *caption) {
    const gr_list letters = menu_tree(m)->letters;
    if (caption->start < 0 || caption->length <= 0 ||
        caption->length > gr_list_count(letters) - caption->start)
        return row->label;
    const char *text = (const char *)gr_list_at(uint8_t, letters, caption->start);
    return text[caption->length - 1] ? "" : text;
}

// Of the character that starts with this byte. Those of three bytes or more are mostly square.
static float width_of(unsigned char byte) {
    if (byte >= 0x80) return byte >= 0xe0 ? 1 : byte >= 0xc0 ? 0.62f : 0;
    if (strchr("fijlrtI.,:;'!|()", byte)) return 0.36f;
    if (strchr("mwMW%@", byte)) return 0.95f;
    return byte >= 'A' && byte <= 'Z' ? 0.7f : 0.61f;
}

// Measures a word, and goes on to its end.
static float take_word(const char **at, bool markup) {
    float width = 0;
    for (; **at && **at != ' ' && **at != '\n'; ++*at) {
        const bool is_tag = markup && **at == '[' && ((*at)[1] == '#' || (*at)[1] == '/');
        const size_t length = is_tag ? strcspn(*at, "] \n") : 0;
        if (is_tag && (*at)[length] == ']')
            *at += length;
        else
            width += width_of((unsigned char)**at);
    }
    return width;
}

gr_vec2 caption_estimate(const char *text, bool markup, float wrap) {
    float lines = 1, line = 0, widest = 0;
    wrap = fmaxf(wrap, 1) + 0.01f; // Rounding must not wrap a text that has just what it asked for.
    for (const char *at = text;; at++) {
        const float word = take_word(&at, markup);
        if (line > 0 && line + word > wrap) lines++, line = 0;
        line += word;
        while (line > wrap) lines++, line -= wrap;
        widest = fmaxf(widest, line);
        if (!*at) return gr_xy(widest, lines * LINE);
        line += SPACE;
        if (*at == '\n') lines++, line = 0;
    }
}

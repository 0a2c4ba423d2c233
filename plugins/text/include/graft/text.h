// Text, from the bundled service gr.text:
//
//     gr_draw_text((gr_text){.pos = {20, 20}}, "Ready?");
//     gr_draw_textf((gr_text){.pos = {640, 40}, .size = 32, .align = GR_ALIGN_TOP}, "%d", score);
//
// Text is UTF-8, and "\n" starts a new line. It is shaped, and runs in its script's direction. It
// is drawn with the caller's pen, and at rest is crisp at any zoom and any size of the window.
#ifndef GRAFT_TEXT_H
#define GRAFT_TEXT_H

#include <graft/graft.h>

enum { GR_TEXT_MAX = 65535 }; ///< bytes in one text

/// Which point of the text's box lies at its position. Each line is aligned in the same way.
// clang-format off
typedef enum gr_align {
    GR_ALIGN_TOP_LEFT,    GR_ALIGN_TOP,    GR_ALIGN_TOP_RIGHT,
    GR_ALIGN_LEFT,        GR_ALIGN_CENTER, GR_ALIGN_RIGHT,
    GR_ALIGN_BOTTOM_LEFT, GR_ALIGN_BOTTOM, GR_ALIGN_BOTTOM_RIGHT
} gr_align;
// clang-format on

/// A part of a text in a colour of its own. It never grows.
typedef struct gr_text_span {
    int start, length; ///< in bytes, not counting tags. What lies outside the text is ignored
    gr_color color;    ///< takes the place of the text's, but is as transparent as both together
} gr_text_span;

/// Where and how to set text. A member left zero takes its default.
typedef struct gr_text {
    gr_vec2 pos;
    float size;     ///< of the font's em, in the pen's units; 20. A line takes 1.25 times that
    gr_color color; ///< white
    gr_align align;
    float wrap;       ///< lines break to fit this width, between words where they can; never
    const char *font; ///< a file in assets/; font.ttf if it is there, or else the engine's font
    float shrink;     ///< from 0, as large as it is, to 1, nothing at all. Lines break as at 0
    float fade;       ///< from 0, as opaque as it is, to 1, invisible

    float scale; ///< about `pos`, with the outline and the shadow; 1. Lines break as at 1
    float angle; ///< about `pos`

    float outline;          ///< its width around the letters, up to half of `size`; none
    gr_color outline_color; ///< black. It fades with the text, as the shadow does
    gr_vec2 shadow;         ///< how far it lies from the text, whatever the angle; none
    gr_color shadow_color;  ///< black

    int visible;     ///< with `typewriter`, how many characters show. See gr_count_characters
    bool typewriter; ///< only the first `visible` characters show, where they lie in the whole text
    /// "[#f80]" or "[#ff8800]", with or without an alpha, colours the text up to its "[/]", and
    /// "[[" is a bracket. In gr_draw_textf only the format has tags: its arguments stay text.
    bool markup;
    uint8_t reserved_[2];

    int span_count;
    const gr_text_span *spans; ///< a later one wins over an earlier one, and over tags

    const char *fallbacks[4]; ///< files in assets/, tried in order for what `font` lacks
} gr_text;

typedef struct gr_text_table {
    void (*draw)(const gr_text *style, size_t style_size, const char *text);
    void (*draw_format)(const gr_text *style, size_t style_size, const char *format, va_list list);
    gr_vec2 (*measure)(const gr_text *style, size_t style_size, const char *text);
    int (*count)(const gr_text *style, size_t style_size, const char *text);
} gr_text_table;

#define GR_TEXT_SERVICE "gr.text"
#define GR_TEXT_VERSION 1

/// Draws text. In `draw` callbacks and overlays only.
static inline void gr_draw_text(gr_text style, const char *text) {
    GR_SERVICE(gr_text_table, service, GR_TEXT_SERVICE, GR_TEXT_VERSION, draw);
    service->draw(&style, sizeof style, text);
}

/// As gr_draw_text, for what printf would write.
GR_PRINTF_(2) static inline void gr_draw_textf(gr_text style, const char *format, ...) {
    GR_SERVICE(gr_text_table, service, GR_TEXT_SERVICE, GR_TEXT_VERSION, draw_format);
    va_list list;
    va_start(list, format);
    service->draw_format(&style, sizeof style, format, list);
    va_end(list);
}

/// The size of the whole text's box, whatever the zoom and the window, without its outline, shadow
/// and angle. In any callback. It depends on the font, so a game whose state depends on it should
/// bring its own.
static inline gr_vec2 gr_measure_text(gr_text style, const char *text) {
    GR_SERVICE(gr_text_table, service, GR_TEXT_SERVICE, GR_TEXT_VERSION, measure);
    return service->measure(&style, sizeof style, text);
}

/// The `visible` at which all of the text shows. A character is what a reader takes for one: a
/// letter with its accents, a syllable, an emoji, a space or a "\n". Tags do not count, and the
/// font does not matter. In any callback.
static inline int gr_count_characters(gr_text style, const char *text) {
    GR_SERVICE(gr_text_table, service, GR_TEXT_SERVICE, GR_TEXT_VERSION, count);
    return service->count(&style, sizeof style, text);
}

#endif

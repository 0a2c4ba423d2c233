// The service gr.text. Its contract is in include/graft/text.h.
#include "../common/argument.h"
#include "atlas.h"
#include "cache.h"
#include "paint.h"
#include "unicode.h"

#include <math.h>
#include <stdio.h>

_Static_assert(FONT_NAMES == 1 + sizeof(gr_text){0}.fallbacks / sizeof(char *), "one for each");

static const char *mistake_in(const gr_text *style) {
    if (!isfinite(style->pos.x + style->pos.y + style->size + style->wrap + style->shrink))
        return "has a position, size or wrap that is NaN or infinite";
    if (!isfinite(style->scale + style->angle + style->outline + style->shadow.x + style->shadow.y))
        return "has a scale, angle, outline or shadow that is NaN or infinite";
    if (style->size < 0 || style->wrap < 0) return "has a negative size or wrap";
    if (style->scale < 0 || style->outline < 0) return "has a negative scale or outline";
    if ((unsigned)style->align > GR_ALIGN_BOTTOM_RIGHT)
        return "has an alignment that is no gr_align";
    if (style->span_count < 0 || (style->span_count && !style->spans))
        return "has a span_count that is negative, or no spans for it";
    return NULL;
}

// Takes the caller's style, which may be of an older or a newer header, and fills in the defaults.
static bool take_style(gr_text *style, const gr_text *given, size_t size) {
    argument_take(style, given, size);
    style->color = color_faded(color_or(style->color, gr_rgb(0xffffff)), style->fade);
    style->outline_color = color_or(style->outline_color, gr_rgb(0));
    style->shadow_color = color_or(style->shadow_color, gr_rgb(0));
    if (style->size == 0) style->size = 20;
    if (style->scale == 0) style->scale = 1;
    if (style->visible && !style->typewriter)
        gr_warn("text has a count in `visible`, which means nothing without .typewriter = true");
    const char *mistake = mistake_in(style);
    if (mistake) gr_warn("text %s", mistake);
    return !mistake;
}

static bool is_valid(const char *text) {
    const char *mistake = !text                        ? "is null"
                          : strlen(text) > GR_TEXT_MAX ? "is longer than GR_TEXT_MAX bytes"
                                                       : NULL;
    if (mistake) gr_warn("text %s", mistake);
    return !mistake;
}

static marked_text read_text(const gr_text *style, const char *text) {
    return style->markup ? markup_read(text) : (marked_text){.text = text};
}

static const layout *layout_of(const gr_text *style, const char *text) {
    const char *names[FONT_NAMES];
    for (int i = 0; i < FONT_NAMES; i++) {
        const char *name = i ? style->fallbacks[i - 1] : style->font;
        names[i] = name ? name : "";
    }
    return cache_get(text, names, layout_room(style->wrap / style->size));
}

static float scale_of(const gr_text *style) { return style->scale * fmaxf(1 - style->shrink, 0); }

static gr_vec2 measure(const gr_text *given, size_t size, const char *text) {
    gr_text style;
    if (!take_style(&style, given, size) || !is_valid(text)) return gr_xy(0, 0);
    const layout *set = layout_of(&style, read_text(&style, text).text);
    return gr_mul(gr_xy(set->width, (float)set->line_count * LINE_HEIGHT),
                  style.size * scale_of(&style));
}

static int count(const gr_text *given, size_t size, const char *text) {
    gr_text style;
    unicode decoded;
    if (!take_style(&style, given, size) || !is_valid(text) ||
        !unicode_decode(&decoded, read_text(&style, text).text))
        return 0;
    const int characters = decoded.character_count;
    unicode_free(&decoded);
    return characters;
}

static void draw_marked(const gr_text *style, marked_text marked) {
    if (*marked.text) paint_text(layout_of(style, marked.text), style, scale_of(style), &marked);
}

static void draw(const gr_text *given, size_t size, const char *text) {
    gr_text style;
    if (take_style(&style, given, size) && is_valid(text))
        draw_marked(&style, read_text(&style, text));
}

static void draw_format(const gr_text *given, size_t size, const char *format, va_list list) {
    // One byte more than is allowed, so that text which is too long is refused and not cut.
    static char text[GR_TEXT_MAX + 2];
    gr_text style;
    if (!take_style(&style, given, size) || !is_valid(format)) return;
    marked_text marked = {0};
    if (style.markup)
        marked = markup_format(format, list);
    else if (vsnprintf(text, sizeof text, format, list) >= 0)
        marked.text = text;
    if (is_valid(marked.text)) draw_marked(&style, marked);
}

static void unload(void) {
    atlas_clear();
    cache_clear();
    font_close_all();
}

GR_PLUGIN("gr.text") {
    static const gr_text_table table = {draw, draw_format, measure, count};
    gr_provide(GR_TEXT_SERVICE, GR_TEXT_VERSION, &table, sizeof table);
    gr_on_unload(unload);
    gr_on_assets(unload);
}

// The service gr.text. Its contract is in include/graft/text.h.
#include "../common/argument.h"
#include "cache.h"

#include <graft/text.h>

#include <math.h>
#include <stdio.h>

// Takes the caller's style, which may be of an older or a newer header, and fills in the defaults.
static bool take_style(gr_text *style, const gr_text *given, size_t size, const char *text) {
    argument_take(style, given, size);
    style->color = color_faded(color_or(style->color, gr_rgb(0xffffff)), style->fade);
    if (style->size == 0) style->size = 20;
    if (!style->font) style->font = "";

    const char *mistake = NULL;
    if (!text)
        mistake = "is null";
    else if (strlen(text) > GR_TEXT_MAX)
        mistake = "is longer than GR_TEXT_MAX bytes";
    else if (!isfinite(style->pos.x + style->pos.y + style->size + style->wrap + style->shrink))
        mistake = "has a position, size or wrap that is NaN or infinite";
    else if (style->size < 0 || style->wrap < 0)
        mistake = "has a negative size or wrap";
    else if ((unsigned)style->align > GR_ALIGN_BOTTOM_RIGHT)
        mistake = "has an alignment that is no gr_align";
    if (mistake) gr_warn("text %s", mistake);
    return !mistake;
}

static gr_vec2 measure(const gr_text *given, size_t size, const char *text) {
    gr_text style;
    if (!take_style(&style, given, size, text)) return gr_xy(0, 0);
    const layout *set = cache_get(text, style.font, style.wrap / style.size, 0);
    return gr_mul(gr_xy(set->width, (float)set->line_count * LINE_HEIGHT),
                  style.size * fmaxf(1 - style.shrink, 0));
}

static void draw(const gr_text *given, size_t size, const char *text) {
    gr_text style;
    if (!take_style(&style, given, size, text) || !*text) return;
    const float wrap = style.wrap / style.size;
    style.size *= 1 - style.shrink;
    float density = gr_draw_density(), pixels = style.size * density;
    if (!(pixels >= 1 && pixels < 1e9f)) return;
    float em = roundf(pixels * 4) / 4;
    const layout *set = cache_get(text, style.font, wrap, em);

    // A texel is exactly a pixel unless the text is huge, and the kernel then aligns the two.
    float texel = set->em == em ? 1 / density : style.size / set->em, texels = style.size / texel;
    int column = (int)style.align % 3, row = (int)style.align / 3;
    float top = set->baseline - (float)(set->line_count * row) * LINE_HEIGHT / 2;
    for (int i = 0; i < set->piece_count; i++) {
        const piece *part = &set->pieces[i];
        gr_vec2 corner = {roundf((part->x - part->line_width * (float)column / 2) * texels),
                          roundf((top + (float)part->line * LINE_HEIGHT) * texels) -
                              (float)part->baseline};
        gr_vec2 centre = gr_add(corner, gr_mul(part->texels, 0.5f));
        if (part->texture.bits)
            gr_draw_quad((gr_quad){.texture = part->texture,
                                   .pos = gr_add(style.pos, gr_mul(centre, texel)),
                                   .size = gr_mul(part->texels, texel)},
                         style.color);
    }
}

static void draw_format(const gr_text *style, size_t size, const char *format, va_list list) {
    // One byte more than is allowed, so that text which is too long is refused and not cut.
    static char text[GR_TEXT_MAX + 2];
    draw(style, size, format && vsnprintf(text, sizeof text, format, list) >= 0 ? text : NULL);
}

static void unload(void) {
    cache_clear();
    font_close_all();
}

GR_PLUGIN("gr.text") {
    static const gr_text_table table = {draw, draw_format, measure};
    gr_provide(GR_TEXT_SERVICE, GR_TEXT_VERSION, &table, sizeof table);
    gr_on_unload(unload);
    gr_on_assets(unload);
}

#include "paint.h"

#include "../common/argument.h"
#include "atlas.h"
#include "sizes.h"

enum {
    EM_MAX = 1638, // pixels; larger text is scaled up
    TEXT_TEXELS = 8 << 20,
    SHIFTED_EM_MAX = 160, // Up to there a glyph is placed to a quarter of a pixel.
    SIZES_PER_OCTAVE = 3, // from which changing text is scaled
};

// A glyph's lengths count 2 to this power in an em.
enum { UNIT_BITS = 15 };
_Static_assert(1 << UNIT_BITS == 64 * RULER_EM, "64ths of the ruler's pixels");

// How a text is set on the display. Lengths are in the display's pixels, from the text's position.
typedef struct setting {
    const layout *set;
    const gr_text *style;
    const gr_color *colors; ///< of each character; null if all have the text's
    int visible;
    bool translucent; ///< somewhere
    bool crisp;       ///< a texel is exactly a pixel, and the kernel then aligns the two
    float em;         ///< as it is seen
    float painted;    ///< texels to the em
    float outline;    ///< in ems
    float pixel;      ///< in the pen's units
    gr_vec2 turn;     ///< the cosine and sine of its angle
} setting;

typedef enum pass_kind { PASS_SHADOW, PASS_OUTLINE, PASS_FILL } pass_kind;

typedef struct pass {
    pass_kind kind;
    gr_vec2 pos;
    gr_color color;
} pass;

static uint8_t times(uint8_t a, uint8_t b) { return (uint8_t)((a * b + 127) / 255); }

static int first_character_from(const layout *set, int64_t byte) {
    int low = 0, high = set->character_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (set->offsets[middle] < byte)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void apply_spans(const setting *s, const gr_text_span *spans, int count, gr_color *colors) {
    for (int i = 0; i < count; i++) {
        gr_color color = spans[i].color;
        color.a = times(color.a, s->style->color.a);
        const int end = first_character_from(s->set, (int64_t)spans[i].start + spans[i].length);
        for (int at = first_character_from(s->set, spans[i].start); at < end; at++)
            colors[at] = color;
    }
}

static const gr_color *colors_of(const setting *s, const marked_text *tags) {
    static gr_color colors[GR_TEXT_MAX];
    if (!tags->span_count && !s->style->span_count) return NULL;
    for (int i = 0; i < s->set->character_count; i++) colors[i] = s->style->color;
    apply_spans(s, tags->spans, tags->span_count, colors);
    apply_spans(s, s->style->spans, s->style->span_count, colors);
    return colors;
}

static bool is_translucent(const setting *s) {
    for (int i = 0; s->colors && i < s->set->character_count; i++)
        if (s->colors[i].a < 255) return true;
    return s->style->color.a < 255;
}

static gr_color tint_of(const pass *p, const font *face, gr_color color) {
    if (p->kind != PASS_FILL)
        return (gr_color){p->color.r, p->color.g, p->color.b, times(p->color.a, color.a)};
    return face->emoji ? (gr_color){255, 255, 255, color.a} : color;
}

// How the glyphs of one run reach the pen's coordinates.
typedef struct placing {
    gr_vec2 pos;
    gr_vec2 across, down; ///< one texel, turned
    gr_vec2 start;        ///< of the run, in texels
    float texel, angle;
} placing;

// Draws the glyph's columns from `from` to before `to`, with its origin so many texels into the
// run.
static inline void draw_columns(const placing *to_pen, const atlas_glyph *image, gr_vec2 origin,
                                int from, int to, gr_color tint) {
    const float x = to_pen->start.x + origin.x + (float)(2 * image->left + from + to) / 2;
    const float y = to_pen->start.y + origin.y + (float)(2 * image->top + image->height) / 2;
    gr_draw_quad((gr_quad){.texture = image->texture,
                           .pos = gr_add(to_pen->pos, gr_add(gr_mul(to_pen->across, x),
                                                             gr_mul(to_pen->down, y))),
                           .size = gr_mul(gr_xy((float)(to - from), image->height), to_pen->texel),
                           .region = {image->x + from, image->y, to - from, image->height},
                           .angle = to_pen->angle},
                 tint);
}

// A ligature is cut into equal parts where its characters are not all shown alike.
static bool is_cut(const setting *s, const glyph *it) {
    for (int i = it->character + 1; i < it->character + it->parts; i++)
        if (i >= s->visible ||
            (s->colors && memcmp(&s->colors[i], &s->colors[i - 1], sizeof *s->colors) != 0))
            return true;
    return false;
}

static void draw_in_parts(const setting *s, const pass *p, const font *face, const glyph *it,
                          const placing *to_pen, const atlas_glyph *image, gr_vec2 origin) {
    const int parts = is_cut(s, it) ? it->parts : 1;
    for (int i = 0; i < parts && it->character + i < s->visible; i++) {
        const int from = image->width * i / parts, to = image->width * (i + 1) / parts;
        const gr_color color = s->colors ? s->colors[it->character + i] : s->style->color;
        if (to > from) draw_columns(to_pen, image, origin, from, to, tint_of(p, face, color));
    }
}

static glyph_style style_of(const setting *s, const pass *p, const font *face, float painted) {
    glyph_style style = {.size = (uint16_t)(painted * 4), .hinted = s->crisp && painted == s->em};
    // A shadow without an outline is the glyph itself in another colour, if that is white.
    if (p->kind == PASS_FILL || (s->outline == 0 && !FT_HAS_COLOR(face->ruler))) return style;
    style.radius = (uint16_t)lroundf(s->outline * painted * 4);
    style.layer = p->kind == PASS_OUTLINE && s->translucent ? LAYER_HOLLOW_OUTLINE : LAYER_OUTLINE;
    return style;
}

static void draw_run(const setting *s, const pass *p, const run *part, gr_vec2 start) {
    const float limit = atlas_size_limit(), painted = limit < s->painted ? limit : s->painted;
    const glyph_style style = style_of(s, p, part->face, painted);
    const float grain = s->em / painted, texel = grain * s->pixel;
    const placing to_pen = {p->pos,
                            gr_mul(s->turn, texel),
                            gr_mul(gr_xy(-s->turn.y, s->turn.x), texel),
                            gr_mul(start, 1 / grain),
                            texel,
                            s->style->angle};
    const gr_color tint = tint_of(p, part->face, s->style->color);
    const int64_t step = painted <= SHIFTED_EM_MAX ? 1 : 4; // quarters of a pixel
    const glyph *it = s->set->glyphs + part->first;
    for (const glyph *end = it + part->count; it < end; it++) {
        if (it->character >= s->visible) continue;
        gr_vec2 origin;
        int shift = 0;
        if (style.hinted) {
            const int64_t x =
                ((int64_t)it->x * style.size + (step << (UNIT_BITS - 1))) >> UNIT_BITS & -step;
            origin =
                gr_xy((float)(x >> 2), (float)((int64_t)-it->y * style.size >> (UNIT_BITS + 2)));
            shift = (int)(x & 3) * 16;
        } else {
            origin = gr_mul(gr_xy((float)it->x, (float)-it->y), painted / (1 << UNIT_BITS));
        }
        const atlas_glyph *image = atlas_get(part->face, it->id, shift, style);
        if (!image->texture.bits) continue;
        if (s->colors || it->parts > 1)
            draw_in_parts(s, p, part->face, it, &to_pen, image, origin);
        else
            draw_columns(&to_pen, image, origin, 0, image->width, tint);
    }
}

static void draw_pass(const setting *s, pass p, float pixels) {
    const layout *set = s->set;
    const int column = (int)s->style->align % 3, row = (int)s->style->align / 3;
    const float top = set->baseline - (float)(set->line_count * row) * LINE_HEIGHT / 2;
    for (const run *part = set->runs; part < set->runs + set->run_count; part++) {
        gr_vec2 start = {(part->x - part->line_width * (float)column / 2) * pixels,
                         (top + (float)part->line * LINE_HEIGHT) * pixels};
        const float overhang = part->overhang * s->em;
        start = s->crisp ? gr_xy(roundf(start.x) + ceilf(overhang - 1.f / 128), roundf(start.y))
                         : gr_xy(start.x + overhang, start.y);
        draw_run(s, &p, part, start);
    }
}

static void begin_picture_once(void) {
    static uint64_t picture = UINT64_MAX;
    if (picture == gr_picture_number()) return;
    picture = gr_picture_number();
    atlas_begin_picture();
    sizes_begin_picture();
}

static float to_quarters(float pixels) { return roundf(pixels * 4) / 4; }

static void choose_sizes(setting *s, float pixels, bool scaled) {
    // Few long texts have more than a hundred different glyphs, and atlas_size_limit sees to those.
    const float different = fminf((float)s->set->glyph_count, 128);
    const float most = floorf(fminf(EM_MAX, sqrtf(TEXT_TEXELS / different)) / (1 + 2 * s->outline));
    // A game that scales even a short text means it to move smoothly.
    s->crisp = s->style->angle == 0 && pixels <= most &&
               sizes_at_rest(pixels, scaled ? SIZES_BUSY : s->set->glyph_count);
    if (s->crisp) {
        s->em = s->painted = to_quarters(pixels);
        return;
    }
    // The margin keeps a texel from being a pixel by chance, which the kernel would align.
    const float step = ceilf(log2f(pixels * 1.02f) * SIZES_PER_OCTAVE);
    s->em = pixels;
    s->painted = fminf(ceilf(exp2f(step / SIZES_PER_OCTAVE) * 4) / 4, most);
}

void paint_text(const layout *set, const gr_text *style, float scale, const marked_text *tags) {
    const float density = gr_draw_density(), pixels = style->size * scale * density;
    if (!(pixels >= 1 && pixels < 1e9f) || !set->glyph_count || !style->color.a) return;
    begin_picture_once();
    setting s = {.set = set,
                 .style = style,
                 .visible = style->typewriter ? style->visible : set->character_count,
                 .outline = fminf(style->outline / style->size, 0.5f),
                 .pixel = 1 / density,
                 .turn = {1, 0}};
    if (style->angle != 0) s.turn = gr_xy(cosf(style->angle), sinf(style->angle));
    s.colors = colors_of(&s, tags);
    s.translucent = is_translucent(&s);
    choose_sizes(&s, pixels, style->scale != 1);

    if (!vec2_is_zero(style->shadow)) {
        gr_vec2 way = gr_mul(style->shadow, scale * density);
        if (s.crisp) way = gr_xy(roundf(way.x), roundf(way.y));
        gr_vec2 pos = gr_add(style->pos, gr_mul(way, s.pixel));
        draw_pass(&s, (pass){PASS_SHADOW, pos, style->shadow_color}, pixels);
    }
    if (s.outline > 0)
        draw_pass(&s, (pass){PASS_OUTLINE, style->pos, style->outline_color}, pixels);
    draw_pass(&s, (pass){PASS_FILL, style->pos, style->color}, pixels);
}

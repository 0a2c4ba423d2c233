#include "layout.h"

#include "breaks.h"

#include <fribidi.h>

#include <math.h>
#include <stdlib.h>

// Games' recordings depend on the widths of simple scripts, and so on all of this: a run has at
// most RUN_MAX code points, is as wide as its ink where that juts out, and is measured in whole
// pixels of the ruler.
enum { RUN_MAX = 128 };

// The longest run that starts at a code point. `end` is 0 until it is known.
typedef struct longest_run {
    int end;
    int64_t width; ///< -1 until it is known
} longest_run;

// A run of the line that is being added, in the order of the text.
typedef struct line_run {
    int first, end;
} line_run;

typedef struct builder {
    layout set;
    int glyph_room;
    bool failed; ///< for want of memory
    unicode text;
    int paragraph_end;
    int64_t room;
    hb_buffer_t *buffer;
    longest_run *longest;
    line_run *line;
} builder;

typedef struct extent {
    int64_t width; ///< in the ruler's pixels
    int overhang;  ///< in 64ths of one
} extent;

static bool is_simple(const code_info *info) {
    return info->script == HB_SCRIPT_UNKNOWN && info->level % 2 == 0;
}

static bool shapes_alike(const code_info *a, const code_info *b) {
    return a->face == b->face && a->script == b->script && a->level == b->level;
}

static const longest_run *longest_from(builder *b, int first) {
    longest_run *found = &b->longest[first];
    if (found->end) return found;
    const code_info *infos = b->text.infos;
    int end = first + 1;
    while (end < b->paragraph_end && end - first < RUN_MAX &&
           shapes_alike(&infos[first], &infos[end]))
        end++;
    if (end - first == RUN_MAX && end < b->paragraph_end) {
        int cut = end;
        while (!is_simple(&infos[first]) && cut > first && b->text.codes[cut - 1] != ' ') cut--;
        if (cut == first) cut = end;
        while (cut > first && infos[cut].attached) cut--;
        if (cut > first) end = cut;
    }
    *found = (longest_run){end, -1};
    return found;
}

static int64_t floor_pixels(int64_t length) { return (length & -64) / 64; }

// Leaves the run's glyphs in the buffer, from left to right. Letters join across its ends.
static extent shape(builder *b, int first, int end) {
    const code_info *info = &b->text.infos[first];
    hb_buffer_clear_contents(b->buffer);
    hb_buffer_set_direction(b->buffer, info->level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(b->buffer, info->script);
    hb_buffer_add_codepoints(b->buffer, b->text.codes, b->text.count, (unsigned)first, end - first);
    hb_shape(info->face->shaper, b->buffer, NULL, 0);

    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(b->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(b->buffer, NULL);
    int64_t pen = 0, left = 0, right = 0, exact_left = 0;
    for (unsigned i = 0; i < count; i++) {
        if (is_simple(info)) {
            glyph_ink ink = font_ink(info->face, glyphs[i].codepoint);
            int64_t x = pen + font_to_ruler(info->face, places[i].x_offset);
            if (floor_pixels(x) + ink.left < left) left = floor_pixels(x) + ink.left;
            if (floor_pixels(x) + ink.right > right) right = floor_pixels(x) + ink.right;
            if (x + ink.exact_left < exact_left) exact_left = x + ink.exact_left;
        }
        pen += font_to_ruler(info->face, places[i].x_advance);
    }
    if (floor_pixels(pen) > right) right = floor_pixels(pen);
    return (extent){right - left, (int)-exact_left};
}

static bool fits(builder *b, int first, int end) {
    int64_t width = 0;
    while (first < end && width <= b->room) {
        int stop = longest_from(b, first)->end;
        if (stop <= end && b->longest[first].width < 0)
            b->longest[first].width = shape(b, first, stop).width;
        width += stop <= end ? b->longest[first].width : shape(b, first, end).width;
        first = stop;
    }
    if (width <= b->room && width > b->set.least_room) b->set.least_room = width;
    if (width > b->room && width <= b->set.most_room) b->set.most_room = width - 1;
    return width <= b->room;
}

static int line_end(builder *b, break_rules rules, int first) {
    const int end = b->paragraph_end;
    if (b->room == ROOM_ENDLESS || first == end || fits(b, first, end)) return end;
    int fitting = first + 1, too_long = end;
    while (too_long - fitting > 1) {
        int step = (too_long - fitting) / 2;
        int tried = fitting + (step < RUN_MAX / 2 ? step : RUN_MAX / 2), whole = tried;
        // Half a syllable or half an emoji can be wider than all of it.
        while (whole < end && b->text.infos[whole].attached) whole++;
        if (fits(b, first, whole))
            fitting = tried;
        else
            too_long = tried;
    }
    return fitting < end ? breaks_choose(&b->text, rules, first, fitting) : end;
}

static bool reserve_glyphs(builder *b, int more) {
    if (b->set.glyph_count + more <= b->glyph_room) return true;
    int room = b->set.glyph_count + more + (b->glyph_room ? b->glyph_room : b->text.count);
    glyph *grown = realloc(b->set.glyphs, (size_t)room * sizeof *grown);
    b->failed |= !grown;
    if (!grown) return false;
    b->set.glyphs = grown;
    b->glyph_room = room;
    return true;
}

// Takes the glyphs from the buffer.
static void add_glyphs(builder *b, line_run source) {
    const code_info *infos = b->text.infos;
    const font *face = infos[source.first].face;
    const bool can_cut = is_simple(&infos[source.first]) && !face->emoji;
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(b->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(b->buffer, NULL);
    if (!reserve_glyphs(b, (int)count)) return;
    int64_t x = 0, y = 0;
    for (unsigned i = 0; i < count; i++) {
        int at = (int)glyphs[i].cluster, character = infos[at].character;
        int last = (i + 1 < count ? (int)glyphs[i + 1].cluster : source.end) - 1;
        bool backslash = b->text.codes[at] == '\\' && face->false_backslash &&
                         glyphs[i].codepoint == face->false_backslash;
        b->set.glyphs[b->set.glyph_count++] = (glyph){
            .id = backslash ? GLYPH_BACKSLASH : glyphs[i].codepoint,
            .x = (int)(x + font_to_ruler(face, places[i].x_offset)),
            .y = (int)(y + font_to_ruler(face, places[i].y_offset)),
            .character = (uint16_t)character,
            .parts = (uint16_t)(can_cut && last > at ? infos[last].character - character + 1 : 1)};
        x += font_to_ruler(face, places[i].x_advance);
        y += font_to_ruler(face, places[i].y_advance);
    }
}

// Puts the line's runs in the order in which they are seen, from the left.
static void reorder(builder *b, int count) {
    bool mixed = false;
    for (int i = 0; i < count; i++) mixed |= b->text.infos[b->line[i].first].level > 0;
    if (!mixed) return;
    FriBidiCharType *types = malloc((size_t)count * sizeof *types);
    FriBidiLevel *levels = malloc((size_t)count * sizeof *levels);
    FriBidiStrIndex *order = malloc((size_t)count * sizeof *order);
    line_run *logical = malloc((size_t)count * sizeof *logical);
    b->failed |= !types || !levels || !order || !logical;
    if (types && levels && order && logical) {
        for (int i = 0; i < count; i++) {
            types[i] = FRIBIDI_TYPE_ON;
            levels[i] = b->text.infos[b->line[i].first].level;
            order[i] = i;
            logical[i] = b->line[i];
        }
        if (fribidi_reorder_line(0, types, count, 0, FRIBIDI_PAR_LTR, levels, NULL, order))
            for (int i = 0; i < count; i++) b->line[i] = logical[order[i]];
    }
    free(types);
    free(levels);
    free(order);
    free(logical);
}

static void add_line(builder *b, int first, int end) {
    int count = 0;
    while (first < end) {
        int stop = longest_from(b, first)->end;
        b->line[count++] = (line_run){first, stop < end ? stop : end};
        first = stop;
    }
    reorder(b, count);

    layout *set = &b->set;
    run *runs = set->runs + set->run_count;
    float width = 0;
    for (int i = 0; i < count; i++) {
        extent size = shape(b, b->line[i].first, b->line[i].end);
        runs[i] = (run){.face = b->text.infos[b->line[i].first].face,
                        .first = set->glyph_count,
                        .line = set->line_count,
                        .x = width,
                        .overhang = (float)size.overhang / (64 * RULER_EM)};
        add_glyphs(b, b->line[i]);
        runs[i].count = set->glyph_count - runs[i].first;
        width += (float)size.width / RULER_EM;
    }
    for (int i = 0; i < count; i++) runs[i].line_width = width;
    set->run_count += count;
    set->width = fmaxf(set->width, width);
    set->line_count++;
}

static void add_paragraph(builder *b, const font_list *fonts, int first, int end) {
    unicode_itemize(&b->text, first, end, fonts);
    b->paragraph_end = end;
    break_rules rules = breaks_rules(&b->text, first, end);
    do {
        int stop = line_end(b, rules, first);
        add_line(b, first, stop);
        first = stop;
        while (first < end && breaks_is_space(rules, b->text.codes[first])) first++;
    } while (first < end);
}

static void *trimmed(layout *set, void *block, int count, size_t size) {
    size_t bytes = ((size_t)count + 1) * size;
    void *smaller = realloc(block, bytes);
    set->bytes += bytes;
    return smaller ? smaller : block;
}

static void build(builder *b, const font_list *fonts) {
    layout *set = &b->set;
    for (int first = 0, end = 0; end <= b->text.count; end++) {
        if (end < b->text.count && b->text.codes[end] != '\n') continue;
        add_paragraph(b, fonts, first, end);
        first = end + 1;
    }
    if (b->room == ROOM_ENDLESS) set->least_room = ROOM_ENDLESS;
    set->baseline = LINE_HEIGHT / 2 + fonts->at[0]->baseline;
    set->character_count = b->text.character_count;
    set->offsets = trimmed(set, b->text.offsets, set->character_count, sizeof *set->offsets);
    b->text.offsets = NULL;
    set->glyphs = trimmed(set, set->glyphs, set->glyph_count, sizeof *set->glyphs);
    set->runs = trimmed(set, set->runs, set->run_count, sizeof *set->runs);
}

int64_t layout_room(float wrap) {
    // The slack lets text fit the width that it was measured to have.
    return wrap == 0 || wrap > 1e12f ? ROOM_ENDLESS : (int64_t)(wrap * 1.0001f * RULER_EM);
}

layout layout_make(const char *text, const char *const font_assets[FONT_NAMES], int64_t room) {
    const font_list fonts = font_list_of(font_assets);
    builder b = {.set.most_room = ROOM_ENDLESS, .room = room};
    if (!fonts.count || !unicode_decode(&b.text, text)) return b.set;
    const size_t most = (size_t)b.text.count + 1;
    b.buffer = hb_buffer_create();
    b.longest = calloc(most, sizeof *b.longest);
    b.line = malloc(most * sizeof *b.line);
    b.set.runs = malloc(most * sizeof *b.set.runs);
    b.failed = !b.longest || !b.line || !b.set.runs;
    if (!b.failed) build(&b, &fonts);
    if (b.failed) layout_free(&b.set);
    hb_buffer_destroy(b.buffer);
    free(b.longest);
    free(b.line);
    unicode_free(&b.text);
    return b.set;
}

void layout_free(layout *set) {
    free(set->glyphs);
    free(set->runs);
    free(set->offsets);
    *set = (layout){0};
}

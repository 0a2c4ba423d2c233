#include "layout.h"

#include <SDL.h>
#include <utf8proc.h>

#include <math.h>
#include <stdlib.h>

enum {
    PIECE_MAX = 128, // characters
    TAB_SPACES = 4,
    TEXTURE_SIDE = 4096,
    LAYOUT_TEXELS = 1 << 22,
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT = 0xfffd,
};

// Hangul as macOS saves it, a letter at a time, is composed into syllables.
static int decode(const char *text, int32_t *characters) {
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text;
    int count = 0;
    for (utf8proc_ssize_t left = (utf8proc_ssize_t)strlen(text), taken; left > 0;
         left -= taken, at += taken) {
        int32_t character;
        taken = utf8proc_iterate(at, left, &character);
        if (taken < 0) {
            gr_warn("text is not valid UTF-8; save its source in that encoding");
            taken = 1;
            character = REPLACEMENT;
        }
        if (character == '\t')
            for (int i = 0; i < TAB_SPACES; i++) characters[count++] = ' ';
        else if (character == '\n' || (character != BYTE_ORDER_MARK &&
                                       utf8proc_category(character) != UTF8PROC_CATEGORY_CC))
            characters[count++] = character;
    }
    return (int)utf8proc_normalize_utf32(characters, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

typedef struct piece_text {
    char bytes[4 * PIECE_MAX + 1];
} piece_text;

static const char *encode(const layout *set, const piece *part, piece_text *into) {
    utf8proc_uint8_t *at = (utf8proc_uint8_t *)into->bytes;
    for (int i = 0; i < part->count; i++)
        at += utf8proc_encode_char(set->characters[part->first + i], at);
    *at = 0;
    return into->bytes;
}

// The longest piece that starts at `first` and does not pass `end`.
static piece piece_from(const layout *set, font *preferred, int first, int end) {
    piece part = {.face = font_with(preferred, set->characters[first]), .first = first, .count = 1};
    while (first + part.count < end && part.count < PIECE_MAX &&
           font_with(preferred, set->characters[first + part.count]) == part.face)
        part.count++;
    piece_text text;
    part.width = font_width(part.face, encode(set, &part, &text));
    return part;
}

static bool fits(const layout *set, font *preferred, int first, int end, float wrap) {
    // The slack lets text fit the width that it was measured to have.
    float room = wrap * 1.0001f;
    while (first < end && room >= 0) {
        piece part = piece_from(set, preferred, first, end);
        room -= part.width;
        first += part.count;
    }
    return room >= 0;
}

// Where a line that starts at `first` ends, in a paragraph that ends at `end`.
static int line_end(const layout *set, font *preferred, int first, int end, float wrap) {
    if (wrap == 0 || first == end || fits(set, preferred, first, end, wrap)) return end;
    int fitting = first + 1, too_long = end;
    while (too_long - fitting > 1) {
        int tried = fitting + SDL_min((too_long - fitting) / 2, PIECE_MAX / 2);
        if (fits(set, preferred, first, tried, wrap))
            fitting = tried;
        else
            too_long = tried;
    }
    for (int at = fitting; at > first && fitting < end; at--)
        if (set->characters[at] == ' ' && set->characters[at - 1] != ' ') return at;
    return fitting;
}

static void add_line(layout *set, font *preferred, int first, int end) {
    int first_piece = set->piece_count;
    float width = 0;
    while (first < end) {
        piece part = piece_from(set, preferred, first, end);
        part.line = set->line_count;
        part.x = width;
        set->pieces[set->piece_count++] = part;
        width += part.width;
        first += part.count;
    }
    for (int i = first_piece; i < set->piece_count; i++) set->pieces[i].line_width = width;
    set->width = fmaxf(set->width, width);
    set->line_count++;
}

static void add_paragraph(layout *set, font *preferred, int first, int end, float wrap) {
    do {
        int stop = line_end(set, preferred, first, end, wrap);
        add_line(set, preferred, first, stop);
        first = stop;
        while (first < end && set->characters[first] == ' ') first++;
    } while (first < end);
}

layout layout_make(const char *text, const char *font_asset, float wrap) {
    font *preferred = font_named(font_asset);
    size_t most = strlen(text) + 1;
    for (const char *tab = text; (tab = strchr(tab, '\t')); tab++) most += TAB_SPACES;
    layout set = {.characters = calloc(most, sizeof *set.characters),
                  .pieces = malloc(most * sizeof *set.pieces)};
    if (!preferred || !set.characters || !set.pieces) {
        layout_free(&set);
        return set;
    }
    int count = decode(text, set.characters);
    for (int first = 0, end = 0; end <= count; end++) {
        if (end < count && set.characters[end] != '\n') continue;
        add_paragraph(&set, preferred, first, end, wrap);
        first = end + 1;
    }
    size_t pieces_size = ((size_t)set.piece_count + 1) * sizeof *set.pieces;
    piece *shrunk = realloc(set.pieces, pieces_size);
    if (shrunk) set.pieces = shrunk;
    set.baseline = LINE_HEIGHT / 2 + font_baseline(preferred);
    set.bytes = most * sizeof *set.characters + pieces_size;
    return set;
}

void layout_paint(layout *set, float em) {
    float widest = 2 * LINE_HEIGHT, covered = 1;
    for (int i = 0; i < set->piece_count; i++) {
        widest = fmaxf(widest, set->pieces[i].width);
        covered += set->pieces[i].width * LINE_HEIGHT;
    }
    set->em = fminf(em, floorf(fminf(TEXTURE_SIDE / widest, sqrtf(LAYOUT_TEXELS / covered))));

    for (piece *part = set->pieces; part < set->pieces + set->piece_count; part++) {
        piece_text text;
        SDL_Surface *pixels =
            font_render(part->face, encode(set, part, &text), set->em, &part->baseline);
        if (!pixels) continue;
        part->texture = gr_texture_create((gr_image){.pixels = pixels->pixels,
                                                     .width = pixels->w,
                                                     .height = pixels->h,
                                                     .pitch = pixels->pitch});
        part->texels = gr_xy((float)pixels->w, (float)pixels->h);
        set->bytes += (size_t)pixels->pitch * (size_t)pixels->h;
        SDL_FreeSurface(pixels);
    }
}

void layout_free(layout *set) {
    for (int i = 0; i < set->piece_count; i++) gr_texture_destroy(set->pieces[i].texture);
    free(set->characters);
    free(set->pieces);
    *set = (layout){0};
}

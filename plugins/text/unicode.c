#include "unicode.h"

#include <graft/graft.h>

#include <fribidi.h>
#include <utf8proc.h>

#include <stdlib.h>

enum {
    TAB_SPACES = 4,
    FIRST_RIGHT_TO_LEFT = 0x590,
    KEYCAP = 0x20e3,
    TEXT_STYLE = 0xfe0e,
    EMOJI_STYLE = 0xfe0f,
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT = 0xfffd,
};

// A virama that binds two consonants into one syllable. utf8proc knows some of them from 2.9 on,
// and a game's count of characters must not depend on its version.
static bool is_conjunct(int32_t before, int32_t code) {
    static const int32_t viramas[] = {0x94d, 0x9cd, 0xacd, 0xb4d, 0xc4d, 0xd4d, 0x1039, 0x17d2};
    for (size_t i = 0; before >= *viramas && i < sizeof viramas / sizeof *viramas; i++)
        if (before == viramas[i]) return utf8proc_category(code) == UTF8PROC_CATEGORY_LO;
    return false;
}

// Hangul as macOS saves it, a letter at a time, is composed into syllables.
static void end_character(unicode *text, int first) {
    if (text->count - first > 1)
        text->count = first + (int)utf8proc_normalize_utf32((int32_t *)text->codes + first,
                                                            text->count - first,
                                                            UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    for (int i = first; i < text->count; i++) text->infos[i].character = text->character_count - 1;
}

bool unicode_decode(unicode *into, const char *text) {
    const size_t length = strlen(text);
    size_t most = length + 1;
    for (const char *tab = text; (tab = strchr(tab, '\t')); tab++) most += TAB_SPACES;
    *into = (unicode){.codes = malloc(most * sizeof *into->codes),
                      .infos = calloc(most, sizeof *into->infos),
                      .offsets = malloc((length + 1) * sizeof *into->offsets)};
    if (!into->codes || !into->infos || !into->offsets) {
        unicode_free(into);
        return false;
    }
    int first = 0;
    int32_t before = 0, state = 0, code;
    for (utf8proc_ssize_t at = 0, taken; at < (utf8proc_ssize_t)length; at += taken) {
        taken = utf8proc_iterate((const utf8proc_uint8_t *)text + at, (utf8proc_ssize_t)length - at,
                                 &code);
        if (taken < 0) {
            gr_warn("text is not valid UTF-8; save its source in that encoding");
            taken = 1;
            code = REPLACEMENT;
        }
        if (code == BYTE_ORDER_MARK ||
            (utf8proc_category(code) == UTF8PROC_CATEGORY_CC && code != '\n' && code != '\t'))
            continue;
        if (utf8proc_grapheme_break_stateful(before, code, &state) && !is_conjunct(before, code)) {
            end_character(into, first);
            first = into->count;
            into->offsets[into->character_count++] = (uint16_t)at;
        }
        for (int i = 0; i < (code == '\t' ? TAB_SPACES : 1); i++)
            into->codes[into->count++] = code == '\t' ? ' ' : (uint32_t)code;
        before = code;
    }
    end_character(into, first);
    return true;
}

static void find_levels(unicode *text, int first, int end) {
    const uint32_t *codes = text->codes + first;
    const int count = end - first;
    bool mixed = false;
    for (int i = 0; i < count && !mixed; i++)
        mixed = codes[i] >= FIRST_RIGHT_TO_LEFT && FRIBIDI_IS_RTL(fribidi_get_bidi_type(codes[i]));
    if (!mixed) return;
    FriBidiCharType *types = malloc((size_t)count * sizeof *types);
    FriBidiBracketType *brackets = malloc((size_t)count * sizeof *brackets);
    FriBidiLevel *levels = malloc((size_t)count * sizeof *levels);
    if (types && brackets && levels) {
        FriBidiParType direction = FRIBIDI_PAR_ON;
        fribidi_get_bidi_types(codes, count, types);
        fribidi_get_bracket_types(codes, count, types, brackets);
        if (fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels))
            for (int i = 0; i < count; i++) text->infos[first + i].level = levels[i];
    }
    free(types);
    free(brackets);
    free(levels);
}

// The simple scripts go unnamed, so that a font's default features apply. Those that it has for
// Latin by name may kern differently, and games' recordings depend on the widths.
static hb_script_t script_of(const unicode *text, int at, int first) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), text->codes[at]);
    switch (script) {
    case HB_SCRIPT_COMMON:
    case HB_SCRIPT_INHERITED:
        return at > first && text->infos[at - 1].level == text->infos[at].level
                   ? text->infos[at - 1].script
                   : HB_SCRIPT_UNKNOWN;
    case HB_SCRIPT_LATIN:
    case HB_SCRIPT_GREEK:
    case HB_SCRIPT_CYRILLIC:
    case HB_SCRIPT_HANGUL:
    case HB_SCRIPT_HAN:
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA:
    case HB_SCRIPT_BOPOMOFO: return HB_SCRIPT_UNKNOWN;
    default: return script;
    }
}

static bool looks_like_emoji(const uint32_t *codes, int count) {
    if (count > 1 && codes[1] == TEXT_STYLE) return false;
    if (count > 1 && (codes[1] == EMOJI_STYLE || codes[1] == KEYCAP)) return true;
    return codes[count - 1] >= 0x1f000 || utf8proc_charwidth((int32_t)codes[0]) == 2;
}

// Only the first few, since a page of Chinese would fill the log and hide other mistakes.
static void name_missing(uint32_t code) {
    static uint32_t named[10];
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (named[i] && named[i] != code) continue;
        named[i] = code;
        gr_warn("no font has the character U+%04X; name one that does in gr_text's `fallbacks`",
                (unsigned)code);
        return;
    }
}

// A character of a complex script, or an emoji, is shaped as a whole and so has one font. In the
// simple scripts each accent finds a font of its own.
static void choose_fonts(unicode *text, int first, int end, const font_list *list) {
    const uint32_t *codes = text->codes + first;
    const int count = end - first;
    font *whole = looks_like_emoji(codes, count) ? font_with_emoji(list, *codes) : NULL;
    if (!whole && count > 1 && text->infos[first].script != HB_SCRIPT_UNKNOWN)
        whole = font_with(list, codes, count);
    for (int i = 0; i < count; i++) {
        code_info *info = &text->infos[first + i];
        info->attached = i > 0 && (whole || info->script != HB_SCRIPT_UNKNOWN);
        info->face = whole ? whole : font_with(list, codes + i, 1);
        if (info->face) continue;
        if (!code_is_invisible(codes[i])) name_missing(codes[i]);
        info->face = list->at[0];
    }
}

void unicode_itemize(unicode *text, int first, int end, const font_list *list) {
    find_levels(text, first, end);
    for (int at = first; at < end; at++) text->infos[at].script = script_of(text, at, first);
    for (int at = first, next = first; at < end; at = next) {
        while (next < end && text->infos[next].character == text->infos[at].character) next++;
        choose_fonts(text, at, next, list);
    }
}

void unicode_free(unicode *text) {
    free(text->codes);
    free(text->infos);
    free(text->offsets);
    *text = (unicode){0};
}

#include "breaks.h"

#include <utf8proc.h>

enum { ZERO_WIDTH_SPACE = 0x200b, IDEOGRAPHIC_SPACE = 0x3000 };

static bool is_among(uint32_t code, const uint_least32_t *set) {
    while (*set && *set != code) set++;
    return *set;
}

// Korean has spaces, also where it has some words in Chinese characters.
break_rules breaks_rules(const unicode *text, int first, int end) {
    int hangul = 0, han = 0, kana = 0;
    bool complex = false;
    for (int at = first; at < end; at++) {
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), text->codes[at]);
        hangul += script == HB_SCRIPT_HANGUL;
        han += script == HB_SCRIPT_HAN || script == HB_SCRIPT_BOPOMOFO || script == HB_SCRIPT_YI;
        kana += script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA;
        complex |= text->infos[at].script != HB_SCRIPT_UNKNOWN;
    }
    if (han > 4 * hangul || kana > hangul) return BREAK_IDEOGRAPHS;
    return complex ? BREAK_AT_MARKS : BREAK_AT_SPACES;
}

bool breaks_is_space(break_rules rules, uint32_t code) {
    return code == ' ' || (rules == BREAK_IDEOGRAPHS && code == IDEOGRAPHIC_SPACE);
}

static bool cannot_start_a_line(uint32_t code) {
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category == UTF8PROC_CATEGORY_PE || category == UTF8PROC_CATEGORY_PF ||
           (code >= 0x31f0 && code <= 0x31ff) || (code >= 0xff67 && code <= 0xff70) || // small kana
           is_among(code, U"、。，．｡､・･：；？！‼⁇⁈⁉,.:;?!/／·‧﹐﹑﹒﹔﹕﹖﹗") ||
           is_among(code, U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ") ||
           is_among(code, U"ーゝゞヽヾ々〻゛゜‐–゠〜～…‥%％‰°℃′″¢￠");
}

static bool cannot_end_a_line(uint32_t code) {
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI ||
           is_among(code, U"$＄¥￥£￡€₩￦#＃№");
}

static bool is_digit(uint32_t code) {
    return utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_ND;
}

// Kinsoku: what Japanese and Chinese keep on one line.
static bool is_forbidden(const unicode *text, int first, int at) {
    static const uint_least32_t glue[] = {0xa0, 0x202f, 0x2060, 0};
    if (text->infos[at - 1].character == text->infos[at].character) return true;
    int next = at;
    while (next < text->count - 1 && breaks_is_space(BREAK_IDEOGRAPHS, text->codes[next])) next++;
    int last = at - 1;
    while (last > first && text->infos[last - 1].character == text->infos[last].character) last--;
    uint32_t before = text->codes[last], after = text->codes[next];
    return cannot_end_a_line(before) || cannot_start_a_line(after) || is_among(before, glue) ||
           is_among(after, glue) || (before == after && is_among(after, U"—―─")) ||
           (next == at && is_digit(before) && is_digit(after));
}

// Chinese shares its quotation marks, dashes and dots with the narrow scripts.
static bool is_wide(uint32_t code) {
    return utf8proc_charwidth((int32_t)code) == 2 || (code >= 0xff61 && code <= 0xff9f) ||
           is_among(code, U"…—");
}

static bool is_opportunity(const unicode *text, break_rules rules, int first, int at) {
    static const uint_least32_t marks[] = {ZERO_WIDTH_SPACE, 0xf0b, 0x1361, 0x17d4, 0x104b, 0};
    uint32_t before = text->codes[at - 1], after = text->codes[at];
    if (breaks_is_space(rules, before) && breaks_is_space(rules, after)) return false;
    bool parted =
        breaks_is_space(rules, after) || (rules != BREAK_AT_SPACES && is_among(before, marks));
    if (rules != BREAK_IDEOGRAPHS) return parted;
    return !breaks_is_space(rules, before) && (parted || is_wide(before) || is_wide(after)) &&
           !is_forbidden(text, first, at);
}

int breaks_choose(const unicode *text, break_rules rules, int first, int fitting) {
    for (int at = fitting; at > first; at--)
        if (is_opportunity(text, rules, first, at)) return at;
    // A word is longer than the line.
    for (int at = fitting; rules == BREAK_IDEOGRAPHS && at > first; at--)
        if (!is_forbidden(text, first, at)) return at;
    for (int at = fitting; at > first; at--)
        if (!text->infos[at].attached) return at;
    while (fitting < text->count && text->infos[fitting].attached) fitting++;
    return fitting;
}

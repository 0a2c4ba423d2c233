#include "cli/web/subset.h"

#include <hb-ot.h>
#include <hb-subset.h>
#include <uchar.h>

enum { BLOCK_CODES = 128 };

static const struct {
    hb_codepoint_t first, last;
} always[] = {
    {0x20, 0x17f},    // the Latin of Europe's languages
    {0x218, 0x21b},   // and of Romanian
    {0x2000, 0x206f}, // punctuation
    {0x20a9, 0x20ac}, // the won, by which the text plugin knows a false backslash, and the euro
    {0xffe5, 0xffe6}, // other forms of the yen and the won, likewise
    {0x25cc, 0x25cc}, // what HarfBuzz puts a stray accent on
    {0xfffd, 0xfffd}, // what stands for bytes that are not UTF-8
};

// FreeType fits Korean, kana and Chinese to pixels by the heights and strokes of these.
static const char32_t models[] = U"个为主些人他以们你來個們军到同和囗因地大它对對就已席"
                                 U"想意愿我既时星是時景會有来民為照现現理生用田當看着置"
                                 U"者能自舰著裡要說说軍过还这进這進過道還那配里開雷露面顾齊";

// Symbols and accents are of no one script. A script is a tag, which a set can hold.
static hb_script_t script_of(hb_codepoint_t code) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_INVALID : script;
}

static bool is_always_kept(hb_codepoint_t code) {
    for (size_t i = 0; i < sizeof always / sizeof *always; i++)
        if (code >= always[i].first && code <= always[i].last) return true;
    return false;
}

static void choose_characters(hb_face_t *face, const hb_set_t *used, hb_set_t *kept) {
    hb_set_t *scripts = hb_set_create(), *blocks = hb_set_create(), *present = hb_set_create();
    for (hb_codepoint_t code = HB_SET_VALUE_INVALID; hb_set_next(used, &code);) {
        if (is_always_kept(code)) continue;
        hb_set_add(blocks, code / BLOCK_CODES);
        if (script_of(code) != HB_SCRIPT_INVALID) hb_set_add(scripts, script_of(code));
    }
    // Letters and their accents are joined into other letters before a font is asked.
    if (hb_set_has(scripts, HB_SCRIPT_INHERITED)) hb_set_add(scripts, HB_SCRIPT_LATIN);
    if (hb_set_has(scripts, HB_SCRIPT_HANGUL) || hb_set_has(scripts, HB_SCRIPT_HIRAGANA) ||
        hb_set_has(scripts, HB_SCRIPT_KATAKANA))
        for (const char32_t *code = models; *code; code++) hb_set_add(kept, *code);
    hb_face_collect_unicodes(face, present);
    for (hb_codepoint_t code = HB_SET_VALUE_INVALID; hb_set_next(present, &code);)
        if (is_always_kept(code) || hb_set_has(blocks, code / BLOCK_CODES) ||
            hb_set_has(scripts, script_of(code)))
            hb_set_add(kept, code);
    hb_set_destroy(present);
    hb_set_destroy(blocks);
    hb_set_destroy(scripts);
}

// Glyphs keep their numbers, so the tables that shape and kern can stay just as they are. HarfBuzz
// would drop "kern", which is all the kerning that NanumGothic has. Hints go, since the text plugin
// uses FreeType's own.
static void keep_shaping(hb_subset_input_t *input) {
    static const char tables[][5] = {"GDEF", "GPOS", "GSUB", "kern"};
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                         HB_SUBSET_FLAGS_NO_HINTING);
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        const hb_tag_t tag = hb_tag_from_string(tables[i], -1);
        hb_set_del(hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG), tag);
        hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_NO_SUBSET_TABLE_TAG), tag);
    }
    hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG),
               HB_TAG('M', 'A', 'T', 'H'));
    hb_set_t *features = hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);
    hb_set_clear(features);
    hb_set_invert(features);
}

// NanumGothic's licence reserves its name for the font as it came.
static void keep_only_copyright(hb_subset_input_t *input) {
    hb_set_t *names = hb_subset_input_set(input, HB_SUBSET_SETS_NAME_ID);
    hb_set_clear(names);
    hb_set_add(names, HB_OT_NAME_ID_COPYRIGHT);
}

bool subset_font(const byte_array *font, const hb_set_t *used, byte_array *cut) {
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input) return false;
    hb_blob_t *whole = hb_blob_create((const char *)font->at, (unsigned)font->count,
                                      HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(whole, 0);
    choose_characters(face, used, hb_subset_input_unicode_set(input));
    keep_shaping(input);
    keep_only_copyright(input);
    hb_face_t *made = hb_face_get_glyph_count(face) ? hb_subset_or_fail(face, input) : NULL;
    if (made) {
        hb_blob_t *blob = hb_face_reference_blob(made);
        bytes_append(cut, hb_blob_get_data(blob, NULL), hb_blob_get_length(blob));
        hb_blob_destroy(blob);
        hb_face_destroy(made);
    }
    hb_face_destroy(face);
    hb_blob_destroy(whole);
    hb_subset_input_destroy(input);
    return cut->count > 0;
}

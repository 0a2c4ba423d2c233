// Text in the world's scripts: widths, shaping, direction, line breaks and emoji.
#include "bundled/text_kit.h"

#define SPARE ".font = \"gr.spare.ttf\""
#define HINDI ".fallbacks = {\"hindi.ttf\"}"
#define EMOJI ".fallbacks = {\"emoji.ttf\"}"

typedef struct known {
    const char *expression;
    double value;
} known;

static void assert_known(const known *cases, size_t count) {
    const char **expressions = keep(g_new0(const char *, count + 1));
    for (size_t i = 0; i < count; i++) expressions[i] = cases[i].expression;
    const double *values = numbers_of_all(expressions);
    for (size_t i = 0; i < count; i++)
        cr_expect(values[i] == cases[i].value, "%s is %.17g, not %.17g", expressions[i], values[i],
                  cases[i].value);
}

/// Each case is a text, with "|" where it must break at the width of the second text.
static void assert_breaks(const char *const (*cases)[2], size_t count, const char *members) {
    const char **draws = keep(g_new0(const char *, 2 * count + 1));
    for (size_t i = 0; i < count; i++) {
        GString *whole = g_string_new(cases[i][0]), *broken = g_string_new(cases[i][0]);
        g_string_replace(whole, "|", "", 0);
        g_string_replace(broken, " |", "|", 0);
        g_string_replace(broken, "　|", "|", 0);
        g_string_replace(broken, "|", "\\n", 0);
        draws[2 * i] = format("T(\"%s\", %s, .wrap = W(\"%s\", %s) + 1)", whole->str, members,
                              cases[i][1], members);
        draws[2 * i + 1] = format("T(\"%s\", %s)", broken->str, members);
        g_string_free(whole, TRUE);
        g_string_free(broken, TRUE);
    }
    const picture *images = pictures_of_all(draws);
    for (size_t i = 0; i < count; i++)
        cr_expect(ink_of(images[2 * i]).amount > 0 &&
                      pixels_unlike(images[2 * i], images[2 * i + 1], 0) == 0,
                  "%s", cases[i][0]);
}

// The numbers are what 0.1.0 measured on Linux.
Test(text_script, latin_and_korean_keep_the_widths_and_breaks_that_recordings_depend_on) {
    const known cases[] = {
        {"W(\"The quick brown fox, AVATAR Wavy To.\", .size = 512)", 9292},
        {"W(\"jiffy office f\", .size = 512, " SPARE ")", 2886},
        {"W(\"Łódź, Việt Nam ★ ½\", .size = 13.3f)", 128.24629211425781},
        {"W(\"C:\\\\Games\\\\\", .size = 512)", 3136},
        {"W(\"용사는 「검」을 얻었다!\", .size = 512)", 4713},
        {"W(\"well-known/unbreakable—words stay whole\", .size = 512, .wrap = 7500)", 7276},
        {"W(\"우리 大韓民國의 「푸른」 하늘을 보라\", .size = 512, .wrap = 3600)", 3512},
    };
    assert_known(cases, G_N_ELEMENTS(cases));
}

// The numbers are those of Linux, and the suite also runs under wine.
Test(text_script, shaped_text_has_one_width_on_every_system) {
    const known cases[] = {
        {"W(\"क्षत्रिय किताब\", .size = 512, " HINDI ")", 2385},
        {"W(\"السلام عليكم (25)\", .size = 512)", 3907},
        {"W(\"שָׁלוֹם, Graft!\", .size = 512)", 2892},
        {"W(\"a👍🏽b\", .size = 512, " EMOJI ")", 1227},
    };
    assert_known(cases, G_N_ELEMENTS(cases));
}

Test(text_script, a_wrap_that_was_tried_before_does_not_change_the_next) {
    const char *lines = "LINES(\"one two three\", .wrap = W(\"%s\", 0) %s)";
    const known cases[] = {{format(lines, "one two", ""), 2},
                           {format(lines, "one two three", ""), 1},
                           {format(lines, "one two", "- 0.1f"), 3},
                           {format(lines, "one two three", "- 0.1f"), 2},
                           {"LINES(\"one two three\", 0)", 1}};
    assert_known(cases, G_N_ELEMENTS(cases));
}

Test(text_script, hindi_joins_its_consonants_and_puts_a_short_i_before_them) {
    const double *widths = numbers_of("W(\"क्ष\", " HINDI ")", "W(\"कष\", " HINDI ")");
    cr_assert(widths[0] < 0.7 * widths[1]);
    const picture *images =
        pictures_of("T(\"क\", {100}, 60, .align = GR_ALIGN_TOP_RIGHT, " HINDI ")",
                    "T(\"कि\", {100}, 60, .align = GR_ALIGN_TOP_RIGHT, " HINDI ")");
    // The consonant is still at the right, where its vowel would be if they were not shaped.
    const ink alone = ink_in(images[0], WHITE);
    for (int y = alone.top; y < alone.bottom; y++)
        for (int x = alone.left; x < alone.right; x++)
            cr_assert(picture_at(images[0], x, y) != WHITE || picture_at(images[1], x, y));
    cr_assert(ink_of(images[1]).left < alone.left - 8);
}

Test(text_script, arabic_letters_join_however_long_the_word) {
    const char *word = "";
    for (int i = 0; i < 300; i++) word = format("%sب", word);
    // The second shows the place at which a long text is cut for shaping.
    const picture *images =
        pictures_of("T(\"بببب\", {10}, 40)", format("T(\"%s\", {1250}, 30, .align = 2)", word));
    for (int i = 0; i < 2; i++) {
        const ink found = ink_of(images[i]);
        cr_assert(i ? found.left == 0 && found.right == 200 : found.right - found.left > 50);
        for (int x = found.left + 1; x < found.right - 1; x++) {
            uint32_t brightest = 0;
            for (int y = found.top; y < found.bottom; y++)
                brightest = MAX(brightest, picture_at(images[i], x, y));
            cr_assert(brightest > 0x800000, "a gap at %d in word %d", x, i);
        }
    }
}

Test(text_script, each_word_lies_where_its_direction_and_its_paragraphs_put_it) {
    // From the left, the colours must be red, green and blue.
    const char *const *texts =
        WORDS("[#00f]ד[/][#0f0]ה[/][#f00]ח[/]", "[#00f]من[/] [#0f0]HI[/] [#f00]له[/]",
              "[#f00]H[/] [#00f]דה[/] [#0f0]חל[/]", "[#00f]דה[/] [#f00]1[/][#0f0]4[/]",
              "[#00f]דה[/] [#0f0]H[/][#f00]![/]", "\\u200f[#00f]H[/] [#0f0]דה[/][#f00]![/]");
    const char *const *draws = NULL;
    for (const char *const *text = texts; *text; text++)
        draws = words_join(draws, WORDS(format("T(\"%s\", .size = 44, .markup = true)", *text)));
    const picture *images = pictures_of_all(draws);
    for (int i = 0; texts[i]; i++) {
        ink red = ink_in(images[i], RED), green = ink_in(images[i], GREEN),
            blue = ink_in(images[i], BLUE);
        cr_expect(red.amount && green.amount && blue.amount && red.right <= green.left &&
                      green.right <= blue.left,
                  "%s", texts[i]);
    }
}

Test(text_script, a_bracket_is_mirrored_from_right_to_left) {
    const picture *images =
        pictures_of("T(\"\\u200f(\", .size = 60, " SPARE ")", "T(\")\", .size = 60, " SPARE ")");
    assert_alike(images[0], images[1]);
}

Test(text_script, right_to_left_and_hindi_wrap_in_the_order_of_reading) {
    const char *const cases[][2] = {
        {"שלום עולם |יפה מאוד", "שלום עולם"}, {"مرحبا بالعالم |يا صديق", "مرحبا بالعالم"},
        {"say שלום |עולם", "say שלום"},       {"किताब |हिन्दी", "किताब हि"},
        {"किताब\\u200b|हिन्दी", "किताब हि"},   {"क्ष|त्रि|य", "."}};
    assert_breaks(cases, G_N_ELEMENTS(cases), HINDI);
}

Test(text_script, japanese_and_chinese_break_between_characters_but_for_kinsoku) {
    const char *const cases[][2] = {
        {"A あいう|えお", "A あいう"},   {"こんにち|は。", "こんにちは"},
        {"あい|う」。え", "あいう」"},   {"あいう|「えお」", "あいう「"},
        {"あい|ちょっと", "あいちょ"},   {"あい|ゲーム", "あいゲ"},
        {"あい|う……え", "あいう…"},      {"あいう|Graftえ", "あいうGra"},
        {"あいう|１２３", "あいう１２"}, {"あいう|100%え", "あいう100"},
        {"あいう　|えお", "あいう"},     {"中文世|界，大", "中文世界"},
        {"中文|“世”", "中文“"},          {"あいう |えお", "あいう "},
    };
    assert_breaks(cases, G_N_ELEMENTS(cases), ".size = 20");
}

Test(text_script, a_script_without_a_font_does_not_flood_the_log) {
    child *run = game_play(text_game((canvas){.enter = "W(\"अआइईउऊएऐओऔकखगघचछ\", 0);"}), "step\n");
    assert_logged_once(run, "U+0905", "fallbacks");
    assert_lines(run->err, 10, "no font has");
}

Test(text_script, a_backslash_is_a_mirrored_slash_and_a_won_sign_is_still_one) {
    const picture *images =
        pictures_of("T(\"\\\\\", .size = 80)", "T(\"/\", .size = 80)", "T(\"₩\", .size = 80)");
    const ink back = ink_of(images[0]), slash = ink_of(images[1]), won = ink_of(images[2]);
    cr_assert(ABS(back.amount - slash.amount) < 5 && back.top == slash.top);
    cr_assert(picture_at(images[0], back.left + 3, back.top + 2) &&
              picture_at(images[0], back.right - 4, back.bottom - 3));
    cr_assert(won.right - won.left > 2 * (back.right - back.left));
}

Test(text_script, a_colour_emoji_fills_the_box_that_it_measures) {
    const double *widths = numbers_of("W(\"😀\", .size = 12, .font = \"emoji.ttf\")",
                                      "W(\"😀\", .size = 90, .font = \"emoji.ttf\")");
    const picture *images =
        pictures_of("T(\"😀\", .size = 12, .font = \"emoji.ttf\")",
                    "T(\"😀\", .size = 90, .font = \"emoji.ttf\", .color = blue)");
    for (int i = 0; i < 2; i++) {
        const ink found = ink_of(images[i]);
        cr_assert(found.right <= widths[i] + 1 && found.right - found.left > 0.8 * widths[i]);
        cr_assert(found.bottom <= (i ? 90 : 12) * 1.25 + 1);
    }
    const uint32_t forehead = picture_at(images[1], 56, 20);
    cr_assert(forehead >> 16 > 200 && (forehead >> 8 & 255) > 160 && (forehead & 255) < 100);
}

Test(text_script, a_sequence_is_one_emoji_and_an_emoji_font_lends_no_digits) {
    const double *widths = numbers_of(
        "W(\"😀\", " EMOJI ")", "W(\"👨\\u200d👩\\u200d👧\", " EMOJI ")", "W(\"👍🏽\", " EMOJI ")",
        "W(\"🇰🇷\", " EMOJI ")", "W(\"1\\ufe0f\\u20e3\", " EMOJI ")", "W(\"♥\\ufe0f\", " EMOJI ")",
        "W(\"1 #2\", .font = \"emoji.ttf\")", "W(\"1 #2\", 0)");
    for (int i = 1; i < 6; i++) cr_expect(widths[i] == widths[0], "sequence %d", i);
    cr_assert(widths[6] == widths[7]);
}

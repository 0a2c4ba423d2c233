// The bundled text service, and the notice that is drawn with it.
#include "bundled/text_kit.h"

static picture text_picture(const char *style, const char *text) {
    const char *draw = format("gr_draw_text((gr_text){%s}, \"%s\");", style, text);
    return canvas_after(canvas_game(.draw = draw), "");
}

static ink text_ink(const char *style, const char *text) {
    return ink_of(text_picture(style, text));
}

Test(text, by_default_it_is_white_and_20_high_from_its_top_left) {
    picture image = text_picture(".pos = {30, 40}", "HELP");
    ink found = ink_of(image);
    cr_assert(found.left >= 30 && found.left <= 33 && found.top > 40 && found.bottom < 65);
    cr_assert(found.bottom - found.top >= 14 && found.bottom - found.top <= 16);
    cr_assert(picture_count(image, WHITE) > 20);
}

Test(text, hangul_and_accented_letters_have_glyphs_of_their_own) {
    // Missing glyphs would all be the same box, or nothing.
    const char *const pairs[][2] = {{"한", "글"}, {"똠", "뷁"}, {"é", "ñ"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        picture first = text_picture(".size = 60", pairs[i][0]);
        cr_assert(ink_of(first).amount > 100);
        cr_assert(pixels_unlike(first, text_picture(".size = 60", pairs[i][1]), 128) > 100);
    }
}

Test(text, a_letter_taller_than_its_font_leaves_the_line_where_it_was) {
    const char *style = ".pos = {10, 30}, .size = 40, .font = \"gr.spare.ttf\"";
    ink plain = text_ink(style, "HE"), tall = text_ink(style, "HỂ");
    cr_assert(tall.top < plain.top);
    cr_assert(tall.bottom == plain.bottom, "it ends at %d, not %d", tall.bottom, plain.bottom);
}

Test(text, a_bom_crlf_tabs_and_decomposed_hangul_look_as_clean_text_does) {
    picture clean = text_picture("0", "한\\nb    c");
    picture messy = text_picture("0", "\\ufeff\\u1112\\u1161\\u11ab\\r\\nb\\tc");
    cr_assert(ink_of(clean).bottom > 35);
    cr_assert(pixels_unlike(clean, messy, 0) == 0);
}

Test(text, each_alignment_puts_its_point_of_the_box_at_the_position) {
    ink first = text_ink(".pos = {100, 60}", "HHHH");
    int width = first.right + first.left - 200;
    const struct {
        const char *name;
        int column, row;
    } cases[] = {{"TOP_RIGHT", 2, 0}, {"CENTER", 1, 1}, {"BOTTOM_LEFT", 0, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ink found =
            text_ink(format(".pos = {100, 60}, .align = GR_ALIGN_%s", cases[i].name), "HHHH");
        cr_assert(ABS(first.left - found.left - width * cases[i].column / 2) <= 1);
        cr_assert(ABS(first.top - found.top - 25 * cases[i].row / 2) <= 1);
    }
}

Test(text, it_takes_a_colour_a_format_and_its_callers_pen) {
    picture image = canvas_of({
        gr_draw_layer(1);
        gr_draw_clip(gr_xy(100, 15), gr_xy(200, 30));
        gr_draw_textf((gr_text){.size = 40, .color = red}, "%s%d", "H", 1);
        gr_draw_unclip();
        gr_draw_layer(0);
        gr_draw_rect(gr_xy(100, 15), gr_xy(200, 30), blue);
    });
    cr_assert(picture_count(image, RED) > 50);
    cr_assert(ink_of(image).bottom == 30);
}

Test(text, under_a_zoomed_camera_it_is_as_crisp_as_large_text) {
    const char *game = canvas_game(.enter = CODE({ gr_set_camera((gr_camera){.zoom = 4}); }),
                                   .draw = CODE({
                                       gr_draw_text((gr_text){{-20, -10}, 10}, "Zoom 줌");
                                   }));
    picture large = text_picture(".pos = {20, 20}, .size = 40", "Zoom 줌");
    cr_assert(picture_count(large, WHITE) > 100);
    cr_assert(pixels_unlike(canvas_after(game, ""), large, 0) == 0);
}

Test(text, the_measured_box_holds_the_text_closely) {
    const char *const *styles = WORDS(".size = 9", ".size = 13.3f", ".size = 17", ".wrap = 90");
    for (; *styles; styles++) {
        const char *game = canvas_game(
                .draw = format(
                    "gr_text style = {%s}; const char *text = \"Illicit, wavy 한글 WM\\nHH\";"
                    "gr_vec2 box = gr_measure_text(style, text); gr_draw_text(style, text);"
                    "gr_log(\"[%%f, %%f]\", box.x, box.y);",
                    *styles));
        child *run = game_play(game, "screenshot shot.png\n");
        json_t *box = dump_parse(strchr(run->err, '['));
        ink found = ink_of(picture_read(path_in(game, "shot.png")));
        assert_near(box, "0", found.right, 3);
        assert_near(box, "1", found.bottom + 4, 3);
    }
}

Test(text, lines_wrap_between_words_and_inside_one_that_is_too_long) {
    cr_assert(pixels_unlike(text_picture(".wrap = 90", "one two   three"),
                            text_picture("0", "one two\\nthree"), 0) == 0);
    ink word = text_ink(".wrap = 50", "HHHHHHHH");
    cr_assert(word.right <= 50 && word.bottom > 60 && word.bottom < 75);
    cr_assert(text_ink(".wrap = 1", "HH").bottom > 35);
}

Test(text, a_game_has_its_own_font_by_name_or_as_font_ttf) {
    const char *serif = system_font("NanumMyeongjo");
    const char *named =
        canvas_game(.draw = CODE({ gr_draw_text((gr_text){.font = "내 글꼴.ttf"}, "Own 글"); }));
    const char *unnamed = canvas_game(.draw = CODE({ gr_draw_text((gr_text){0}, "Own 글"); }));
    picture plain = canvas_after(unnamed, "");
    file_copy(serif, named, "assets/내 글꼴.ttf");
    file_copy(serif, unnamed, "assets/font.ttf");
    picture own = canvas_after(named, "");
    cr_assert(pixels_unlike(own, plain, 64) > 50);
    cr_assert(pixels_unlike(own, canvas_after(unnamed, ""), 0) == 0);
}

Test(text, a_missing_or_broken_font_is_named_once_and_the_default_stands_in) {
    const char *const cases[][2] = {{"gone.ttf", "No such file"},
                                    {"empty.ttf", "not a TrueType"},
                                    {"short.ttf", "not a TrueType"}};
    picture plain = text_picture("0", "2");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *game =
            canvas_game(.draw = format(
                            "gr_draw_textf((gr_text){.font = \"%s\"}, \"%%d\", (int)gr_frame());",
                            cases[i][0]));
        file_write(game, "assets/empty.ttf", "");
        file_write_bytes(game, "assets/short.ttf", file_read(system_font("NanumGothic"), NULL),
                         100);
        child *run = game_play(game, "step\nscreenshot shot.png\nstep\nscreenshot shot.png\n");
        assert_status(run, 0);
        assert_logged_once(run, format("assets/%s", cases[i][0]), cases[i][1]);
        cr_assert(pixels_unlike(picture_read(path_in(game, "shot.png")), plain, 0) == 0);
    }
}

Test(text, a_system_without_fonts_is_named_once_and_stops_nothing) {
    const char *game = canvas_game(.draw = CODE({
                                       gr_draw_text((gr_text){0}, "a");
                                       gr_draw_text((gr_text){0}, "b");
                                   }));
    const char *engine = engine_copy();
    cr_assert(remove(path_in(engine, "lib/graft/assets/gr.font.ttf")) == 0);
    child *run = run_program(.argv = WORDS(path_in(engine, "bin/graft" EXE), "run", game,
                                           "--headless", "--script", "-"),
                             .input = "screenshot shot.png\n");
    assert_status(run, 0);
    assert_logged_once(run, "no font", "assets/font.ttf");
}

Test(text, mistakes_are_named_once_and_what_is_valid_is_drawn) {
    const char *game =
        canvas_game(.draw = CODE({
                        gr_draw_textf((gr_text){0}, "\xc7\xd1 %d \xe3", (int)gr_frame());
                        gr_draw_text((gr_text){0}, NULL);
                        gr_draw_text((gr_text){.size = NAN}, "a");
                        gr_draw_text((gr_text){.size = -1}, "a");
                        gr_draw_text((gr_text){.align = 9}, "a");
                        gr_draw_textf((gr_text){0}, "%*d", GR_TEXT_MAX + 1, 0);
                        gr_draw_textf((gr_text){.markup = true}, "[#fff]%*d", 2 * GR_TEXT_MAX, 0);
                        gr_draw_text((gr_text){.angle = INFINITY}, "a");
                        gr_draw_text((gr_text){.outline = -1}, "a");
                        gr_draw_text((gr_text){.span_count = 1}, "a");
                        gr_draw_text((gr_text){.visible = 1}, "a");
                        gr_draw_text((gr_text){.markup = true}, "a[/]");
                        gr_draw_text((gr_text){.fallbacks = {"gone.ttf"}}, "a");
                    }));
    child *run = game_play(game, "screenshot shot.png\nstep\nscreenshot shot.png\n");
    assert_status(run, 0);
    for (const char *const *cause =
             WORDS("UTF-8", "null", "wrap that is NaN", "negative size", "gr_align", "GR_TEXT_MAX",
                   "shadow that is NaN", "negative scale", "span_count", "typewriter",
                   "closes no tag", "gone.ttf");
         *cause; cause++)
        assert_logged_once(run, "canvas" SO, *cause);
    cr_assert(ink_of(picture_read(path_in(game, "shot.png"))).amount > 20);
}

Test(text, huge_and_very_long_text_is_drawn) {
    cr_assert(text_ink(".pos = {100, 60}, .size = 1e5f, .align = GR_ALIGN_CENTER", "I").amount >
              23000);
    cr_assert(text_ink("0", keep(g_strnfill(4000, 'H'))).right >= 197);
}

Test(text, text_that_leaves_the_cache_in_the_middle_of_a_picture_is_still_drawn) {
    picture image = canvas_of({
        gr_draw_text((gr_text){0}, "first");
        for (int i = 0; i < 9000; i++) gr_draw_textf((gr_text){{-99, -99}, 4}, "%d", i);
    });
    cr_assert(pixels_unlike(image, text_picture("0", "first"), 0) == 0);
}

Test(text, no_font_is_looked_for_until_there_is_text) {
    const char *game = canvas_game(.draw = CODE({
                                       if (gr_frame()) gr_draw_text((gr_text){0}, "a");
                                   }));
    file_write(game, "assets/font.ttf", "no font");
    assert_text(game_play(game, "screenshot shot.png\n")->err, "");
    assert_logged_once(game_play(game, "step\nscreenshot shot.png\n"), "assets/font.ttf");
}

Test(notice, a_refusal_is_shown_in_a_panel_until_it_is_fixed) {
    const char *game = canvas_game(.draw = "gr_draw_background(green);");
    const char *broken = file_write(game, "plugins/broken" SO, "");
    child *live = live_start(game);
    live_send(live, "screenshot refused.png");
    live_dump(live);
    remove(broken);
    live_send(live, "reload\nscreenshot mended.png");
    assert_status(child_wait(live), 0);

    picture refused = picture_read(path_in(game, "refused.png"));
    int panel = 200 * 120 - picture_count(refused, GREEN), letters = 0;
    for (int i = 0; i < panel; i++) letters += (picture_at(refused, i % 200, i / 200) & 255) > 160;
    cr_assert(letters > 100);
    assert_pixel(refused, 100, 119, GREEN);
    assert_box(picture_read(path_in(game, "mended.png")), GREEN, 0, 0, 200, 120);
}

Test(text, drawing_it_leaves_the_hash_alone) {
    const char *game = canvas_game(.draw = CODE({ gr_draw_text((gr_text){0}, "a"); }));
    child *run = game_play(game, "dump\nscreenshot shot.png\ndump\n");
    cr_assert(ink_of(picture_read(path_in(game, "shot.png"))).amount > 0);
    assert_text(dump_text(dump_at(run, 1), "hash"), dump_text(dump_at(run, 0), "hash"));
}

Test(text, black_that_has_faded_out_is_not_taken_for_the_default) {
    picture image = canvas_of({ gr_draw_text((gr_text){.color = gr_rgba(0, 0)}, "Gone"); });
    cr_assert(picture_count(image, BLACK) == 200 * 120);
}

// Outlines, shadows, scale, colours and the typewriter, and the atlas under them.
#include "bundled/text_kit.h"
#include "support/window.h"

#define SPARE ".font = \"gr.spare.ttf\""

Test(text_style, an_outline_has_its_width_all_round_and_covers_no_letter) {
    const picture *images = pictures_of(
        "T(\"HH\", {20, 20}, 60)", "T(\"HH\", {20, 20}, 60, .outline = 12, .outline_color = red)",
        "T(\"HH\", {20, 20}, 30, .scale = 2, .outline = 6, .outline_color = red)");
    const ink plain = ink_of(images[0]), outlined = ink_of(images[1]);
    cr_assert(outlined.left == plain.left - 12 && outlined.right == plain.right + 12);
    cr_assert(outlined.top == plain.top - 12 && outlined.bottom == plain.bottom + 12);
    cr_assert(picture_count(images[1], WHITE) == picture_count(images[0], WHITE));
    assert_pixel(images[1], plain.left - 10, plain.top + 10, RED);
    assert_pixel(images[1], plain.left - 10, plain.top - 10, BLACK); // Its corners are round.
    assert_alike(images[2], images[1]);
}

Test(text_style, an_outline_fades_with_its_text_and_does_not_show_through_it) {
    const picture *images =
        pictures_of("T(\"I\", {20}, 90)",
                    "T(\"I\", {20}, 90, blue, .fade = 0.5f, .outline = 5, .outline_color = red)");
    const ink stem = ink_in(images[0], WHITE);
    const uint32_t inside = picture_at(images[1], stem.left + 2, 60),
                   beside = picture_at(images[1], stem.left - 3, 60);
    cr_assert(inside >= 0x7e && inside <= 0x81, "%06x", inside);
    cr_assert(beside >= 0x7e0000 && beside <= 0x810000 && !(beside & 0xffff), "%06x", beside);
}

Test(text_style, a_shadow_is_the_text_and_its_outline_moved_and_beneath) {
    const picture *images =
        pictures_of("T(\"Ab\", {20, 20}, 50, .shadow = {3, 4}, .shadow_color = red)",
                    "T(\"Ab\", {23, 24}, 50, red) T(\"Ab\", {20, 20}, 50)",
                    "T(\"Ab\", {20, 20}, 50, .outline = 2, .shadow = {3, 4}, .shadow_color = red)");
    assert_alike(images[0], images[1]);
    cr_assert(ink_of(images[2]).bottom == ink_of(images[0]).bottom + 2);
}

Test(text_style, a_scale_keeps_the_line_breaks_and_is_as_crisp_as_a_size) {
    const picture *images = pictures_of("T(\"one two\", .wrap = 50, .scale = 2)",
                                        "T(\"one two\", .wrap = 50, .scale = 4, .shrink = 0.5f)",
                                        "T(\"one\\ntwo\", .size = 40)");
    assert_alike(images[0], images[2]);
    assert_alike(images[1], images[2]);
    const double *widths =
        numbers_of("W(\"one\", .scale = 2, .outline = 3)", "W(\"one\", .size = 40)");
    cr_assert(widths[0] == widths[1]);
}

Test(text_style, an_angle_turns_it_clockwise_about_its_position) {
    const picture *images = pictures_of("T(\"HELP\", {100, 10}, 36)",
                                        "T(\"HELP\", {100, 10}, 36, .angle = 1.5707963f)");
    const ink flat = ink_of(images[0]), turned = ink_of(images[1]);
    cr_assert(ABS(turned.bottom - 10 - (flat.right - 100)) <= 2);
    cr_assert(ABS(100 - turned.left - (flat.bottom - 10)) <= 2);
    cr_assert(ABS(turned.amount / flat.amount - 1) < 0.1);
}

Test(text_style, tags_nest_and_give_what_spans_of_bytes_do) {
    const picture *images = pictures_of(
        "T(\"한[#F00]글[#00ff00]H[/]E[/]L[#00ff]P\", .size = 40, .markup = true)",
        "gr_text_span spans[] = {{3, 5, red}, {6, 1, green}, {9, 2000000000, blue}, {-9, 5, red}};"
        "T(\"한글HELP\", .size = 40, .spans = spans, .span_count = 4)",
        "T(\"한글HELP\", .size = 40)");
    assert_alike(images[0], images[1]);
    const ink red = ink_in(images[0], RED), green = ink_in(images[0], GREEN);
    cr_assert(green.amount && red.left < green.left && green.right < red.right);
    cr_assert(ink_in(images[0], WHITE).left < red.left && ink_in(images[0], BLUE).amount);
    cr_assert(ink_of(images[0]).right == ink_of(images[2]).right);
}

Test(text_style, tags_are_text_unless_asked_for_and_always_in_a_formats_arguments) {
    const picture *images = pictures_of(
        "T(\"[#f00]a[/] [A] [#f0]\", 0)", "T(\"[[#f00]a[[/] [A] [#f0]\", .markup = true)",
        "gr_draw_textf((gr_text){.markup = true}, \"%s [A] [#f0]\", \"[#f00]a[/]\");",
        "gr_draw_textf((gr_text){.markup = true}, \"%s[#0f0]%d[/]%%\", \"\\1\\2H\", 14);",
        "T(\"H[#0f0]14[/]%\", .markup = true)");
    cr_assert(ink_of(images[0]).right > 150);
    assert_alike(images[1], images[0]);
    assert_alike(images[2], images[0]);
    assert_alike(images[3], images[4]);
}

Test(text_style, a_typewriter_shows_none_at_zero_and_each_letter_where_it_will_stay) {
    const char *line =
        "T(\"one three\", .wrap = 70, .outline = 1, .typewriter = true, .visible = %d)";
    const picture *images = pictures_of(format(line, 0), format(line, -3), format(line, 5),
                                        "T(\"one\\nt\", .outline = 1)", format(line, 9),
                                        format(line, 99), "T(\"one\\nthree\", .outline = 1)");
    cr_assert(ink_of(images[0]).amount == 0 && ink_of(images[1]).amount == 0);
    assert_alike(images[2], images[3]);
    assert_alike(images[4], images[6]);
    assert_alike(images[5], images[6]);
}

Test(text_style, a_typewriter_cuts_a_ligature_and_starts_hebrew_at_the_right) {
    const char *line = "T(\"%s\", .size = 60, " SPARE ", .typewriter = true, .visible = %d)";
    const picture *images =
        pictures_of(format(line, "ffi", 1), format(line, "ffi", 2), format(line, "ffi", 3),
                    format(line, "שלום", 1), format(line, "שלום", 4));
    cr_assert(ink_of(images[0]).amount > 0);
    for (int i = 0; i < 2; i++)
        cr_assert(ink_of(images[i]).right + 8 < ink_of(images[i + 1]).right);
    cr_assert(ink_of(images[3]).right == ink_of(images[4]).right);
    cr_assert(ink_of(images[3]).left > ink_of(images[4]).left + 50);
}

Test(text_style, characters_are_counted_as_a_reader_would) {
    const char *const *texts =
        WORDS("a b\\r\\nc", "\\ufeffe\\u0301q\\u0303\\tab", "\\u1112\\u1161\\u11ab글은 좋",
              "क्षत्रिय है", "👨\\u200d👩\\u200d👧🇰🇷🇯🇵👍🏽!", "[#f00]a[[[/]bcd");
    const char *const *counts = NULL;
    for (const char *const *text = texts; *text; text++)
        counts = words_join(
            counts, WORDS(format("gr_count_characters((gr_text){.markup = true}, \"%s\")", *text)));
    const double *values = numbers_of_all(counts);
    for (int i = 0; texts[i]; i++) cr_expect(values[i] == 5, "%s has %g", texts[i], values[i]);
}

Test(text_style, still_text_moves_as_one_piece_with_the_map_under_a_moving_camera) {
    const char *game = text_game((canvas){
        .update = "gr_set_camera((gr_camera){{100 + 0.23f * gr_frame(), 60}, 1.5f, true});",
        .draw = "gr_draw_still(true); gr_draw_rect(gr_xy(60, 40), gr_xy(4, 4), red);"
                "T(\"Still 글\", {70.3f, 50.4f}, 15, .outline = 1, .outline_color = blue)"});
    const picture first =
        canvas_after(game, "step\nscreenshot 0.png\nstep\nscreenshot 1.png\nstep\n"
                           "screenshot 2.png\nstep\nscreenshot 3.png\nstep");
    for (int i = 0; i < 4; i++) {
        const picture other = picture_read(path_in(game, format("%d.png", i)));
        const int moved = ink_in(other, RED).left - ink_in(first, RED).left;
        for (int y = 0; y < 120; y++)
            cr_assert(!memcmp(first.rgba + (ptrdiff_t)y * 800,
                              other.rgba + (ptrdiff_t)(y * 200 + moved) * 4, 700));
    }
}

// A label at rest, above 100 letters whose size changes a little in each frame until Space is
// tapped.
static const char *trembling_game(void) {
    return text_game((canvas){
        .update = "if (gr_key_tapped(GR_KEY_SPACE)) gr_set_camera((gr_camera){{100, 61}});",
        .draw =
            "float size = gr_get_camera().pos.y > 60 ? 23.5f : 23.5f + gr_frame() % 999 * 1e-5f;"
            "gr_draw_on_screen(true); T(\"At rest\", .size = 17) T(\"Illiterate\", {0, 60}, size)"
            "T(\"Illiterate Illiterate Illiterate Illiterate Illiterate Illiterate\", {300}, size)"});
}

Test(text_style, a_screenshot_does_not_depend_on_the_pictures_before_it) {
    const char *game = trembling_game(), *film = "";
    for (int i = 0; i < 12; i++) film = format("%sscreenshot shot.png\nstep\n", film);
    const picture after_film = canvas_after(game, film), alone = canvas_after(game, "step 12");
    assert_alike(after_film, alone);
}

Test(text_style, in_a_window_only_changing_text_is_softer_and_only_until_it_rests) {
    linux_only("X11");
    const char *game = trembling_game();
    const picture crisp = canvas_after(game, "");
    const ink wanted = ink_of(crisp);
    window w = window_start(screen_start(200, 120), game, "canvas", NULL);
    picture seen = window_pixels(&w, 200, 120);
    for (int tries = 0; !ink_of(seen).amount || !pixels_unlike(seen, crisp, 16); tries++) {
        cr_assert(tries < 200, "it is painted anew for each size");
        seen = window_pixels(&w, 200, 120);
    }
    const ink soft = ink_of(seen);
    cr_assert(ABS(soft.right - wanted.right) <= 1 && ABS(soft.bottom - wanted.bottom) <= 1);
    cr_assert(ABS(soft.amount / wanted.amount - 1) < 0.1);
    cr_assert(pixels_unlike((picture){200, 40, seen.rgba}, (picture){200, 40, crisp.rgba}, 3) == 0);
    xdotool(&w, "key", "space");
    for (int tries = 0; pixels_unlike(window_pixels(&w, 200, 120), crisp, 3); tries++)
        cr_assert(tries < 200, "it stays soft");
}

static long peak_megabytes(const child *run) {
    const char *status = file_read(format("/proc/%d/status", run->pid), NULL);
    return strtol(strstr(status, "VmHWM:") + 6, NULL, 10) / 1024;
}

Test(text_style, a_flood_of_huge_glyphs_takes_bounded_memory_and_spoils_no_other_text) {
    linux_only("/proc");
    // Painted in full, each picture's would take 2 GB.
    const char *game = text_game(
        (canvas){.draw = "T(\"first\", 0) for (int i = 0; gr_frame() < 4 && i < 300; i++) {"
                         "int c = 0xac00 + 300 * gr_frame() + i;"
                         "char text[] = {0xe0 | c >> 12, 0x80 | (c >> 6 & 63), 0x80 | (c & 63), 0};"
                         "T(text, {300}, 1500) } T(\"last\", {0, 50})"});
    child *run = live_start(game, "--release");
    for (int i = 0; i < 5; i++) live_send(run, "screenshot %d.png\nstep", i);
    live_dump(run);
    cr_assert(SANITIZED || peak_megabytes(run) < 500, "%ld MB", peak_megabytes(run));
    assert_status(child_wait(run), 0);
    const picture calm = picture_read(path_in(game, "4.png"));
    for (int i = 0; i < 4; i++) {
        const picture flooded = picture_read(path_in(game, format("%d.png", i)));
        cr_assert(
            pixels_unlike((picture){200, 40, flooded.rgba}, (picture){200, 40, calm.rgba}, 0) == 0);
        cr_assert(ABS(ink_of(flooded).amount / ink_of(calm).amount - 1) < 0.1);
    }
}

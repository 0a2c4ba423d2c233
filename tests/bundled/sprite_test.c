// The bundled service gr.sprite.
#include "kit.h"

Test(sprite, regions_grids_flips_rotations_tints_and_scales_give_exact_pixels) {
    const char *game = kit_game(
            .draw = CODE({
                gr_draw_sprite((gr_sprite){"그림 1.png", {2, 1}});
                gr_draw_sprite(
                    (gr_sprite){"그림 1.png", {11, 1}, .region = {0, 0, 2, 2}, .flip_x = true});
                gr_draw_sprite(
                    (gr_sprite){"그림 1.png", {21, 1}, .region = {0, 0, 2, 2}, .flip_y = true});
                gr_draw_sprite(
                    (gr_sprite){"그림 1.png", {31, 1}, .region = {0, 0, 2, 2}, .angle = GR_PI / 2});
                gr_draw_sprite(
                    (gr_sprite){"그림 1.png", {42, 2}, .frame_width = 2, .frame = 1, .scale = 2});
                gr_draw_sprite((gr_sprite){"그림 1.png", {51, 1}, .frame_width = 2, .tint = red});
                gr_draw_sprite(
                    (gr_sprite){"그림 1.png", {60, 0}, .frame_width = 2, .pivot = {-1, -1}});
                gr_draw_sprite(
                    (gr_sprite){"그림 1.png", {100, 50}, .size = {40, 20}, .smooth = true});
                gr_draw_layer(-1);
                gr_draw_rect(gr_xy(42, 2), gr_xy(4, 4), blue);
                SAME(gr_sprite_size("그림 1.png").x, 4);
            }));
    picture_write(game, "assets/그림 1.png", "RGY./BW.Y");
    picture image = canvas_after(game, "");
    assert_rows(image, 0, 0, "RGY./BW.Y");
    assert_rows(image, 10, 0, "GR/WB");
    assert_rows(image, 20, 0, "BW/RG");
    assert_rows(image, 30, 0, "BR/WG");
    assert_rows(image, 40, 0, "YYBB/YYBB/BBYY/BBYY");
    assert_rows(image, 50, 0, "R./.R");
    assert_rows(image, 60, 0, "RG/BW");
    assert_rows(image, 90, 50, "?");
}

Test(sprite, a_jpeg_is_read) {
    const char *game = kit_game(.draw = "gr_draw_sprite((gr_sprite){\"red.jpg\", {8, 8}});");
    file_copy(SOURCE_DIR "/tests/assets/red.jpg", game, "assets/red.jpg");
    uint32_t color = picture_at(canvas_after(game, ""), 8, 8);
    cr_assert(color >> 16 > 250 && (color & 0xfcfc) == 0, "%06x", color);
}

Test(sprite, a_missing_or_broken_image_is_named_and_a_changed_one_shows) {
    const char *game =
        kit_game(.draw = "gr_draw_sprite((gr_sprite){\"a.png\", {16, 16}, {32, 32}});");
    child *live = live_start(game);
    assert_pixel(live_picture(live, game), 2, 2, 0xff00ff);
    assert_logged_once(live, "assets/a.png", "No such file");
    picture_write(game, "assets/a.png", "G");
    live_reload(live);
    assert_pixel(live_picture(live, game), 2, 2, GREEN);

    size_t size;
    char *bytes = file_read(path_in(game, "assets/a.png"), &size);
    file_write_bytes(game, "assets/a.png", bytes, 40);
    live_reload(live);
    assert_pixel(live_picture(live, game), 2, 2, 0xff00ff);
    assert_logged_once(live, "assets/a.png", "damaged");
    bytes[17] = 1;
    file_write_bytes(game, "assets/a.png", bytes, size);
    live_reload(live);
    live_picture(live, game);
    assert_logged_once(live, "assets/a.png", "65537 by 1", "8192");
    assert_status(child_wait(live), 0);
}

Test(sprite, a_running_game_sees_an_image_in_a_folder_that_was_not_there) {
    const char *game = kit_game(.update = "gr_warn(\"%g wide\", gr_sprite_size(\"art/a.png\").x);");
    child *run = watching_start(game);
    child_await_log(run, "32 wide", 1);
    picture_write(game, "assets/art/a.png", "GGG");
    child_await_log(run, "3 wide", 1);
}

Test(sprite, a_name_in_the_wrong_letter_case_is_found_with_a_warning) {
    const char *game = kit_game(.enter = "SAME(gr_sprite_size(\"art/HERO.png\").x, 3);");
    picture_write(game, "assets/Art/hero.png", "GGG");
    child *run = play_well(game, "");
    assert_logged_once(run, "assets/Art/hero.png", "art/HERO.png");
    assert_lines(run->err, 1, "");
}

#define FRAME(x, ms) \
    "{\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": " #ms "}"
#define TAG(name, rest) \
    "{\"name\": \"" name "\", \"from\": 0, \"to\": 2, \"direction\": \"" name "\"" rest "}"
#define META(tags) "\"meta\": {\"image\": \"hero.png\", \"frameTags\": [" tags "]}"

// The frame shown in each of twelve steps of 0.1 s, with ! where the end was announced.
static const char *play(const char *sheet, const char *clip) {
    const char *game = kit_game(
            .top = "static gr_animation a; static char seen[64], *end = seen;",
            .update = format(
                "gr_animate(&a, (gr_clip){%s}, 0.1f); *end++ = '0' + a.frame; if (gr_frame() == 12) gr_log(\"%%s\", seen);",
                clip),
            .event = "*end++ = gr_event_is(event, \"gr.animation_end\") ? '!' : '?';");
    file_write(game, "assets/art/hero.json", sheet);
    return said(play_well(game, "step 12\n"));
}

#define CLIP(tag) ".image = \"art/hero.json\", .tag = \"" tag "\""

Test(animation, every_direction_plays_with_each_frame_s_duration) {
    const char *sheet =
        "{\"frames\": [" FRAME(0, 100) "," FRAME(1, 200) "," FRAME(2, 100) "], " META(
            TAG("forward", "") "," TAG("reverse", "") "," TAG("pingpong", "") "," TAG(
                "pingpong_reverse", "")) "}";
    assert_text(play(sheet, CLIP("forward")), "0112!0112!0112");
    assert_text(play(sheet, CLIP("reverse")), "2110!2110!2110");
    assert_text(play(sheet, CLIP("pingpong")), "011211!011211");
    assert_text(play(sheet, CLIP("pingpong_reverse")), "211011!211011");
    assert_text(play(sheet, CLIP("forward") ", .once = true"), "0112!22222222");
    assert_text(play(sheet, CLIP("pingpong") ", .once = true"), "0112110!00000");
    assert_line(play(sheet, CLIP("revers")), "assets/art/hero.json", "did you mean \"reverse\"");
}

Test(animation, a_hash_keeps_its_order_and_a_tag_its_repeats) {
    const char *sheet = "\xef\xbb\xbf{\"frames\": {\"z\": " FRAME(0, 200) ",\r\n\"y\": " FRAME(
        1, 100) ", \"x\": " FRAME(2, 100) "}, " META(TAG("forward", ", \"repeat\": \"2\"")) "}";
    assert_text(play(sheet, CLIP("forward")), "0012!0012!2222");
}

Test(animation, a_grid_plays_at_its_rate) {
    assert_text(play("", ".first = 4, .count = 3, .fps = 5"), "445566!445566");
}

Test(animation, a_broken_sheet_is_named_with_its_place) {
    assert_line(play("{\n\"frames\": [,]}", CLIP("a")), "assets/art/hero.json", "line 2");
    assert_line(play("{\"frames\": [" FRAME(0, 100) "], " META(TAG("forward", "")) "}", CLIP("a")),
                "tag \"forward\"", "there are 1");
    assert_line(play("{\"frames\": [" FRAME(0, 0) "]}", CLIP("a")), "frame 0", "duration");
    assert_line(
        play("{\"frames\": [{\"frame\": {\"x\": 4294967296, \"y\": 0, \"w\": 1, \"h\": 1}}]}",
             CLIP("a")),
        "frame 0", "is not from 0 to");
}

Test(animation, a_trimmed_frame_keeps_its_place_also_when_it_is_flipped) {
    const char *game = kit_game(.draw = CODE({
                                    gr_draw_sprite((gr_sprite){"art/hero.json", {2, 1}});
                                    gr_draw_sprite((gr_sprite){
                                        "art/hero.json", {12, 1}, .flip_x = true, .flip_y = true});
                                }));
    picture_write(game, "assets/art/hero.png", "WRG");
    file_write(
        game, "assets/art/hero.json",
        "{\"frames\": [{\"frame\": {\"x\": 1, \"y\": 0, \"w\": 2, \"h\": 1}, \"trimmed\": true,"
        "\"spriteSourceSize\": {\"x\": 2, \"y\": 1, \"w\": 2, \"h\": 1}, \"sourceSize\": {\"w\": 4, \"h\": 2}}], " META(
            "") "}");
    picture image = canvas_after(game, "");
    assert_rows(image, 0, 0, "..../..RG");
    assert_rows(image, 10, 0, "GR../....");
}

Test(sprite, sprites_and_text_shrink_and_fade_all_the_way_to_nothing) {
    const char *game = kit_game(
            .draw = CODE({
                float part = (float)gr_frame() / 2;
                gr_draw_sprite((gr_sprite){"a.png", {10, 10}, .scale = 8, .shrink = part});
                gr_draw_sprite((gr_sprite){"a.png", {30, 10}, {8, 8}, .tint = green, .fade = part});
                gr_text words = {
                    .pos = {0, 40}, .size = 40, .color = blue, .wrap = 60, .shrink = part};
                gr_draw_text(words, "HH HH");
                SAME(gr_measure_text(words, "HH HH").y, 100 * (1 - part));
                gr_draw_text((gr_text){.pos = {100, 40}, .size = 60, .color = red, .fade = part},
                             "H");
            }));
    picture_write(game, "assets/a.png", "W");
    picture half = canvas_after(game, "step");
    assert_box(half, WHITE, 8, 8, 4, 4);
    assert_box(half, 0x008000, 26, 6, 8, 8);
    cr_assert(picture_count(half, 0x800000) > 100 && !picture_count(half, RED));
    cr_assert(picture_count(half, BLUE) > 0);
    cr_assert(picture_count(canvas_after(game, "step 2"), BLACK) == 200 * 120);
}

Test(sprite, a_file_outside_assets_plays_with_a_warning_that_it_will_not_ship) {
    const char *game = kit_game(.enter = CODE({
                                    SAME(gr_sprite_size("../art/a.png").x, 3);
                                    gr_play_sound((gr_sound){"../art/a.ogg"});
                                }));
    picture_write(game, "art/a.png", "GGG");
    picture_write(game, "assets/b.png", "G");
    file_copy(SOURCE_DIR "/tests/assets/tone.ogg", game, "art/a.ogg");
    child *run = play_well(game, "");
    assert_lines(run->err, 2, "../art/a.", "nor packaged");
    assert_lines(run->err, 2, "");
}

Test(sprite, it_turns_with_the_object_that_draws_it_unless_it_is_upright) {
    const char *game =
        kit_game(.top = "GR_NO_FIELDS(Top);\n"
                        "static void top_draw(const gr_object *self, const Top *top) {\n"
                        "    gr_draw_sprite((gr_sprite){\"a.png\", self->pos});\n"
                        "    gr_draw_sprite((gr_sprite){\"a.png\", {11, 1}, .angle = GR_PI / 2});\n"
                        "    gr_draw_sprite((gr_sprite){\"a.png\", {21, 1}, .upright = true});\n}\n"
                        "GR_TYPE(Top, .draw = top_draw);",
                 .plugin = "gr_register(Top);",
                 .draw = "gr_draw_sprite((gr_sprite){\"a.png\", {31, 1}});");
    picture_write(game, "assets/a.png", "RG/BW");
    picture image = canvas_after(game, "create Top 1 1 angle 1.5707964");
    assert_rows(image, 0, 0, "BR/WG");
    assert_rows(image, 10, 0, "WB/GR");
    assert_rows(image, 20, 0, "RG/BW");
    assert_rows(image, 30, 0, "RG/BW");
}

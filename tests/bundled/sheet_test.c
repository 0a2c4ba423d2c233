// Sheets as Aseprite and TexturePacker export them, with each of their options.
#include "kit.h"

// Names are separated by "|", and a tag is "name from to".
typedef struct exported {
    const char *names, *tags, *meta;
    const char *plays; ///< for each tag, the numbers of its frames in the sheet; "-" for none
    const char *warning;
} exported;

static const char *sheet_of(exported e) {
    const char *frames = "", *tags = "";
    char **names = g_strsplit(e.names, "|", 0), **listed = g_strsplit(e.tags, "|", 0);
    for (int i = 0; names[i]; i++)
        frames = format("%s%s\"%s\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1},"
                        "\"duration\": 100}\n",
                        frames, i ? "," : "", names[i], i);
    for (int i = 0; listed[i]; i++) {
        char **parts = g_strsplit(listed[i], " ", 3);
        tags = format("%s%s{\"name\": \"%s\", \"from\": %s, \"to\": %s}", tags, i ? "," : "",
                      parts[0], parts[1], parts[2]);
        g_strfreev(parts);
    }
    g_strfreev(names);
    g_strfreev(listed);
    return format("{\"frames\": {%s}, \"meta\": {%s\"frameTags\": [%s]}}", frames,
                  e.meta ? e.meta : "", tags);
}

// Its command `lap SHEET TAG` logs the frames of one lap.
static const char *player(void) {
    return kit_game(.top = CODE(static const char *lap(int count, const char *const *words) {
                        gr_clip clip = {words[count - 2], words[count - 1], .fps = 10};
                        gr_animation a = {.frame = -1};
                        char seen[64] = "-", *end = seen;
                        while (!gr_animate(&a, clip, 0.1f) && a.frame >= 0)
                            *end++ = (char)('0' + a.frame);
                        gr_log("plays %s", seen);
                        return NULL;
                    }),
                    .plugin = "gr_register_command(\"lap\", lap);");
}

static void assert_plays(const char *game, exported e) {
    file_write(game, "assets/s.json", sheet_of(e));
    const char *script = "", *played = "", *warned = "";
    char **tags = g_strsplit(e.tags, "|", 0);
    for (char **tag = tags; *tag; tag++)
        script = format("%slap s.json %.*s\n", script, (int)strcspn(*tag, " "), *tag);
    g_strfreev(tags);
    for (const char *const *line = lines_of(play_well(game, script)->err); *line; line++) {
        const char *frames = strstr(*line, ": plays ");
        if (frames)
            played = format("%s%s%s", played, *played ? "|" : "", frames + strlen(": plays "));
        else
            warned = format("%s%s", warned, *line);
    }
    cr_expect(!strcmp(played, e.plays), "%s: plays %s, not %s", e.names, played, e.plays);
    cr_expect(e.warning ? strstr(warned, e.warning) != NULL : !*warned, "%s: logs \"%s\"", e.names,
              warned);
}

#define assert_all_play(...)              \
    const char *game = player();          \
    const exported all[] = {__VA_ARGS__}; \
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) assert_plays(game, all[i])

Test(sheet, tags_count_the_timeline_when_empty_frames_are_ignored) {
    assert_all_play(
        {"f 0.ase|f 1.ase|f 3.ase|f 4.ase|f 5.ase", "idle 0 1|run 3 4", .plays = "01|23"},
        {"f 1.ase|f 2.ase|f 3.ase", "idle 0 1|run 2 3", .plays = "0|12"},
        {"f 0.ase|f 2.ase|f 3.ase", "all 0 4|gone 1 1", .plays = "012|-", "none of its frames"},
        {"0|1|3|4", "idle 0 1|run 3 4", .plays = "01|23"},
        {"f_001|f_002|f_004|f_005", "idle 0 1|run 3 4", .plays = "01|23"},
        {"idle_0|idle_1|run_1|run_2", "idle 0 1|run 3 5", .plays = "01|23"},
        {"f 0.ase|f 1.ase|f 3.ase|f 4.ase", "idle 0 1|run 2 3", "\"version\": \"1.2.25-x64\",",
         .plays = "01|23"},
        {"f 0.ase|f 1.ase|f 3.ase|f 4.ase", "idle 0 1|run 2 3", "\"version\": \"1.3-beta7\",",
         .plays = "01|23"},
        {"f 0.ase|f 1.ase|f 3.ase|f 4.ase", "idle 0 1|run 2 3", "\"version\": \"1.2.40\",",
         .plays = "01|2"});
}

Test(sheet, tags_that_are_split_or_exported_alone_play_their_own_frames) {
    assert_all_play(
        {"f #run 0.ase|f #run 1.ase", "idle 0 1|run 3 4", .plays = "-|01", "\"idle\": none"},
        {"f #all 0.ase|f #all 1.ase|f #all 2.ase", "all 2 4|end 3 4", .plays = "012|12"},
        {"f #idle 0.ase|f #idle 1.ase|f #hit2.ase|f #run 0.ase|f #run 1.ase",
         "idle 1 2|hit2 4 4|run 6 7", .plays = "01|2|34"},
        {"f #all 0.ase|f #all 1.ase|f #all 2.ase|f #end 0.ase|f #end 1.ase", "all 0 2|end 1 2",
         .plays = "012|34"},
        {"f #run 1.ase|f #run 2.ase", "run 5 7", .plays = "01"},
        {"f #run 0.ase|f #run 1.ase", "f-idle 0 1|f-run 3 4", .plays = "-|01",
         "none of its frames"},
        {"idle0|idle1|run0|run1", "idle 1 2|run 5 6", .plays = "01|23"});
}

Test(sheet, layers_and_files_that_share_a_sheet_keep_their_own_timelines) {
    assert_all_play(
        {"f (body) 0.ase|f (body) 1.ase|f (hat) 0.ase|f (hat) 1.ase", "idle 0 1", .plays = "01"},
        {"f (hat) 1.ase|f (body) 0.ase|f (body) 1.ase", "idle 0 1", .plays = "10"},
        {"a 0.ase|a 1.ase|b 0.ase|b 1.ase|b 2.ase", "idle 0 1|fly 0 1|fall 2 2",
         .plays = "01|23|4"},
        {"a 0.ase|b 0.ase|b 1.ase|c 0.ase", "b-fly 0 1", .plays = "12"},
        {"a 0.ase|a 1.ase|b 0.ase|b 1.ase", "fly 0 1", .plays = "01", "--tagname-format"},
        {"a #idle 0.ase|a #idle 1.ase|b #fly 0.ase|b #fly 1.ase", "idle 0 1|fly 4 5",
         .plays = "01|23"});
}

Test(sheet, a_whole_timeline_plays_in_order_however_its_frames_are_named) {
    const char *tags = "idle 0 1|run 2 4";
    assert_all_play(
        {"f|f|f|f|f", tags, .plays = "01|234"}, {"||||", tags, .plays = "01|234"},
        {"idle|idle|run|run|run", tags, .plays = "01|234"},
        {"f 1.ase|f 2.ase|f 3.ase|f 4.ase|f 5.ase", tags, .plays = "01|234"},
        {"idle 0|idle 1|run 2|run 3|run 4", tags, .plays = "01|234"},
        {"idle_01|idle_02|run_01|run_02|run_03", tags, .plays = "01|234"},
        {"0-idle|1-idle|2-run|3-run|4-run", tags, .plays = "01|234"},
        {"run 0.ase|run 1.ase|run 2.ase|run 3.ase|run 4.ase", tags, .plays = "01|234"},
        {"f_100|f_100|f_250|f_100|f_100", tags, .plays = "01|234"},
        {"a1|a2|b1|b2|b3", tags, .plays = "01|234"},
        {"여우 0.ase|여우 1.ase|여우 2.ase|여우 3.ase|여우 4.ase", tags, .plays = "01|234"},
        {"f 0.png|f 2.png|f 4.png|f 6.png|f 8.png", tags, "\"app\": \"other\",",
         .plays = "01|234"});
}

Test(sheet, a_range_of_frames_is_named_as_the_cause_of_tags_that_do_not_fit) {
    assert_all_play({"f 0.ase|f 1.ase", "idle 0 2", .plays = "01", "range of frames"});
}

Test(sheet, a_packer_s_animations_and_numbered_frames_play_in_order) {
    const char *game = player();
    const char *sheet =
        sheet_of((exported){.names = "walk_10.png|walk_2.png|walker_1.png|walk_1.png", ""});
    file_write(game, "assets/s.json",
               format("{\"animations\": {\"hop\": [\"walker_1.png\", \"b\", \"walker_1.png\"]}, %s",
                      sheet_of((exported){
                          .names = "walker_1.png", "", "\"related_multi_packs\": [\"t.json\"],"}) +
                          1));
    file_write(game, "assets/t.json", sheet_of((exported){.names = "a|b", ""}));
    file_write(game, "assets/u.json", sheet);
    assert_text(said(play_well(game, "lap u.json walk\nlap s.json hop\n")), "plays 310 plays 020");
    assert_logged(play_well(game, "lap s.json hp\n"), "assets/s.json", "did you mean \"hop\"");
}

static picture drawn(const char *sheet, const char *pixels, const char *draw) {
    const char *game = kit_game(.draw = draw);
    file_write(game, "assets/art/s.json", sheet);
    picture_write(game, "assets/art/s.png", pixels);
    picture_write(game, "assets/art/t.png", "Y");
    return canvas_after(game, "");
}

#define BOX(x, y, w, h) "{\"x\": " #x ", \"y\": " #y ", \"w\": " #w ", \"h\": " #h "}"
#define DOT(x) "{\"frame\": " BOX(x, 0, 1, 1) "}"
#define SPRITE(...) "gr_draw_sprite((gr_sprite){\"art/s.json\", " #__VA_ARGS__ "});"

Test(sheet, user_data_repeated_keys_and_the_image_s_path_do_not_keep_it_from_drawing) {
    for (
        const char *const *meta = WORDS(
            "\"image\": \"s.png\", \"layers\": [{\"data\": \"a\n\\\"{b\t\\\\\", \"frames\": {\"a\": {}}}]",
            "\"version\": \"1\", \"image\": \"s.png\", \"version\": \"1\"",
            "\"image\": \"work/art/s.png\"", "\"image\": \"renamed.png\"",
            "\"image\": \"C:\\\\art\\\\s.png\"", "");
        *meta; meta++) {
        const char *sheet =
            format("{\"meta\": {%s}, \"frames\": {\"a\": " DOT(0) ", \"a\": " DOT(1) "}}", *meta);
        assert_rows(
            drawn(sheet, "RG", SPRITE({1, 1}, .scale = 2) SPRITE({3, 1}, .frame = 1, .scale = 2)),
            0, 0, "RRGG");
    }
}

Test(sheet, a_rotated_frame_is_upright_also_when_trimmed_flipped_and_stretched) {
    const char *sheet = "{\"frames\": [{\"frame\": " BOX(
        1, 0, 3, 2) ", \"rotated\": true,"
                    "\"spriteSourceSize\": " BOX(1, 0, 3,
                                                 2) ", \"sourceSize\": {\"w\": 4, \"h\": 2}}]}";
    picture image =
        drawn(sheet, "YWR/YYG/YWB",
              SPRITE({2, 1}) SPRITE({12, 1}, .flip_x = true) SPRITE({22, 1}, .flip_y = true)
                  SPRITE({34, 1}, {8, 2}) SPRITE({41, 2}, .angle = GR_PI / 2));
    assert_rows(image, 0, 0, ".RGB/.WYW");
    assert_rows(image, 10, 0, "BGR./WYW.");
    assert_rows(image, 20, 0, ".WYW/.RGB");
    assert_rows(image, 30, 0, "..RRGGBB/..WWYYWW");
    assert_rows(image, 40, 0, "../WR/YG/WB");
}

Test(sheet, inner_padding_and_a_split_grid_do_not_shift_a_frame) {
    const char *sheet =
        "{\"frames\": ["
        "{\"frame\": " BOX(0, 0, 3, 3) ", \"spriteSourceSize\": " BOX(
            1, 0, 1, 1) ", \"sourceSize\": {\"w\": 2, \"h\": 2}},"
                        "{\"frame\": " BOX(3, 0, 2, 2) ", \"spriteSourceSize\": " BOX(
                            6, 2, 2, 2) ", \"sourceSize\": {\"w\": 2, \"h\": 2}}]}";
    picture image =
        drawn(sheet, "...GG/.R.GG/.....", SPRITE({11, 11}) SPRITE({21, 11}, .frame = 1));
    assert_box(image, RED, 11, 10, 1, 1);
    assert_box(image, GREEN, 20, 10, 2, 2);
}

Test(sheet, a_polygon_shows_none_of_its_neighbour) {
    const char *sheet = "{\"frames\": [{\"frame\": " BOX(
        0, 0, 2,
        2) ", \"triangles\": [[0, 1, 2]],"
           "\"vertices\": [[0, 0], [2, 0], [0, 2]], \"verticesUV\": [[0, 0], [2, 0], [0, 2]]}]}";
    picture image = drawn(sheet, "GG/GR", SPRITE({10, 10}, .scale = 10));
    assert_pixel(image, 2, 2, GREEN);
    assert_pixel(image, 16, 1, GREEN);
    cr_assert(!picture_count(image, RED));
}

Test(sheet, frames_are_found_by_name_on_every_page_and_have_their_pivots) {
    const char *sheet =
        "{\"textures\": ["
        "{\"image\": \"s.png\", \"frames\": [{\"filename\": \"ui/a.png\", \"frame\": " BOX(
            0, 0, 2,
            2) ", \"anchor\": {\"x\": 0, \"y\": 1}}]},"
               "{\"image\": \"t.png\", \"frames\": [{\"filename\": \"b.png\", \"frame\": " BOX(
                   0, 0, 1, 1) "}]}]}";
    picture image =
        drawn(sheet, "RR/RR",
              SPRITE({10, 10}, .frame = gr_sprite_frame("art/s.json", "ui/a"), .sheet_pivot = true)
                  SPRITE({21, 11}, .frame = gr_sprite_frame("art/s.json", "b.png"), .scale = 2));
    assert_box(image, RED, 10, 8, 2, 2);
    assert_box(image, 0xffff00, 20, 10, 2, 2);
}

Test(sheet, each_layer_is_drawn_as_it_is_at_the_frame_and_not_while_it_is_empty) {
    const char *sheet = sheet_of(
        (exported){.names = "f (body) 0.ase|f (body) 1.ase|f (hat brim) 0.ase|f (hat) 1.ase", ""});
    picture image = drawn(
        sheet, "RGBW",
        CODE(for (int i = 0; i < 4; i++) gr_draw_sprite((gr_sprite){
            "art/s.json", {i + 0.5f, 0.5f}, .frame = i % 2, .layer = i < 2 ? "body" : "hat"});));
    assert_rows(image, 0, 0, "RG.W");
}

Test(sheet, a_slice_follows_its_keys_and_a_wrong_name_is_told) {
    const char *game = kit_game(.enter = CODE({
                                    SAME(gr_sprite_slice("s.json", 0, "hit").size.x, 0);
                                    gr_slice hit = gr_sprite_slice("s.json", 1, "hit");
                                    SAME(hit.centre.x, 4.5), SAME(hit.centre.y, 5.5),
                                        SAME(hit.size.y, 6), SAME(hit.pivot.x, 2.5);
                                    SAME(gr_sprite_slice("s.json", 2, "hit").size.x, 0);
                                    gr_sprite_slice("s.json", 0, "hot");
                                    SAME(gr_sprite_frame("s.json", "f 7"), -1);
                                }));
    file_write(
        game, "assets/s.json",
        sheet_of((exported){
            .names = "f 0.ase|f 2.ase|f 3.ase",
            "",
            "\"slices\": [{\"name\": \"hit\", \"keys\": [{\"frame\": 2, \"bounds\": " BOX(
                2, 3, 6,
                6) ", \"pivot\": {\"x\": 1, \"y\": 0}}, {\"frame\": 3, \"bounds\": " BOX(0, 0, 0,
                                                                                         0) "}]}],"}));
    child *run = play_well(game, "");
    assert_logged(run, "no slice \"hot\"", "\"hit\"");
    assert_logged(run, "no frame \"f 7\"");
    assert_lines(run->err, 2, "");
}

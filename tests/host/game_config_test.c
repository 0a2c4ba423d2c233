// game.json
#include "support/support.h"

#include <sys/stat.h>

static child *play_bytes(const char *bytes, size_t size) {
    const char *game = game_with("exhibit");
    file_write_bytes(game, "game.json", bytes, size);
    return game_play(game, "step\ndump\n");
}

static child *play_with(const char *text) { return play_bytes(text, strlen(text)); }

Test(game_config, the_file_and_each_key_are_optional) {
    child *runs[] = {game_play(game_with("exhibit"), "step\ndump\n"), play_with("{}")};
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        assert_status(runs[i], 0);
        assert_logged(runs[i], "screen 1280 by 768");
        assert_near(dump_at(runs[i], 0), "scene_fields.dt", 1.0F / 60, 0);
    }
}

Test(game_config, keys_take_effect_whatever_the_line_ends_or_the_byte_order_mark) {
    child *run = play_with("\xef\xbb\xbf{\r\n\t\"version\": 1, \"title\": \"한 판\",\r\n\r\n"
                           "\"size\": [320, 2.0e2], \"frame_rate\": 8, \"hang_limit\": 0}\r\n");
    assert_status(run, 0);
    assert_not_logged(run, "game.json");
    assert_logged(run, "screen 320 by 200");
    assert_json(dump_at(run, 0), "scene_fields.dt", "0.125");
}

Test(game_config, the_first_scene_is_the_flags_else_the_files_else_the_only_one) {
    const char *game = game_with("exhibit", "exhibit_yard");
    child *run = game_play(game, "dump\n");
    assert_status(run, 1);
    assert_logged(run, "hall", "yard");
    file_write(game, "game.json", "{\"start\": \"yard\"}");
    assert_json(dump_at(game_play(game, "dump\n"), 0), "scene", "\"yard\"");
    assert_json(dump_at(game_play(game, "dump\n", "--scene", "hall"), 0), "scene", "\"hall\"");
}

Test(game_config, an_icon_and_a_launcher_take_ordinary_names) {
    for (const char *const *keys = WORDS("\"icon\": \"\", \"launcher\": \"Conquest\"",
                                         "\"launcher\": \"내 Duel 2.x86_64\"",
                                         "\"icon\": \"art/..a.png\", \"launcher\": \"com10\"");
         *keys; keys++) {
        child *run = play_with(format("{%s}", *keys));
        assert_status(run, 0);
        assert_not_logged(run, "unknown key");
    }
}

Test(game_config, an_unknown_key_gets_a_warning_with_the_nearest_name) {
    child *run = play_with("{\"Size\": [1, 1], \"titel\": 3}");
    assert_status(run, 0);
    assert_logged_once(run, "game.json", "\"Size\"", "did you mean \"size\"");
    assert_logged_once(run, "game.json", "\"titel\"", "did you mean \"title\"");
}

Test(game_config, a_file_in_another_letter_case_is_not_silently_ignored) {
    const char *game = game_with("exhibit");
    file_write(game, "Game.JSON", "{}");
    assert_logged(game_play(game, ""), "Game.JSON", "name it game.json");
}

Test(game_config, a_bad_file_is_refused_with_the_place_and_the_cause) {
    const char *const cases[][3] = {
        {"", "game.json:1:0: ", "end of file"},
        {"{\r\n\"title\": \"a\"\r\n\"size\": 1}", "game.json:3:6: ", "expected"},
        {"{\"title\": \"a\",\n}", "game.json:2:1: ", "no comma after the last item"},
        {"{ // mine\n}", "game.json:1:3: ", "no comments"},
        {"{\"title\": \"a\", \"title\": \"b\"}", "game.json:1:22: ", "duplicate"},
        {"{\"title\": \"caf\xe9\"}", "game.json:1:", "UTF-8"},
        {"[]", "game.json: ", "a JSON object"},
        {"{\"size\": 0, \"version\": 2}", "game.json: \"version\": ", "use a newer Graft"},
        {"{\"version\": \"1\"}", "game.json: \"version\": ", "whole number"},
        {"{\"title\": 7}", "game.json: \"title\": ", "text"},
        {"{\"size\": [640]}", "game.json: \"size\": ", "[WIDTH, HEIGHT]"},
        {"{\"size\": [0, 480]}", "game.json: \"size\": ", "from 1 to 16384"},
        {"{\"size\": [640.5, 480]}", "game.json: \"size\": ", "whole numbers"},
        {"{\"size\": [640, 16385]}", "game.json: \"size\": ", "from 1 to 16384"},
        {"{\"frame_rate\": 0.016}", "game.json: \"frame_rate\": ", "from 1 to 1000"},
        {"{\"hang_limit\": \"2\"}", "game.json: \"hang_limit\": ", "seconds"},
        {"{\"start\": \"hal\"}", "game.json: \"start\": ", "did you mean \"hall\""},
        {"{\"icon\": true}", "game.json: \"icon\": ", "text"},
        {"{\"icon\": \"/tmp/a.png\"}", "game.json: \"icon\": ", "in assets/"},
        {"{\"icon\": \"C:a.png\"}", "game.json: \"icon\": ", "in assets/"},
        {"{\"icon\": \"a\\\\..\\\\..\\\\a.png\"}", "game.json: \"icon\": ", "in assets/"},
        {"{\"launcher\": \"\"}", "game.json: \"launcher\": ", "from 1 to 200"},
        {"{\"launcher\": \"bin/game\"}", "game.json: \"launcher\": ", "cannot hold /"},
        {"{\"launcher\": \"Duel: Two\"}", "game.json: \"launcher\": ", "cannot hold :"},
        {"{\"launcher\": \"a\\nb\"}", "game.json: \"launcher\": ", "control character"},
        {"{\"launcher\": \"Duel Jr.\"}", "game.json: \"launcher\": ", "end in a dot"},
        {"{\"launcher\": \".duel\"}", "game.json: \"launcher\": ", "hidden"},
        {"{\"launcher\": \"Duel.EXE\"}", "game.json: \"launcher\": ", "leave out the .exe"},
        {"{\"launcher\": \"aux\"}", "game.json: \"launcher\": ", "a device"},
        {"{\"launcher\": \"Com1 .x86_64\"}", "game.json: \"launcher\": ", "a device"},
        {format("{%65535s}", ""), "game.json: ", "larger than 65536 bytes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        child *run = play_with(cases[i][0]);
        assert_logged(run, cases[i][1], cases[i][2]);
        assert_status(run, 1);
    }
}

Test(game_config, utf16_is_named_as_the_cause) {
    child *run = play_bytes("\xff\xfe{\0}\0", 6);
    assert_status(run, 1);
    assert_logged(run, "game.json", "UTF-16");
}

Test(game_config, a_file_that_cannot_be_read_is_an_error) {
    const char *game = game_with("exhibit");
    cr_assert_eq(mkdir(path_in(game, "game.json"), 0700), 0);
    child *run = game_play(game, "");
    assert_status(run, 1);
    assert_logged(run, "game.json: Is a directory");
}

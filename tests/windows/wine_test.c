// What only Windows has, played on graft.exe under wine.
#include "bundled/heap.h"
#include "cli/project.h"
#include "support/match.h"
#include "support/travel.h"

static const char *stage_of(int edition) {
    return plugin_build("stage", .source = project_scene(format("%d", edition)));
}

static void assert_refused(const char *game, const char *name, const char *cause) {
    child *run = play_well(game, "step\n");
    assert_logged_once(run, name, "refused", cause);
    assert_logged(run, "edition 1");
}

static const char *game_with_a_stage(void) {
    const char *game = game_new();
    file_copy(stage_of(1), game, "plugins/stage.dll");
    return game;
}

Test(windows, a_bad_dll_is_refused_by_name_and_cause_and_the_others_load) {
    const char *game = game_with_a_stage();
    size_t size;
    char *bytes = file_read(fixture_path("walker"), &size);
    file_write(game, "plugins/empty.dll", "");
    file_write(game, "plugins/text.DLL",
               "This is no library, though it is long enough to have the header of one.");
    file_write_bytes(game, "plugins/half.dll", bytes, size / 2);
    file_copy(NATIVE_DIR "/tests/plugins/walker.so", game, "plugins/linux.dll");
    uint32_t header;
    memcpy(&header, bytes + 0x3c, sizeof header);
    memcpy(bytes + header + 4, &(uint16_t){0x14c}, 2);  // the processor
    memcpy(bytes + header + 24, &(uint16_t){0x10b}, 2); // the kind of header
    file_write_bytes(game, "plugins/narrow.dll", bytes, size);
    game_compile(game, "plain", .source = "int answer = 42;");
    assert_refused(game, "empty.dll", "empty");
    assert_refused(game, "text.DLL", "not a shared library");
    assert_refused(game, "half.dll", "cut short");
    assert_refused(game, "linux.dll", "Linux");
    assert_refused(game, "narrow.dll", "32-bit");
    assert_refused(game, "plain.dll", "GR_PLUGIN");
}

Test(windows, a_missing_library_is_named_and_is_found_in_the_games_lib) {
    const char *game = game_with_a_stage();
    const char *library = plugin_build("dice", .source = "int roll(void) { return 4; }");
    game_compile(game, "gambler", .flags = WORDS(library),
                 .source =
                     SOURCE(int roll(void); GR_PLUGIN("gambler") { gr_log("rolled %d", roll()); }));
    assert_refused(game, "gambler.dll", "dice.dll, which is missing");
    file_copy(library, game, "lib/dice.dll");
    assert_logged(play_well(game, ""), "rolled 4");
}

Test(windows, a_plugin_may_have_the_name_of_a_library_of_the_system) {
    const char *game = game_with_a_stage();
    for (const char *const *name = WORDS("cards", "Version"); *name; name++) {
        const char *plugin = game_compile(game, *name, .source = project_greeter(*name));
        assert_logged(
            ended_well(run_graft("run", game, "--headless", "--release", "--frames", "1")),
            format("hello from %s", *name));
        ended_well(run_graft("info", plugin));
    }
}

static child *hold_open(const char *path, const char *access, const char *sharing) {
    const char *folder = folder_new(), *program = path_in(folder, "holder.exe");
    const char *source = file_write(
        folder, "holder.c",
        "#include <stdio.h>\n#include <windows.h>\n"
        "int main(void) {\n"
        "    if (CreateFileA(\"held.dll\", ACCESS, SHARING, 0, OPEN_EXISTING, 0, 0) == INVALID_HANDLE_VALUE) return 1;\n"
        "    puts(\"held\"), fflush(stdout);\n"
        "    return getchar() != EOF;\n"
        "}\n");
    ended_well(
        run_program(.argv = WORDS(C_COMPILER, source, "-o", program, format("-DACCESS=%s", access),
                                  format("-DSHARING=%s", sharing))));
    child *holder = child_start((launch){.argv = WORDS(program), .folder = path});
    child_read_line(holder);
    return holder;
}

Test(windows, a_dll_that_is_locked_or_open_for_writing_is_refused_until_it_is_let_go) {
    const char *game = game_with_a_stage();
    game_compile(game, "held", .source = project_greeter("held"));
    child *holder = hold_open(path_in(game, "plugins"), "GENERIC_READ", "0");
    assert_refused(game, "held.dll", "locked");
    child_wait(holder);
    holder = hold_open(path_in(game, "plugins"), "GENERIC_WRITE", "FILE_SHARE_READ");
    child *live = live_start(game);
    child_await_log(live, "still being written", 1);
    child_wait(holder);
    live_reload(live);
    assert_logged(live, "hello from held");
}

Test(windows, a_running_game_holds_no_plugin_open_and_reloads_what_the_linker_writes) {
    const char *game = game_new(), *plugin = path_in(game, "plugins/held.dll");
    file_copy(stage_of(1), game, "plugins/held.dll");
    child *run = watching_start(game);
    child_await_log(run, "edition 1, fresh", 1);
    // Only a program under wine meets its sharing modes. This one asks for all that a linker does.
    ended_well(child_wait(hold_open(path_in(game, "plugins"), "GENERIC_WRITE|DELETE", "0")));
    ended_well(compile_plugin(plugin, (compilation){.source = project_scene("2")}));
    child_await_log(run, "edition 2, going on", 1);
}

Test(windows, korean_and_spaces_work_in_plugins_assets_saves_and_output) {
    const char *game = game_with("walker"), *data = path_in(folder_new(), "내 저장");
    file_write(game, "assets/첫 글.txt", "안녕");
    game_compile(game, "읽는 이", .flags = WORDS("-include", "stdio.h"),
                 .source = SOURCE(
                     static void load(void) {
                         char text[16] = "";
                         gr_log("read %s",
                                fgets(text, sizeof text, fopen(gr_asset_path("첫 글.txt"), "rb")));
                     } GR_PLUGIN("읽는 이") { gr_on_load(load); }));
    file_write(game, "대본 하나.script",
               "set Walker name \"걷는 이\"\r\n" TAP(
                   "S") "save \"저장 1.save\"\r\nscreenshot \"그림 1.png\"\r\n");
    child *run = ended_well(run_program(.argv = WORDS((GRAFT), "run", ".", "--headless", "--data",
                                                      data, "--script", "대본 하나.script"),
                                        .folder = game));
    assert_logged(run, "plugins/읽는 이.dll: read 안녕");
    cr_assert(file_exists(path_in(game, "그림 1.png")) && folder_list(data)[0]);
    dump_object(dump_at(ended_well(run_graft("info", "--json", path_in(game, "저장 1.save"))), 0),
                "걷는 이");
}

static child *play_natively_from(const char *game, const char *folder, const char *script) {
    return ended_well(run_program(.argv = WORDS((NATIVE_DIR "/bin/graft"), "run", game,
                                                "--headless", "--script", "-"),
                                  .input = script, .folder = folder));
}

static child *play_natively(const char *folder, const char *script) {
    return play_natively_from(NATIVE_DIR "/tests/samples/shooter", folder, script);
}

Test(windows, rigid_bodies_tumble_alike_on_the_other_system) {
    const char *folder = tile_rows_write(game_with("bodies"), BOWL),
               *game = tile_rows_write(game_new(), BOWL);
    file_copy(NATIVE_DIR "/tests/plugins/bodies.so", game, "plugins/bodies.so");
    const json_t *state =
        dump_at(play_well(folder, HEAP "step 60\nsave a.save\nstep 340\ndump\n"), 0);
    cr_assert(
        dump_equal(dump_at(play_natively_from(game, folder, HEAP "step 400\ndump\n"), 0), state));
    cr_assert(dump_equal(
        dump_at(play_natively_from(game, folder, "load a.save\nstep 340\ndump\n"), 0), state));
}

Test(windows, the_shooters_saves_and_recordings_give_the_same_hashes_on_the_other_system) {
    const char *make =
        "record a.recording\nscene stage_02\npress Space\npress A\nstep 100\nrelease A\npress D\n"
        "step 800\nsave a.save\nrelease D\nstep 2400\ndump\n";
    const char *check = "replay a.recording\ndump\nload a.save\nrelease D\nstep 2400\ndump\n";
    const char *game = game_of_sample("shooter");
    const char *state = play_well(game, make)->out;
    cr_assert(dump_integer(dump_parse(state), "systems.Score.points") > 0);
    assert_text(play_natively(game, check)->out, format("%s%s", state, state));
    assert_text(play_natively(game, make)->out, state);
    assert_text(play_well(game, check)->out, format("%s%s", state, state));
}

Test(windows, a_new_game_is_written_and_info_reads_a_dll) {
    const char *game = path_in(folder_new(), "첫 게임");
    ended_well(run_graft("new", game));
    assert_line(file_read(path_in(game, "game.json"), NULL), "\"첫 게임\"");
    cr_assert(file_exists(path_in(game, "src/player.c")));
    assert_line(ended_well(run_graft("info", fixture_path("walker")))->out, "speed: f32 = 60");
}

Test(windows, the_brawl_on_linux_and_on_windows_is_one_match_whichever_hosts) {
    const machine sides[] = {
        {.game = NATIVE_DIR "/tests/samples/brawl", .program = NATIVE_DIR "/bin/graft"},
        {.game = game_of_sample("brawl")}};
    for (int host = 0; host < 2; host++) {
        match *m = match_host_on(2, sides[host]);
        match_join_from(m, sides[!host]);
        live_send(m->players[1], "step 2\ntap Space\nstep 20\nscene round\nstep 200\npress D");
        live_send(m->players[2], "step 2\ntap Space\nstep 220\npress A\ntap W\nstep 30\ntap Space");
        json_t *end = match_reach(m, 300);
        assert_text(dump_text(end, "scene"), "round");
        cr_assert_eq(dump_count(end, "Fighter"), 2);
        match_reach(m, 900);
        match_finish(m);
    }
}

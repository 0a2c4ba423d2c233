// A game has the same hashes in a browser as on the desktop, and its files pass between the two.
#include "bundled/heap.h"
#include "web/witness.h"

static child *on_desktop(const char *game, const char *script, const char *const *flags) {
    child *run = game_play_words(game, words_join(WORDS(script, "--data", folder_new()), flags));
    assert_status(run, 0);
    return run;
}

static void assert_same_dump(const child *web, const child *desktop, const char *what) {
    cr_assert(web->status == 0, "%s: status %d:\n%s", what, web->status, text_tail(web->err));
    cr_assert(!strcmp(lines_of(web->out)[0], lines_of(desktop->out)[0]),
              "%s ends with the hash %s at frame %lld, and on the desktop with %s at %lld", what,
              dump_text(dump_at(web, 0), "hash"), dump_integer(dump_at(web, 0), "frame"),
              dump_text(dump_at(desktop, 0), "hash"), dump_integer(dump_at(desktop, 0), "frame"));
}

// A replay checks the hash of every frame, and the dump after it shows that it went to the end.
static void assert_replays(browser *b, const char *address, const char *game,
                           const char *recording) {
    child *desktop = on_desktop(game, format("replay \"%s\"\ndump\n", recording), NULL);
    cr_assert_gt(dump_integer(dump_at(desktop, 0), "frame"), 0);
    const char *script = format("replay /in%s\ndump\n", strrchr(recording, '/'));
    assert_same_dump(page_play(b, address, script, .files = WORDS(recording)), desktop, recording);
}

static const char *const *sample_tests(const char *sample, const char *ending) {
    const char *folder = format(SOURCE_DIR "/samples/%s/tests", sample);
    const char *const *paths = words_join(NULL, NULL);
    for (const char *const *name = folder_list(folder); *name; name++)
        if (g_str_has_suffix(*name, ending))
            paths = words_join(paths, WORDS(path_in(folder, *name)));
    return paths;
}

// Each script is recorded on the desktop. It then runs in the browser, and so does its recording.
static void assert_sample_agrees(const char *sample) {
    const char *address = site_serve(site_of_sample(sample)), *game = game_of_sample(sample);
    const char *const *recordings = sample_tests(sample, ".recording");
    const char *const *scripts = sample_tests(sample, ".script");
    cr_assert(*scripts);
    browser *b = browser_start();
    for (const char *const *recording = recordings; *recording; recording++) {
        file_copy(*recording, game, format("tests%s", strrchr(*recording, '/')));
        assert_replays(b, address, game, *recording);
    }
    for (; *scripts; scripts++) {
        GString *script = keep(g_string_new(format("%s\ndump\n", file_read(*scripts, NULL))));
        const char *made = format("%s%s.recording", folder_new(), strrchr(*scripts, '/'));
        child *desktop = on_desktop(game, script->str, WORDS("--record", made));
        bool replays = g_string_replace(script, "replay tests/", "replay /in/", 0);
        // A package has no history, so of a script that rewinds only the recording can be played.
        if (!strstr(script->str, "\nrewind "))
            assert_same_dump(page_play(b, address, script->str, .files = recordings,
                                       .args = WORDS("--data", "/tmp/data")),
                             desktop, *scripts);
        if (!replays) assert_replays(b, address, game, made);
    }
}

Test(web_determinism, the_brawls_tests_have_the_desktops_hashes) { assert_sample_agrees("brawl"); }
Test(web_determinism, the_platformers_tests_have_the_desktops_hashes) {
    assert_sample_agrees("platformer");
}
Test(web_determinism, the_shooters_tests_have_the_desktops_hashes) {
    assert_sample_agrees("shooter");
}
Test(web_determinism, the_swarms_tests_have_the_desktops_hashes) { assert_sample_agrees("swarm"); }
Test(web_determinism, the_vaults_tests_have_the_desktops_hashes) { assert_sample_agrees("vault"); }

Test(web_determinism, every_shape_and_joint_tumbles_as_on_the_desktop) {
    const char *game = tile_rows_write(game_with("bodies"), BOWL),
               *source = tile_rows_write(folder_new(), BOWL);
    file_copy(SOURCE_DIR "/tests/plugins/bodies.c", source, "src/bodies.c");
    file_copy(SOURCE_DIR "/tests/web/games/gallery/CMakeLists.txt", source, "CMakeLists.txt");
    const char *script = HEAP "step 400\ndump\n", *address = site_serve(site_package(source));
    assert_same_dump(page_play(browser_start(), address, script), on_desktop(game, script, NULL),
                     "the heap");
}

Test(web_determinism, no_sample_is_left_out) {
    const char *const *names = folder_list(SOURCE_DIR "/samples");
    assert_text(keep(g_strjoinv(" ", (char **)names)), "brawl platformer shooter swarm vault");
}

Test(web_determinism, the_flag_replay_passes_the_same_game_and_fails_another) {
    const char *same = path_in(folder_new(), "same"), *other = path_in(folder_new(), "other");
    on_desktop(witness_on_desktop(NULL), "step 5\ntap S\nstep 5\n", WORDS("--record", same));
    on_desktop(witness_on_desktop(WORDS("-DCOIN_WORTH=2")), "step 5\ntap S\nstep 5\n",
               WORDS("--record", other));
    const char *address = witness_serve();
    browser *b = browser_start();
    page_start(b, address, .args = WORDS("--headless", "--replay", "/in/same"),
               .files = WORDS(same));
    child *run = page_wait(b);
    assert_status(run, 0);
    assert_logged(run, "gr.saved: yes, with 1 coins");
    page_start(b, address, .args = WORDS("--headless", "--replay", "/in/other"),
               .files = WORDS(other));
    run = page_wait(b);
    assert_status(run, 1);
    assert_logged(run, "diverges", "at frame 6");
}

#define PLAY_ON "press Right\nstep 50\ntap Space\nstep 100\ndump\n"

static void assert_saves_pass(const char *sample, const char *opening) {
    const char *address = site_serve(site_of_sample(sample)), *game = game_of_sample(sample);
    const char *ours = path_in(folder_new(), "desktop.save");
    child *desktop = on_desktop(game, format("%ssave \"%s\"\n" PLAY_ON, opening, ours), NULL);
    browser *b = browser_start();
    assert_same_dump(page_play(b, address, "load /in/desktop.save\n" PLAY_ON, .files = WORDS(ours)),
                     desktop, "the desktop's save");

    child *web = page_play(b, address, format("%ssave /tmp/web.save\n" PLAY_ON, opening));
    assert_same_dump(web, desktop, "the run that saved");
    const char *theirs = page_file(b, "/tmp/web.save");
    assert_same_dump(web, on_desktop(game, format("load \"%s\"\n" PLAY_ON, theirs), NULL),
                     "the browser's save");
}

Test(web_determinism, a_save_of_the_platformer_passes_in_both_directions) {
    assert_saves_pass("platformer", "scene level\npress Right\nstep 90\ntap Space\nstep 9\n");
}

Test(web_determinism, a_save_of_the_shooter_passes_in_both_directions) {
    assert_saves_pass("shooter",
                      "scene stage_02\nstep\ncreate Boss 640 200\nstep 200\ntap Space\n");
}

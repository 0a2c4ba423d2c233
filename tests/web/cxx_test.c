// Plugins in C++, and the bundled tools, in a browser.
#include "support/travel.h"
#include "web/web.h"

#define CXX_GAME SOURCE_DIR "/tests/web/games/cxx"

Test(web_cxx, exceptions_streams_and_containers_give_the_state_of_the_desktop) {
    const char *script = "step 3\ndump", *desktop = game_new();
    child *run = page_play(browser_start(), site_serve(site_of_game("cxx")), script);
    assert_status(run, 0);
    assert_json(dump_at(run, 0), "scene_fields",
                "{\"caught\": 3, \"unwound\": 3, \"sum\": 3, \"story\": \"honey=3 wax=4 0.38\"}");
    assert_logged_once(run, "gone 1");
    for (const char *const *name = WORDS("bee", "hive"); *name; name++)
        game_compile(desktop, *name, .files = WORDS(format(CXX_GAME "/src/%s.cpp", *name)),
                     .flags = WORDS("-fvisibility=hidden"), .cpp = true);
    assert_same_hash(dump_at(run, 0), dump_at(play_well(desktop, script), 0));
}

Test(web_cxx, an_exception_that_nothing_catches_is_a_fault) {
    browser *b = browser_start();
    page_open(b, site_serve(site_of_game("cxx")));
    user_tap(b, "t");
    assert_line(page_await_message(b), "hive", "abort", "exception that nothing caught");
}

static browser *develop(const char *game) {
    assert_status(run_program(.argv = WORDS("cp", "-RT", (CXX_GAME), game)), 0);
    file_write(game, "game.json", "{\"size\": [1280, 720]}");
    child *dev = site_develop(game, WORDS("--port", "0"));
    browser *b = browser_start(.width = 1280, .height = 720);
    page_open(b, site_await_address(dev));
    return b;
}

Test(web_cxx, a_reload_destroys_the_old_statics_and_a_bad_index_pauses) {
    const char *game = folder_new();
    browser *b = develop(game);
    GString *text = keep(g_string_new(file_read(CXX_GAME "/src/hive.cpp", NULL)));
    cr_assert(g_string_replace(text, "worth{1}", "worth{2}", 1));
    file_write(game, "src/hive.cpp", text->str);
    browser_await_log(b, "made 2", 1);
    browser_await_log(b, "gone 1", 1);
    page_await_frames(b, 3);
    assert_lines(browser_log(b), 0, "gone 2");
    user_tap(b, "i");
    browser_await_log(b, "paused after frame", 1);
    // A newer C++ library traps where an older one aborts.
    const char *kind = strstr(browser_log(b), "(unreachable)") ? "illegal instruction" : "abort";
    assert_line(browser_log(b), "hive", kind, "in update of Hive");
}

// With the inspector open, the game's point (600, 400) is at (442, 250).
Test(web_cxx, colliders_are_shown_and_the_inspector_takes_a_typed_line_and_a_drag) {
    enum { PANEL = 0x181b23, OUTLINE = 0x00ff00, BEE = 0xffffff, TABS_Y = 516, SETTLED = 10 };
    browser *b = develop(folder_new());
    user_tap(b, "F2");
    page_await_pixel(b, 150, 200, OUTLINE);
    user_tap(b, "F1");
    page_await_pixel(b, 1100, 600, PANEL);
    for (int x = 98; x <= 228; x += 65) { // the plugins, the profiler and the console
        user_click(b, x, TABS_Y);
        page_await_frames(b, SETTLED);
    }
    user_click(b, 400, 703);
    page_await_frames(b, SETTLED);
    user_type(b, "set bee pos 600 400");
    user_tap(b, "Enter");
    page_await_pixel(b, 442, 250, BEE);

    user_point(b, 442, 250);
    user_button(b, 0, true);
    page_await_frames(b, SETTLED);
    user_point(b, 642, 150);
    page_await_pixel(b, 642 + 7, 150 + 7, BEE); // beside the mark of the selection
}

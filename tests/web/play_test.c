// The platformer, as a player has it.
#include "web/witness.h"

// The title's menu is there from the first frame, and Return takes its first button that works.
Test(web_play, keys_play_the_platformer_which_is_continued_after_a_reload) {
    const char *site = site_of_sample("platformer");
    site_put(site, "plugins/spy.wasm", path_in(site_of_game("witness"), "plugins/spy.wasm"));
    browser *b = browser_start(.width = 640, .height = 360);
    page_open(b, site_serve(site));
    assert_text(browser_text(b, "document.title"), "Ember");
    page_await_frames(b, 2);
    user_tap(b, "Enter");
    browser_await_log(b, "gr.saved with the flag down", 1);
    page_await_frames(b, 30); // of the fade

    user_tap(b, " ");
    browser_await_log(b, "the hero jumps", 1);
    user_press(b, "Right");
    browser_await_log(b, "the hero is past 96.", 1);
    user_tap(b, "g");
    place saved = place_in(browser_await_log(b, "gr.saved with the flag up", 1));
    user_release(b, "Right");
    cr_assert_gt(saved.x, 840);

    browser_reload(b);
    page_await_playing(b);
    page_await_frames(b, 2);
    user_tap(b, "Enter");
    assert_place(browser_await_log(b, "gr.loaded with the flag up", 1), saved.x, saved.y, 0);
    page_await_frames(b, 2);
    cr_assert_lt(picture_count(browser_screenshot(b), 0x000000), 640 * 360 / 10);
    // The browser's own lines start with their source. The engine has nothing to complain of.
    const char *log = browser_log(b);
    for (const char *const *line = lines_of(log); *line; line++)
        cr_assert(strstr(*line, "spy") ||
                      g_str_has_prefix(*line, browser_is_firefox() ? "console." : "http"),
                  "%s", *line);
    for (const char *const *error = WORDS("Uncaught", "Failed to load", "INVALID_"); *error;
         error++)
        assert_lines(log, 0, *error);
}

Test(web_play, joining_a_match_fails_and_the_game_hears_why) {
    browser *b = browser_start();
    page_open(b, witness_serve());
    page_await_frames(b, 2);
    user_tap(b, "j");
    browser_await_log(b, "no match: a browser cannot play online yet", 1);
}

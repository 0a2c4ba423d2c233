// The page around a game: its size, its progress, its address and its tab.
#include "web/witness.h"

typedef struct box {
    int left, top, width, height;
} box;

// The game fills as much of the box as it can, in the middle, with a pixel of the canvas for each
// of the display's. A click lands on what is under it.
static void assert_fits(browser *b, box frame, double ratio) {
    const double zoom =
        fmin((double)frame.width / WITNESS_WIDTH, (double)frame.height / WITNESS_HEIGHT);
    const double left = frame.left + (frame.width - zoom * WITNESS_WIDTH) / 2;
    const double top = frame.top + (frame.height - zoom * WITNESS_HEIGHT) / 2;
    const double right = left + zoom * WITNESS_WIDTH, bottom = top + zoom * WITNESS_HEIGHT;
    browser_await_log(b, format("resized to %g by %g", frame.width * ratio, frame.height * ratio),
                      1);
    const int x0 = (int)(left * ratio) + 1, y0 = (int)(top * ratio) + 1;
    const int x1 = (int)(right * ratio) - 2, y1 = (int)(bottom * ratio) - 2;
    page_await_pixel(b, x1, y1, GREEN);
    picture shot = page_await_pixel(b, x0, y0, RED);
    assert_pixel(shot, x1, y0, BLUE);
    assert_pixel(shot, x0, y1, BLUE);
    if (left > frame.left + 4) assert_pixel(shot, x0 - 4, y0, 0x000000);
    if (top > frame.top + 4) assert_pixel(shot, x0, y0 - 4, 0x000000);
    const double side = WITNESS_SQUARE * zoom * ratio;
    cr_assert(fabs(sqrt(picture_count(shot, RED)) - side) <= 1.5, "%d red pixels, for a side of %g",
              picture_count(shot, RED), side);

    const int clicks = lines_with(browser_log(b), WORDS("pressed Mouse Left"));
    const int x = (int)(left + 300 * zoom), y = (int)(top + 60 * zoom);
    user_click(b, x, y);
    assert_place(browser_await_log(b, "pressed Mouse Left", clicks + 1), (x - left) / zoom,
                 (y - top) / zoom, 1 / zoom + 0.1);
}

Test(web_page, the_game_fits_a_window_of_any_size) {
    const char *address = witness_serve();
    browser *b = browser_start(.width = 520, .height = 520);
    page_open(b, address);
    const box sizes[] = {{0, 0, 900, 300}, {0, 0, 500, 600}, {0, 0, 640, 480}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        browser_resize(b, sizes[i].width, sizes[i].height);
        assert_fits(b, sizes[i], 1);
        cr_assert(browser_bool(b, "document.documentElement.scrollHeight <= innerHeight &&"
                                  "document.documentElement.scrollWidth <= innerWidth"));
    }
}

Test(web_page, the_game_follows_a_change_of_the_pixel_ratio) {
    chromium_only("A change of display");
    browser *b = witness_open();
    browser_devtools(
        b, "Emulation.setDeviceMetricsOverride",
        "{\"width\": 800, \"height\": 600, \"deviceScaleFactor\": 2, \"mobile\": false}");
    assert_fits(b, (box){0, 0, 800, 600}, 2);
}

Test(web_page, pixel_art_is_scaled_by_a_whole_number_of_the_displays_pixels) {
    const char *address = witness_serve_with("\"pixel_art\": true,");
    browser *b = browser_start(.width = 700, .height = 500, .pixel_ratio = 2);
    page_open(b, address);
    picture shot = page_await_pixel(b, 100, 50, RED); // three times as large, in 1400 by 1000
    cr_assert_eq(picture_count(shot, RED), 120 * 120);
    cr_assert_eq(picture_count(shot, 0x000000), 1400 * 1000 - 1200 * 900);
    user_click(b, 50 + 150, 25 + 30);
    assert_place(browser_await_log(b, "pressed Mouse Left", 1), 100, 20, 0.5);
}

// As on itch.io: a long page of another origin has the game in a frame.
static browser *open_in_frame(box frame, double ratio) {
    const char *game = witness_serve(), *host = folder_new();
    file_write(
        host, "index.html",
        format("<!doctype html><body style='margin: 0; height: 5000px; width: 5000px'>"
               "<iframe id=frame src='%s' allow='autoplay; fullscreen; gamepad' style='"
               "position: absolute; border: 0; left: %dpx; top: %dpx; width: %dpx; height: %dpx'>"
               "</iframe>",
               game, frame.left, frame.top, frame.width, frame.height));
    browser *b = browser_start(.pixel_ratio = ratio);
    browser_go(b, site_serve_elsewhere(host));
    browser_await_log(b, "entered room", 1);
    return b;
}

// Unlike a window, a frame can have an exact size under any pixel ratio.
static void assert_fits_frame(double ratio) {
    browser *b = open_in_frame((box){70, 50, 600, 300}, ratio);
    browser_run(b, "frame.style.width = '200px'");
    assert_fits(b, (box){70, 50, 200, 300}, ratio);
    browser_run(b, "frame.style.width = '640px'");
    assert_fits(b, (box){70, 50, 640, 300}, ratio);
}

Test(web_page, the_game_fits_a_frame_at_a_pixel_ratio_of_two) { assert_fits_frame(2); }
Test(web_page, the_game_fits_a_frame_at_a_pixel_ratio_of_one_and_a_half) { assert_fits_frame(1.5); }

Test(web_page, keys_the_wheel_and_a_finger_scroll_no_page_around_the_game) {
    browser *b = open_in_frame((box){70, 50, 400, 300}, 1);
    user_click(b, 200, 200);
    for (const char *const *key = WORDS(" ", "Down", "Right", "PageDown", "End", "Tab"); *key;
         key++)
        user_tap(b, *key);
    user_scroll(b, 200, 200, 100);
    user_swipe(b, 200, 300, 200, 100);
    browser_await_log(b, "released Mouse Left", 2);
    user_tap(b, "t");
    browser_await_log(b, "released T ", 1);
    for (const char *const *key = WORDS(" ", "Down", "PageDown", "End", "Escape"); *key; key++)
        user_tap(b, *key);
    browser_await_log(b, "released Escape", 1);
    assert_text(browser_text(b, "`${scrollX} ${scrollY}`"), "0 0");

    user_click(b, 600, 400);
    user_tap(b, "PageDown");
    browser_await(b, "scrollY > 0");
}

Test(web_page, a_button_that_is_let_go_outside_the_frame_is_released) {
    browser *b = open_in_frame((box){70, 50, 400, 300}, 1);
    user_drag(b, 200, 200, 700, 500);
    browser_await_log(b, "released Mouse Left", 1);
}

Test(web_page, a_key_is_released_when_the_frame_loses_the_focus) {
    browser *b = open_in_frame((box){70, 50, 400, 300}, 1);
    user_click(b, 200, 200);
    user_press(b, "Left");
    browser_await_log(b, "pressed Left", 1);
    user_click(b, 600, 400);
    browser_await_log(b, "released Left", 1);
}

Test(web_page, progress_is_shown_until_the_game_starts) {
    const char *address = witness_serve();
    browser *b = browser_start();
    page_start(b, address,
               .before = "const fetchNow = fetch, held = new Promise(go => window.release = go);"
                         "window.fetch = async (address, ...rest) => {"
                         "  if (`${address}`.includes('witness.wasm')) await held;"
                         "  return fetchNow(address, ...rest);"
                         "}");
    const char *bar = "document.querySelector('progress.graft-progress')";
    browser_await(b, "%s?.position > 0.9", bar);
    cr_assert(browser_bool(b, "%s.position < 1 && %s.checkVisibility()", bar, bar));
    assert_text(browser_text(b, "game.state"), "loading");
    picture shot = browser_screenshot(b);
    cr_assert_lt(picture_count(shot, picture_at(shot, 0, 0)), 800 * 600 - 200);
    browser_run(b, "release(); await game.started");
    page_await_playing(b);
    cr_assert(browser_bool(b, "!%s?.checkVisibility()", bar));
}

Test(web_page, a_hidden_tab_pauses_the_game_which_does_not_leap_on_return) {
    browser *b = witness_open();
    browser_run(
        b,
        "window.seen = {};"
        "document.addEventListener('visibilitychange', () => {"
        "  seen[document.visibilityState] = game.frame;"
        "  if (document.hidden) setTimeout(() => seen.state = game.state);"
        "  else requestAnimationFrame(() => requestAnimationFrame(() => seen.after = game.frame));"
        "})");
    user_press(b, "Left");
    browser_await_log(b, "pressed Left", 1);
    user_leave_tab(b);
    browser_run(b, "await new Promise(done => setTimeout(done, 2000))"); // 120 frames' absence
    user_return_to_tab(b);
    json_t *seen = browser_await(b, "seen.after && seen");
    assert_json(seen, "state", "\"hidden\"");
    assert_near(seen, "visible", dump_number(seen, "hidden"), 0);
    // A slow machine plays up to four frames for a picture.
    assert_near(seen, "after", dump_number(seen, "hidden"), 8);
    browser_await_log(b, "released Left", 1);
    assert_plays_on(b);
}

Test(web_page, the_address_gives_the_scene_and_the_seed) {
    const char *address = witness_serve();
    child *desktop = game_play(witness_on_desktop(NULL), "step 2\n", "--scene", "지하 cellar",
                               "--seed", "18446744073709551615", "--data", folder_new());
    const char *entered = strstr(desktop->err, "entered 지하 cellar");
    cr_assert(entered, "%s", desktop->err);
    browser *b = browser_start();
    page_open(
        b,
        format(
            "%sindex.html?from=a+link&scene=%%EC%%A7%%80%%ED%%95%%98+cellar&seed=18446744073709551615",
            address));
    assert_line(browser_await_log(b, "entered", 1), lines_of(entered)[0]);

    page_open(b, address);
    const char *unseeded = browser_await_log(b, "entered room", 1);
    page_open(b, address);
    cr_assert_str_neq(browser_await_log(b, "entered room", 2), unseeded);

    browser_go(b, format("%s?scene=rom", address));
    assert_line(page_await_message(b), "\"rom\"", "room");
    browser_go(b, format("%s?seed=many", address));
    assert_line(page_await_message(b), "seed", "many");
}

Test(web_page, a_game_brings_its_own_page_whose_fields_keep_their_keys) {
    const char *address = site_serve(site_of_game("gallery"));
    browser *b = browser_start();
    page_open(b, address);
    assert_text(browser_text(b, "document.title"), "Pens & <Filters> 화랑");
    assert_text(browser_text(b, "document.querySelector('h1').innerText"), "Pens & <Filters> 화랑");
    picture shot = page_await_pixel(b, 60, 100, 0x303850);
    assert_pixel(shot, 60 + 479, 100 + 319, 0x303850);
    assert_pixel(shot, 59, 100, 0xff00ff);
    assert_pixel(shot, 60 + 480, 100 + 320, 0xff00ff);

    user_click(b, 20, 430);
    user_type(b, "so goodd");
    user_tap(b, "Backspace");
    assert_text(browser_text(b, "comment.value"), "so good");
}

Test(web_page, a_game_that_quits_ends_well) {
    browser *b = witness_open();
    user_tap(b, "q");
    cr_assert_eq(browser_number(b, "await game.ended"), 0);
    assert_text(browser_text(b, "game.state"), "ended");
}

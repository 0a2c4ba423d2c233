// The harness itself, on pages that have no game.
#include "web/web.h"

static const char *serve_page(const char *html) {
    const char *site = folder_new();
    file_write(site, "index.html", format("<!doctype html><meta charset=utf-8>%s", html));
    return site_serve(site);
}

Test(web_harness, a_page_gets_real_events_and_is_seen_and_heard) {
    browser *b = browser_start(.width = 600, .height = 400, .pixel_ratio = 2);
    browser_go(
        b, serve_page("<body style='background: #00f'><script>"
                      "onkeydown = e => console.log(`\"${e.code}\" <한> ${e.isTrusted}`);"
                      "onclick = e => console.error(`click ${e.x} ${e.y}`);"
                      "document.onvisibilitychange = () => console.log(document.visibilityState);"
                      "</script>"));
    user_tap(b, "Enter");
    assert_text(browser_await_log(b, "Enter", 1), "\"Enter\" <한> true");
    user_click(b, 30, 40);
    browser_await_log(b, "click 30 40", 1);
    picture shot = browser_screenshot(b);
    cr_assert(shot.width == 1200 && shot.height == 800);
    assert_pixel(shot, 600, 400, 0x0000ff);
    user_leave_tab(b);
    user_return_to_tab(b);
    browser_await_log(b, "hidden", 1);
    browser_await_log(b, "visible", 1);
    cr_assert(browser_bool(b, "!!document.createElement('canvas').getContext('webgl2')"));
}

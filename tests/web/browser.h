// A real browser, driven through WebDriver.
//
// It is Chromium, or Firefox if the variable GRAFT_TEST_BROWSER is "firefox". It has no window and
// a new profile, and ends with its test. A wait that passes its limit fails the test, and shows the
// console.
#ifndef TESTS_WEB_BROWSER_H
#define TESTS_WEB_BROWSER_H

#include "support/screen.h"
#include "support/text.h"

#include <jansson.h>

/// The limit of each wait, in seconds.
enum { BROWSER_PATIENCE = 120 };

typedef struct browser browser;

typedef struct browser_options {
    int width, height;    ///< of the page, in CSS pixels; 800 by 600 if zero
    double pixel_ratio;   ///< 1 if zero
    bool without_webgl;   ///< as on a machine whose driver the browser refuses
    bool without_storage; ///< as for a user who blocks all sites' data
    int none_;            ///< C has no empty initialiser
} browser_options;

/// Takes members of browser_options: browser_start(), browser_start(.pixel_ratio = 2).
#define browser_start(...) browser_start_with((browser_options){.none_ = 0, __VA_ARGS__})
browser *browser_start_with(browser_options options);

bool browser_is_firefox(void);

/// Opens a test that needs what only Chromium's driver can do.
#define chromium_only(what)                                            \
    do {                                                               \
        if (browser_is_firefox()) cr_skip_test(what " is Chromium's"); \
    } while (0)

/// Each returns once the document has loaded, which is before its game has.
void browser_go(browser *b, const char *address);
void browser_reload(browser *b);

/// Gives the page this size, in CSS pixels. A window is at least 500 wide. Under a pixel ratio that
/// is no whole number, the size can be off by two.
void browser_resize(browser *b, int width, int height);

/// Runs the body of an async function in the page, as printf makes it, and gives what that returns.
/// An exception fails the test. browser_eval takes one expression: browser_eval(b, "game.frame").
G_GNUC_PRINTF(2, 3) json_t *browser_run(browser *b, const char *pattern, ...);
G_GNUC_PRINTF(2, 3) json_t *browser_eval(browser *b, const char *pattern, ...);

/// The value of an expression, which must be of that kind.
#define browser_number(b, ...) dump_number(browser_eval(b, __VA_ARGS__), "")
#define browser_text(b, ...) dump_text(browser_eval(b, __VA_ARGS__), "")
#define browser_bool(b, ...) dump_bool(browser_eval(b, __VA_ARGS__), "")

/// Waits until an expression is truthy, and gives its value.
G_GNUC_PRINTF(2, 3) json_t *browser_await(browser *b, const char *pattern, ...);

/// Text as a literal of JavaScript, with its quotes.
const char *browser_quote(const char *text);

/// All that pages have written to the console so far, a line for each message.
const char *browser_log(browser *b);

/// Waits until `count` lines of the console hold `part`, and returns the last of those.
const char *browser_await_log(browser *b, const char *part, int count);

/// The pause in a loop that waits for a condition. Fails the test if the limit has passed since
/// `start`, which is from g_get_monotonic_time.
void browser_wait_more(browser *b, gint64 start, const char *awaited);

/// What the page shows, in the device's pixels. If the variable GRAFT_TEST_SHOTS names a folder,
/// the picture is also kept there.
picture browser_screenshot(browser *b);

/// Any command of the session: browser_command(b, "POST", "/window/new", "{}"). The body is JSON,
/// or null for none. Returns the answer's value.
json_t *browser_command(browser *b, const char *method, const char *path, const char *body);

/// A command of the DevTools protocol, with parameters in JSON. See chromium_only.
json_t *browser_devtools(browser *b, const char *command, const char *parameters);

#endif

// The game in a page: `window.game`, which Graft.play returned.
#ifndef TESTS_WEB_PAGE_H
#define TESTS_WEB_PAGE_H

#include "support/child.h"
#include "web/browser.h"

/// Goes to an address, and then as page_await_playing.
void page_open(browser *b, const char *address);

/// Waits until the game has played a frame. Fails the test at once if the game fails or ends.
void page_await_playing(browser *b);

/// Waits until the game has played that many frames more.
void page_await_frames(browser *b, int count);

/// Stops the page's animation for good, and returns the number of frames that were played.
int page_freeze(browser *b);

/// Waits until a pixel of the page, counted in the device's pixels, has the colour 0xRRGGBB.
picture page_await_pixel(browser *b, int x, int y, uint32_t color);

/// Waits until the page shows a failure, and returns its text.
const char *page_await_message(browser *b);

/// How to start a game.
typedef struct page_launch {
    const char *const *args;  ///< the player's flags
    const char *const *files; ///< paths on this machine; each is in the page as /in/ITS_NAME
    const char *script;       ///< the text of a script, which adds `--script`
    const char *before;       ///< JavaScript to run first, such as a mock
} page_launch;

/// Starts the game of the site at that address in its bare.html, and does not wait for it:
///     page_start(b, address, .args = WORDS("--scene", "cave"));
#define page_start(b, address, ...) page_start_with(b, address, (page_launch){__VA_ARGS__})
void page_start_with(browser *b, const char *address, page_launch how);

/// Waits until a game from page_start has ended. The result has the status, the output and the log,
/// for assert_status, dump_at and assert_logged.
child *page_wait(browser *b);

/// As game_play: runs a script headless, to its end. It also takes members of page_launch.
#define page_play(b, address, ...) page_play_with(b, address, (page_launch){.script = __VA_ARGS__})
child *page_play_with(browser *b, const char *address, page_launch how);

/// Copies a file of the game's file system to a new folder here, and returns its path.
const char *page_file(browser *b, const char *path);

/// Writes the bytes that an expression gives, as an ArrayBuffer or a view of one, to a file called
/// `name` in a new folder, and returns its path.
const char *page_bytes(browser *b, const char *expression, const char *name);

#endif

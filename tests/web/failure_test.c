// What goes wrong is told on the page, in plain words.
#include "web/witness.h"

#include <unistd.h>

static const char *plain_message(browser *b) {
    const char *message = page_await_message(b);
    assert_text(browser_text(b, "game.state"), "failed");
    for (const char *const *jargon = WORDS("RuntimeError", "TypeError", "wasm-function",
                                           "undefined", "[object", "Aborted(");
         *jargon; jargon++)
        assert_lines(message, 0, *jargon);
    cr_assert(browser_bool(b, "!document.querySelector('progress')?.checkVisibility()"));
    return message;
}

Test(web_failure, a_browser_without_webgl_2_is_told_so) {
    const char *address = witness_serve();
    browser *b = browser_start(.without_webgl = true);
    browser_go(b, address);
    assert_line(plain_message(b), "WebGL 2");
    browser_screenshot(b);
}

Test(web_failure, a_missing_file_is_named) {
    const char *site = site_of_game("witness");
    browser *b = browser_start();
    for (const char *const *path =
             WORDS("plugins/witness.wasm", "game.json", "player.wasm", "player.js", "files.json");
         *path; path++) {
        const char *lacking = site_of_game("witness");
        cr_assert(unlink(path_in(lacking, *path)) == 0);
        browser_go(b, site_serve(lacking));
        assert_line(plain_message(b), *path);
    }
    browser_go(b, keep(g_filename_to_uri(path_in(site, "index.html"), NULL, NULL)));
    assert_line(plain_message(b), "server");

    cr_assert(unlink(path_in(site, "page.js")) == 0);
    browser_go(b, site_serve(site));
    browser_await(b, "document.body.innerText.includes('page.js')");
}

// Some hosts answer every unknown address with a page, and some uploads are cut short.
Test(web_failure, a_damaged_file_is_named) {
    browser *b = browser_start();
    for (const char *const *path =
             WORDS("plugins/witness.wasm", "player.wasm", "player.js", "files.json");
         *path; path++) {
        const char *site = site_of_game("witness");
        file_write(site, *path, "<!doctype html><h1>Welcome</h1>");
        browser_go(b, site_serve(site));
        assert_line(plain_message(b), *path);
    }
}

// As one that was built for a later player may.
Test(web_failure, a_plugin_that_calls_what_the_player_lacks_is_refused) {
    const char *site = site_of_game("witness"), *path = "plugins/witness.wasm";
    size_t size;
    char *bytes = file_read(path_in(site, path), &size);
    char *name = memmem(bytes, size, "__ubsan_handle", strlen("__ubsan_handle"));
    cr_assert(name);
    name[2] = 'x';
    file_write_bytes(site, path, bytes, size);
    browser *b = browser_start();
    browser_go(b, site_serve(site));
    assert_line(browser_await_log(b, "refused", 1), path, "it uses __xbsan_handle");
}

// The link is there to be clicked, and its recording makes the same fault after the same play.
static void assert_fault(const char *key, const char *kind) {
    browser *b = witness_open();
    user_tap(b, "s");
    browser_await_log(b, "gr.saved: yes", 1);
    user_tap(b, key);
    const char *message = plain_message(b);
    assert_line(message, "vandal", kind);
    browser_run(b, "window.link = document.querySelector('.graft-message a[download]');"
                   "window.box = link.getClientRects()[0]");
    cr_assert(browser_bool(b, "link.contains(document.elementFromPoint(box.x + 4, box.y + 4))"));
    cr_assert(g_str_has_suffix(browser_text(b, "link.download"), ".recording"));
    const char *recording =
        page_bytes(b, "await (await fetch(link.href)).blob()", "fault.recording");
    browser_screenshot(b);

    child *replay = run_graft("run", witness_on_desktop(NULL), "--headless", "--replay", recording,
                              "--data", folder_new());
    assert_status(replay, 1);
    assert_logged(replay, "gr.saved: yes, with 1 coins");
    assert_logged(replay, kind, "in update of", "vandal.c:");
    assert_not_logged(replay, "diverges");
}

Test(web_failure, a_trap_gives_a_recording_for_the_desktop) {
    assert_fault("1", "illegal instruction");
}
Test(web_failure, so_does_a_write_through_null) { assert_fault("2", "bad pointer"); }
Test(web_failure, so_does_a_failed_assert) { assert_fault("3", "zero == 42"); }
Test(web_failure, so_does_recursion_with_large_locals) { assert_fault("4", "stack overflow"); }
Test(web_failure, so_does_recursion_without_locals) { assert_fault("5", "stack overflow"); }
Test(web_failure, so_does_a_call_through_null) { assert_fault("6", "bad pointer"); }
Test(web_failure, so_does_abort) { assert_fault("7", "abort"); }
Test(web_failure, so_does_a_volatile_write_through_null) { assert_fault("8", "bad pointer"); }
Test(web_failure, so_does_a_null_that_the_c_library_writes_to) { assert_fault("9", "bad pointer"); }

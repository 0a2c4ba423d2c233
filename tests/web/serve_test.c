// What graft dev --target web tells a real page, beside the swaps of reload_test.c.
#include "cli/project.h"
#include "web/web.h"

#include <signal.h>

Test(web_serve, an_open_page_gets_the_flags_a_new_game_json_and_the_next_server) {
    const char *game = project_at(folder_new());
    file_write(game, "game.json", "{\"title\": \"First\", \"start\": \"Nowhere\"}");
    child *dev = site_develop(game, WORDS("--port", "0", "--scene", "Stage"));
    const char *address = strstr(child_read_line(dev), "http://");
    browser *b = browser_start();
    page_open(b, address);
    browser_await_log(b, "edition 1, fresh", 1);

    file_write(game, "game.json", "{\"title\": \"Second\", \"start\": \"Nowhere\"}");
    browser_await_log(b, "reload the page", 1);
    browser_reload(b);
    browser_await_log(b, "edition 1, fresh", 2);
    assert_text(browser_text(b, "document.title"), "Second");

    assert_status(child_stop(dev, SIGINT), 0);
    file_write(game, "src/stage.c", project_scene("2"));
    const long port = strtol(strrchr(address, ':') + 1, NULL, 10);
    site_develop(game, WORDS("--port", format("%ld", port), "--scene", "Stage"));
    browser_await_log(b, "edition 2, going on", 1);
}

Test(web_serve, an_error_is_given_without_the_compilers_command) {
    const char *game = project_at(folder_new());
    file_write(game, "src/stage.c", project_scene("not_declared"));
    child *dev = site_develop(game, WORDS("--port", "0"));
    child_await_log(dev, "The build failed", 1);
    assert_logged(dev, "stage.c:6", "not_declared");
    assert_not_logged(dev, "wasm32");
}

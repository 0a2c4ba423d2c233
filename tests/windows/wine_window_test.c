// graft.exe in a real window. A wine prefix has one desktop, so this has a prefix of its own.
#include "support/travel.h"
#include "support/window.h"

#include <signal.h>

// The pixels end xwd's file.
static int count_white(const char *path) {
    size_t size;
    const unsigned char *end = (unsigned char *)file_read(path, &size);
    end += size;
    int white = 0;
    for (const unsigned char *pixel = end - (ptrdiff_t)320 * 200 * 4; pixel < end; pixel += 4)
        white += pixel[1] == 255;
    return white;
}

Test(windows_window, keys_reach_the_game_and_its_picture_reaches_the_screen) {
    const char *screen = screen_start(640, 480), *game = game_with("walker");
    file_write(game, "game.json", "{\"title\": \"걷기 road\", \"size\": [320, 200]}");
    const char *session =
        "wine \"$0\" run . & "
        "window=$(bash \"$1\" road) && "
        "xdotool windowfocus --sync $window getwindowname $window; "
        "read go; xdotool key d; while read go && [ $go ]; do "
        "sleep 0.2; xwd -silent -id $window -out window.xwd; echo taken; done; xdotool key Escape; wait $!";
    child *run =
        child_start((launch){.argv = WORDS("bash", (SOURCE_DIR "/tools/windows/with-wine.sh"),
                                           "bash", "-c", session, (GRAFT), (AWAIT_WINDOW)),
                             .env = WORDS(screen),
                             .folder = game,
                             .end_signal = SIGTERM});
    assert_text(child_read_line(run), "걷기 road");
    child_write(run, "\n");
    child_await_log(run, "tap 1", 1);

    // Wine presents on a thread of its own, so the first picture may come after the first frames.
    int white = 0;
    for (int tries = 0; tries < 100 && !white; tries++) {
        child_write(run, "again\n");
        assert_text(child_read_line(run), "taken");
        white = count_white(path_in(game, "window.xwd"));
    }
    child_write(run, "\n");
    assert_status(child_wait(run), 0);

    // The walker is a white box on black, half off the left edge.
    cr_assert(white >= 16 * 32 && white <= 32 * 32, "%d pixels are white", white);
}

Test(windows_window, it_comes_back_in_its_place_after_a_takeover) {
    window w = {.screen = screen_start(800, 600), .game = game_with("walker")};
    screen_manage(w.screen);
    file_write(w.game, "game.json", "{\"title\": \"kept\", \"size\": [200, 100]}");
    w.run = child_start((launch){.argv = WORDS("bash", (SOURCE_DIR "/tools/windows/with-wine.sh"),
                                               "wine", (GRAFT), "run", ".", "--script", "-"),
                                 .env = WORDS(w.screen),
                                 .folder = w.game,
                                 .end_signal = SIGTERM});
    live_step(w.run, 10);
    w.id = window_await(&w, "kept");
    xdotool(&w, "windowsize", "--sync", w.id, "300", "220", "windowmove", "--sync", w.id, "123",
            "45");
    live_step(w.run, 60);
    const char *before = window_place(&w, "kept");
    assert_line(before, "300x220");
    kill((pid_t)strtol(xdotool(&w, "getwindowpid", w.id), NULL, 10), SIGKILL);
    child_await_log(w.run, "a new process has taken over", 1);
    live_reload(w.run);
    live_step(w.run, 60);
    assert_text(window_place(&w, "kept"), before);
    assert_status(child_wait(w.run), 0);
}

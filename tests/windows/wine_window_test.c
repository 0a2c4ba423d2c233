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

// graft dev --target web, with a mock engine. tests/web has a real page on it.
#include "mock_web.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>

typedef struct served {
    child *dev;
    int port;
} served;

#define start(game, ...) start_with(game, WORDS("--port", __VA_ARGS__))
static child *start_with(const char *game, const char *const *flags) {
    const char *engine = mock_engine();
    return child_start((launch){
        .argv =
            words_join(WORDS((GRAFT), "dev", game, "--target", "web", "--engine", engine), flags)});
}

static served await_address(child *dev) {
    static const char prefix[] = "Play at http://127.0.0.1:";
    const char *line = child_read_line(dev);
    cr_assert(g_str_has_prefix(line, prefix), "%s", line);
    return (served){dev, (int)strtol(line + strlen(prefix), NULL, 10)};
}

static int send_request(served s, const char *method, const char *path, const char *host) {
    const int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)s.port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct timeval patience = {.tv_sec = 120};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    cr_assert_eq(connect(connection, (const struct sockaddr *)&address, sizeof address), 0);
    dprintf(connection, "%s %s HTTP/1.1\r\nHost: %s:%d\r\nConnection: close\r\n\r\n", method, path,
            host, s.port);
    return connection;
}

// With its headers, and with a space for each zero.
static const char *receive(int connection) {
    GString *reply = g_string_new("");
    char bytes[4096];
    for (ssize_t size; (size = read(connection, bytes, sizeof bytes)) > 0;)
        for (ssize_t i = 0; i < size; i++) g_string_append_c(reply, bytes[i] ? bytes[i] : ' ');
    close(connection);
    return keep(g_string_free(reply, FALSE));
}

static const char *get(served s, const char *path) {
    return receive(send_request(s, "GET", path, "127.0.0.1"));
}

static const char *body_of(const char *reply) {
    assert_line(reply, "HTTP/1.1 200");
    return strstr(reply, "\r\n\r\n") + 4;
}

static json_t *list_now(served s) { return dump_parse(body_of(get(s, "/files.json"))); }

static int ask_for_next(served s, const json_t *list) {
    const char *path = format("/files.json?after=%.0f", dump_number(list, "dev.serial"));
    return send_request(s, "GET", path, "localhost");
}

// Follows the lists, as a page does, to one in which that file or the message has changed.
static json_t *await_change(served s, const json_t *from, const char *path) {
    const json_t *before = listed_file(from, path);
    for (const json_t *last = from;;) {
        json_t *list = dump_parse(body_of(receive(ask_for_next(s, last))));
        cr_assert_not(json_equal(list, last), "%s did not change", path);
        const json_t *now = listed_file(list, path);
        if ((now != before && !json_equal(now, before)) ||
            strcmp(dump_text(list, "dev.message"), dump_text(from, "dev.message")) != 0)
            return list;
        last = list;
    }
}

Test(serve, it_gives_the_games_built_files_and_nothing_else) {
    const char *game = mock_game("edition 1");
    file_write(game, "assets/소리 #1/50%?+.txt", "kept");
    file_write(game, "web/style.css", "body {}");
    file_write(game, "game.json", "{\"history_mb\": 7}");
    for (const char *const *name = WORDS("notes.txt", "assets/.env", "web/.git/config"); *name;
         name++)
        file_write(game, *name, "private");
    const served s =
        await_address(start(game, "0", "--scene", "첫 \"장\"", "--seed=7", "--pause-on-nan"));
    const json_t *list = list_now(s);
    assert_json(list, "dev.args",
                "[\"--scene\",\"첫 \\\"장\\\"\",\"--seed\",\"7\",\"--pause-on-nan\"]");
    assert_text(dump_text(list, "dev.message"), "");
    for (const char *const *path =
             WORDS("player.wasm", "plugins/stage.wasm", "lib/graft/tools/inspector.wasm",
                   "lib/graft/decoders/flac.wasm", "lib/graft/assets/gr.font.ttf");
         *path; path++)
        cr_assert(listed_file(list, *path), "%s", *path);
    cr_assert_not(listed_file(list, "style.css") || listed_file(list, "index.html"));

    assert_line(body_of(get(s, "/?scene=a")), "<title>내 duel</title>");
    assert_line(get(s, "/style.css"), "Content-Type: text/css");
    assert_text(body_of(get(s, "/assets/%EC%86%8C%EB%A6%AC%20%231/50%25%3F+.txt?v=1")), "kept");
    const json_t *config = dump_parse(body_of(get(s, "/game.json")));
    cr_assert_eq(dump_number(config, "history_mb"), 7);
    assert_text(dump_text(config, "title"), "내 duel");
    const char *plugin = get(s, "/plugins/stage.wasm?v=1");
    assert_line(plugin, "Content-Type: application/wasm");
    assert_line(plugin, "Cache-Control: no-store");
    assert_text(body_of(receive(send_request(s, "HEAD", "/page.js", "localhost"))), "");

    for (const char *const *path = WORDS("/notes.txt", "/src/stage.in", "/assets/../notes.txt",
                                         "/assets/%2e%2e/notes.txt", "/assets/.env", "/.git/config",
                                         "/assets/", "/build/web/CMakeCache.txt", "/web/style.css");
         *path; path++)
        assert_line(get(s, *path), "HTTP/1.1 404");
    assert_line(get(s, "/page.js%00.txt"), "HTTP/1.1 400");
    assert_line(receive(send_request(s, "GET", "/files.json", "localhost.invalid")),
                "HTTP/1.1 403");
    assert_line(receive(send_request(s, "DELETE", "/page.js", "localhost")), "HTTP/1.1 501");
    char *sockets = NULL;
    cr_assert(g_file_get_contents("/proc/net/tcp", &sockets, NULL, NULL));
    assert_line(keep(sockets), format(": 0100007F:%04X 00000000:0000 0A", s.port));
}

Test(serve, a_page_that_waits_is_told_of_each_change_and_a_failed_build_changes_no_file) {
    const char *game = mock_game("edition 1");
    mock_module(game, "src/other.in", "other 1");
    const served s = await_address(start(game, "0"));
    json_t *list = list_now(s);
    close(ask_for_next(s, list)); // a page that was closed
    mock_module(game, "src/stage.in", "edition 2");
    list = await_change(s, list, "plugins/stage.wasm");
    assert_line(get(s, "/plugins/stage.wasm"), "edition 2");

    mock_module(game, "src/stage.in", "broken");
    list = await_change(s, list, "plugins/stage.wasm");
    assert_line(dump_text(list, "dev.message"), "src/stage.in:1: error: \xef\xbf\xbd");
    mock_module(game, "build/web/plugins/other.wasm", "half of a build");
    assert_line(get(s, "/plugins/other.wasm"), "other 1");
    mock_module(game, "src/stage.in", "edition 3");
    list = await_change(s, list, "plugins/stage.wasm");
    assert_text(dump_text(list, "dev.message"), "");

    for (const char *const *path =
             WORDS("assets/deep/a.glsl", "maps.tiled-project", "plugins/dropped.wasm");
         *path; path++) {
        file_write(game, *path, "new");
        list = await_change(s, list, *path);
        assert_text(body_of(get(s, format("/%s", *path))), "new");
    }
    remove(path_in(game, "assets/deep/a.glsl"));
    list = await_change(s, list, "assets/deep/a.glsl");
    cr_assert_null(listed_file(list, "assets/deep/a.glsl"));

    file_write(game, "game.json", "{\"title\": }");
    list = await_change(s, list, "game.json");
    assert_line(dump_text(list, "dev.message"), "game.json:1:11");
    file_write(game, "game.json", "{\"title\": \"Second\"}");
    list = await_change(s, list, "game.json");
    assert_line(get(s, "/"), "<title>Second");

    const int waiting = ask_for_next(s, list);
    list_now(s);
    assert_status(child_stop(s.dev, SIGINT), 0);
    close(waiting);
}

Test(serve, there_is_no_game_before_the_first_good_build) {
    const char *game = mock_game("broken");
    const served s = await_address(start(game, "0"));
    const json_t *list = list_now(s);
    assert_json(list, "files", "[]");
    assert_line(dump_text(list, "dev.message"), "stage.in:1: error");
    assert_line(body_of(get(s, "/")), "<title>");
    mock_module(game, "src/stage.in", "edition 1");
    cr_assert(listed_file(await_change(s, list, "plugins/stage.wasm"), "plugins/stage.wasm"));

    child *second = child_wait(start(game, format("%d", s.port)));
    assert_status(second, 1);
    assert_logged(second, format("port %d", s.port), "in use");
}

Test(serve, flags_that_mean_nothing_in_a_page_are_refused) {
    const char *game = mock_game("");
    for (const char *const *flag =
             WORDS("--headless", "--resume", "--release", "--script=-", "--record=a", "--replay=a",
                   "--profile=a", "--data=a", "--hang-limit=1", "--sanitize", "--port=65536",
                   "--port=http", "--seed=x", "--scene=\xe9");
         *flag; flag++) {
        child *run = child_wait(start(game, "0", *flag));
        assert_status(run, 2);
        assert_logged(run, format("%.*s", (int)strcspn(*flag, "="), *flag));
    }
    assert_logged(run_graft("dev", game, "--port", "0"), "--port needs --target web");
}

Test(serve, its_library_leaves_a_games_own_functions_alone) {
    const char *game = game_with("probe");
    game_compile(game, "own", .flags = WORDS("-O0", "-fvisibility=default"),
                 .source = "#include <graft/graft.h>\n"
                           "void event_init(void) { gr_log(\"my own\"); }\n"
                           "GR_PLUGIN(\"own\") { gr_on_load(event_init); }\n");
    assert_logged(game_play(game, "step\n"), "my own");
}

#include "web/site.h"

#include "support/support.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

child *site_try_package(const char *game, const char *out) {
    return run_program(.argv = WORDS((GRAFT), "package", game, "--target", "web", "--engine",
                                     (WEB_ENGINE_DIR), "--out", out),
                       .seconds = 900);
}

const char *site_package(const char *game) {
    const char *site = folder_new();
    assert_status(site_try_package(game, site), 0);
    return site;
}

// A game builds into its own folder, so it is built from links to its files. Those lie in the build
// tree, where the next run compiles only what has changed.
static void link_entries(const char *source, const char *mirror) {
    for (const char *const *name = folder_list(mirror); *name; name++)
        if (g_file_test(path_in(mirror, *name), G_FILE_TEST_IS_SYMLINK))
            unlink(path_in(mirror, *name));
    for (const char *const *name = folder_list(source); *name; name++)
        if (**name != '.' && !g_strv_contains(WORDS("build", "plugins"), *name))
            cr_assert(symlink(path_in(source, *name), path_in(mirror, *name)) == 0,
                      "cannot link %s", path_in(mirror, *name));
}

static const char *site_of(const char *source, const char *name) {
    const char *mirror = format(BUILD_DIR "/tests/web/%s", name);
    const char *made = format("%s/site of %s", g_getenv("GRAFT_TEST_ROOT"), name);
    cr_assert(g_mkdir_with_parents(mirror, 0777) == 0, "cannot make %s", mirror);
    int lock = open(mirror, O_RDONLY | O_CLOEXEC);
    cr_assert(lock >= 0 && flock(lock, LOCK_EX) == 0, "cannot lock %s", mirror);
    if (!file_exists(made)) {
        link_entries(source, mirror);
        cr_assert(rename(site_package(mirror), made) == 0);
    }
    close(lock);
    const char *site = folder_new();
    assert_status(run_program(.argv = WORDS("cp", "-RT", made, site)), 0);
    return site;
}

const char *site_of_sample(const char *name) {
    return site_of(format(SOURCE_DIR "/samples/%s", name), name);
}

const char *site_of_game(const char *name) {
    return site_of(format(SOURCE_DIR "/tests/web/games/%s", name), name);
}

child *site_develop(const char *game, const char *const *flags) {
    return child_start((launch){
        .argv = words_join(
            WORDS((GRAFT), "dev", game, "--target", "web", "--engine", (WEB_ENGINE_DIR)), flags),
        .seconds = 600,
        .end_signal = SIGTERM});
}

const char *site_await_address(child *dev) {
    const char *address = NULL;
    while (!address) address = strstr(child_read_line(dev), "http://127.0.0.1:");
    return address;
}

void site_put(const char *site, const char *path, const char *from) {
    size_t size;
    const char *bytes = file_read(file_copy(from, site, path), &size);
    json_t *list = dump_parse(file_read(path_in(site, "files.json"), NULL));
    json_t *files = dump_get(list, "files");
    for (size_t i = json_array_size(files); i--;)
        if (!strcmp(dump_text(json_array_get(files, i), "path"), path)) json_array_remove(files, i);
    const char *hash =
        keep(g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, size));
    json_array_append_new(
        files, json_pack("{s:s, s:I, s:s}", "path", path, "size", (json_int_t)size, "hash", hash));
    file_write(site, "files.json", dump_show(list));
}

// Nothing reads the server's pipes, so its log of requests goes nowhere.
static long start_server(const char *root) {
    child *python = child_start((launch){
        .argv = WORDS("sh", "-c", "exec python3 -u -m http.server --bind 127.0.0.1 0 2>/dev/null"),
        .folder = root});
    const char *line = child_read_line(python), *port = strstr(line, " port ");
    cr_assert(port, "the server said: %s", line);
    return strtol(port + strlen(" port "), NULL, 10);
}

typedef struct server {
    const char *root;
    long port;
    int site_count;
} server;

static const char *serve(server *s, const char *site) {
    if (!s->root) {
        s->root = folder_new();
        file_write(s->root, "favicon.ico", "");
        file_write(s->root, "my games/index.html", "");
        s->port = start_server(s->root);
    }
    file_write(site, "bare.html",
               "<!doctype html><meta charset=utf-8><body style='margin: 0; height: 100vh'>"
               "<script src=page.js></script>");
    cr_assert(symlink(site, format("%s/my games/%d", s->root, ++s->site_count)) == 0);
    return format("http://127.0.0.1:%ld/my%%20games/%d/", s->port, s->site_count);
}

const char *site_serve(const char *site) {
    static server here;
    return serve(&here, site);
}

const char *site_serve_elsewhere(const char *site) {
    static server elsewhere;
    return serve(&elsewhere, site);
}

// graft dev --target web: keeps the game's site up to date, for the server to give to its pages.
#include "backends/files/encoding.h"
#include "backends/processes/interrupt.h"
#include "cli/rebuilder.h"
#include "cli/web/page.h"
#include "cli/web/server.h"
#include "cli/web/web.h"
#include "core/base/text.h"
#include "dev/script/words.h"
#include "host/play.h"
#include "timeline/manifest.h"

#include <string.h>

enum { POLL_MILLISECONDS = 5 };

static const double QUIET_SECONDS = 0.05; // that files must be unchanged before they are read

typedef struct served_game {
    rebuilder build;
    server *server;
    char *player_folder;
    json_t *args;
    site engine, code, data;
    const site *sites[4];
    watch *assets, *page, *beside; ///< of `data`
    watch *dropped;                ///< plugins from elsewhere
    char *code_error, *data_error; ///< while a site is an earlier one; or null
    bool has_code, has_data, building;
} served_game;

// The page's engine has no files of this machine, no standard input and no watchdog.
static bool read_args(const command_line *line, json_t *args, problem *why) {
    static const char *const passed[] = {"scene", "seed", "frames", "pause-on-nan"};
    for (const command_flag *flag = online_flags; flag->name; flag++)
        if (command_value(line, flag->name))
            return fail(why,
                        "--%s does not work with --target web: a browser cannot play online yet",
                        flag->name);
    for (const command_flag *flag = play_flags; flag->name; flag++) {
        const char *value = command_value(line, flag->name);
        if (!value) continue;
        bool is_passed = false;
        for (size_t i = 0; i < sizeof passed / sizeof *passed; i++)
            is_passed |= strcmp(flag->name, passed[i]) == 0;
        if (!is_passed) return fail(why, "--%s does not work with --target web", flag->name);
        json_array_append_new(args, json_sprintf("--%s", flag->name));
        if (flag->value && json_array_append_new(args, json_string(value)) != 0)
            return fail(why, "--%s: its value is not UTF-8", flag->name);
    }
    return true;
}

static bool read_port(const command_line *line, int *port, problem *why) {
    const char *value = command_value(line, "port");
    uint64_t number = 0;
    if (value && (!word_to_whole(value, &number, why) || number > UINT16_MAX))
        return fail(why, "--port is a number up to %d, not \"%s\"", UINT16_MAX, value);
    *port = value ? (int)number : SERVER_USUAL_PORT;
    return true;
}

// As a package's, whose title does not follow the name of its folder, and with history's limit.
static bool add_config(site *s, const game_config *config, problem *why) {
    char *text = game_config_text(config);
    if (!text)
        return fail(why, "%s: the folder's name is not UTF-8, so give a title", config->path);
    json_t *keys = json_loads(text, 0, NULL);
    free(text);
    json_object_set_new(keys, "history_mb", json_real(config->history_mb));
    text = json_dumps(keys, JSON_INDENT(2));
    site_add_bytes(s, SITE_DATA, "game.json", text, strlen(text));
    free(text);
    json_decref(keys);
    return true;
}

static bool read_data(const served_game *g, site *s, problem *why) {
    const char *game = g->build.builder.game;
    package_data data = {.game = game, .system = TARGET_WEB}, page = {0};
    game_config config;
    const bool is_read = game_config_read(game, &config, why) && add_config(s, &config, why) &&
                         package_data_list_assets(&data, why) && page_list(&page, &data, why) &&
                         site_add_data(s, &data, game, why) &&
                         page_add(s, &page, &config, g->player_folder, why);
    game_config_free(&config);
    package_data_free(&page);
    package_data_free(&data);
    return is_read;
}

static bool read_code(const served_game *g, site *s, problem *why) {
    const builder *b = &g->build.builder;
    return site_add_folder(s, SITE_CODE, b->binary, "plugins", ".wasm", why) &&
           site_add_folder(s, SITE_CODE, b->binary, "tools", ".wasm", why) &&
           site_add_folder(s, SITE_CODE, b->game, "plugins", ".wasm", why) &&
           site_add_folder(s, SITE_CODE, b->game, "tools", ".wasm", why);
}

typedef bool site_reader(const served_game *g, site *s, problem *why);

// Replaces a site, or else keeps it and notes why.
static bool refresh(served_game *g, site_reader *read, site *s, char **error) {
    site fresh = {0};
    problem why;
    const bool is_read = read(g, &fresh, &why);
    if (!is_read) log_line("%s", why.text);
    text_assign(error, is_read ? NULL : why.text);
    site_free(is_read ? s : &fresh);
    if (is_read) *s = fresh;
    return is_read;
}

static void take_build(served_game *g) {
    rebuilder *r = &g->build;
    if (r->broken) {
        const char *messages = r->builder.transcript.messages;
        log_line("%s", g->has_code ? REBUILDER_FAILURE : REBUILDER_FIRST_FAILURE);
        text_assign(&g->code_error, messages && *messages ? messages : "It gave no cause.");
        return;
    }
    if (r->changed) log_line("Built.");
    r->changed = false;
    g->has_code |= refresh(g, read_code, &g->code, &g->code_error);
}

static void publish(served_game *g) {
    const char *error = g->code_error ? g->code_error : g->data_error ? g->data_error : "";
    char *message = text_sanitize(error, strlen(error));
    // There is no game to start before both have been whole.
    json_t *list = site_list(g->has_code && g->has_data ? g->sites : (const site *[]){NULL});
    json_object_set_new(
        list, "dev",
        json_pack("{sb ss sO}", "building", g->building, "message", message, "args", g->args));
    server_publish(g->server, list);
    free(message);
}

// Returns whether files.json may have changed.
static bool follow_changes(served_game *g) {
    bool changed = rebuilder_poll(&g->build);
    if (changed) {
        take_build(g);
    } else if (rebuilder_is_whole(&g->build) && watch_changed(g->dropped, QUIET_SECONDS)) {
        g->has_code |= refresh(g, read_code, &g->code, &g->code_error);
        changed = true;
    }
    if (watch_changed(g->assets, QUIET_SECONDS) || watch_changed(g->page, QUIET_SECONDS) ||
        watch_changed(g->beside, QUIET_SECONDS)) {
        g->has_data |= refresh(g, read_data, &g->data, &g->data_error);
        changed = true;
    }
    changed |= g->building != rebuilder_is_busy(&g->build);
    g->building = rebuilder_is_busy(&g->build);
    return changed;
}

static void serve(served_game *g) {
    g->build.builder.transcript.shows_progress = true;
    if (!rebuilder_await(&g->build)) return;
    g->build.builder.transcript.shows_progress = g->build.changed = false;
    take_build(g);
    g->has_data = refresh(g, read_data, &g->data, &g->data_error);
    publish(g);
    printf("Play at http://127.0.0.1:%d/\n", server_port(g->server));
    fflush(stdout);
    while (!interrupt_requested()) {
        server_run(g->server, POLL_MILLISECONDS);
        if (follow_changes(g)) publish(g);
    }
}

static bool is_module(const char *name) { return text_ends_with(name, ".wasm"); }

static bool is_beside_assets(const char *name) {
    return strcmp(name, "game.json") == 0 || manifest_is_project(name);
}

// Without `counts`, it is a deep watch of every file.
static bool open_watch(const served_game *g, watch **w, const char *folder,
                       bool (*counts)(const char *name), problem *why) {
    char *path = text_format("%s%s", g->build.builder.game, folder);
    *w = watch_open(path, !counts, NULL, why);
    if (*w && counts) watch_only(*w, counts);
    free(path);
    return *w != NULL;
}

static bool open_game(served_game *g, const command_line *line, int port, problem *why) {
    builder *b = &g->build.builder;
    if (!target_open_builder(b, line, TARGET_WEB, false, why)) return false;
    g->player_folder = text_format("%s/../../graft", b->package);
    char *engine = text_format("%s/../../..", b->package);
    const bool has_engine = site_add_engine(&g->engine, g->player_folder, engine, why);
    free(engine);
    g->server = has_engine ? server_open(port, g->sites, why) : NULL;
    return g->server && rebuilder_watch(&g->build, why) &&
           open_watch(g, &g->assets, "/assets", NULL, why) &&
           open_watch(g, &g->page, "/web", NULL, why) &&
           open_watch(g, &g->beside, "", is_beside_assets, why) &&
           open_watch(g, &g->dropped, "/plugins", is_module, why);
}

static void close_game(served_game *g) {
    server_close(g->server);
    rebuilder_close(&g->build);
    watch_close(g->assets);
    watch_close(g->page);
    watch_close(g->beside);
    watch_close(g->dropped);
    site_free(&g->engine);
    site_free(&g->code);
    site_free(&g->data);
    json_decref(g->args);
    free(g->player_folder);
    free(g->code_error);
    free(g->data_error);
}

int web_dev(const command_line *line) {
    served_game g = {.args = json_array(), .sites = {&g.engine, &g.code, &g.data}};
    problem why;
    int port = 0, status = STATUS_OK;
    interrupt_catch();
    if (!read_args(line, g.args, &why) || !read_port(line, &port, &why))
        status = command_misused(line, "%s", why.text);
    else if (!open_game(&g, line, port, &why))
        status = command_failed(&why);
    else
        serve(&g);
    close_game(&g);
    return status;
}

#include "cli/web/page.h"

#include "backends/files/files.h"
#include "core/base/text.h"

#include <event2/http.h>
#include <string.h>

static const char folder[] = "web/";

// Where an entry of the game's web/ lies in the site. Null for a folder.
static const char *place_of(const package_entry *entry) {
    const bool is_inside = !entry->is_folder && strstr(entry->path, folder) == entry->path;
    return is_inside ? entry->path + strlen(folder) : NULL;
}

static bool is_taken(const char *path, const package_data *data) {
    static const char *const names[] = {"files.json", "game.json", "player.js", "player.wasm",
                                        "assets",     "lib",       "licenses",  "plugins"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(path, names[i]) == 0) return true;
    for (size_t i = 0; i < data->entries.count; i++)
        if (strcmp(path, data->entries.at[i].path) == 0) return true;
    return strstr(path, "lib/graft/") == path ||
           (strstr(path, "plugins/") == path && text_ends_with(path, ".wasm"));
}

bool page_list(package_data *own, const package_data *data, problem *why) {
    *own = (package_data){.game = data->game, .out = data->out, .system = data->system};
    if (!package_data_list(own, "web", why)) return false;
    for (size_t i = 0; i < own->entries.count; i++) {
        const char *path = place_of(&own->entries.at[i]);
        if (!path) continue;
        if (is_taken(path, data))
            return fail(why, "%s/%s%s: the site has its own %s; rename it", own->game, folder, path,
                        path);
        if (text_is(path, "index.html") && strcmp(path, "index.html") != 0)
            log_line("%s/%s%s: it is not the game's page unless it is named index.html", own->game,
                     folder, path);
    }
    return true;
}

// In one pass, since a title may itself hold a mark.
static void fill_in(byte_array *page, const byte_array *form, const char *title, bool has_icon) {
    char *escaped = evhttp_htmlescape(title);
    const char *const marks[][2] = {{"{{title}}", escaped ? escaped : ""},
                                    {"{{icon}}", has_icon ? "favicon.ico" : "data:,"}};
    for (size_t at = 0, taken; at < form->count; at += taken) {
        taken = 0;
        for (size_t i = 0; !taken && i < sizeof marks / sizeof *marks; i++) {
            const size_t size = strlen(marks[i][0]);
            if (size > form->count - at || memcmp(form->at + at, marks[i][0], size) != 0) continue;
            bytes_append(page, marks[i][1], strlen(marks[i][1]));
            taken = size;
        }
        if (!taken) *array_push(page) = form->at[at + taken++];
    }
    free(escaped);
}

static bool add_index(site *s, const char *game, const char *title, const char *player_folder,
                      problem *why) {
    char *path = builder_has_file(game, "web/index.html")
                     ? text_format("%s/web/index.html", game)
                     : text_format("%s/index.html", player_folder);
    byte_array form = {0}, page = {0};
    const bool is_read = site_read(path, &form, why) &&
                         (!form.count || !memchr(form.at, '\0', form.count) ||
                          fail(why, "%s: it is in UTF-16 or is not text; save it as UTF-8", path));
    if (is_read) {
        fill_in(&page, &form, title, site_find(s, "favicon.ico") != NULL);
        site_add_bytes(s, SITE_PAGE, "index.html", page.at, page.count);
    }
    array_free(&page);
    array_free(&form);
    free(path);
    return is_read;
}

static bool add_icon(site *s, const char *game, const game_config *config, problem *why) {
    if (!config->icon[0]) return true;
    byte_array icon = {0};
    const bool made = package_data_icon(game, config, &icon, why);
    if (made) site_add_bytes(s, SITE_PAGE, "favicon.ico", icon.at, icon.count);
    array_free(&icon);
    return made;
}

bool page_add(site *s, const package_data *own, const game_config *config,
              const char *player_folder, problem *why) {
    for (size_t i = 0; i < own->entries.count; i++) {
        const package_entry *entry = &own->entries.at[i];
        const char *path = place_of(entry);
        if (path && strcmp(path, "index.html") != 0 &&
            !site_add_file(s, SITE_PAGE, path, own->game, entry->path, why))
            return false;
    }
    return add_icon(s, own->game, config, why) &&
           site_add_file(s, SITE_PAGE, "page.js", player_folder, "page.js", why) &&
           add_index(s, own->game, config->title, player_folder, why);
}

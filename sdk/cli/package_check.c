#include "cli/package_check.h"

#include "data/catalog.h"
#include "host/host.h"

// A plugin that loads only in its package would make its types look like mistakes.
static bool check_loaded(const char *folder, problem *why) {
    host *h = memory_alloc(sizeof *h);
    const play_options options = host_looking_at(folder);
    const bool loaded =
        host_open(h, &options, why) && host_load(h, why) && host_check_plugins(h, why);
    const bool sound = !loaded || host_check_data(h, why);
    host_close(h);
    free(h);
    return sound;
}

bool package_check_data(const char *folder, bool for_this_system, problem *why) {
    game *g = game_new();
    g->folder = folder;
    const bool has_files = catalog_read(g);
    bool sound = true;
    for (size_t i = 0; sound && i < g->catalog->type_files.count; i++) {
        const char *error = g->catalog->type_files.at[i]->fresh.error;
        sound = !error || fail(why, "%s", error);
    }
    game_free(g);
    return sound && (!has_files || !for_this_system || check_loaded(folder, why));
}

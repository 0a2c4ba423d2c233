// The paths of assets.
#include "platform/files.h"
#include "plugin/api.h"

#include <string.h>

// The entry of a folder with that name, or else with that name in another letter case. For free().
static char *spelling_in(const char *folder, const char *name) {
    file_list listed = {0};
    files_list(folder, &listed, &(problem){0});
    const char *found = NULL;
    for (const file_entry *entry = listed.at; entry < listed.at + listed.count; entry++) {
        bool alike = strlen(entry->name) == strlen(name) && text_ends_with(entry->name, name);
        if (alike && (!found || strcmp(entry->name, name) == 0)) found = entry->name;
    }
    char *spelling = text_copy(found ? found : name);
    files_list_free(&listed);
    return spelling;
}

// The name as the files are spelt, with forward slashes, for free().
static char *true_spelling(const char *folder, const char *name) {
    char *spelt = text_copy("");
    while (*name) {
        int length = (int)strcspn(name, "/\\");
        char *above = text_format("%s/%s", folder, spelt),
             *part = text_format("%.*s", length, name);
        char *spelling = spelling_in(above, part);
        text_append(&spelt, "%s%s", spelling, name[length] ? "/" : "");
        name += length + (name[length] != '\0');
        free(spelling);
        free(part);
        free(above);
    }
    return spelt;
}

// Windows would forgive a wrong letter case or a backslash, and Linux would not. Both do here, so
// that a game plays alike on them, and the author is told.
const char *api_gr_asset_path(const char *name) {
    game *g = api_game;
    name = name ? name : "";
    char *folder = name_is_reserved(name) && g->bundled_folder
                       ? text_format("%s/../assets", g->bundled_folder)
                       : text_format("%s/assets", g->folder ? g->folder : ".");
    char *spelt = true_spelling(folder, name), *path = text_format("%s/%s", folder, spelt);
    if (strcmp(spelt, name) != 0 && files_exists(path))
        api_mistake(
            "assets/%s is asked for as \"%s\", which other tools will not find on every system",
            spelt, name);
    free(spelt);
    free(folder);
    free(g->asset_path);
    return g->asset_path = path;
}

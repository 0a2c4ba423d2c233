// What files.h does alike on every system.
#include "backends/files/files_shared.h"

#include "core/base/text.h"

#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp(((const file_entry *)a)->name, ((const file_entry *)b)->name);
}

void files_sort(file_list *files) { array_sort(files, by_name); }

void files_list_free(file_list *files) {
    for (size_t i = 0; i < files->count; i++) free(files->at[i].name);
    array_free(files);
}

bool files_walk(file_walk walk, const char *folder, problem *why) {
    char *whole = text_format("%s/%s", walk.top, folder);
    file_list listed = {0};
    bool all = files_list(whole, &listed, why) || fail(why, "%s: %s", folder, why->text);
    walk.depth--;
    for (size_t i = 0; i < listed.count; i++) {
        const file_entry *entry = &listed.at[i];
        if (entry->name[0] == '.') continue;
        char *path = text_format("%s%s%s", folder, *folder ? "/" : "", entry->name);
        if (walk.visit(path, entry, walk.context) && entry->is_folder && walk.depth >= 0)
            all &= files_walk(walk, path, all ? why : &(problem){0});
        free(path);
    }
    files_list_free(&listed);
    free(whole);
    return all;
}

bool watch_ignores(const char *name) {
    static const char *const backups[] = {"~",    ".swp",         ".swx",        ".TMP",
                                          ".bak", "___jb_tmp___", "___jb_old___"};
    // Vim makes and removes 4913 to learn whether it can write to a folder.
    if (name[0] == '.' || name[0] == '#' || strcmp(name, "4913") == 0) return true;
    for (size_t i = 0; i < sizeof backups / sizeof *backups; i++)
        if (text_ends_with(name, backups[i])) return true;
    return false;
}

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

char *files_true_spelling(const char *folder, const char *name) {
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

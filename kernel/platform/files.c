// What files.h does alike on every system.
#include "platform/files_shared.h"

#include "base/text.h"

#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp(((const file_entry *)a)->name, ((const file_entry *)b)->name);
}

void files_sort(file_list *files) { array_sort(files, by_name); }

void files_list_free(file_list *files) {
    for (size_t i = 0; i < files->count; i++) free(files->at[i].name);
    array_free(files);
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

// The folder that a package goes into, and what an earlier one has left there.
#include "backends/files/files.h"
#include "backends/files/store.h"
#include "cli/package.h"
#include "cli/web/web.h"
#include "core/base/text.h"
#include "timeline/manifest.h"

#include <string.h>

static bool check_out(package_job *j, const char *given, problem *why) {
    file_list files = {0};
    if (!files_list(given, &files, why)) return fail(why, "%s: %s", given, why->text);
    const bool is_empty = !files.count;
    files_list_free(&files);
    if (!is_empty && !builder_has_file(given, "lib/graft/package-v1.txt"))
        return fail(why, "%s: it holds files and is no package, so nothing was written", given);
    j->real_out = package_own(j, files_absolute(given));
    const char *inside = package_own(j, text_format("%s/", j->real_out));
    if (strncmp(package_own(j, text_format("%s/", j->builder.game)), inside, strlen(inside)) == 0)
        return fail(why, "%s: it holds the game itself, so nothing was written", given);
    if (j->system == TARGET_WEB &&
        strcmp(j->real_out, package_own(j, text_format("%s/web", j->builder.game))) == 0)
        return fail(why, "%s: a game's web/ is for its own page, so give --out another folder",
                    given);
    j->out = package_own(j, workspace_plain_path(j->real_out, why));
    return j->out != NULL;
}

static bool list_data(package_job *j, problem *why) {
    j->data = (package_data){.game = j->builder.game, .out = j->real_out, .system = j->system};
    return package_data_list_assets(&j->data, why) &&
           package_data_list(&j->data, "licenses", why) &&
           (j->system != TARGET_WEB || web_package_check(j, why));
}

bool package_prepare_out(package_job *j, problem *why) {
    const char *given = command_value(j->line, "out");
    const bool is_new = !files_exists(given);
    if (!files_make_folder(given, why)) return false;
    if (check_out(j, given, why) && list_data(j, why)) return true;
    if (is_new) remove(given);
    return false;
}

static bool holds(const byte_array *bytes, const char *text) {
    const size_t size = strlen(text);
    for (size_t at = 0; at + size <= bytes->count; at++)
        if (bytes->at[at] == (unsigned char)*text && memcmp(bytes->at + at, text, size) == 0)
            return true;
    return false;
}

// An earlier one may have had any name, which its package does not record.
static bool is_launcher(const char *path) {
    enum { BYTES_MAX = 32 << 20 };
    byte_array bytes = {0};
    const bool is_read = store_read(path, BYTES_MAX, &bytes, &(problem){0}) && bytes.count > 4;
    const bool is =
        is_read && (memcmp(bytes.at, "\177ELF", 4) == 0
                        ? holds(&bytes, "$ORIGIN/") && holds(&bytes, "lib/graft/player")
                        : memcmp(bytes.at, "MZ", 2) == 0 && holds(&bytes, "Play the game") &&
                              holds(&bytes, "%s/lib/graft"));
    array_free(&bytes);
    return is;
}

void package_remove_strays(package_job *j) {
    file_list files = {0};
    files_list(j->out, &files, &(problem){0});
    for (size_t i = 0; i < files.count; i++) {
        const char *path = package_own(j, text_format("%s/%s", j->out, files.at[i].name));
        if (manifest_is_project(path) || is_launcher(path)) remove(path);
    }
    files_list_free(&files);
}

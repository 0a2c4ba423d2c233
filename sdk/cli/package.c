// graft package. GraftPackage.cmake copies the code, since CMake can trace libraries.
#include "backends/files/files.h"
#include "backends/files/ico.h"
#include "backends/files/store.h"
#include "backends/processes/interrupt.h"
#include "cli/builder.h"
#include "cli/package_data.h"
#include "core/base/text.h"
#include "host/game_config.h"

#include <errno.h>
#include <string.h>

static const command_flag flags[] = {
    {"out", "DIR", "Write into this folder: a new one, or an earlier package"},
    {"target", "SYSTEM", "linux or windows (default: this system)"},
    {"engine", "DIR", "Use the Graft that is installed there"},
    {"all-bundled", NULL, "Keep the bundled plugins that the game does not use, for mods"},
    {"verbose", NULL, "Show every command of the build"},
    {0},
};

static const char *const cross_options[] = {"-DCMAKE_SYSTEM_NAME=Windows",
                                            "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc",
                                            "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++"};

typedef struct job {
    const command_line *line;
    bool for_windows, is_cross;
    const char *name; ///< the launcher's
    char *engine, *real_out;
    char *out; ///< as CMake is given it
    package_data data;
    builder builder;
    game_config config;
    ARRAY(char *) texts; ///< to be freed
} job;

static char *own(job *j, char *text) { return *array_push(&j->texts) = text; }

// In Graft's checkout, it is beside this build.
static const char *windows_engine(job *j, const char *root) {
    const char *beside = "../windows/install";
    return own(j, text_format("%s/%s", root,
                              builder_has_file(root, beside) ? beside : "lib/graft-windows"));
}

static bool find_engine(job *j, problem *why) {
    const char *root = own(j, files_install_root()), *given = command_value(j->line, "engine");
    const char *target = command_value(j->line, "target");
    const bool on_windows = builder_has_file(root, "bin/graft.exe");
    j->for_windows = target ? strcmp(target, "windows") == 0 : on_windows;
    j->is_cross = j->for_windows != on_windows;
    if (j->is_cross && on_windows) return fail(why, "a package for Linux must be made on Linux");
    if (!given) given = j->is_cross ? windows_engine(j, root) : root;
    if (builder_has_file(given, j->for_windows ? "lib/graft/player.exe" : "lib/graft/launcher"))
        j->engine = own(j, files_absolute(given));
    return j->engine ||
           fail(why, "%s: no Graft for %s is installed there%s", given,
                j->for_windows ? "Windows" : "Linux",
                j->is_cross ? "; run \"make windows install\" in Graft's checkout, or give --engine"
                            : "");
}

static bool check_name(job *j, problem *why) {
    static const char *const taken[] = {"", "assets", "game.json", "lib", "licenses", "plugins"};
    j->name = j->config.launcher ? j->config.launcher : strrchr(j->builder.game, '/') + 1;
    if (j->for_windows && !game_config_check_file_name(own(j, text_format("%s.exe", j->name)), why))
        return fail(why, "%s: the folder's name is the launcher's, and %s; give a \"launcher\"",
                    j->config.path, why->text);
    for (size_t i = 0; !j->for_windows && i < sizeof taken / sizeof *taken; i++)
        if (strcmp(j->name, taken[i]) == 0)
            return fail(why,
                        "%s: a package has its own \"%s\", so give the \"launcher\" another name",
                        j->config.path, j->name);
    return true;
}

static bool check_out(job *j, const char *given, problem *why) {
    file_list files = {0};
    if (!files_list(given, &files, why)) return fail(why, "%s: %s", given, why->text);
    const bool is_empty = !files.count;
    files_list_free(&files);
    if (!is_empty && !builder_has_file(given, "lib/graft/package-v1.txt"))
        return fail(why, "%s: it holds files and is no package, so nothing was written", given);
    j->real_out = own(j, files_absolute(given));
    const char *inside = own(j, text_format("%s/", j->real_out));
    if (strncmp(own(j, text_format("%s/", j->builder.game)), inside, strlen(inside)) == 0)
        return fail(why, "%s: it holds the game itself, so nothing was written", given);
    j->out = own(j, workspace_plain_path(j->real_out, why));
    return j->out != NULL;
}

// Maps take their classes' defaults from it, and it may lie beside assets/.
static bool is_tiled_project(const char *name) { return text_ends_with(name, ".tiled-project"); }

static bool list_data(job *j, problem *why) {
    j->data =
        (package_data){.game = j->builder.game, .out = j->real_out, .for_windows = j->for_windows};
    bool listed =
        package_data_list(&j->data, "assets", why) && package_data_list(&j->data, "licenses", why);
    file_list files = {0};
    files_list(j->builder.game, &files, &(problem){0});
    for (size_t i = 0; listed && i < files.count; i++)
        if (!files.at[i].is_folder && is_tiled_project(files.at[i].name))
            listed = package_data_list(&j->data, files.at[i].name, why);
    files_list_free(&files);
    return listed;
}

static bool prepare_out(job *j, problem *why) {
    const char *given = command_value(j->line, "out");
    const bool is_new = !files_exists(given);
    if (!files_make_folder(given, why) || !check_out(j, given, why)) return false;
    if (list_data(j, why)) return true;
    if (is_new) remove(given);
    return false;
}

static bool write_built(job *j, const char *name, const void *bytes, size_t size, problem *why) {
    const char *path = own(j, text_format("%s/%s", j->builder.binary, name));
    return store_write(path, bytes, size, false, why) || fail(why, "%s: %s", path, why->text);
}

static bool write_mentions(job *j, problem *why) {
    byte_array names = {0};
    const bool written = package_data_mentions(&j->data, &names, why) &&
                         write_built(j, "mentions.txt", names.at, names.count, why);
    array_free(&names);
    return written;
}

// Also for Linux, so that no package lacks its icon.
static bool write_icon(job *j, problem *why) {
    if (!j->config.icon[0]) return true;
    const char *assets = own(j, text_format("%s/assets", j->builder.game));
    const char *name = own(j, files_true_spelling(assets, j->config.icon));
    byte_array icon = {0};
    const bool written =
        (ico_encode(own(j, text_format("%s/%s", assets, name)), &icon, why) ||
         fail(why, "%s: \"icon\": assets/%s: %s", j->config.path, name, why->text)) &&
        files_make_folder(own(j, text_format("%s/icon", j->builder.binary)), why) &&
        write_built(j, "icon/icon.ico", icon.at, icon.count, why);
    array_free(&icon);
    return written;
}

// The title and the player's folder would otherwise follow the name of the package's folder.
static bool write_config(job *j, problem *why) {
    const char *text = own(j, game_config_text(&j->config));
    if (!text)
        return fail(why, "%s: the folder's name is not UTF-8, so give a title", j->config.path);
    return write_built(j, "game.json", text, strlen(text), why);
}

static bool copy_code(job *j, problem *why) {
    builder *b = &j->builder;
    const char *words[] = {"cmake",
                           own(j, text_format("-DGAME=%s", b->source)),
                           own(j, text_format("-DBUILT=%s", b->binary)),
                           own(j, text_format("-DENGINE=%s/../../..", b->package)),
                           own(j, text_format("-DOUT=%s", j->out)),
                           j->for_windows ? "-DWINDOWS=ON" : "-DWINDOWS=OFF",
                           command_value(j->line, "all-bundled") ? "-DALL=ON" : "-DALL=OFF",
                           j->config.icon[0] ? "-DICON=ON" : "-DICON=OFF",
                           "-P",
                           own(j, text_format("%s/GraftPackage.cmake", b->package)),
                           NULL};
    return builder_run_tool(b, words) ||
           fail(why, "%s: the package is incomplete", command_value(j->line, "out"));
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

static bool copy_data(job *j, problem *why) {
    file_list files = {0};
    files_list(j->out, &files, &(problem){0});
    for (size_t i = 0; i < files.count; i++) {
        const char *path = own(j, text_format("%s/%s", j->out, files.at[i].name));
        if (is_tiled_project(path) || is_launcher(path)) remove(path); // an earlier package's
    }
    files_list_free(&files);
    return package_data_copy(&j->data, why);
}

static bool name_launcher(job *j, problem *why) {
    const char *ending = j->for_windows ? ".exe" : "";
    const char *path =
        own(j, text_format("%s/%s%s", command_value(j->line, "out"), j->name, ending));
    remove(path);
    if (rename(own(j, text_format("%s/lib/graft/launcher", j->out)), path) != 0)
        return fail(why, "%s: %s", path, strerror(errno));
    printf("Packaged. Players start %s\n", path);
    return true;
}

static bool open_builder(job *j, problem *why) {
    builder *b = &j->builder;
    const builder_target target = {j->engine, j->for_windows ? "for-windows" : "for-linux"};
    if (!builder_open(b, j->line, &target, why)) return false;
    *array_push(&b->options) = "-DGRAFT_PACKAGING=ON";
    *array_push(&b->options) = "-DCMAKE_BUILD_TYPE=Release";
    for (size_t i = 0; j->is_cross && i < sizeof cross_options / sizeof *cross_options; i++)
        *array_push(&b->options) = cross_options[i];
    // The engine that --engine names may be an older one.
    if (builder_has_file(b->package, "GraftOptions.cmake"))
        *array_push(&b->options) = own(j, text_format("-C%s/GraftOptions.cmake", b->package));
    b->must_configure = true; // The options of the build that is played may have changed.
    return true;
}

// A target that is no longer built would leave its plugin there.
static void remove_built_plugins(job *j) {
    const char *folder = own(j, text_format("%s/plugins", j->builder.binary));
    file_list files = {0};
    files_list(folder, &files, &(problem){0});
    for (size_t i = 0; i < files.count; i++)
        remove(own(j, text_format("%s/%s", folder, files.at[i].name)));
    files_list_free(&files);
}

static int package(job *j) {
    problem why;
    if (!find_engine(j, &why) || !open_builder(j, &why) ||
        !game_config_read(j->line->operand, &j->config, &why) || !check_name(j, &why) ||
        !prepare_out(j, &why) || !write_icon(j, &why))
        return command_failed(&why);
    remove_built_plugins(j);
    if (!builder_run(&j->builder)) return STATUS_FAILED;
    return write_config(j, &why) && write_mentions(j, &why) && copy_code(j, &why) &&
                   copy_data(j, &why) && name_launcher(j, &why)
               ? STATUS_OK
               : command_failed(&why);
}

static int run(const command_line *line) {
    const char *target = command_value(line, "target");
    if (!command_value(line, "out")) return command_misused(line, "--out DIR is missing");
    if (target && strcmp(target, "linux") != 0 && strcmp(target, "windows") != 0)
        return command_misused(line, "--target is linux or windows, not \"%s\"", target);
    interrupt_catch();
    job j = {.line = line};
    const int status = package(&j);
    builder_close(&j.builder);
    package_data_free(&j.data);
    game_config_free(&j.config);
    for (size_t i = 0; i < j.texts.count; i++) free(j.texts.at[i]);
    array_free(&j.texts);
    return status;
}

const command package_command = {"package", "DIR", ".", "Write a folder for players", {flags}, run};

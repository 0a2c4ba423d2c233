// graft package. GraftPackage.cmake does the copying, since CMake can trace libraries.
#include "backends/files/files.h"
#include "backends/files/store.h"
#include "backends/processes/interrupt.h"
#include "cli/builder.h"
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

static const char *const native_options[] = {"-DGRAFT_PACKAGING=ON", "-DCMAKE_BUILD_TYPE=Release",
                                             NULL};
static const char *const cross_options[] = {"-DGRAFT_PACKAGING=ON",
                                            "-DCMAKE_BUILD_TYPE=Release",
                                            "-DCMAKE_SYSTEM_NAME=Windows",
                                            "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc",
                                            "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++",
                                            NULL};

typedef struct job {
    const command_line *line;
    bool for_windows, is_cross;
    const char *name; ///< the launcher's
    char *engine, *out;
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
    if (builder_has_file(given, j->for_windows ? "lib/graft/player.exe" : "lib/graft/player"))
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
    for (size_t i = 0; !j->for_windows && i < sizeof taken / sizeof *taken; i++)
        if (strcmp(j->name, taken[i]) == 0)
            return fail(why,
                        "%s: a package has its own \"%s\", so give the \"launcher\" another name",
                        j->config.path, j->name);
    return true;
}

static bool prepare_out(job *j, problem *why) {
    const char *given = command_value(j->line, "out");
    const bool is_new = !files_exists(given);
    file_list files = {0};
    if (!files_make_folder(given, why)) return false;
    if (!files_list(given, &files, why)) return fail(why, "%s: %s", given, why->text);
    const bool is_empty = !files.count;
    files_list_free(&files);
    if (!is_empty && !builder_has_file(given, "lib/graft/package-v1.txt"))
        return fail(why, "%s: it holds files and is no package, so nothing was written", given);
    j->out = own(j, files_absolute(given));
    const char *assets = own(j, text_format("%s/assets/", j->builder.game));
    if (strncmp(own(j, text_format("%s/", j->out)), assets, strlen(assets)) == 0) {
        if (is_new) remove(given);
        return fail(why, "%s: it lies among the assets, which a package copies", given);
    }
    j->out = own(j, workspace_plain_path(j->out, why));
    return j->out != NULL;
}

// The title and the player's folder would otherwise follow the name of the package's folder.
static bool write_config(job *j, problem *why) {
    const char *text = own(j, game_config_text(&j->config));
    if (!text)
        return fail(why, "%s: the folder's name is not UTF-8, so give a title", j->config.path);
    const char *path = own(j, text_format("%s/game.json", j->builder.binary));
    return store_write(path, text, strlen(text), false, why) ||
           fail(why, "%s: %s", path, why->text);
}

static bool copy_files(job *j, problem *why) {
    builder *b = &j->builder;
    const char *words[] = {"cmake",
                           own(j, text_format("-DGAME=%s", b->source)),
                           own(j, text_format("-DBUILT=%s", b->binary)),
                           own(j, text_format("-DENGINE=%s/../../..", b->package)),
                           own(j, text_format("-DOUT=%s", j->out)),
                           j->for_windows ? "-DWINDOWS=ON" : "-DWINDOWS=OFF",
                           command_value(j->line, "all-bundled") ? "-DALL=ON" : "-DALL=OFF",
                           "-P",
                           own(j, text_format("%s/GraftPackage.cmake", b->package)),
                           NULL};
    return builder_run_tool(b, words) ||
           fail(why, "%s: the package is incomplete", command_value(j->line, "out"));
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
    const builder_target target = {j->engine, j->for_windows ? "for-windows" : "for-linux",
                                   j->is_cross ? cross_options : native_options};
    return builder_open(&j->builder, j->line, &target, why);
}

static int package(job *j) {
    problem why;
    if (!find_engine(j, &why) || !open_builder(j, &why) ||
        !game_config_read(j->line->operand, &j->config, &why) || !check_name(j, &why) ||
        !prepare_out(j, &why))
        return command_failed(&why);
    if (!builder_run(&j->builder)) return STATUS_FAILED;
    return write_config(j, &why) && copy_files(j, &why) && name_launcher(j, &why)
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
    game_config_free(&j.config);
    for (size_t i = 0; i < j.texts.count; i++) free(j.texts.at[i]);
    array_free(&j.texts);
    return status;
}

const command package_command = {"package", "DIR", ".", "Write a folder for players", {flags}, run};

// graft package. GraftPackage.cmake copies the code, since CMake can trace libraries.
#include "cli/package.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "backends/processes/interrupt.h"
#include "cli/package_check.h"
#include "cli/web/web.h"
#include "core/base/text.h"

#include <errno.h>
#include <string.h>

static const command_flag flags[] = {
    {"out", "DIR", "Write into this folder: a new one, or an earlier package"},
    {"target", "SYSTEM", "linux, windows or web (default: this system)"},
    {"engine", "DIR", "Use the Graft that is installed there"},
    {"all-bundled", NULL, "Keep the bundled plugins that the game does not use, for mods"},
    {"fonts", "WHICH",
     "For the web: whole, or cut to the game's own text (default: whole if players type)"},
    {"verbose", NULL, "Show every command of the build"},
    {0},
};

static bool check_name(package_job *j, problem *why) {
    static const char *const taken[] = {"", "assets", "game.json", "lib", "licenses", "plugins"};
    if (j->system == TARGET_WEB) return true;
    j->name = j->config.launcher ? j->config.launcher : strrchr(j->builder.game, '/') + 1;
    if (j->system == TARGET_WINDOWS &&
        !game_config_check_file_name(package_own(j, text_format("%s.exe", j->name)), why))
        return fail(why, "%s: the folder's name is the launcher's, and %s; give a \"launcher\"",
                    j->config.path, why->text);
    for (size_t i = 0; j->system == TARGET_LINUX && i < sizeof taken / sizeof *taken; i++)
        if (strcmp(j->name, taken[i]) == 0)
            return fail(why,
                        "%s: a package has its own \"%s\", so give the \"launcher\" another name",
                        j->config.path, j->name);
    return true;
}

static bool write_built(package_job *j, const char *name, const void *bytes, size_t size,
                        problem *why) {
    const char *path = package_own(j, text_format("%s/%s", j->builder.binary, name));
    return store_write(path, bytes, size, false, why) || fail(why, "%s: %s", path, why->text);
}

static bool write_mentions(package_job *j, problem *why) {
    byte_array names = {0};
    const bool written = package_data_mentions(&j->data, &names, why) &&
                         write_built(j, "mentions.txt", names.at, names.count, why);
    array_free(&names);
    return written;
}

// Also for Linux, so that no package lacks its icon.
static bool write_icon(package_job *j, problem *why) {
    if (!j->config.icon[0]) return true;
    byte_array icon = {0};
    const bool written =
        package_data_icon(j->builder.game, &j->config, &icon, why) &&
        files_make_folder(package_own(j, text_format("%s/icon", j->builder.binary)), why) &&
        write_built(j, "icon/icon.ico", icon.at, icon.count, why);
    array_free(&icon);
    return written;
}

// The title and the player's folder would otherwise follow the name of the package's folder.
static bool write_config(package_job *j, problem *why) {
    const char *text = package_own(j, game_config_text(&j->config));
    if (!text)
        return fail(why, "%s: the folder's name is not UTF-8, so give a title", j->config.path);
    return write_built(j, "game.json", text, strlen(text), why);
}

static bool copy_code(package_job *j, problem *why) {
    builder *b = &j->builder;
    const char *words[] = {"cmake",
                           package_own(j, text_format("-DGAME=%s", b->source)),
                           package_own(j, text_format("-DBUILT=%s", b->binary)),
                           package_own(j, text_format("-DENGINE=%s/../../..", b->package)),
                           package_own(j, text_format("-DOUT=%s", j->out)),
                           j->system == TARGET_WINDOWS ? "-DWINDOWS=ON" : "-DWINDOWS=OFF",
                           j->system == TARGET_WEB ? "-DWEB=ON" : "-DWEB=OFF",
                           command_value(j->line, "all-bundled") ? "-DALL=ON" : "-DALL=OFF",
                           j->config.icon[0] ? "-DICON=ON" : "-DICON=OFF",
                           "-P",
                           package_own(j, text_format("%s/GraftPackage.cmake", b->package)),
                           NULL};
    return builder_run_tool(b, words) ||
           fail(why, "%s: the package is incomplete", command_value(j->line, "out"));
}

static bool name_launcher(package_job *j, problem *why) {
    const char *ending = j->system == TARGET_WINDOWS ? ".exe" : "";
    const char *path =
        package_own(j, text_format("%s/%s%s", command_value(j->line, "out"), j->name, ending));
    remove(path);
    if (rename(package_own(j, text_format("%s/lib/graft/launcher", j->out)), path) != 0)
        return fail(why, "%s: %s", path, strerror(errno));
    printf("Packaged. Players start %s\n", path);
    return true;
}

// A target that is no longer built would leave its plugin there.
static void remove_built_plugins(package_job *j) {
    const char *folder = package_own(j, text_format("%s/plugins", j->builder.binary));
    file_list files = {0};
    files_list(folder, &files, &(problem){0});
    for (size_t i = 0; i < files.count; i++)
        remove(package_own(j, text_format("%s/%s", folder, files.at[i].name)));
    files_list_free(&files);
}

static bool write_package(package_job *j, problem *why) {
    if (!write_config(j, why) || !write_mentions(j, why) || !copy_code(j, why)) return false;
    package_remove_strays(j);
    return package_data_copy(&j->data, why) &&
           (j->system != TARGET_OWN || package_check_data(j->out, true, why) ||
            fail(why, "%s: the package is incomplete, since its data has mistakes",
                 command_value(j->line, "out"))) &&
           (j->system == TARGET_WEB ? web_package_finish(j, why) : name_launcher(j, why));
}

static int package(package_job *j) {
    problem why;
    if (!target_open_builder(&j->builder, j->line, j->system, true, &why) ||
        !game_config_read(j->line->operand, &j->config, &why) || !check_name(j, &why) ||
        !package_check_data(j->line->operand, false, &why) || !package_prepare_out(j, &why) ||
        !write_icon(j, &why))
        return command_failed(&why);
    remove_built_plugins(j);
    if (!builder_run(&j->builder)) return STATUS_FAILED;
    return write_package(j, &why) ? STATUS_OK : command_failed(&why);
}

static bool parse(package_job *j, problem *why) {
    const char *fonts = command_value(j->line, "fonts");
    if (!command_value(j->line, "out")) return fail(why, "--out DIR is missing");
    if (!target_parse(j->line, &j->system, why)) return false;
    if (fonts && j->system != TARGET_WEB) return fail(why, "--fonts needs --target web");
    return !fonts || strcmp(fonts, "whole") == 0 || strcmp(fonts, "cut") == 0 ||
           fail(why, "--fonts is whole or cut, not \"%s\"", fonts);
}

static int run(const command_line *line) {
    package_job j = {.line = line};
    problem why;
    if (!parse(&j, &why)) return command_misused(line, "%s", why.text);
    interrupt_catch();
    const int status = package(&j);
    builder_close(&j.builder);
    package_data_free(&j.data);
    package_data_free(&j.page);
    game_config_free(&j.config);
    for (size_t i = 0; i < j.texts.count; i++) free(j.texts.at[i]);
    array_free(&j.texts);
    return status;
}

const command package_command = {"package", "DIR", ".", "Write a folder for players", {flags}, run};

#include "cli/target.h"

#include "backends/files/files.h"
#include "core/base/text.h"

#include <string.h>

static const struct {
    const char *name, *title;
    const char *mark; ///< a file that only its engine has
} systems[] = {
    [TARGET_LINUX] = {"linux", "Linux", "lib/graft/launcher"},
    [TARGET_WINDOWS] = {"windows", "Windows", "lib/graft/player.exe"},
    [TARGET_WEB] = {"web", "the web", "lib/graft/player.wasm"},
};

bool target_parse(const command_line *line, target_system *system, problem *why) {
    const char *name = command_value(line, "target");
    *system = TARGET_OWN;
    for (size_t i = 0; name && i < sizeof systems / sizeof *systems; i++) {
        if (strcmp(name, systems[i].name) != 0) continue;
        *system = (target_system)i;
        return true;
    }
    return !name || fail(why, "--target is linux, windows or web, not \"%s\"", name);
}

bool target_parse_played(const command_line *line, bool *is_web, problem *why) {
    target_system system;
    if (!target_parse(line, &system, why) || (system != TARGET_OWN && system != TARGET_WEB))
        return fail(why, "--target is %s or web, not \"%s\"", systems[TARGET_OWN].name,
                    command_value(line, "target"));
    *is_web = system == TARGET_WEB;
    if (*is_web)
        return !command_value(line, "sanitize") ||
               fail(why, "--sanitize does not work with --target web");
    if (command_value(line, "engine")) return fail(why, "--engine needs --target web");
    return !command_value(line, "port") || fail(why, "--port needs --target web");
}

// In Graft's checkout, another system's engine is beside this build.
static char *usual_engine(target_system system) {
    char *root = files_install_root();
    if (system == TARGET_OWN) return root;
    char *path = text_format("%s/../%s/install", root, systems[system].name);
    if (!files_exists(path)) {
        free(path);
        path = text_format("%s/lib/graft-%s", root, systems[system].name);
    }
    free(root);
    return path;
}

static char *find_engine(const command_line *line, target_system system, problem *why) {
    const char *given = command_value(line, "engine");
    char *folder = given ? text_copy(given) : usual_engine(system);
    char *found = builder_has_file(folder, systems[system].mark) ? files_absolute(folder) : NULL;
    if (!found) fail(why, "%s: no Graft for %s is installed there", folder, systems[system].title);
    if (!found && system != TARGET_OWN)
        fail(why, "%s; run \"make %s install\" in Graft's checkout, or give --engine", why->text,
             systems[system].name);
    free(folder);
    return found;
}

// The toolchain would say so too, but among CMake's own errors.
static char *find_emscripten(problem *why) {
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        const int length = (int)strcspn(folder, ":");
        char *path = text_format("%.*s/em-config", length, folder);
        if (files_exists(path)) return path;
        free(path);
        folder += length + (folder[length] != '\0');
    }
    fail(why, "--target web needs Emscripten, and its em-config is not on the PATH; on Debian, "
              "install the package emscripten");
    return NULL;
}

static void choose_compiler(builder *b, target_system system) {
    if (system == TARGET_WEB) {
        builder_add_option(b, "-DCMAKE_SYSTEM_NAME=Emscripten");
        builder_add_option(b, "-DGRAFT_EM_CONFIG:FILEPATH=%s", b->em_config);
        builder_add_option(b, "-DCMAKE_TOOLCHAIN_FILE=%s/GraftEmscripten.cmake", b->package);
    } else if (system != TARGET_OWN) {
        builder_add_option(b, "-DCMAKE_SYSTEM_NAME=Windows");
        builder_add_option(b, "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc");
        builder_add_option(b, "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++");
    }
}

bool target_open_builder(builder *b, const command_line *line, target_system system,
                         bool for_package, problem *why) {
    if (TARGET_OWN == TARGET_WINDOWS && system != TARGET_OWN)
        return fail(why, "a %s for %s must be made on Linux", for_package ? "package" : "build",
                    systems[system].title);
    char *engine = find_engine(line, system, why);
    char *name = text_format("%s%s", for_package ? "for-" : "", systems[system].name);
    char *em_config = engine && system == TARGET_WEB ? find_emscripten(why) : NULL;
    const bool opened = engine && (system != TARGET_WEB || em_config) &&
                        builder_open(b, line, &(builder_target){engine, name, em_config}, why);
    free(em_config);
    free(name);
    free(engine);
    if (!opened) return false;
    if (for_package) {
        builder_add_option(b, "-DGRAFT_PACKAGING=ON");
        builder_add_option(b, "-DCMAKE_BUILD_TYPE=Release");
    }
    choose_compiler(b, system);
    // The engine that --engine names may be an older one.
    if (builder_has_file(b->package, "GraftOptions.cmake"))
        builder_add_option(b, "-C%s/GraftOptions.cmake", b->package);
    b->must_configure = true; // The options of the build that is played may have changed.
    return true;
}

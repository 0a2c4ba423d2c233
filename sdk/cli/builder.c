#include "cli/builder.h"

#include "backends/files/files.h"
#include "backends/processes/interrupt.h"
#include "core/base/text.h"

#include <stdio.h>
#include <string.h>

bool builder_has_file(const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    const bool exists = files_exists(path);
    free(path);
    return exists;
}

static void remove_file(const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    remove(path);
    free(path);
}

static bool find_package(builder *b, const char *root, problem *why) {
    char *plain = workspace_plain_path(root, why);
    if (!plain) return false;
    b->package = text_format("%s/lib/cmake/Graft", plain);
    free(plain);
    return builder_has_file(b->package, "GraftConfig.cmake") ||
           fail(why, "%s: Graft's CMake package is missing; install Graft again", b->package);
}

bool builder_open(builder *b, const command_line *line, const builder_target *target,
                  problem *why) {
    *b = (builder){.debug = command_value(line, "debug") != NULL,
                   .sanitize = command_value(line, "sanitize") != NULL};
    const char *folder = line->operand;
    b->game = files_is_folder(folder) ? files_absolute(folder) : NULL;
    if (!b->game) return fail(why, "%s: no such folder", folder);
    if (!builder_has_file(folder, "CMakeLists.txt"))
        return fail(why,
                    "%s: no CMakeLists.txt, so nothing to build (\"graft new DIR\" makes a game)",
                    b->game);
    b->source = workspace_plain_path(b->game, why);
    char *root = target ? text_copy(target->engine) : files_install_root();
    const bool found = b->source && find_package(b, root, why);
    free(root);
    if (!found) return false;
    b->binary = text_format("%s/build", b->source);
    if (target) text_append(&b->binary, "/%s", target->name);
    if (target && target->em_config) b->em_config = text_copy(target->em_config);
    b->transcript = (transcript){
        .folder = b->game, .alias = b->source, .verbose = command_value(line, "verbose") != NULL};

    process_set_variable("PWD", NULL); // CMake would rewrite its paths with the links in it
    process_set_variable("CLICOLOR_FORCE", NULL);
    process_set_variable("NINJA_STATUS", TRANSCRIPT_PROGRESS "[%f/%t] ");
    b->tool = process_open(why);
    return b->tool != NULL;
}

void builder_add_option(builder *b, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *array_push(&b->options) = text_format_list(format, arguments);
    va_end(arguments);
}

void builder_close(builder *b) {
    process_close(b->tool);
    workspace_leave(b->workspace);
    transcript_clear(&b->transcript);
    for (size_t i = 0; i < b->options.count; i++) free(b->options.at[i]);
    array_free(&b->options);
    free(b->game);
    free(b->source);
    free(b->binary);
    free(b->package);
    free(b->em_config);
}

// Whether the build folder's CMakeCache.txt gives the variable this value.
static bool cache_has(const builder *b, const char *name, const char *value) {
    char *path = text_format("%s/CMakeCache.txt", b->binary);
    FILE *cache = fopen(path, "r");
    free(path);
    if (!cache) return false;
    bool has = false;
    const size_t length = strlen(name);
    for (char line[8192]; fgets(line, sizeof line, cache);) {
        if (strncmp(line, name, length) != 0 || line[length] != ':') continue;
        line[strcspn(line, "\r\n")] = '\0';
        const char *equals = strchr(line, '=');
        has = equals && strcmp(equals + 1, value) == 0;
        break;
    }
    fclose(cache);
    return has;
}

// A build folder that came along with a copy would build the original's sources, into its plugins/.
// One of another Emscripten would mix the tools of both.
static void forget_foreign_build(const builder *b) {
    if (cache_has(b, "CMAKE_HOME_DIRECTORY", b->source) &&
        cache_has(b, "CMAKE_CACHEFILE_DIR", b->binary) && cache_has(b, "Graft_DIR", b->package) &&
        cache_has(b, "CMAKE_GENERATOR", "Ninja") &&
        (!b->em_config || cache_has(b, "GRAFT_EM_CONFIG", b->em_config)))
        return;
    remove_file(b->binary, "build.ninja");
    remove_file(b->binary, "CMakeCache.txt");
}

static bool start_compiling(builder *b, problem *why) {
    b->step = BUILDER_COMPILING;
    // Ninja is run directly, since `cmake --build` takes longer to start than Ninja to finish.
    const char *words[] = {"ninja", "-C", b->binary, b->transcript.verbose ? "-v" : NULL, NULL};
    if (b->only_configures) words[3] = "build.ninja";
    return process_start(b->tool, words, why);
}

static bool start_configuring(builder *b, bool set_type, problem *why) {
    b->step = BUILDER_CONFIGURING;
    b->must_configure = false;
    b->has_configured = true;
    // If CMake fails, the next build finds no rules, and tries again.
    remove_file(b->binary, "build.ninja");
    char *package = text_format("-DGraft_DIR:PATH=%s", b->package);
    const char *type = b->debug ? "-DCMAKE_BUILD_TYPE=Debug" : "-DCMAKE_BUILD_TYPE=";
    ARRAY(const char *) words = {0};
    const char *usual[] = {"cmake", "-GNinja", "-S",    b->source,
                           "-B",    b->binary, package, "--no-warn-unused-cli"};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) *array_push(&words) = usual[i];
    if (set_type) *array_push(&words) = type;
    *array_push(&words) =
        b->sanitize ? "-DGRAFT_SANITIZE_PLUGINS:BOOL=ON" : "-DGRAFT_SANITIZE_PLUGINS:BOOL=OFF";
    for (size_t i = 0; i < b->options.count; i++) *array_push(&words) = b->options.at[i];
    *array_push(&words) = NULL;
    const bool started = process_start(b->tool, words.at, why);
    array_free(&words);
    free(package);
    return started;
}

static bool start_when_free(builder *b, problem *why) {
    if (!files_make_folder(b->binary, why)) return false;
    b->workspace = workspace_take(b->binary);
    if (!b->workspace) return true;
    forget_foreign_build(b);
    const bool set_type = cache_has(b, "CMAKE_BUILD_TYPE", "Debug") != b->debug;
    b->must_configure |= cache_has(b, "GRAFT_SANITIZE_PLUGINS", "ON") != b->sanitize;
    if (b->must_configure || set_type || !builder_has_file(b->binary, "build.ninja"))
        return start_configuring(b, set_type, why);
    return start_compiling(b, why);
}

static process_state advance(builder *b) {
    problem why;
    bool started;
    if (b->step == BUILDER_WAITING) {
        started = start_when_free(b, &why);
    } else {
        const process_state state = process_poll(b->tool, &b->transcript.unread);
        transcript_read(&b->transcript, state != PROCESS_RUNNING);
        if (state == PROCESS_FAILED && b->step == BUILDER_COMPILING && b->transcript.rules_failed) {
            // Ninja cannot mend rules that it cannot read, even after their cause has gone.
            remove_file(b->binary, "build.ninja");
            if (b->transcript.configured || b->has_configured) return state;
            transcript_clear(&b->transcript);
            started = start_configuring(b, false, &why);
        } else if (state == PROCESS_SUCCEEDED && b->step == BUILDER_CONFIGURING) {
            started = start_compiling(b, &why);
        } else {
            return state;
        }
    }
    if (started) return PROCESS_RUNNING;
    transcript_add(&b->transcript, why.text);
    return PROCESS_FAILED;
}

void builder_start(builder *b) {
    transcript_clear(&b->transcript);
    b->step = BUILDER_WAITING;
    b->has_configured = false;
}

process_state builder_poll(builder *b) {
    const process_state state = advance(b);
    if (state == PROCESS_RUNNING) return state;
    workspace_leave(b->workspace);
    b->workspace = NULL;
    b->step = BUILDER_IDLE;
    return state;
}

void builder_wait(builder *b) { process_wait(b->tool, 0.02); }

// Polls on from `state`. Gives PROCESS_RUNNING if the user interrupts it.
static process_state await_end(builder *b, process_state state) {
    for (; state == PROCESS_RUNNING && !interrupt_requested(); state = builder_poll(b))
        builder_wait(b);
    return state;
}

bool builder_run(builder *b) {
    b->transcript.shows_progress = true;
    builder_start(b);
    process_state state = builder_poll(b);
    if (b->step == BUILDER_WAITING) log_line("Waiting for another build of this game to end.");
    state = await_end(b, state);
    if (state == PROCESS_FAILED) log_line("The build failed.");
    return state == PROCESS_SUCCEEDED;
}

bool builder_run_tool(builder *b, const char *const *words) {
    problem why;
    if (!process_start(b->tool, words, &why)) {
        transcript_add(&b->transcript, why.text);
        return false;
    }
    b->step = BUILDER_OTHER_TOOL;
    return await_end(b, PROCESS_RUNNING) == PROCESS_SUCCEEDED;
}

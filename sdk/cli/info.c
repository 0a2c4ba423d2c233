// graft info
#include "backends/guards/guard.h"
#include "backends/libraries/library.h"
#include "cli/describe.h"
#include "cli/editors.h"
#include "core/api/api.h"
#include "core/loader/plugin.h"
#include "dev/describe.h"
#include "host/command.h"

#include <stdio.h>

static const double HANG_SECONDS = 2;

typedef struct inspection {
    plugin *plugin;
    bool accepted;
    volatile bool running;
    problem why;
} inspection;

static uint64_t progress(void *context) { return ((inspection *)context)->running; }

static bool is_plugin_code(void *context, const void *address) {
    const plugin *p = ((inspection *)context)->plugin;
    return p && library_contains(p->library, address);
}

static void declare(void *context) {
    inspection *in = context;
    in->accepted = plugin_declare(in->plugin, &in->why);
}

static void explain_fault(inspection *in, const guard_fault *fault) {
    char place[512] = "";
    const code_site site = library_site(in->plugin->library, fault);
    library_locate(in->plugin->library, &site, place, sizeof place);
    fail(&in->why, "its registration failed: %s", fault->kind);
    if (*fault->detail) fail(&in->why, "%s (%s)", in->why.text, fault->detail);
    if (*place) fail(&in->why, "%s in %s", in->why.text, place);
}

static void declare_guarded(inspection *in) {
    guard_open((guard_hooks){.context = in,
                             .progress = progress,
                             .is_plugin_code = is_plugin_code,
                             .traps_exit = true},
               HANG_SECONDS);
    guard_fault fault;
    in->running = true;
    const bool finished = guard_run(declare, in, &fault);
    in->running = false;
    guard_close();
    if (finished) return;
    call_unwind(&api_game->calls);
    explain_fault(in, &fault);
}

static bool print_plugin(const char *path, problem *why) {
    if (!api_game) api_game = game_new();
    inspection in = {0};
    // As bundled, so that the engine's own plugins can be looked at too.
    in.plugin =
        plugin_prepare(&(plugin_file){.path = (char *)path, .label = (char *)path, .bundled = true},
                       false, &in.why);
    if (in.plugin) declare_guarded(&in);
    char *words = in.plugin && in.accepted ? describe_plugin(in.plugin) : NULL;
    if (words) fputs(words, stdout);
    free(words);
    plugin_free(in.plugin);
    return in.accepted || fail(why, "%s", in.why.text);
}

static int print_for_editor(const command_line *line, bool for_tiled) {
    if (line->operand_count > 1 || command_value(line, "json") ||
        (for_tiled && command_value(line, "schema")))
        return command_misused(
            line, "--schema and --tiled each take one game's folder, and no other flag");
    problem why;
    return editors_print(line->operand, for_tiled ? editors_tiled_types : editors_schema, &why)
               ? STATUS_OK
               : command_failed(&why);
}

static int run(const command_line *line) {
    if (command_value(line, "schema") || command_value(line, "tiled"))
        return print_for_editor(line, command_value(line, "tiled") != NULL);
    const bool as_json = command_value(line, "json") != NULL;
    int status = STATUS_OK;
    for (int i = 0; i < line->operand_count; i++) {
        const char *path = line->operands[i];
        if (line->operand_count > 1 && !as_json) printf("%s%s:\n", i ? "\n" : "", path);
        fflush(stdout); // so that what goes wrong appears under its heading
        problem why;
        if (as_json || describe_recognises(path) ? describe_stored(path, as_json, &why)
                                                 : print_plugin(path, &why))
            continue;
        log_line("%s: %s", path, why.text);
        status = STATUS_FAILED;
    }
    return status;
}

static const command_flag flags[] = {
    {"json", NULL, "Print a save, or the state that a recording starts from, as JSON"},
    {"schema", NULL, "Print a JSON schema for the type files of the game in that folder"},
    {"tiled", NULL, "Print that game's types as custom types, for Tiled to import"},
    {0},
};

const command info_command = {"info",  "FILE...", NULL, "Describe plugins, saves or recordings",
                              {flags}, run};

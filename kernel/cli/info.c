// graft info
#include "cli/command.h"
#include "cli/describe.h"
#include "cli/fields.h"
#include "platform/guard.h"
#include "plugin/api.h"
#include "plugin/plugin.h"

#include <stdio.h>
#include <string.h>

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

static void ignore(void *context) { (void)context; }

static void declare(void *context) {
    inspection *in = context;
    in->accepted = plugin_declare(in->plugin, &in->why);
}

static void word_fault(inspection *in, const guard_fault *fault) {
    char place[512] = "";
    for (size_t i = 0; i < fault->trace_count && !*place; i++)
        if (is_plugin_code(in, fault->trace[i]))
            library_locate(in->plugin->library, fault->trace[i], place, sizeof place);
    fail(&in->why, "its registration failed: %s", fault->kind);
    if (*fault->detail) fail(&in->why, "%s (%s)", in->why.text, fault->detail);
    if (*place) fail(&in->why, "%s in %s", in->why.text, place);
}

static void declare_guarded(inspection *in) {
    guard_open((guard_hooks){in, progress, is_plugin_code, ignore, ignore}, HANG_SECONDS);
    guard_fault fault;
    in->running = true;
    const bool finished = guard_run(declare, in, &fault);
    in->running = false;
    guard_close();
    if (!finished) word_fault(in, &fault);
}

static void print_class(const plugin_class *c) {
    printf("\n%s %s", role_name((gr_role)c->code.role), c->name);
    if (c->code.role == GR_ROLE_TYPE) printf(", group %d", (int)c->code.group);
    if (c->code.role == GR_ROLE_SYSTEM) printf(", order %d", (int)c->code.order);
    putchar('\n');
    fields_print(c->shape);
}

static void print_plugin(const plugin *p) {
    printf("plugin %s, built with Graft %s\n", p->name, p->sdk_version);
    for (size_t i = 0; i < p->needs.count; i++)
        printf("needs service %s, version %u\n", p->needs.at[i].name, p->needs.at[i].version);
    for (size_t i = 0; i < p->provides.count; i++)
        printf("provides service %s, version %u\n", p->provides.at[i].name,
               p->provides.at[i].version);
    for (size_t i = 0; i < p->commands.count; i++) printf("command %s\n", p->commands.at[i].name);
    for (size_t i = 0; i < p->classes.count; i++) print_class(&p->classes.at[i]);
}

static int run(const command_line *line) {
    bool as_json = command_value(line, "json") != NULL;
    if (as_json || describe_recognises(line->operand)) {
        problem why;
        if (describe_stored(line->operand, as_json, &why)) return STATUS_OK;
        log_line("%s: %s", line->operand, why.text);
        return STATUS_FAILED;
    }
    static game nothing;
    api_game = &nothing;
    inspection in = {0};
    // As bundled, so that the engine's own plugins can be looked at too.
    in.plugin = plugin_prepare(line->operand, line->operand, true, false, &in.why);
    if (in.plugin) declare_guarded(&in);
    if (in.plugin && in.accepted)
        print_plugin(in.plugin);
    else
        log_line("%s: %s", line->operand, in.why.text);
    plugin_free(in.plugin);
    return in.accepted ? STATUS_OK : STATUS_FAILED;
}

static const command_flag flags[] = {
    {"json", NULL, "Print a save, or the state that a recording starts from, as JSON"},
    {0},
};

const command info_command = {"info",  "FILE", NULL, "Describe a plugin, a save or a recording",
                              {flags}, run};

#include "dev/script/plugin_command.h"

#include "core/game.h"
#include "core/loader/plugin.h"

static const plugin_command *find(const session *s, const char *name, const plugin **owner) {
    for (size_t i = 0; (*owner = session_plugin(s, i)); i++)
        for (size_t j = 0; j < (*owner)->commands.count; j++)
            if (text_is((*owner)->commands.at[j].name, name)) return &(*owner)->commands.at[j];
    return NULL;
}

const plugin *plugin_command_owner(const session *s, const char *name) {
    const plugin *owner;
    find(s, name, &owner);
    return owner;
}

const char *plugin_command_name(const session *s, size_t index) {
    const plugin *p;
    for (size_t i = 0; (p = session_plugin(s, i)); index -= p->commands.count, i++)
        if (index < p->commands.count) return p->commands.at[index].name;
    return NULL;
}

typedef struct command_call {
    const plugin *plugin;
    const plugin_command *command;
    words all;
    problem *why;
    bool done;
} command_call;

static void run(void *context) {
    command_call *c = context;
    const char *cause = c->command->run((int)c->all.count, c->all.at);
    c->done = !cause || fail(c->why, "%s", cause);
}

static bool run_as_edit(game *g, void *context, problem *why) {
    (void)why;
    command_call *c = context;
    call outer = call_begin(&g->calls, c->plugin->file, "command", gr_no_id());
    run(c);
    call_end(&g->calls, outer);
    return c->done;
}

static bool run_as_hook(session *s, command_call *c) {
    return session_call(s, c->plugin, "command", run, c)
               ? c->done
               : fail(c->why, "%s faulted", c->plugin->file);
}

// The kernel's calls refuse a tool, but one of the game's services may write to its fields unasked.
static bool run_for_tool(session *s, command_call *c) {
    snapshot before = {0};
    session_capture(s, &before);
    uint64_t hash = session_hash(s, true);
    bool done = run_as_hook(s, c);
    if (session_hash(s, true) != hash) {
        session_undo(s, &before);
        done = fail(c->why, "%s is a tool, so what it has changed in the game is undone",
                    c->plugin->file);
    }
    snapshot_free(&before);
    return done;
}

bool plugin_command_run(session *s, words all, problem *why) {
    command_call c = {.all = all, .why = why};
    c.command = find(s, all.at[0], &c.plugin);
    if (c.plugin->tool) return run_for_tool(s, &c);
    return c.command->only_looks ? run_as_hook(s, &c) : session_edit(s, run_as_edit, &c, why);
}

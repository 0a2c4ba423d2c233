// The calls of plugin.h and service.h in the SDK.
#include "core/api/api.h"
#include "core/loader/registry.h"

#include <ctype.h>
#include <string.h>

static plugin *declaring(const char *call_name) {
    if (api_game->calls.mode == MODE_DECLARING)
        return plugin_declaring->refusal.text[0] ? NULL : plugin_declaring;
    api_mistake("%s can be called inside GR_PLUGIN only", call_name);
    return NULL;
}

// For what would let a game depend on the plugin.
static plugin *declaring_for_game(const char *call_name) {
    plugin *p = declaring(call_name);
    if (!p || !p->tool) return p;
    fail(&p->refusal, "a tool cannot be part of the game, so it cannot call %s", call_name);
    return NULL;
}

static bool add_class(plugin *p, const gr_class *given, problem *why) {
    gr_class code;
    if (!gr_copy_struct(&code, sizeof code, given, given->size) || code.role >= ROLE_COUNT)
        return fail(why, "it is too new for Graft " GR_VERSION ": \"%s\" uses a member from SDK %s",
                    code.name, p->sdk_version);
    const char *role = role_name(code.role), *name = code.name;
    if (!plugin_claim(p, role, name, 0)) return false;
    if (code.group < 0 || code.group >= GR_GROUP_COUNT)
        return fail(why, "the %s \"%s\" is in group %d; groups run from 0 to 31", role, name,
                    code.group);
    layout *form = the_platform->layout_from_table(code.fields, why);
    if (!form) return fail(why, "the %s \"%s\": %s", role, name, why->text);
    code.name = NULL;
    code.fields = NULL;
    *array_push(&p->classes) = (plugin_class){code, text_copy(name), form};
    return true;
}

void api_gr_register_class_(const gr_class *given) {
    plugin *p = declaring_for_game("gr_register");
    if (p) add_class(p, given, &p->refusal);
}

void api_gr_name_group(int index, const char *name) {
    plugin *p = declaring_for_game("gr_name_group");
    if (p && api_check_group(index, "gr_name_group") && name_check("group", name, &p->refusal))
        text_assign(&p->group_names[index], name);
}

static void add_command(plugin *p, const char *name, gr_command run, bool only_looks) {
    if (!p || !name_check("script command", name, &p->refusal)) return;
    if (!run || strpbrk(name, " \t\r\n\"#")) {
        fail(&p->refusal, "the script command \"%s\" needs a function, and a name of one word",
             name);
        return;
    }
    char *folded = text_copy(name);
    for (char *c = folded; *c; c++) *c = (char)tolower((unsigned char)*c);
    *array_push(&p->commands) = (plugin_command){folded, run, only_looks};
    plugin_claim(p, "script command", folded, 0);
}

void api_gr_register_command(const char *name, gr_command run) {
    add_command(declaring_for_game("gr_register_command"), name, run, false);
}

void api_gr_register_tool_command(const char *name, gr_command run) {
    add_command(declaring("gr_register_tool_command"), name, run, true);
}

static void set_hook(plugin *p, gr_hook *kept, gr_hook hook, const char *call_name) {
    if (*kept) fail(&p->refusal, "it calls %s twice", call_name);
    *kept = hook;
}

void api_gr_on_load(gr_hook hook) {
    plugin *p = declaring("gr_on_load");
    if (p) set_hook(p, &p->load, hook, "gr_on_load");
}

void api_gr_on_unload(gr_hook hook) {
    plugin *p = declaring("gr_on_unload");
    if (p) set_hook(p, &p->unload, hook, "gr_on_unload");
}

void api_gr_on_overlay(gr_hook hook) {
    plugin *p = declaring("gr_on_overlay");
    if (p) set_hook(p, &p->overlay, hook, "gr_on_overlay");
}

void api_gr_on_jump(gr_hook hook) {
    plugin *p = declaring("gr_on_jump");
    if (p) set_hook(p, &p->jump, hook, "gr_on_jump");
}

void api_gr_on_assets(gr_hook hook) {
    plugin *p = declaring("gr_on_assets");
    if (p) set_hook(p, &p->assets, hook, "gr_on_assets");
}

void api_gr_on_tool(gr_hook draw, gr_tool_input_hook input) {
    plugin *p = declaring("gr_on_tool");
    if (!p) return;
    set_hook(p, &p->tool_draw, draw, "gr_on_tool");
    p->tool_input = input;
}

void api_gr_provide(const char *name, uint32_t version, const void *table, size_t size) {
    plugin *p = declaring_for_game("gr_provide");
    if (!p || !plugin_claim(p, "service", name, version)) return;
    if (!table) {
        fail(&p->refusal, "the service \"%s\" has a null table", name);
        return;
    }
    void *copy = memory_copy(table, size);
    *array_push(&p->provides) = (plugin_service){text_copy(name), version, size, copy, NULL};
}

void api_gr_require(const char *name, uint32_t version) {
    plugin *p = declaring("gr_require");
    if (p && name_check("service", name, &p->refusal)) plugin_need(p, name, version, 0, NULL);
}

static const service_entry *find_service(const char *name, uint32_t version) {
    if (api_game->calls.mode != MODE_DECLARING)
        return name ? registry_find(api_registry, name, version) : NULL;
    api_mistake("a service cannot be used inside GR_PLUGIN; use it in a load hook");
    return NULL;
}

const void *api_gr_service(const char *name, uint32_t version, size_t size) {
    const service_entry *entry = find_service(name, version);
    return entry && entry->size >= size ? entry->table : NULL;
}

const void *const *api_gr_service_slot_(const char *name, uint32_t version) {
    static const void *const nothing;
    const service_entry *entry = find_service(name, version);
    return entry ? &entry->table : &nothing;
}

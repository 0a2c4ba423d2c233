#include "core/loader/plugin.h"

#include "core/api/api.h"
#include "core/base/log.h"

#include <string.h>

plugin *plugin_declaring;

plugin *plugin_prepare(const plugin_file *from, bool copy, problem *why) {
    library *lib = the_platform->library_prepare(from->path, copy, why);
    if (!lib) return NULL;
    plugin made = {.file = text_copy(from->label),
                   .stamp = from->stamp,
                   .bundled = from->bundled,
                   .tool = from->tool,
                   .library = lib};
    return memory_copy(&made, sizeof made);
}

void plugin_need(plugin *p, const char *name, uint32_t version, size_t size, const char *member) {
    plugin_service *need = NULL;
    for (size_t i = 0; i < p->needs.count; i++)
        if (p->needs.at[i].version == version && strcmp(p->needs.at[i].name, name) == 0)
            need = &p->needs.at[i];
    if (!need) {
        need = array_push(&p->needs);
        *need = (plugin_service){.name = text_copy(name), .version = version};
    }
    if (size <= need->size) return;
    free(need->call);
    need->size = size;
    need->call = text_copy(member);
}

bool plugin_claim(plugin *p, const char *what, const char *name, uint32_t version) {
    if (p->refusal.text[0] || !name_check(what, name, &p->refusal)) return false;
    if (!p->bundled && name_is_reserved(name))
        return fail(&p->refusal, "the %s \"%s\" starts with \"gr.\", which is reserved for Graft",
                    what, name);
    char *claim = text_format("the %s \"%s\"", what, name);
    if (version) text_append(&claim, " version %u", version);
    bool twice = plugin_claims(p, claim);
    *array_push(&p->claims) = claim;
    return !twice || fail(&p->refusal, "it declares %s twice", claim);
}

bool plugin_claims(const plugin *p, const char *claim) {
    for (size_t i = 0; p && i < p->claims.count; i++)
        if (strcmp(p->claims.at[i], claim) == 0) return true;
    return false;
}

const plugin_service *plugin_offer(const plugin *p, const plugin_service *need) {
    for (size_t i = 0; p && i < p->provides.count; i++) {
        const plugin_service *offer = &p->provides.at[i];
        if (offer->version == need->version && strcmp(offer->name, need->name) == 0) return offer;
    }
    return NULL;
}

static bool read_needs(plugin *p, problem *why) {
    size_t size;
    const gr_need *needs = the_platform->library_section(p->library, GR_NEEDS_SECTION_, &size);
    for (size_t i = 0; i < size / sizeof *needs; i++) {
        const gr_need *need = &needs[i];
        if (!need->call) continue; // the linker's padding
        if (need->service)
            plugin_need(p, need->service, need->version, need->table_size, need->call);
        else if (need->table_size > sizeof(gr_api))
            return fail(why, "it is too new for Graft " GR_VERSION ": it needs %s, from SDK %s",
                        need->call, p->sdk_version);
    }
    return true;
}

static void name_the_unregistered(const plugin *p) {
    size_t size;
    const gr_defined *defined =
        the_platform->library_section(p->library, GR_CLASSES_SECTION_, &size);
    for (size_t i = 0; i < size / sizeof *defined; i++) {
        bool known = !defined[i].name; // the linker's padding
        for (size_t j = 0; j < p->classes.count; j++)
            known |= p->classes.at[j].code.tag == defined[i].tag;
        if (!known)
            log_line("%s: %s is defined, but GR_PLUGIN has no gr_register(%s)", p->file,
                     defined[i].name, defined[i].name);
    }
}

static bool register_plugin(plugin *p, problem *why) {
    if (!the_platform->library_load(p->library, why)) return false;
    void *symbol = the_platform->library_symbol(p->library, "graft_plugin");
    if (!symbol)
        return fail(why, "it has no entry point graft_plugin; one of its files needs GR_PLUGIN");
    const gr_plugin *(*entry)(const gr_api *api);
    memcpy(&entry, &symbol, sizeof entry);
    const gr_plugin *given = entry(&api_table);
    if (!given) return fail(why, "its entry point gave no description");
    if (given->abi != GR_ABI)
        return fail(why,
                    "it is too %s for Graft " GR_VERSION ": it has ABI %u, and Graft has ABI %d",
                    given->abi > GR_ABI ? "new" : "old", given->abi, GR_ABI);

    gr_plugin described;
    bool whole = gr_copy_struct(&described, sizeof described, given, given->size);
    p->sdk_version = text_copy(described.sdk_version ? described.sdk_version : "unknown");
    if (!whole)
        return fail(why, "it is too new for Graft " GR_VERSION ": its description needs SDK %s",
                    p->sdk_version);
    if (described.tool_mark && !p->tool && !p->bundled)
        return fail(why, "it is a tool, so it belongs in the game's tools/ folder");
    p->tool |= described.tool_mark != NULL;
    if (!read_needs(p, why)) return false;
    if (plugin_claim(p, "plugin", described.name, 0)) {
        p->name = text_copy(described.name);
        if (described.declare) described.declare();
    }
    if (p->refusal.text[0]) return fail(why, "%s", p->refusal.text);
    name_the_unregistered(p);
    return true;
}

bool plugin_declare(plugin *p, problem *why) {
    call_state *calls = &api_game->calls;
    plugin_declaring = p;
    calls->mode = MODE_DECLARING;
    call outer = call_begin(calls, p->file, "registration", gr_no_id());
    bool declared = register_plugin(p, why);
    call_end(calls, outer);
    calls->mode = MODE_PLAYING;
    return declared;
}

static void free_service(plugin_service *service) {
    free(service->name);
    free(service->table);
    free(service->call);
}

void plugin_free(plugin *p) {
    if (!p) return;
    the_platform->library_close(p->library);
    for (size_t i = 0; i < p->classes.count; i++) {
        free(p->classes.at[i].name);
        layout_free(p->classes.at[i].layout);
    }
    for (size_t i = 0; i < p->provides.count; i++) free_service(&p->provides.at[i]);
    for (size_t i = 0; i < p->needs.count; i++) free_service(&p->needs.at[i]);
    for (size_t i = 0; i < p->commands.count; i++) free(p->commands.at[i].name);
    for (size_t i = 0; i < p->claims.count; i++) free(p->claims.at[i]);
    for (int i = 0; i < GR_GROUP_COUNT; i++) free(p->group_names[i]);
    array_free(&p->classes);
    array_free(&p->provides);
    array_free(&p->needs);
    array_free(&p->commands);
    array_free(&p->claims);
    free(p->file);
    free(p->name);
    free(p->sdk_version);
    free(p);
}

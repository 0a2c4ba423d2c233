#include "backends/libraries/choice.h"

#include <string.h>

// Falls back from the new build to the running one, and from that to none. Returns true.
static bool refuse(plugin_file *file, char *cause) {
    if (file->refusal)
        free(cause);
    else
        file->refusal = cause;
    file->chosen = file->chosen == file->offered ? file->running : NULL;
    return true;
}

static bool refuse_taken_command(plugin_file *file, const char *const *taken) {
    for (size_t i = 0; i < file->chosen->commands.count; i++)
        for (const char *const *name = taken; name && *name; name++)
            if (strcmp(*name, file->chosen->commands.at[i].name) == 0)
                return refuse(file,
                              text_format("the script command \"%s\" is taken by Graft", *name));
    return false;
}

// Whoever has been running with a name keeps it. Between newcomers, the first file gets it. The
// game's tools come last, and keep nothing from its plugins.
static bool refuse_clash(plugin_file *first, plugin_file *second, const char *claim) {
    bool second_keeps = plugin_claims(second->running, claim) && (first->tool || !second->tool);
    const plugin_file *winner = second_keeps ? second : first;
    return refuse(second_keeps ? first : second,
                  text_format("%s is taken by %s", claim, winner->label));
}

static bool refuse_a_clash(plugin_file_array *files, const char *const *taken_commands) {
    map owners = {0};
    bool refused = false;
    for (uint32_t i = 0; !refused && i < files->count; i++) {
        const plugin *p = files->at[i].chosen;
        refused = p && refuse_taken_command(&files->at[i], taken_commands);
        for (size_t j = 0; p && !refused && j < p->claims.count; j++) {
            uint32_t owner;
            if (map_get(&owners, p->claims.at[j], &owner))
                refused = refuse_clash(&files->at[owner], &files->at[i], p->claims.at[j]);
            else
                map_add(&owners, p->claims.at[j], i);
        }
    }
    map_free(&owners);
    return refused;
}

static bool meets(const plugin *p, const plugin_service *need) {
    const plugin_service *offer = plugin_offer(p, need);
    return offer && offer->size >= need->size;
}

static plugin_file *provider_of(const plugin_file_array *files, const plugin_service *need) {
    for (size_t i = 0; i < files->count; i++)
        if (meets(files->at[i].chosen, need)) return &files->at[i];
    return NULL;
}

static char *explain_unmet(const plugin_file_array *files, const plugin_service *need) {
    char *cause = text_format("it needs the service \"%s\" version %u", need->name, need->version);
    guess best = {.wrong = need->name};
    for (size_t i = 0; i < files->count; i++) {
        const plugin *p = files->at[i].chosen;
        for (size_t j = 0; p && j < p->provides.count; j++) {
            const plugin_service *offer = &p->provides.at[j];
            if (!name_is_reserved(offer->name) && !name_is_reserved(need->name))
                guess_offer(&best, offer->name);
            if (strcmp(offer->name, need->name) != 0) continue;
            if (offer->version == need->version)
                text_append(&cause, " with \"%s\", which %s lacks", need->call, p->file);
            else
                text_append(&cause, ", and %s offers version %u", p->file, offer->version);
            return cause;
        }
    }
    text_append(&cause, ", which no loaded plugin offers%s", best.hint);
    if (name_is_reserved(need->name))
        text_append(
            &cause,
            " (a package has only the bundled plugins that its game uses, unless it is made with --all-bundled)");
    return cause;
}

static bool refuse_unmet(plugin_file_array *files, plugin_file *user, const plugin_service *need) {
    // A provider's new build waits for its running users to be built again, but not for tools.
    for (size_t i = 0; !user->tool && user->chosen == user->running && i < files->count; i++) {
        plugin_file *provider = &files->at[i];
        if (provider->offered && provider->chosen == provider->offered &&
            meets(provider->running, need))
            return refuse(provider,
                          text_format("it no longer offers the service \"%s\" version %u as "
                                      "%s needs it",
                                      need->name, need->version, user->label));
    }
    return refuse(user, explain_unmet(files, need));
}

static bool refuse_an_unmet_need(plugin_file_array *files) {
    for (size_t i = 0; i < files->count; i++) {
        const plugin *p = files->at[i].chosen;
        for (size_t j = 0; p && j < p->needs.count; j++)
            if (!provider_of(files, &p->needs.at[j]))
                return refuse_unmet(files, &files->at[i], &p->needs.at[j]);
    }
    return false;
}

/// The files that are waiting for their providers to be listed, innermost first.
typedef struct pending_file {
    plugin_file *file;
    const struct pending_file *outer;
} pending_file;

// The running plugins have no cycle among them, so this one holds a new build.
static bool refuse_cycle(const pending_file *inner, plugin_file *start) {
    char *chain = text_copy(start->label);
    plugin_file *newcomer = start;
    for (;; inner = inner->outer) {
        char *longer = text_format("%s needs %s", inner->file->label, chain);
        free(chain);
        chain = longer;
        if (inner->file->chosen == inner->file->offered) newcomer = inner->file;
        if (inner->file == start) break;
    }
    char *cause = text_format("services form a cycle: %s", chain);
    free(chain);
    return refuse(newcomer, cause);
}

// Lists a file after its providers. Returns true if it refused one for a cycle.
static bool list_or_refuse(plugin_file_array *files, plugin_file *file, const pending_file *outer,
                           plugin_array *order) {
    for (size_t i = 0; i < order->count; i++)
        if (order->at[i] == file->chosen) return false;
    for (const pending_file *t = outer; t; t = t->outer)
        if (t->file == file) return refuse_cycle(outer, file);
    plugin *p = file->chosen;
    for (size_t i = 0; i < p->needs.count; i++) {
        plugin_file *provider = provider_of(files, &p->needs.at[i]);
        if (provider != file &&
            list_or_refuse(files, provider, &(pending_file){file, outer}, order))
            return true;
    }
    *array_push(order) = p;
    return false;
}

static bool refuse_a_cycle(plugin_file_array *files, plugin_array *order) {
    order->count = 0;
    for (size_t i = 0; i < files->count; i++)
        if (files->at[i].chosen && list_or_refuse(files, &files->at[i], NULL, order)) return true;
    return false;
}

void choice_make(plugin_file_array *files, const char *const *taken_commands, plugin_array *order) {
    for (size_t i = 0; i < files->count; i++) {
        plugin_file *file = &files->at[i];
        file->chosen = file->offered ? file->offered : file->exists ? file->running : NULL;
    }
    // Each refusal may take away what another plugin needs, so the checks start again.
    while (refuse_a_clash(files, taken_commands) || refuse_an_unmet_need(files) ||
           refuse_a_cycle(files, order)) {
    }
}

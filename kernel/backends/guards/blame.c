#include "backends/guards/blame.h"

#include "backends/libraries/library.h"

#include <stdio.h>
#include <string.h>

#define set_text(to, text) snprintf(to, sizeof(to), "%s", text)

const plugin *blame_plugin_at(const plugin_array *loaded, const void *address) {
    for (size_t i = 0; i < loaded->count; i++)
        if (library_contains(loaded->at[i]->library, address)) return loaded->at[i];
    return NULL;
}

// The plugin may have written over anything, so nothing in the record is trusted.
static void name_entity(const game *g, gr_id id, fault_report *fault) {
    const world *w = &g->world;
    const object *self = world_get(w, id);
    if (self && ((self->public.key_ & KEY_TYPE) >= w->classes.all.count ||
                 self->public.name_ >= w->names.count))
        return;
    entity found = scene_entity(&g->scene, id);
    if (found.class) set_text(fault->class_name, found.class->name);
    if (self) set_text(fault->object_name, world_name(w, self));
    if (self) fault->object = id;
}

static void name_plugin(const plugin *p, fault_report *fault) {
    set_text(fault->file, p ? p->file : "graft");
    set_text(fault->plugin, p && p->name ? p->name : fault->file);
    fault->stamp = p ? p->stamp : 0;
}

static void note_site(const plugin *p, const guard_fault *from, fault_site *site) {
    set_text(site->file, p->file);
    site->stamp = p->stamp;
    site->library = p->library;
    site->code = library_site(p->library, from);
}

void blame_describe(const plugin_array *loaded, const game *g, call running,
                    const guard_fault *from, fault_report *fault) {
    *fault = (fault_report){.kind = from->kind,
                            .callback = running.callback ? running.callback : "",
                            .damaged = from->damaged};
    set_text(fault->detail, from->detail);
    // A service fails more often by what it is given than by itself, so its caller comes first.
    const plugin *innermost = NULL, *own = NULL, *caller = NULL;
    for (size_t i = 0; i < from->backtrace_count; i++) {
        const plugin *p = blame_plugin_at(loaded, from->backtrace[i]);
        if (!innermost) innermost = p;
        if (p && !p->bundled && !own) own = p;
        if (p && !p->bundled && p->file == running.plugin) caller = p;
    }
    const plugin *culprit = own ? own : innermost;
    if (!caller) caller = culprit;
    // A call at the end of a callback may have become a jump, which leaves no trace of its caller.
    for (size_t i = 0; !own && i < loaded->count; i++)
        if (loaded->at[i]->file == running.plugin && (!culprit || !loaded->at[i]->bundled))
            culprit = loaded->at[i];
    name_plugin(culprit, fault);
    if (caller) note_site(caller, from, &fault->sites[0]);
    if (innermost != caller) note_site(innermost, from, &fault->sites[1]);
    // Another plugin's callback has only come upon it.
    if (from->overran_block && caller && caller->file != running.plugin)
        fault->callback = "";
    else
        name_entity(g, running.self, fault);
}

void blame_damage(const plugin_array *loaded, const game *g, damage found, fault_report *fault) {
    fault->damaged = true;
    const plugin *owner = NULL;
    for (size_t i = 0; found.class && i < loaded->count; i++)
        if (loaded->at[i]->file == found.class->plugin) owner = loaded->at[i];
    // A crash in that type's own code is the overrun itself, and has its line.
    if (owner && fault->sites[0].code.count && text_is(fault->class_name, found.class->name) &&
        !text_is(fault->kind, "hang"))
        return;
    *fault = (fault_report){.kind = "overrun", .callback = "a callback", .damaged = true};
    set_text(fault->detail, found.cause);
    name_plugin(owner, fault);
    name_entity(g, found.id, fault);
    if (found.class) set_text(fault->class_name, found.class->name);
}

void blame_locate(fault_report *fault) {
    const fault_site *own = &fault->sites[0], *service = &fault->sites[1];
    char *place = fault->place, inner[256] = "";
    if (own->library) library_locate(own->library, &own->code, place, sizeof inner);
    if (service->library) library_locate(service->library, &service->code, inner, sizeof inner);
    size_t length = strlen(place);
    if (length && inner[0])
        snprintf(place + length, sizeof fault->place - length, ", inside %.240s", inner);
}

// A loop may make a thousand mistakes in one line, within the hang limit.
static const char *place_of(fault_report *mistake) {
    static fault_report last;
    bool same = true;
    for (int i = 0; i < 2; i++)
        same &= last.sites[i].stamp == mistake->sites[i].stamp &&
                !memcmp(&last.sites[i].code, &mistake->sites[i].code, sizeof(code_site));
    if (same) return last.place;
    blame_locate(mistake);
    last = *mistake;
    return last.place;
}

void blame_mistake(const plugin_array *loaded, const game *g, bool only_in_service, problem *line) {
    guard_fault here = {0};
    guard_backtrace(&here);
    call running = g->calls.now;
    running.self = call_self(&g->calls);
    fault_report mistake;
    blame_describe(loaded, g, running, &here, &mistake);
    const bool in_service =
        mistake.sites[1].library || !text_is(mistake.sites[0].file, running.plugin);
    if (only_in_service && !in_service) return;
    mistake.sites[1] = (fault_site){0}; // The text names the call.
    const bool is_own = text_is(mistake.sites[0].file, running.plugin);
    const char *place = g->checked && is_own ? place_of(&mistake) : "";
    fail(line, "%s [%s%s%s%s%s%sframe %llu]", line->text, place, *place ? ", in " : "",
         mistake.callback, *mistake.callback && *mistake.class_name ? " of " : "",
         mistake.class_name, *mistake.callback || *mistake.class_name ? ", " : "",
         (unsigned long long)g->time.frame);
}

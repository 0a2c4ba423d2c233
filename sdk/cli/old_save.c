#include "cli/old_save.h"

#include "core/game.h"

#include <string.h>

static const char folder[] = "tests/saves/", prefix[] = "slot-", ending[] = ".save";

bool old_save_is_path(const char *path) {
    return strncmp(path, folder, strlen(folder)) == 0 && text_ends_with(path, ending);
}

bool old_save_load(host *h, const char *path, problem *why) {
    if (!timeline_load(&h->timeline, path, why)) return false;
    const char *name = strrchr(path, '/') + 1;
    if (strncmp(name, prefix, strlen(prefix)) == 0) name += strlen(prefix);
    device_event loaded = {.kind = DEVICE_LOADED, .on = true};
    const size_t length = strlen(name) - strlen(ending);
    memcpy(loaded.text, name, length <= GR_NAME_MAX ? length : 0);
    timeline_report(&h->timeline, &loaded);
    return true;
}

static bool check_class(const class_info *class, problem *why) {
    return class->plugin || fail(why, "the save has the %s \"%s\", which no plugin declares",
                                 role_name(class->role), class->name);
}

static bool bring_back_rooms(game *g, void *context, problem *why) {
    (void)context, (void)why;
    event_bring_back_all(&g->events);
    return true;
}

bool old_save_check(host *h, problem *why) {
    if (!session_edit(h->session, bring_back_rooms, NULL, why)) return false;
    const game *g = session_game(h->session);
    for (const object *self = world_next(&g->world, NULL); self; self = world_next(&g->world, self))
        if (!check_class(world_type(&g->world, self), why)) return false;
    return check_class(scene_class_of(&g->scene, &g->scene.current), why) &&
           (!g->calls.logged.count || fail(why, "the log has a warning about it"));
}

#include "cli/old_save.h"

#include "core/game.h"

#include <string.h>

static const char folder[] = "tests/saves/", ending[] = ".save";

bool old_save_is_path(const char *path) {
    return strncmp(path, folder, strlen(folder)) == 0 && text_ends_with(path, ending);
}

bool old_save_load(host *h, const char *path, problem *why) {
    const game *g = session_game(h->session);
    const uint64_t losses = g->calls.losses;
    if (!timeline_load(&h->timeline, path, why)) return false;
    if (g->calls.losses != losses)
        return fail(why, "%s: a value is lost as its fields are migrated; the log names it", path);
    const char *name = strrchr(path, '/') + 1;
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

bool old_save_check_code(const host *h, problem *why) {
    const game *g = session_game(h->session);
    for (const object *self = world_next(&g->world, NULL); self; self = world_next(&g->world, self))
        if (!check_class(world_type(&g->world, self), why)) return false;
    return check_class(scene_class_of(&g->scene, &g->scene.current), why);
}

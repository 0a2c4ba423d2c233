#include "data/adopt.h"

#include "core/state/record.h"
#include "data/define.h"

static bool check_same_game(const class_table *ours, const class_table *saved, problem *why) {
    if (ours->all.count + saved->all.count > CLASS_MAX)
        return fail(why, "a run can have at most %d types, scenes and systems", CLASS_MAX);
    const char *example = NULL;
    for (size_t i = 0; i < saved->all.count; i++) {
        const class_info *class = &saved->all.at[i];
        if (name_is_reserved(class->name)) continue;
        if (map_get(&ours->by_name[class->role], class->name, NULL)) return true;
        example = class->name;
    }
    return !example || fail(why,
                            "it is from another game: this one has none of its scenes, types "
                            "and systems, such as \"%s\"",
                            example);
}

// Makes the saved game number its classes as the running one does.
static void renumber(game *saved, const uint32_t *index_of, size_t class_count) {
    world *w = &saved->world;
    for (size_t slot = 0; slot < w->slots.count; slot++) {
        gr_object *o = w->slots.at[slot] ? &w->slots.at[slot]->public : NULL;
        if (o) o->key_ = (o->key_ & ~(uint32_t)KEY_TYPE) | index_of[o->key_ & KEY_TYPE];
    }
    uint32_t *rings = memory_alloc(class_count * sizeof *rings);
    for (size_t i = 0; i < w->type_rings.count; i++) rings[index_of[i]] = w->type_rings.at[i];
    free(w->type_rings.at);
    w->type_rings.at = rings;
    w->type_rings.count = w->type_rings.capacity = class_count;

    scene_manager *scene = &saved->scene;
    scene->current.class_index = index_of[scene->current.class_index];
    if (scene->state.next) scene->state.next = index_of[scene->state.next - 1] + 1;
    for (size_t i = 0; i < scene->systems.count; i++)
        scene->systems.at[i].class_index = index_of[scene->systems.at[i].class_index];
}

// Gives the save's layouts, by the running game's classes.
static layout_set *match_classes(class_table *ours, game *saved) {
    const class_table *theirs = &saved->world.classes;
    uint32_t *index_of = memory_alloc(theirs->all.count * sizeof *index_of);
    for (size_t i = 0; i < theirs->all.count; i++) {
        const class_info *from = &theirs->all.at[i];
        class_info *class = class_obtain(ours, from->role, from->name);
        index_of[i] = class_index(ours, class);
        // What no plugin knows stays as it was saved.
        if (!class->plugin && class->layout != from->layout)
            class_set_layout(ours, class, from->layout);
    }
    layout_set *former = layout_set_new(ours->all.count);
    for (size_t i = 0; i < theirs->all.count; i++)
        former->at[index_of[i]] = layout_share(theirs->all.at[i].layout);
    renumber(saved, index_of, ours->all.count);
    free(index_of);
    return former;
}

static bool has_unknown_variants(const class_table *classes) {
    for (size_t i = 0; i < classes->all.count; i++)
        if (!classes->all.at[i].plugin && classes->all.at[i].layout->base) return true;
    return false;
}

// The objects' records are most of any state, so they are moved without a copy.
static void move_state(game *from, game *to) {
    group groups[GR_GROUP_COUNT];
    memcpy(groups, from->world.groups, sizeof groups);
    memset(from->world.groups, 0, sizeof groups);
    state_copy(from, to);
    memcpy(from->world.groups, to->world.groups, sizeof groups);
    memcpy(to->world.groups, groups, sizeof groups);
}

static void keep_input(const input_manager *ours, input_manager *saved) {
    const bool wants_text = saved->state.wants_text;
    byte_array settings = saved->players.settings;
    bytes_assign(&settings, &ours->players.settings);
    *saved = (input_manager){saved->events, ours->state, ours->players, saved->waiting};
    saved->players.settings = settings;
    saved->state.wants_text = wants_text;
}

bool adopt_save(game *g, game *saved, problem *why) {
    if (!check_same_game(&g->world.classes, &saved->world.classes, why)) return false;
    if (saved->state_version > g->version)
        return fail(why, "it is from version %d of the game, and this is version %d",
                    saved->state_version, g->version);
    layout_set *former = match_classes(&g->world.classes, saved);
    if (has_unknown_variants(&g->world.classes)) define_classes(g);
    class_table_sort(&g->world.classes);
    bytes_assign(&saved->user.entries, &g->user.entries);
    if (g->machine.keeps_input) keep_input(&g->input, &saved->input);
    move_state(saved, g);
    state_rebuild(g, former, MIGRATE_KEEPING);
    layout_set_free(former);
    if (saved->without_boxes) collision_place_all(&g->collision);
    return true;
}

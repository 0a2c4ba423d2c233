#include "service.h"

#include "../../common/argument.h"
#include "../kept.h"
#include "../spawn.h"
#include "../world.h"
#include "batch.h"

#include <graft/tool.h>

static const gr_map_origin *tell(const placed *p, int number) {
    static gr_map_origin told;
    static asset file;
    if (!p->state) return NULL;
    file = p->map->file;
    told = (gr_map_origin){sizeof told, number, p->id, file.name};
    return &told;
}

static const gr_map_origin *origin(gr_id object) {
    placed in;
    const Spawned *made = spawn_record_anywhere(object, &in);
    return made ? tell(&in, made->number) : NULL;
}

static const thing *thing_of(gr_id object, placed *in) {
    const Spawned *made = spawn_record_anywhere(object, in);
    return made ? map_thing(in->map, made->number) : NULL;
}

static properties properties_of(gr_id object) {
    const thing *t = thing_of(object, &(placed){0});
    return t ? t->properties : (properties){0};
}

static gr_value says(gr_id object, gr_map_change_kind kind, const char *path) {
    placed in;
    const thing *t = thing_of(object, &in);
    if (!t) return (gr_value){0};
    if (kind == GR_MAP_MOVE) return gr_value_vec2(gr_add(in.pos, thing_centre(in.map, t)));
    if (kind == GR_MAP_TURN) return gr_value_f32(t->is_turned || t->is_shaped ? t->angle : 0);
    const gr_vec2 size = thing_size(in.map, t);
    if (kind == GR_MAP_RESIZE && size.x > 0 && size.y > 0) return gr_value_vec2(size);
    const property *found = kind == GR_MAP_SET ? property_named(t->properties, path) : NULL;
    return found ? found->value : (gr_value){0};
}

static bool sets(gr_id object, const char *path) {
    const properties all = properties_of(object);
    for (int i = 0; path && i < all.count; i++) {
        const property *p = &all.at[i];
        if (property_is_within(p->name, path) && !(p->is_unset && p->origin == FROM_CLASS))
            return true;
    }
    return false;
}

static int length(gr_id object, const char *path) {
    const properties all = properties_of(object);
    for (int i = all.count; path && i--;) {
        const property *p = &all.at[i];
        if (!p->is_replaced && p->value.kind == GR_KIND_I64 && property_is_within(p->name, path) &&
            strcmp(p->name + strlen(path), p->is_list ? "" : ".count") == 0)
            return p->value.as.u <= INT32_MAX ? (int)p->value.as.i : -1;
    }
    return -1;
}

static const gr_map_origin *map_for(gr_vec2 point) {
    gr_id *ids = NULL;
    const int count = placed_list(&ids, &(int){0});
    placed best = {0};
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        const placed p = placed_find(ids[i]);
        if (!p.map->loaded || p.map->is_world || p.state->no_objects ||
            !placed_is_enabled(gr_read(p.id)))
            continue;
        const span s = world_bounds(&p);
        const gr_vec2 nearest = {gr_clamp(point.x, s.min.x, s.max.x),
                                 gr_clamp(point.y, s.min.y, s.max.y)};
        const float away = gr_is_null(world_map_at(p.id, point)) ? gr_distance(point, nearest) : -1;
        if (away <= least) least = away, best = p;
    }
    free(ids);
    return tell(&best, 0);
}

static void hand_over(const batch *b, const gr_tool_table *tool) {
    map_read_again(b->placed.map);
    for (int i = 0; tool && i < b->drafts.count; i++) {
        const draft *d = &b->drafts.at[i];
        const thing *t = map_thing(b->placed.map, d->thing.number);
        if (t) tool->run(kept_line(&b->placed, t, d->id, d->is_new).text);
    }
}

static gr_map_change change_at(const gr_map_change *changes, size_t size, int index) {
    gr_map_change taken;
    argument_take(&taken, (const char *)changes + (size_t)index * size, size);
    return taken;
}

static const char *write_changes(gr_id id, const gr_map_change *changes, size_t size, int count) {
    static flaw refusal;
    const gr_tool_table *tool = gr_tool();
    batch b;
    gr_pause_watchdog();
    bool is_done = batch_open(&b, id) &&
                   (!tool || !tool->times()->replaying || flawed(&b.why, "a recording is playing"));
    for (int i = 0; is_done && changes && i < count; i++) {
        const gr_map_change each = change_at(changes, size, i);
        is_done = each.kind != GR_MAP_DELETE || batch_unlink(&b, each.object);
    }
    for (int i = 0; is_done && changes && i < count; i++) {
        const gr_map_change each = change_at(changes, size, i);
        is_done = batch_change(&b, &each);
    }
    is_done = is_done && batch_save(&b);
    if (is_done) hand_over(&b, tool);
    refusal.text[0] = '\0';
    if (b.placed.state) flawed(&refusal, "assets/%s: %s", b.placed.state->file, b.why.text);
    flawed(&refusal, "%s", b.why.text);
    batch_close(&b);
    gr_resume_watchdog();
    return is_done ? NULL : refusal.text;
}

void edit_provide(void) {
    static const gr_map_edit_table table = {origin, map_for, write_changes, sets, length, says};
    gr_provide(GR_MAP_EDIT_SERVICE, 1, &table, sizeof table);
}

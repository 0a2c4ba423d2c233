// A scene of the map assets/a.tmx, and things to put in it. `probe X Y W H` logs what is solid.
#include <graft/graft.h>
#include <graft/motion.h>
#include <graft/tilemap.h>

#include <stdlib.h>

#define MOODS(E) E(CALM) E(ANGRY)
GR_ENUM(Mood, MOODS);

#define GUN_FIELDS(F) F(f32, heat, 0) F(color, tint, {0})
GR_FIELDS(Gun, GUN_FIELDS);

#define GUARD_FIELDS(F)       \
    F(i32, hp, 1)             \
    F(bool, awake, false)     \
    F(text(16), motto, "")    \
    F(enum(Mood), mood, CALM) \
    F(struct(Gun), gun, {0})  \
    F(id, friend, {0})        \
    F(vec2, post, {0})        \
    F(i32, placed_with, 0)    \
    F(vec2, last_point, {0})
GR_FIELDS(Guard, GUARD_FIELDS);

static void guard_event(gr_object *self, Guard *guard, const gr_event *event) {
    gr_vec2 points[8];
    int count = gr_map_points(self->id, points, 8);
    if (count) guard->last_point = points[count - 1];
    if (gr_event_is(event, "gr.placed"))
        guard->placed_with = guard->hp * 100 + gr_map_get_object(self->id).number;
    if (gr_event_is(event, "gr.revised"))
        gr_log("%s by %g,%g", gr_name_of(self->id), gr_arg_vec2(event, 0).x,
               gr_arg_vec2(event, 0).y);
}

static void draw_nothing(const gr_object *self, const Guard *guard) { (void)self, (void)guard; }

GR_TYPE(Guard, .event = guard_event, .draw = draw_nothing);

// It keeps up its `pace`, as a player who holds a key does.
#define RUNNER_FIELDS(F)                                                                     \
    F(struct(gr_body), body, {.gravity = 900, .solid = GR_GROUP(1), .one_way = GR_GROUP(2)}) \
    F(f32, pace, 0) F(i32, airborne, 0) F(bool, ground_ahead, false)
GR_FIELDS(Runner, RUNNER_FIELDS);

static bool runner_init(gr_object *self, Runner *runner) {
    (void)runner;
    self->collider.size = self->scale;
    return true;
}

static void runner_update(gr_object *self, Runner *runner, float dt) {
    if (runner->pace != 0) runner->body.velocity.x = runner->pace;
    gr_move(self, &runner->body, dt);
    runner->airborne += !runner->body.on_floor;
    runner->ground_ahead =
        gr_blocked(gr_add(self->pos, self->scale), gr_xy(2, 2), &runner->body, true);
}

GR_TYPE(Runner, .group = 3, .init = runner_init, .update = runner_update);

#define CHEST_FIELDS(F)             \
    F(list(i32), coins, {0})        \
    F(list(struct(Gun)), guns, {0}) \
    F(array(vec2, 2), route, {0})   \
    F(struct(Gun), gun, {0})        \
    F(enum(Mood), mood, CALM)       \
    F(u8, sides, 0)                 \
    F(text(32), sound, "")          \
    F(i32, hp, 1)
GR_FIELDS(Chest, CHEST_FIELDS);

GR_TYPE(Chest, .group = 4);

#define SLAB_FIELDS(F) F(vec2, velocity, {0})
GR_FIELDS(Slab, SLAB_FIELDS);

static bool slab_init(gr_object *self, Slab *slab) {
    (void)slab;
    self->collider.size = self->scale;
    return true;
}

static void slab_update(gr_object *self, Slab *slab, float dt) {
    self->pos = gr_add(self->pos, gr_mul(slab->velocity, dt));
}

GR_TYPE(Slab, .group = 1, .init = slab_init, .update = slab_update);

#define LAND_FIELDS(F) F(id, map, {0})
GR_FIELDS(Land, LAND_FIELDS);

static void land_enter(Land *land) { land->map = gr_map_create((gr_map){.file = "a.tmx"}); }

GR_SCENE(Land, .enter = land_enter);

static const char *probe(int count, const char *const *words) {
    if (count != 5) return "write probe X Y W H";
    gr_vec2 min = {strtof(words[1], NULL), strtof(words[2], NULL)},
            size = {strtof(words[3], NULL), strtof(words[4], NULL)};
    gr_map_solid found[16];
    int pieces = gr_map_solids(min, gr_add(min, size), found, 16);
    for (const gr_map_solid *p = found; p < found + pieces && p < found + 16; p++)
        gr_log("[%g,%g %g,%g%s %g,%g %g,%g]", p->min.x, p->min.y, p->max.x, p->max.y,
               p->one_way ? " one-way" : "", p->drop_left, p->drop_right, p->rise_left,
               p->rise_right);
    return NULL;
}

static const char *scale(int count, const char *const *words) {
    if (count != 3) return "write scale GROUP SCALE";
    gr_set_time_scale((int)strtol(words[1], NULL, 10), strtof(words[2], NULL));
    return NULL;
}

// `cell X Y [TILE]` changes the cell of the layer "a" at that point, or else logs its tile.
static const char *cell(int count, const char *const *words) {
    if (count < 3) return "write cell X Y [TILE]";
    const gr_vec2 point = {strtof(words[1], NULL), strtof(words[2], NULL)};
    const gr_id map = gr_map_at(gr_get_id(gr_scene_id(), "map"), point);
    const gr_cell at = gr_map_cell_at(map, point);
    if (count == 3) gr_log("%x", (unsigned)gr_map_tile(map, "a", at));
    if (count > 3) gr_map_set_tile(map, "a", at, (uint32_t)strtoul(words[3], NULL, 16));
    return NULL;
}

// `leave X Y` puts the map at that point away, and `return X Y` brings it back. Both take an id
// too.
static const char *move_room(int count, const char *const *words) {
    const gr_id room = count == 3 ? gr_map_at(gr_get_id(gr_scene_id(), "map"),
                                              gr_xy(strtof(words[1], NULL), strtof(words[2], NULL)))
                                  : (gr_id){strtoull(words[count - 1], NULL, 10)};
    return (*words[0] == 'l' ? gr_put_away(room) : gr_bring_back(room)) ? NULL : "no such room";
}

GR_PLUGIN("mapped") {
    gr_register(Guard);
    gr_register(Runner);
    gr_register(Chest);
    gr_register(Slab);
    gr_register(Land);
    gr_register_command("probe", probe);
    gr_register_command("scale", scale);
    gr_register_command("cell", cell);
    gr_register_command("leave", move_room);
    gr_register_command("return", move_room);
}

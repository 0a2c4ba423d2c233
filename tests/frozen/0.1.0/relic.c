// A plugin as it was written for this release. Like the headers beside it, it never changes.
#include <graft/actions.h>
#include <graft/audio.h>
#include <graft/camera.h>
#include <graft/effects.h>
#include <graft/graft.h>
#include <graft/menu.h>
#include <graft/motion.h>
#include <graft/sprite.h>
#include <graft/text.h>
#include <graft/tilemap.h>
#include <graft/tool.h>

GR_ACTION(run, "D");

#define MOODS(E) E(MOOD_CALM) E(MOOD_HURT)
GR_ENUM(Mood, MOODS);

#define RUNNER_FIELDS(F)                             \
    F(struct(gr_body), body, {.solid = GR_GROUP(3)}) \
    F(struct(gr_animation), walk, {0})               \
    F(enum(Mood), mood, MOOD_CALM)                   \
    F(list(i32), prizes, {0})                        \
    F(f32, glow, 0)
GR_FIELDS(Runner, RUNNER_FIELDS);

static bool runner_init(gr_object *self, Runner *runner) {
    (void)runner;
    gr_camera_follow((gr_follow){.target = self->id});
    gr_after(self->id, 0.5f, "prize", 7);
    return gr_tween((gr_tweening){.path = "glow", .to = GR_VALUE(8), .seconds = 0.5f});
}

static void runner_update(gr_object *self, Runner *runner, float dt) {
    runner->body.velocity.x = gr_action_down(run) ? 120 : 0;
    gr_move(self, &runner->body, dt);
    gr_animate(&runner->walk, (gr_clip){.count = 4, .fps = 6, .once = true}, dt);
}

static void runner_draw(const gr_object *self, const Runner *runner) {
    (void)runner;
    gr_draw_quad((gr_quad){.pos = self->pos, .size = {20, 10}}, gr_rgb(0xff0000));
    gr_draw_on_screen(true);
    gr_draw_text((gr_text){.size = 60, .color = gr_rgb(0x00ff00)}, "H");
}

static void runner_hit(gr_object *self, Runner *runner, const gr_object *other) {
    runner->mood = MOOD_HURT;
    gr_burst((gr_particles){.pos = self->pos, .count = 3, .seconds = 0.1f});
    gr_send(self->id, "prize", 3);
    gr_delete(other->id);
}

static void runner_event(gr_object *self, Runner *runner, const gr_event *event) {
    (void)self;
    if (gr_event_is(event, "prize")) *gr_list_push(int32_t, runner->prizes) = gr_arg_i32(event, 0);
}

GR_TYPE(Runner, .group = 1, .init = runner_init, .update = runner_update, .draw = runner_draw,
        .collision_enter = runner_hit, .event = runner_event);

GR_NO_FIELDS(Block);
GR_TYPE(Block, .group = 2);

#define TRACK_FIELDS(F) F(f32, reach, 0) F(f32, volume, 0) F(i32, solids, -1) F(bool, chose, false)
GR_FIELDS(Track, TRACK_FIELDS);

static void place(gr_spawn spawn) { gr_edit(gr_create(spawn))->collider.size = gr_xy(10, 10); }

static void track_enter(Track *track) {
    (void)track;
    gr_check_groups(1, 2, true);
    place((gr_spawn){.type = "Runner"});
    place((gr_spawn){.type = "Block", .pos = {30, 0}});
    place((gr_spawn){.type = "Block", .name = "wall", .pos = {100, 0}, .group = 3});
}

static void track_update(Track *track, float dt) {
    (void)dt;
    gr_hit hit;
    gr_map_solid solid;
    if (gr_query_ray(gr_xy(0, 0), gr_xy(200, 0), (gr_filter){.name = "wall"}, &hit, 1))
        track->reach = hit.pos.x;
    track->volume = gr_volume(GR_BUS_MUSIC);
    track->solids = gr_map_solids(gr_xy(0, 0), gr_xy(9, 9), &solid, 1);
    if (track->chose) return;
    gr_menu_begin((gr_menu){.size = 10});
    track->chose = gr_menu_button("Go");
    gr_menu_end();
}

GR_SCENE(Track, .enter = track_enter, .update = track_update);

static const char *tell_past(int count, const char *const *words) {
    (void)count, (void)words;
    gr_log("%d frames lie behind", gr_tool()->times()->past);
    return NULL;
}

GR_PLUGIN("relic") {
    gr_register(Runner);
    gr_register(Block);
    gr_register(Track);
    gr_register_tool_command("past", tell_past);
}

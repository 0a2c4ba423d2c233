// The service gr.physics. Its contract is in include/graft/physics.h.
#include "../common/argument.h"
#include "away.h"
#include "confine.h"
#include "joint.h"
#include "mass.h"
#include "numbers.h"
#include "push.h"
#include "step.h"
#include "stopped.h"
#include "touch.h"

static const float MOST_GRAVITY = 1e6f;

static float frame_dt; ///< above 0 from the start of a frame's updates until its step
static float frame_scales[GR_GROUP_COUNT]; ///< a scale that is set later counts from the next frame

float solver_sin(float angle) { return gr_sin(angle); }
float solver_cos(float angle) { return gr_cos(angle); }
float solver_atan2(float y, float x) { return gr_atan2(y, x); }

Physics *physics_edit(void) {
    Physics *state = gr_system(Physics);
    if (!state || gr_same(state->scene, gr_scene_id())) return state;
    state->scene = gr_scene_id();
    state->gravity = gr_xy(0, 0);
    state->substeps = 1;
    state->waiting = -1;
    gr_list_resize(state->touches, 0);
    gr_list_resize(state->pushes, 0);
    gr_list_resize(state->bodies_, 0);
    gr_list_resize(state->joints_, 0);
    gr_list_resize(state->away_, 0);
    gr_list_resize(state->ties_, 0);
    return state;
}

static body *add(gr_object *self, gr_rigid *rigid, size_t size, const char *call) {
    if (frame_dt <= 0) {
        gr_warn("%s works only in an object's update or final update", call);
        return NULL;
    }
    body *made = bodies_add(self, rigid, size, call);
    if (made) made->time_scale = frame_scales[self->group];
    return made;
}

static void simulate(gr_object *self, gr_rigid *rigid, size_t size) {
    const body *made = add(self, rigid, size, "gr_simulate");
    if (made) body_advance(self, rigid, frame_dt * made->time_scale);
}

static void lean(gr_object *self, gr_rigid *rigid, size_t size, gr_vec2 wish, gr_id floor) {
    body *made = add(self, rigid, size, "gr_move_among_bodies");
    if (!made) return;
    made->is_character = true;
    made->wish = wish;
    made->floor = floor;
}

static void set_gravity(gr_vec2 gravity) {
    if (!is_within(gravity, MOST_GRAVITY))
        gr_warn("gr_set_gravity is given a number that is NaN or over a million");
    else if (gr_may_change("gr_set_gravity") && physics_edit())
        physics_edit()->gravity = gravity;
}

static void set_substeps(int count) {
    if (count < 1 || count > SUBSTEPS_MAX)
        gr_warn("gr_set_substeps takes from 1 to %d, not %d", SUBSTEPS_MAX, count);
    else if (gr_may_change("gr_set_substeps") && physics_edit())
        physics_edit()->substeps = count;
}

static gr_vec2 get_gravity(void) {
    const Physics *state = gr_system(Physics);
    return state && gr_same(state->scene, gr_scene_id()) ? state->gravity : gr_xy(0, 0);
}

static void apply(gr_id id, gr_vec2 push, const gr_vec2 *at, float turn, bool is_force) {
    const Push made = {id, push, at ? *at : gr_xy(0, 0), turn, at != NULL, is_force};
    if (!push_is_sound(&made))
        gr_warn("a force or an impulse has a number that is NaN or far too great");
    else if (gr_may_change("a force or an impulse") && gr_alive(id) &&
             (!vec2_is_zero(push) || turn != 0) && physics_edit())
        *gr_list_push(Push, physics_edit()->pushes) = made;
}

static float get_mass(const gr_object *self, const gr_rigid *given, size_t size) {
    gr_rigid rigid;
    argument_take(&rigid, given, size);
    if (!self) return 0;
    const gr_shape shape = gr_shape_of(self->id);
    return mass_of(self, &shape, &rigid).amount;
}

static void begin_frame(Physics *state, float dt) {
    (void)state;
    bodies.count = 0;
    frame_dt = dt;
    for (int i = 0; i < GR_GROUP_COUNT; i++) frame_scales[i] = gr_time_scale(i);
}

// A game that has never used physics has no state here.
static void take_step(Physics *state, float dt) {
    frame_dt = 0;
    if (!bodies.count && gr_is_null(state->scene)) return;
    state = physics_edit();
    if (!is_within(state->gravity, MOST_GRAVITY)) state->gravity = gr_xy(0, 0);
    if (state->substeps < 1 || state->substeps > SUBSTEPS_MAX) state->substeps = 1;
    step_run(state, dt);
}

static void unload(void) {
    away_free();
    bodies_free();
    joints_free();
    touches_free();
    step_free();
    stopped_free();
    confine_free();
    ground_free();
    span_free();
    solver_free();
}

GR_SYSTEM(Physics, .name = "gr.physics", .order = -1000, .update = begin_frame,
          .final_update = take_step);

GR_PLUGIN("gr.physics") {
    static const gr_physics_table table = {simulate,   set_gravity, get_gravity,
                                           apply,      get_mass,    joint_create,
                                           joint_ends, lean,        set_substeps};
    gr_provide(GR_PHYSICS_SERVICE, GR_PHYSICS_VERSION, &table, sizeof table);
    gr_register(Physics);
    joint_register();
    gr_on_unload(unload);
}

// The solver gets only what is awake, and what that can reach. How far it gets is a guess: if a
// blow in the middle of the step proves that wrong, the step is taken again with more of the world.
#include "step.h"

#include "away.h"
#include "confine.h"
#include "islands.h"
#include "joint.h"
#include "numbers.h"
#include "push.h"
#include "stopped.h"
#include "touch.h"

enum { TRIES_MAX = 4, CARE_MAX = 32 };

// In pixels: how near a sleeper must be to take part, and how near what is fixed.
static const float SLEEPER_MARGIN = 1, FIXED_MARGIN = 8;

static struct {
    PILE(solver_body) active, described; ///< by the frame's index, and by the solver's
    PILE(int) from_solver;
    span_pile reaches, others;
} room;

static float swing_of(const solver_body *b, float turn) {
    return gr_min(fabsf(turn), 2) * b->extent;
}

static void guess_ways(const solver_scene *scene) {
    const float dt = scene->dt, most = SOLVER_TRAVEL_MAX * (float)scene->substeps;
    pile_reserve(&room.active, bodies.count);
    for (int i = 0; i < bodies.count; i++) {
        body *b = &bodies.at[i];
        solver_body *made = &room.active.at[i];
        if (!(b->is_described = b->active)) continue;
        body_describe(b, dt, made);
        // A moved body's bounds are those of where it ends.
        const gr_vec2 way = b->motion == SOLVER_FREE
                                ? gr_mul(gr_add(made->before.velocity,
                                                gr_mul(scene->gravity, made->gravity_scale * dt)),
                                         dt)
                                : gr_mul(made->before.velocity, -dt);
        b->way = gr_mul(way, most / gr_max(gr_length(way), most));
        b->slack = swing_of(made, made->before.spin * dt);
    }
}

static span reach_of(int index, float margin) {
    const body *b = &bodies.at[index];
    const span from = body_bounds(index),
               to = {gr_add(from.min, b->way), gr_add(from.max, b->way), index};
    return span_grown(span_joined(from, to), b->slack + margin);
}

static bool is_sleeper(int index) { return body_is_free(index) && !bodies.at[index].active; }
static bool is_scenery(int index) { return !body_is_free(index) && !bodies.at[index].active; }

static void find_reaches(float margin, bool only_free) {
    room.reaches.count = 0;
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].active && !bodies.at[i].rigid->sensor && (body_is_free(i) || !only_free))
            *pile_push(&room.reaches) = reach_of(i, margin);
}

static bool find_others(bool (*is_wanted)(int index)) {
    room.others.count = 0;
    for (int i = 0; i < bodies.count; i++)
        if (is_wanted(i)) *pile_push(&room.others) = body_bounds(i);
    return room.others.count;
}

static bool meet(int a, int b) { return bodies.at[a].meets & GR_GROUP(bodies.at[b].object->group); }
static void rouse(int by, int sleeper) { bodies.at[sleeper].active |= meet(by, sleeper); }
static void need(int by, int other) { bodies.at[other].needed |= meet(by, other); }

// A sleeper that is roused and then left in peace is asleep again at the end of the step.
static const ground *choose_what_is_near(void) {
    if (find_others(is_sleeper)) {
        find_reaches(SLEEPER_MARGIN, false);
        span_pair(&room.reaches, &room.others, rouse);
        islands_spread();
    }
    find_reaches(FIXED_MARGIN, true);
    find_others(is_scenery);
    span_pair(&room.reaches, &room.others, need);
    joints_need_bodies();
    return ground_outline(&room.reaches);
}

static void take_care(solver_scene *scene, int a, int b) {
    const solver_scales scales = solver_scales_of(scene, a, b);
    if (scales.most > scene->care * scales.least)
        scene->care = gr_min(scales.most / scales.least, CARE_MAX);
}

// A slow body is far heavier than a faster one that it meets, and would sink into that.
static void choose_care(solver_scene *scene) {
    scene->care = 1;
    for (int i = 0; i < scene->contact_count; i++)
        take_care(scene, scene->contacts[i].a, scene->contacts[i].b);
    for (int i = 0; i < scene->joint_count; i++)
        take_care(scene, scene->joints[i].a, scene->joints[i].b);
}

static void describe(solver_scene *scene, const ground *outline) {
    room.described.count = room.from_solver.count = 0;
    for (int i = 0; i < bodies.count; i++) {
        body *b = &bodies.at[i];
        if (!(b->needed |= b->active)) continue;
        b->index = room.described.count;
        if (b->is_described)
            *pile_push(&room.described) = room.active.at[i];
        else
            body_describe(b, scene->dt, pile_push(&room.described));
        *pile_push(&room.from_solver) = i;
    }
    for (int i = 0; i < room.described.count; i++) {
        const body *b = &bodies.at[room.from_solver.at[i]];
        const int owner = b->is_attached ? bodies_find(b->object->owner) : NO_BODY;
        if (owner >= 0 && bodies.at[owner].needed)
            room.described.at[i].ignores = bodies.at[owner].index;
    }
    scene->bodies = room.described.at;
    scene->body_count = room.described.count;
    scene->edges = outline->edges.at;
    scene->edge_count = outline->edges.count;
    joints_describe(scene);
    touches_describe(scene);
    choose_care(scene);
}

// Returns whether any has gone farther than it was expected to.
static bool widen_slack(const solver_scene *scene) {
    bool any = false;
    for (int i = 0; i < scene->body_count; i++) {
        const solver_pose *from = &scene->bodies[i].before, *to = &scene->bodies[i].after;
        body *b = &bodies.at[room.from_solver.at[i]];
        const gr_vec2 way = gr_sub(to->centre, from->centre);
        const span expected = span_grown(span_between(gr_xy(0, 0), b->way, 0),
                                         b->slack + FIXED_MARGIN - 1 -
                                             swing_of(&scene->bodies[i], to->angle - from->angle));
        if (b->motion != SOLVER_FREE || !is_length(way) ||
            spans_touch(&expected, &(span){way, way, 0}))
            continue;
        b->slack = 1.5f * (gr_max(gr_length(way), gr_length(b->way)) +
                           swing_of(&scene->bodies[i], to->angle - from->angle));
        b->way = gr_xy(0, 0);
        any = true;
    }
    return any;
}

static bool has_grown(const solver_scene *scene) {
    int count = 0;
    for (int i = 0; i < bodies.count; i++) count += bodies.at[i].needed || bodies.at[i].active;
    return count != scene->body_count;
}

// No body takes a longer substep of its own time than it would at a scale of 1.
static int haste_of_fastest(void) {
    float most = 1;
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].active && body_is_free(i)) most = gr_max(most, bodies.at[i].time_scale);
    return (int)ceilf(most);
}

static const ground *solve(solver_scene *scene) {
    scene->haste = haste_of_fastest();
    scene->substeps *= scene->haste;
    guess_ways(scene);
    const ground *outline = choose_what_is_near();
    for (int tries = 1;; tries++) {
        describe(scene, outline);
        solver_step(scene);
        if (tries == TRIES_MAX || !widen_slack(scene)) return outline;
        outline = choose_what_is_near();
        if (!outline->pieces.count && !has_grown(scene)) return outline;
    }
}

static bool find_active(Physics *state, float dt) {
    away_find_bodies(state);
    bodies_settle(state, dt);
    pushes_apply(state, dt);
    islands_reset();
    joints_settle();
    away_settle(state);
    touches_settle(state);
    stopped_settle();
    islands_check_ground();
    bool any = false;
    for (int i = 0; i < bodies.count; i++) {
        body *b = &bodies.at[i];
        any |= b->active = b->motion == SOLVER_FREE ? !b->rigid->asleep : b->stirs;
    }
    if (any) islands_spread();
    return any;
}

static bool any_is_paused(void) {
    for (int group = 0; group < GR_GROUP_COUNT; group++)
        if (gr_group_paused(group)) return true;
    return false;
}

void step_run(Physics *state, float dt) {
    if (!bodies.count && any_is_paused()) {
        pushes_pause(state);
        return;
    }
    state->steps++;
    solver_scene scene = {.dt = dt, .substeps = state->substeps, .gravity = state->gravity};
    const ground *outline = find_active(state, dt) ? solve(&scene) : NULL;
    if (outline) confine_to_open(&scene, outline, FIXED_MARGIN);
    for (int i = 0; i < scene.body_count; i++) {
        body *b = &bodies.at[room.from_solver.at[i]];
        if (b->motion != SOLVER_FREE) continue;
        body_place(b, &scene.bodies[i]);
        islands_time(b, &scene.bodies[i], &scene);
    }
    if (outline) islands_reset();
    touches_finish(state, &scene, room.from_solver.at, outline);
    joints_finish(&scene);
    if (outline) islands_rest();
    bodies_remember(state->steps);
}

void step_free(void) {
    pile_free(&room.active);
    pile_free(&room.described);
    pile_free(&room.from_solver);
    pile_free(&room.reaches);
    pile_free(&room.others);
}

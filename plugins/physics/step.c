// The solver gets only what is awake, and what that can reach. How far it gets is a guess: if a
// blow in the middle of the step proves that wrong, the step is taken again with more of the world.
#include "step.h"

#include "islands.h"
#include "joint.h"
#include "touch.h"

#include <math.h>

enum { TRIES_MAX = 4 };

// In pixels: how near a sleeper must be to take part, and how near what is fixed.
static const float SLEEPER_MARGIN = 1, FIXED_MARGIN = 8;

static struct {
    PILE(solver_body) active, described; ///< by the frame's index, and by the solver's
    PILE(int) from_solver;
    span_pile reaches, others;
} room;

static float travel_of(const solver_scene *scene, const body *b, float way, float turn) {
    return gr_min(way, SOLVER_TRAVEL_MAX * (float)scene->substeps) +
           gr_min(fabsf(turn), 2) * b->extent;
}

static void guess_slack(const solver_scene *scene) {
    const float dt = scene->dt;
    pile_reserve(&room.active, bodies.count);
    for (int i = 0; i < bodies.count; i++) {
        body *b = &bodies.at[i];
        solver_body *made = &room.active.at[i];
        if (!(b->is_described = b->active)) continue;
        body_describe(b, dt, made);
        const float fall = gr_length(scene->gravity) * fabsf(made->gravity_scale) * dt;
        b->slack = travel_of(scene, b, (gr_length(made->before.velocity) + fall) * dt,
                             made->before.spin * dt);
    }
}

static bool is_sleeper(int index) { return body_is_free(index) && !bodies.at[index].active; }
static bool is_scenery(int index) { return !body_is_free(index) && !bodies.at[index].active; }

static void find_reaches(float margin, bool only_free) {
    room.reaches.count = 0;
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].active && !bodies.at[i].rigid->sensor && (body_is_free(i) || !only_free))
            *pile_push(&room.reaches) = span_grown(body_bounds(i), bodies.at[i].slack + margin);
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
}

// Returns whether any has gone farther than it was expected to.
static bool widen_slack(const solver_scene *scene) {
    bool any = false;
    for (int i = 0; i < scene->body_count; i++) {
        const solver_pose *from = &scene->bodies[i].before, *to = &scene->bodies[i].after;
        body *b = &bodies.at[room.from_solver.at[i]];
        const float travel =
            travel_of(scene, b, gr_distance(from->centre, to->centre), to->angle - from->angle);
        if (b->motion != SOLVER_FREE || !(travel > b->slack + FIXED_MARGIN - 1)) continue;
        b->slack = 1.5f * travel;
        any = true;
    }
    return any;
}

static bool has_grown(const solver_scene *scene, const ground *outline) {
    int count = 0;
    for (int i = 0; i < bodies.count; i++) count += bodies.at[i].needed || bodies.at[i].active;
    return count != scene->body_count || outline->edges.count != scene->edge_count;
}

static const ground *solve(solver_scene *scene) {
    guess_slack(scene);
    const ground *outline = choose_what_is_near();
    for (int tries = 1;; tries++) {
        describe(scene, outline);
        solver_step(scene);
        if (tries == TRIES_MAX || !widen_slack(scene)) return outline;
        outline = choose_what_is_near();
        if (!outline->edges.count && !has_grown(scene, outline)) return outline;
    }
}

// A kick waits for a body that is paused.
static void drop_pushes(Physics *state) {
    const int count = gr_list_count(state->pushes);
    Push *all = count ? gr_list_at(Push, state->pushes, 0) : NULL;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!all[i].is_force && body_is_paused(all[i].body) &&
            (!bodies.count || bodies_find(all[i].body) == NO_BODY))
            all[kept++] = all[i];
    if (kept != count) gr_list_resize(state->pushes, kept);
}

static bool find_active(Physics *state, float dt) {
    const int pushes = gr_list_count(state->pushes);
    bodies_settle(state);
    bodies_push(pushes ? gr_list_at(Push, state->pushes, 0) : NULL, pushes, dt);
    drop_pushes(state);
    islands_reset();
    touches_settle(state);
    joints_settle();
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
        drop_pushes(state);
        return;
    }
    state->steps++;
    solver_scene scene = {.dt = dt, .substeps = state->substeps, .gravity = state->gravity};
    const ground *outline = find_active(state, dt) ? solve(&scene) : NULL;
    for (int i = 0; i < scene.body_count; i++) {
        body *b = &bodies.at[room.from_solver.at[i]];
        if (b->motion != SOLVER_FREE) continue;
        body_place(b, &scene.bodies[i]);
        islands_time(b, &scene.bodies[i], dt);
    }
    if (outline) islands_reset();
    touches_finish(state, &scene, room.from_solver.at, outline);
    joints_finish(&scene);
    if (outline) islands_rest();
    bodies_remember(state->steps, dt);
}

void step_free(void) {
    pile_free(&room.active);
    pile_free(&room.described);
    pile_free(&room.from_solver);
    pile_free(&room.reaches);
    pile_free(&room.others);
}

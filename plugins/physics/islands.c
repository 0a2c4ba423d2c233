#include "islands.h"

#include "ground.h"

#include <math.h>

// No point of a body at rest goes faster, in pixels a second. It sleeps after that many seconds.
static const float REST_SPEED = 2, REST_TIME = 0.5f;

// A gain of speed in one step that is only noise.
static const float LEAST_GAIN = 0.05f;

void islands_reset(void) {
    for (int i = 0; i < bodies.count; i++) bodies.at[i].island = i;
}

static body *root_of(int index) {
    body *all = bodies.at;
    while (all[index].island != index) index = all[index].island = all[all[index].island].island;
    return &all[index];
}

void islands_join(int a, int b) {
    if (!body_is_free(a) || !body_is_free(b)) return;
    body *first = root_of(a), *second = root_of(b);
    first->island = second->island =
        first->island < second->island ? first->island : second->island;
}

static bool unsettles(int index) {
    return index == NO_BODY || (index >= 0 && bodies.at[index].stirs);
}

void islands_hold(int a, int b) {
    if (unsettles(a)) body_disturb(b);
    if (unsettles(b)) body_disturb(a);
    islands_join(a, b);
}

static uint32_t ground_under(int index) {
    return bodies.at[index].rigid->ignores_maps ? 0
                                                : ground_digest(span_grown(body_bounds(index), 1));
}

void islands_check_ground(void) {
    const bool may_have_changed = ground_may_have_changed();
    for (int i = 0; i < bodies.count; i++)
        if ((may_have_changed || bodies.at[i].is_back) && bodies.at[i].rigid->asleep &&
            bodies.at[i].rigid->last.ground != ground_under(i))
            body_disturb(i);
}

void islands_spread(void) {
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].active) root_of(i)->active = true;
    for (int i = 0; i < bodies.count; i++) bodies.at[i].active = root_of(i)->active;
}

// What is being pushed out of an overlap moves without a velocity, and what has just begun to fall
// is still slow.
void islands_time(body *b, const solver_body *solved, const solver_scene *scene) {
    const float scale = b->time_scale, dt = scene->dt * scale,
                fall = gr_length(scene->gravity) * fabsf(solved->gravity_scale) * scene->dt;
    const solver_pose *from = &solved->before, *to = &solved->after;
    const float speed = gr_length(to->velocity) + fabsf(to->spin) * solved->extent;
    const float travel =
        gr_distance(from->centre, to->centre) + fabsf(to->angle - from->angle) * solved->extent;
    const bool rests =
        speed < REST_SPEED * scale && travel < REST_SPEED * dt &&
        gr_length(to->velocity) - gr_length(from->velocity) < gr_max(fall / 2, LEAST_GAIN * scale);
    b->rigid->last.rest = rests ? gr_min(b->rigid->last.rest + dt, REST_TIME) : 0;
}

void islands_rest(void) {
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].active && body_is_free(i)) bodies.at[i].rigid->asleep = true;
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].active && !(bodies.at[i].rigid->last.rest >= REST_TIME))
            root_of(i)->rigid->asleep = false;
    for (int i = 0; i < bodies.count; i++) {
        gr_rigid *r = bodies.at[i].rigid;
        if (!bodies.at[i].active || !(r->asleep = root_of(i)->rigid->asleep)) continue;
        r->velocity = gr_xy(0, 0);
        r->spin = 0;
        r->last.ground = ground_under(i);
    }
}

#include "push.h"

#include "../common/argument.h"
#include "mass.h"
#include "numbers.h"

// A character's force, for each unit of its mass.
static const float CHARACTER_DRIVE = 2000;

bool push_is_sound(const Push *p) {
    return is_within(p->push, MOST_PUSH) && is_within(gr_xy(p->turn, 0), MOST_PUSH) &&
           is_length(p->point);
}

static float clamped(double speed) { return (float)fmax(-MOST_LENGTH, fmin(speed, MOST_LENGTH)); }

static void apply(const Push *p, int index, float dt) {
    body *b = &bodies.at[index];
    gr_rigid *r = b->rigid;
    const gr_shape shape = body_shape(b);
    const mass m = mass_of(b->object, &shape, r);
    const gr_vec2 centre = gr_add(b->object->pos, gr_rotate(m.centre, b->angle));
    const gr_vec2 arm = p->has_point ? gr_sub(p->point, centre) : gr_xy(0, 0);
    body_disturb(index);
    // As one kick, the force of a long step would get ahead of gravity and damping.
    if (p->is_force && b->time_scale > 1) {
        b->force = gr_add(b->force, p->push);
        b->torque += p->turn + cross(arm, p->push);
        return;
    }
    const gr_vec2 impulse = gr_mul(p->push, p->is_force ? dt : 1);
    const float turn = p->turn * dt + (p->has_point ? cross(arm, impulse) : 0);
    r->velocity = gr_xy(clamped(r->velocity.x + (double)impulse.x / m.amount),
                        clamped(r->velocity.y + (double)impulse.y / m.amount));
    if (m.inertia > 0) r->spin = clamped(r->spin + (double)turn / m.inertia);
}

// On a body it goes up and down with that, as a weight would. Elsewhere it falls as gr_move has it.
static void drive(const body *b, gr_vec2 gravity, float dt) {
    gr_vec2 *velocity = &b->rigid->velocity;
    velocity->x = gr_approach(velocity->x, b->wish.x, CHARACTER_DRIVE * dt);
    if (vec2_is_zero(gravity))
        velocity->y = gr_approach(velocity->y, b->wish.y, CHARACTER_DRIVE * dt);
    else if (b->wish.y != 0 || !body_is_free(bodies_find(b->floor)))
        velocity->y = b->wish.y;
}

// Forces would pile up on a paused body, but none can be added to one that is away.
static bool waits(const Push *p) {
    return (!p->is_force && body_is_paused(p->body)) || gr_is_away(p->body);
}

void pushes_apply(Physics *state, float dt) {
    for (const body *b = bodies.at; b && b < bodies.at + bodies.count; b++)
        if (b->is_character && b->time_scale > 0 && is_length(b->wish))
            drive(b, state->gravity, dt * b->time_scale);
    const int count = gr_list_count(state->pushes);
    Push *all = count ? gr_list_at(Push, state->pushes, 0) : NULL;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int index = bodies_find(all[i].body);
        if ((body_is_free(index) || body_is_stopped(index)) && push_is_sound(&all[i]))
            apply(&all[i], index, dt * bodies.at[index].time_scale);
        if (index == NO_BODY && waits(&all[i])) all[kept++] = all[i];
    }
    if (kept != count) gr_list_resize(state->pushes, kept);
    state->waiting = -1;
}

void pushes_pause(Physics *state) {
    const int count = gr_list_count(state->pushes);
    Push *all = count ? gr_list_at(Push, state->pushes, 0) : NULL;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (state->waiting < 0 || i < state->waiting || waits(&all[i])) all[kept++] = all[i];
    if (kept != count) gr_list_resize(state->pushes, kept);
    state->waiting = kept;
}

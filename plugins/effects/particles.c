// Particles. The state is only each burst's recipe and age, and a particle's place is worked out
// from those as it is drawn. So a thousand of them add a hundred bytes to a save or to history.
#include "../common/noise.h"
#include "effects.h"

#include <graft/sprite.h>

#define BURST_FIELDS(F)               \
    F(text(64), image, "")            \
    F(id, scene, {0})                 \
    F(vec2, pos, {0, 0})              \
    F(vec2, area, {0, 0})             \
    F(vec2, gravity, {0, 0})          \
    F(i32, count, 0)                  \
    F(f32, angle, 0)                  \
    F(f32, spread, 0)                 \
    F(f32, speed, 0)                  \
    F(f32, drag, 0)                   \
    F(f32, seconds, 0)                \
    F(f32, variety, 0)                \
    F(f32, size, 0)                   \
    F(f32, end_size, 0)               \
    F(f32, spin, 0)                   \
    F(color, color, {0, 0, 0, 0})     \
    F(color, end_color, {0, 0, 0, 0}) \
    F(i32, layer, 0)                  \
    F(bool, additive, false)          \
    F(bool, square, false)            \
    F(i8, group, 0)                   \
    F(u32, seed, 0)                   \
    F(f32, age, 0)                    \
    F(f32, age_before, 0)
GR_FIELDS(Burst, BURST_FIELDS);

#define PARTICLES_FIELDS(F) F(list(struct(Burst)), bursts, {0}) F(u32, made, 0)
GR_FIELDS(Particles, PARTICLES_FIELDS);

static float or_else(float given, float otherwise) { return given == 0 ? otherwise : given; }

void particles_burst(const gr_particles *given, size_t size) {
    gr_particles p;
    argument_take(&p, given, size);
    float sum = p.pos.x + p.pos.y + p.area.x + p.area.y + p.gravity.x + p.gravity.y + p.angle +
                p.spread + p.speed + p.drag + p.seconds + p.variety + p.size + p.end_size + p.spin;
    if (!isfinite(sum) || p.count < 0 || p.count > GR_PARTICLE_MAX) {
        gr_warn("gr_burst needs finite numbers, and a count of at most %d", GR_PARTICLE_MAX);
        return;
    }
    const gr_object *caller = gr_read(gr_self());
    gr_color color = color_or(p.color, gr_rgb(0xffffff));
    Burst made = {.scene = gr_scene_id(),
                  .pos = p.pos,
                  .area = p.area,
                  .gravity = p.gravity,
                  .count = p.count ? p.count : 1,
                  .angle = p.angle,
                  .spread = or_else(p.spread, 2 * GR_PI),
                  .speed = p.speed,
                  .drag = p.drag,
                  .seconds = or_else(p.seconds, 0.5f),
                  .variety = gr_clamp(or_else(p.variety, 0.5f), 0, 1),
                  .size = or_else(p.size, 4),
                  .end_size = p.end_size,
                  .spin = p.spin,
                  .color = color,
                  .end_color = color_or(p.end_color, (gr_color){color.r, color.g, color.b, 0}),
                  .layer = p.layer,
                  .additive = p.additive,
                  .square = p.square,
                  .group = (int8_t)(caller ? caller->group : -1)};
    if (!gr_may_change("gr_burst") || !argument_keep_text(made.image, p.image, "the image")) return;
    made.seed = ++gr_system(Particles)->made;
    *gr_list_push(Burst, gr_system(Particles)->bursts) = made;
}

static void particles_update(Particles *all, float dt) {
    int count = gr_list_count(all->bursts), kept = 0;
    if (!count) return;
    Burst *bursts = gr_list_at(Burst, all->bursts, 0);
    for (Burst *b = bursts; b < bursts + count; b++) {
        b->age_before = b->age;
        b->age += b->group < 0 ? dt : dt * pace_of(b->group);
        if (b->age_before < b->seconds && gr_same(b->scene, gr_scene_id())) bursts[kept++] = *b;
    }
    gr_list_resize(all->bursts, kept);
}

enum { LIFE, ANGLE, SPEED, SIZE, SPIN, ACROSS, DOWN, TRAITS };

static float trait(const Burst *b, int particle, int which) {
    return noise_at(b->seed, (uint32_t)(particle * TRAITS + which));
}

static float share(const Burst *b, int particle, int which) {
    return 1 - b->variety * (trait(b, particle, which) + 1) / 2;
}

// How far a unit of speed, and a unit of gravity, have carried a particle against the drag.
typedef struct flight {
    float age, by_speed, by_gravity;
} flight;

static flight flight_at(float age, float drag) {
    if (drag < 0.01f) return (flight){age, age, age * age / 2};
    float coasted = -expm1f(-drag * age) / drag;
    return (flight){age, coasted, (age - coasted) / drag};
}

static void draw_particle(const Burst *b, int i, flight f) {
    float t = f.age / (b->seconds * share(b, i, LIFE));
    if (!(t < 1)) return;
    float angle = b->angle + trait(b, i, ANGLE) * b->spread / 2,
          far = b->speed * share(b, i, SPEED) * f.by_speed;
    gr_vec2 pos = {b->pos.x + trait(b, i, ACROSS) * b->area.x / 2 + cosf(angle) * far +
                       b->gravity.x * f.by_gravity,
                   b->pos.y + trait(b, i, DOWN) * b->area.y / 2 + sinf(angle) * far +
                       b->gravity.y * f.by_gravity};
    float side = gr_lerp(b->size, b->end_size, t) * share(b, i, SIZE),
          turn = b->spin * trait(b, i, SPIN) * f.age;
    gr_color color = color_between(b->color, b->end_color, t);
    if (!color.a || side <= 0) return;
    if (b->image[0])
        gr_draw_sprite((gr_sprite){
            .image = b->image, .pos = pos, .size = {side, side}, .angle = turn, .tint = color});
    else if (b->square)
        gr_draw_quad((gr_quad){.pos = pos, .size = {side, side}, .angle = turn}, color);
    else
        gr_draw_ellipse(pos, gr_xy(side, side), color);
}

static void particles_draw(const Particles *all) {
    for (int i = 0; i < gr_list_count(all->bursts); i++) {
        const Burst *b = gr_list_at(Burst, all->bursts, i);
        if (!gr_same(b->scene, gr_scene_id())) continue;
        gr_draw_layer(b->layer);
        gr_draw_additive(b->additive);
        flight f = flight_at(gr_lerp(b->age_before, b->age, gr_draw_fraction()), b->drag);
        for (int particle = 0; particle < b->count && particle < GR_PARTICLE_MAX; particle++)
            draw_particle(b, particle, f);
    }
}

GR_SYSTEM(Particles, .name = "gr.particles", .order = -800, .update = particles_update,
          .draw = particles_draw);

#include "touch.h"

#include "islands.h"
#include "numbers.h"

typedef struct ends {
    int a, b;
} ends;

static struct {
    Touch *all;
    PILE(ends) ends; ///< of each
    PILE(solver_contact) described;
} room;

void touches_settle(const Physics *state) {
    const int count = gr_list_count(state->touches);
    room.all = count ? gr_list_at(Touch, state->touches, 0) : NULL;
    room.ends.count = 0;
    pile_reserve(&room.ends, count);
    for (int i = 0; i < count; i++) {
        const Touch *t = &room.all[i];
        const ends e = {t->on_edge ? SOLVER_WORLD : bodies_find(t->a), bodies_find(t->b)};
        room.ends.at[room.ends.count++] = e;
        islands_hold(e.a, e.b);
    }
}

static bool is_solved(int index) { return body_is_free(index) && bodies.at[index].active; }
static bool is_given(int index) {
    return index == SOLVER_WORLD || (index >= 0 && bodies.at[index].needed);
}

void touches_describe(solver_scene *scene) {
    room.described.count = 0;
    for (int i = 0; i < room.ends.count; i++) {
        const ends e = room.ends.at[i];
        const Touch *t = &room.all[i];
        if (!is_given(e.a) || !is_given(e.b)) continue;
        const int a = e.a < 0 ? e.a : bodies.at[e.a].index, b = bodies.at[e.b].index;
        const float most = solver_most_impulse(scene, a, b);
        if (!is_within(t->impulses[0], most) || !is_within(t->impulses[1], most)) continue;
        *pile_push(&room.described) =
            (solver_contact){.a = a,
                             .b = b,
                             .grip = {.part = t->part,
                                      .features = {t->features[0], t->features[1]},
                                      .impulses = {t->impulses[0], t->impulses[1]}}};
    }
    scene->contacts = room.described.at;
    scene->contact_count = room.described.count;
}

static bool waits(gr_id id, int index) { return index != NO_BODY || body_is_paused(id); }

static bool is_displaced(int index) { return index >= 0 && bodies.at[index].is_displaced; }

// What sleeps keeps its touches. So does what is paused or stopped, or a stack would sag when the
// game goes on.
static bool lasts(const Touch *t, ends e) {
    if (e.a == NO_BODY || e.b == NO_BODY) return waits(t->a, e.a) && waits(t->b, e.b);
    if (is_solved(e.a) || is_solved(e.b)) return false;
    if (body_is_stopped(e.a) || body_is_stopped(e.b))
        return !is_displaced(e.a) && !is_displaced(e.b);
    return body_is_free(e.a) || body_is_free(e.b);
}

static void report(const Touch *t) {
    gr_report_contact(t->b, t->a,
                      (gr_contact){.normal = t->normal,
                                   .pos = t->pos,
                                   .impulse = t->impulse,
                                   .speed = t->speed,
                                   .touching = true});
}

// As for gr_move, a floor slopes by up to 60 degrees.
static void note_floor(int index, gr_id other, float upward) {
    if (!body_is_free(index)) return;
    gr_rigid *r = bodies.at[index].rigid;
    if ((r->gravity_scale < 0 ? -upward : upward) >= 0.5f) r->floor = other;
}

void touches_finish(Physics *state, const solver_scene *scene, const int *from_solver,
                    const ground *outline) {
    const gr_vec2 down = gr_normalize(scene->gravity);
    int count = 0, touching = 0;
    for (int i = 0; i < room.ends.count; i++) {
        const ends e = room.ends.at[i];
        if (!lasts(&room.all[i], e)) continue;
        if (e.a != NO_BODY && e.b != NO_BODY) report(&room.all[i]);
        if (count++ != i) room.all[count - 1] = room.all[i];
    }
    for (int i = 0; i < scene->found_count; i++) touching += scene->found[i].touching;
    if (count + touching != room.ends.count) gr_list_resize(state->touches, count + touching);
    Touch *next = touching ? gr_list_at(Touch, state->touches, count) : NULL;
    for (int i = 0; i < scene->found_count; i++) {
        const solver_contact *c = &scene->found[i];
        const solver_grip *g = &c->grip;
        const ends e = {c->a < 0 ? c->a : from_solver[c->a], from_solver[c->b]};
        const gr_id a = e.a < 0 ? outline->maps.at[c->edge] : bodies.at[e.a].id,
                    b = bodies.at[e.b].id;
        // An overlap that has just begun is told in the next frame, when it has an impulse.
        if (!c->touching || !next) {
            gr_report_contact(a, b, (gr_contact){.touching = false});
            continue;
        }
        *next = (Touch){a,
                        b,
                        g->part,
                        {g->features[0], g->features[1]},
                        {g->impulses[0], g->impulses[1]},
                        g->normal,
                        g->pos,
                        g->impulse,
                        g->speed,
                        e.a < 0};
        report(next++);
        note_floor(e.b, a, -gr_dot(g->normal, down));
        note_floor(e.a, b, gr_dot(g->normal, down));
        islands_join(e.a, e.b);
    }
}

void touches_free(void) {
    pile_free(&room.ends);
    pile_free(&room.described);
}

// A room can only have moved if a step's bodies or joints are not those of the last.
#include "away.h"

#include "lookup.h"

enum { IDS_OF_A_JOINT = 3 };

typedef PILE(gr_id) id_pile;

static struct {
    id_pile bodies, joints;
    lookup returned;
    bool bodies_differ;
} now;

static gr_id *ids_in(gr_list list) {
    return gr_list_count(list) ? gr_list_at(gr_id, list, 0) : NULL;
}

static bool differ(gr_list former, const id_pile *ids) {
    return gr_list_count(former) != ids->count ||
           (ids->count && memcmp(ids_in(former), ids->at, (size_t)ids->count * sizeof(gr_id)) != 0);
}

static void mark_returned(gr_list away) {
    const int count = gr_list_count(away);
    gr_id *ids = ids_in(away);
    int kept = 0;
    lookup_reset(&now.returned, count);
    for (int i = 0; i < count; i++) {
        if (gr_is_away(ids[i]))
            ids[kept++] = ids[i];
        else
            lookup_find(&now.returned, ids[i].bits)->key = ids[i].bits;
    }
    if (kept == count) return;
    gr_list_resize(away, kept);
    for (int i = 0; i < bodies.count; i++)
        bodies.at[i].is_back = lookup_find(&now.returned, bodies.at[i].id.bits)->key != 0;
}

void away_find_bodies(Physics *state) {
    now.bodies.count = now.joints.count = 0;
    for (int i = 0; i < bodies.count; i++) *pile_push(&now.bodies) = bodies.at[i].id;
    now.bodies_differ = differ(state->bodies_, &now.bodies);
    if (!now.bodies_differ) return;
    mark_returned(state->away_);
    for (int i = 0; i < gr_list_count(state->bodies_); i++) {
        const gr_id id = *gr_list_at(gr_id, state->bodies_, i);
        if (gr_is_away(id)) *gr_list_push(gr_id, state->away_) = id;
    }
    gr_list_resize(state->bodies_, 0);
    for (int i = 0; i < bodies.count; i++) *gr_list_push(gr_id, state->bodies_) = bodies.at[i].id;
}

void away_note_joint(gr_id joint, gr_id a, gr_id b) {
    *pile_push(&now.joints) = joint;
    *pile_push(&now.joints) = a;
    *pile_push(&now.joints) = b;
}

typedef enum absence { NONE_AWAY, SOME_AWAY, ALL_AWAY } absence;

// A map does not count, since a sleeper knows the ground under it.
static absence absence_of(const Tie *t) {
    const bool b = gr_is_away(t->touch.b), a = t->touch.on_edge ? b : gr_is_away(t->touch.a),
               joint = gr_is_null(t->joint) ? b : gr_is_away(t->joint);
    return a != b || joint != b ? SOME_AWAY : b ? ALL_AWAY : NONE_AWAY;
}

static void wake(const Tie *t, bool only_returned) {
    const int ends[] = {bodies_find(t->touch.a), bodies_find(t->touch.b)};
    for (int i = 0; i < 2; i++)
        if (ends[i] >= 0 && (bodies.at[ends[i]].is_back || !only_returned)) body_disturb(ends[i]);
}

static void give_back(Physics *state) {
    int kept = 0;
    for (int i = 0; i < gr_list_count(state->ties_); i++) {
        Tie t = *gr_list_at(Tie, state->ties_, i);
        const absence away = absence_of(&t);
        t.is_parted |= away == SOME_AWAY;
        if (t.is_parted) wake(&t, away != NONE_AWAY);
        if (away != NONE_AWAY)
            *gr_list_at(Tie, state->ties_, kept++) = t;
        else if (gr_is_null(t.joint))
            *gr_list_push(Touch, state->touches) = t.touch;
    }
    gr_list_resize(state->ties_, kept);
}

static bool set_aside(Physics *state, Tie t) {
    const absence away = absence_of(&t);
    if (away == NONE_AWAY) return false;
    t.is_parted = away == SOME_AWAY;
    wake(&t, false);
    *gr_list_push(Tie, state->ties_) = t;
    return true;
}

static void set_touches_aside(Physics *state) {
    const int count = gr_list_count(state->touches);
    Touch *all = count ? gr_list_at(Touch, state->touches, 0) : NULL;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!set_aside(state, (Tie){.touch = all[i]})) all[kept++] = all[i];
    gr_list_resize(state->touches, kept);
}

static void set_joints_aside(Physics *state) {
    const gr_id *ids = ids_in(state->joints_);
    for (int i = 0; ids && i + IDS_OF_A_JOINT <= gr_list_count(state->joints_); i += IDS_OF_A_JOINT)
        set_aside(
            state,
            (Tie){.joint = ids[i],
                  .touch = {.a = ids[i + 1], .b = ids[i + 2], .on_edge = gr_is_null(ids[i + 1])}});
    gr_list_resize(state->joints_, 0);
    for (int i = 0; i < now.joints.count; i++)
        *gr_list_push(gr_id, state->joints_) = now.joints.at[i];
}

void away_settle(Physics *state) {
    const bool joints_differ = differ(state->joints_, &now.joints);
    if (now.bodies_differ || joints_differ) give_back(state);
    if (now.bodies_differ && gr_list_count(state->away_)) set_touches_aside(state);
    if (joints_differ) set_joints_aside(state);
}

void away_free(void) {
    pile_free(&now.bodies);
    pile_free(&now.joints);
    pile_free(&now.returned);
}

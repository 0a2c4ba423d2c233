#include "stopped.h"

static struct { span_pile stopped, all; } room;

static bool lets_through(const body *b, const body *other) {
    return b->rigid->sensor || b->rigid->one_way ||
           (b->is_attached && gr_same(b->object->owner, other->id));
}

static void meet(int stopped, int other) {
    const body *a = &bodies.at[stopped], *b = &bodies.at[other];
    if (a == b || !(a->meets & GR_GROUP(b->object->group))) return;
    if (b->is_displaced && !b->rigid->sensor) body_disturb(stopped);
    if (!lets_through(a, b) && !lets_through(b, a))
        gr_report_contact(a->id, b->id, (gr_contact){.touching = false});
}

void stopped_settle(void) {
    room.stopped.count = room.all.count = 0;
    for (int i = 0; i < bodies.count; i++)
        if (body_is_stopped(i)) *pile_push(&room.stopped) = body_bounds(i);
    if (!room.stopped.count) return;
    for (int i = 0; i < bodies.count; i++) *pile_push(&room.all) = body_bounds(i);
    span_pair(&room.stopped, &room.all, meet);
}

void stopped_free(void) {
    pile_free(&room.stopped);
    pile_free(&room.all);
}

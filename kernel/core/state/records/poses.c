// Angles, polygons and attachments: the side tables, as bytes. No row has padding.
#include "core/state/record.h"
#include "core/world/shape.h"

#include <math.h>

_Static_assert(sizeof(turn_row) == 40 && sizeof(polygon_row) == 80 && sizeof(attachment_row) == 32,
               "the format is fixed");

static bool has_poses(const game *g) {
    return g->world.turns.rows.count || g->world.attachments.rows.count;
}

static void copy_poses(copier *c, game *g) {
    copy_array(c, &g->world.attachments.rows);
    copy_array(c, &g->world.polygons.rows);
    copy_begin_part(c);
    copy_array(c, &g->world.turns.rows);
}

// What is only for drawing between frames is left out, since a load or a rewind resets it.
static void hash_poses(hasher *h, const game *g) {
    hash_array(h, &g->world.polygons.rows);
    for (size_t i = 0; i < side_count(&g->world.attachments); i++)
        hash_bytes(h, side_row(&g->world.attachments, i), offsetof(attachment_row, was));
    for (size_t i = 0; i < side_count(&g->world.turns); i++) {
        const turn_row *turn = side_row(&g->world.turns, i);
        hash_word(h, turn->id.bits);
        hash_real(h, turn->angle);
        hash_vec2(h, turn->placed.centre);
        hash_vec2(h, turn->placed.half);
        hash_vec2(h, turn->placed.axis);
    }
}

static void write_poses(save_writer *w, const game *g) {
    wire_put_array(w->out, &g->world.turns.rows);
    wire_put_array(w->out, &g->world.polygons.rows);
    wire_put_array(w->out, &g->world.attachments.rows);
}

static bool take_turn(object *self, void *row) {
    (void)row;
    self->public.flags_ |= OBJECT_TURNED;
    return true;
}

static bool take_polygon(object *self, void *row) {
    gr_shape *shape = &((polygon_row *)row)->shape;
    return object_shape(self) == GR_SHAPE_POLYGON && self->public.flags_ & OBJECT_TURNED &&
           shape->kind == GR_SHAPE_POLYGON && the_platform->geometry_check(shape, &(problem){0});
}

static bool take_attachment(object *self, void *row) {
    const pose on = ((attachment_row *)row)->on_owner;
    self->public.flags_ |= OBJECT_ATTACHED;
    return !gr_is_null(self->public.owner) && isfinite((double)on.pos.x + on.pos.y + on.angle);
}

static void read_table(wire *in, world *w, side_table *into, bool (*take)(object *, void *)) {
    const char *error = "an angle, a polygon or an attachment is invalid";
    const size_t size = wire_count(in, 1);
    for (size_t at = 0; at < size && wire_check(in, size % into->stride == 0, error);
         at += into->stride) {
        object *self = world_get(w, (gr_id){wire_u64(in)});
        if (!wire_check(in, self && !side_find(into, self->public.id), error) || !self) return;
        gr_id *row = side_obtain(into, self->public.id);
        wire_get(in, row + 1, into->stride - sizeof *row);
        wire_check(in, take(self, row), error);
    }
}

static void read_poses(save_reader *r, game *saved) {
    world *w = &saved->world;
    read_table(r->in, w, &w->turns, take_turn);
    read_table(r->in, w, &w->polygons, take_polygon);
    read_table(r->in, w, &w->attachments, take_attachment);
}

void poses_check(wire *in, const world *w) {
    for (const object *self = world_next(w, NULL); self; self = world_next(w, self))
        if (object_shape(self) == GR_SHAPE_POLYGON)
            wire_check(in, side_find(&w->polygons, self->public.id), "a polygon has no points");
}

const state_record poses_record = {.tag = "POSE",
                                   .is_used = has_poses,
                                   .copy = copy_poses,
                                   .hash = hash_poses,
                                   .write = write_poses,
                                   .read = read_poses};

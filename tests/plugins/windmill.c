// Mills of every shape, whose sails are attached, come, go and touch. What the callbacks and the
// queries tell goes into the state. Flags change its fields and make it crash, as edits would.
#include <graft/graft.h>

#include <stdlib.h>

#ifndef EXTRA
#define EXTRA(F)
#endif
#ifndef CRASH_AT
#define CRASH_AT (-1)
#endif

enum { PARTS_MAX = 40, CALM = 5 };

#define PART_FIELDS(F) EXTRA(F) F(f32, spin, 0) F(f32, felt, 0) F(i32, seen, 0)
GR_FIELDS(Part, PART_FIELDS);

static void part_update(gr_object *self, Part *part, float dt) {
    gr_hit hits[PARTS_MAX];
    gr_set_angle(self->id, gr_angle_of(self->id) + part->spin * dt);
    part->seen +=
        gr_cast_shape(gr_hull_of(self->id), gr_xy(20, 5), (gr_filter){0}, hits, PARTS_MAX);
}

static void part_touch(gr_object *self, Part *part, const gr_object *other) {
    part->felt += gr_contact_of(self->id, other->id).depth;
}

GR_TYPE(Part, .update = part_update, .collision_enter = part_touch, .collision_stay = part_touch);

static float any(float reach) { return gr_random(-reach, reach); }

static void add_part(gr_id owner) {
    const gr_id id = gr_create((gr_spawn){"Part", .pos = {any(60), 0}, .owner = owner});
    gr_edit(id)->collider = (gr_collider){{30 + any(20), 12}, {5, 0}};
    gr_fields(Part, id)->spin = gr_random_int(0, 2) ? any(3) : 0;
    if (!gr_is_null(owner)) gr_attach(id, gr_xy(any(30), 10), 0);
}

static void change(gr_id one, gr_id other) {
    const gr_shape_kind kind = (gr_shape_kind)gr_random_int(GR_SHAPE_BOX, GR_SHAPE_POLYGON);
    switch (gr_random_int(0, 9)) {
    case 0: gr_delete(one); break;
    case 1: gr_detach(one); break;
    case 2: gr_teleport(one, gr_xy(any(60), 20)); break;
    case 3: gr_set_angle(one, gr_fields(Part, one)->spin = 0); break;
    case 4:
        if (gr_alive(other) && !gr_is_null(gr_owner_of(other)))
            gr_attach(other, gr_xy(9, 9), any(3));
        break;
    default: gr_set_shape(one, (gr_shape){kind, 3, {{any(9), -20}, {20, 9}, {-20, 9}}});
    }
}

GR_NO_FIELDS(Field);

static void field_enter(Field *field) {
    (void)field;
    gr_check_groups(0, 0, true);
}

// The first frames have no pose at all.
static void field_update(Field *field, float dt) {
    (void)field, (void)dt;
    if (gr_frame() <= CALM) return;
    gr_id parts[PARTS_MAX];
    const int count = gr_find_all((gr_filter){0}, parts, PARTS_MAX);
    const gr_id one = count ? parts[gr_random_int(0, count - 1)] : gr_no_id();
    if (count < PARTS_MAX) add_part(gr_random_int(0, 2) ? one : gr_no_id());
    if (count) change(one, parts[gr_random_int(0, count - 1)]);
    if ((int)gr_frame() == CRASH_AT) abort();
}

GR_SCENE(Field, .enter = field_enter, .update = field_update);

GR_PLUGIN("windmill") {
    gr_register(Part);
    gr_register(Field);
}

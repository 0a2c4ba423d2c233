#include "dev/script/pose_place.h"

#include "core/world/shape.h"
#include "core/world/value.h"
#include "dev/script/literal.h"

#include <math.h>

static layout_constant kinds[] = {{(char *)"box", GR_SHAPE_BOX},
                                  {(char *)"circle", GR_SHAPE_CIRCLE},
                                  {(char *)"capsule", GR_SHAPE_CAPSULE},
                                  {(char *)"polygon", GR_SHAPE_POLYGON}};

static layout flag_form = {.kind = GR_KIND_BOOL, .size = sizeof(bool)},
              angle_form = {.kind = GR_KIND_F32, .size = sizeof(float)},
              point_form = {.kind = GR_KIND_VEC2, .size = sizeof(gr_vec2)},
              kind_form = {.kind = GR_KIND_ENUM,
                           .size = sizeof(gr_shape_kind),
                           .constants = {.at = kinds, .count = sizeof kinds / sizeof *kinds}};

const char *pose_shape_name(gr_shape_kind kind) { return kinds[kind].name; }

// The members are in alphabetical order.
static layout struct_of(layout_member *members, size_t count) {
    return (layout){.kind = GR_KIND_STRUCT,
                    .members = {.at = members, .count = count},
                    .by_name = {.at = members, .count = count}};
}

void pose_place_angle(const world *w, place *p) {
    turn_row *turn = pose_turn(w, p->object);
    p->computed.angle = 0;
    p->form = angle_form;
    p->at = turn ? &turn->angle : &p->computed.angle;
    p->access = PLACE_ANGLE;
}

void pose_place_shape(const world *w, place *p, bool whole) {
    shape_copy *copy = &p->computed.shape;
    *copy = (shape_copy){
        shape_of(w, p->object),
        {.kind = GR_KIND_ARRAY, .item = &point_form},
        {{(char *)"kind", NULL, offsetof(gr_shape, kind), .layout = &kind_form},
         {(char *)"points", NULL, offsetof(gr_shape, points), .layout = &copy->points}}};
    copy->points.length = (size_t)copy->value.count;
    p->form = whole ? struct_of(copy->members, 2) : kind_form;
    p->at = &copy->value;
    p->access = PLACE_SHAPE;
}

void pose_place_attachment(const world *w, place *p) {
    static layout_member members[] = {
        {(char *)"angle", NULL, offsetof(gr_attachment, angle), .layout = &angle_form},
        {(char *)"attached", NULL, offsetof(gr_attachment, attached), .layout = &flag_form},
        {(char *)"offset", NULL, offsetof(gr_attachment, offset), .layout = &point_form}};
    const attachment_row *row = pose_attachment(w, p->object);
    const pose on = row ? row->on_owner : (pose){0};
    p->computed.attachment = (gr_attachment){on.pos, on.angle, .attached = row != NULL};
    p->form = struct_of(members, sizeof members / sizeof *members);
    p->at = &p->computed.attachment;
    p->access = PLACE_ATTACHMENT;
}

bool pose_check_free(const world *w, const object *self, problem *why) {
    return !pose_attachment(w, self) ||
           fail(why, "the object is attached to its owner; set attachment.offset or "
                     "attachment.angle, or attachment.attached to false");
}

void pose_jumped(game *g, const object *self) {
    render_snap(&g->render, self);
    track_break(&g->collision.tracks, self, (gr_vec2){0, 0});
    const object_array *attached = pose_follow(&g->world, self);
    for (size_t i = 0; i < attached->count; i++) {
        render_snap(&g->render, attached->at[i]);
        track_break(&g->collision.tracks, attached->at[i], (gr_vec2){0, 0});
    }
}

static bool read_value(const game *g, const place *p, words given, gr_value *value, problem *why) {
    return literal_read(g, &p->form, given, value, why) &&
           (value->kind != GR_KIND_F32 || isfinite(value->as.f) ||
            fail(why, "it must be a finite number"));
}

static bool set_angle(game *g, const place *p, words given, problem *why) {
    gr_value value;
    if (!read_value(g, p, given, &value, why) || !pose_check_free(&g->world, p->object, why))
        return false;
    pose_set_angle(&g->world, p->object, (float)value.as.f);
    return true;
}

static bool read_points(words given, gr_shape *shape, problem *why) {
    if (given.count % 2 || given.count / 2 < 3 || given.count / 2 > GR_POLYGON_MAX)
        return fail(why, "after polygon come from 3 to %d points, each as X Y", GR_POLYGON_MAX);
    *shape = (gr_shape){.kind = GR_SHAPE_POLYGON, .count = (int)(given.count / 2)};
    for (size_t i = 0; i < given.count / 2; i++)
        if (!words_to_vec2(words_after(given, 2 * i), &shape->points[i], why)) return false;
    return true;
}

static bool set_shape(game *g, place *p, words given, problem *why) {
    gr_shape *shape = &p->computed.shape.value;
    gr_value value;
    if (p->form.kind == GR_KIND_ENUM && !strcmp(given.at[0], kinds[GR_SHAPE_POLYGON].name)) {
        if (!read_points(words_after(given, 1), shape, why)) return false;
    } else {
        if (!read_value(g, p, given, &value, why) || !value_set(&p->form, p->at, value, why))
            return false;
    }
    return collision_set_shape(&g->collision, p->object, *shape, why);
}

// Where the object is now, as its owner sees it.
static pose seen_from(const world *w, const object *owner, const object *self) {
    const pose from = pose_of(w, owner), at = pose_of(w, self);
    const gr_vec2 away = {at.pos.x - from.pos.x, at.pos.y - from.pos.y};
    return (pose){pose_turned(away, pose_axis(-from.angle)), at.angle - from.angle};
}

static bool set_attachment(game *g, place *p, words given, problem *why) {
    world *w = &g->world;
    gr_attachment *wanted = &p->computed.attachment;
    const object *owner = world_get(w, p->object->public.owner);
    gr_value value;
    if (!read_value(g, p, given, &value, why)) return false;
    if (value.kind == GR_KIND_BOOL && !value.as.i) {
        world_detach(w, p->object);
        return true;
    }
    if (!owner) return fail(why, "the object has no owner to be attached to");
    if (!wanted->attached) {
        const pose now = seen_from(w, owner, p->object);
        *wanted = (gr_attachment){.offset = now.pos, .angle = now.angle};
    }
    value_store(&p->form, p->at, value);
    if (!isfinite((double)wanted->offset.x + wanted->offset.y + wanted->angle))
        return fail(why, "the object's place on its owner is NaN or infinite");
    pose_attach(w, p->object, (pose){wanted->offset, wanted->angle});
    return true;
}

bool pose_place_set(game *g, place *p, words given, problem *why) {
    const bool done = p->access == PLACE_ANGLE   ? set_angle(g, p, given, why)
                      : p->access == PLACE_SHAPE ? set_shape(g, p, given, why)
                                                 : set_attachment(g, p, given, why);
    if (done) pose_jumped(g, p->object);
    return done;
}

pose_storage pose_place_storage(world *w, const place *p) {
    object *self = p->object;
    if (p->access == PLACE_ANGLE)
        return (pose_storage){&pose_obtain_turn(w, self)->angle, sizeof(float), 0};
    const bool is_shape = p->access == PLACE_SHAPE;
    const polygon_row *polygon = side_find(&w->polygons, self->public.id);
    const attachment_row *attachment = pose_attachment(w, self);
    const void *row = is_shape     ? (polygon ? (const void *)&polygon->shape : NULL)
                      : attachment ? &attachment->on_owner
                                   : NULL;
    if (!row || p->form.kind == GR_KIND_ENUM || p->form.kind == GR_KIND_BOOL)
        return (pose_storage){&self->public.flags_, 1, is_shape ? OBJECT_SHAPE : OBJECT_ATTACHED};
    _Static_assert(offsetof(pose, angle) == offsetof(gr_attachment, angle), "a copy is as its row");
    const ptrdiff_t offset = (const char *)p->at - (const char *)&p->computed;
    return (pose_storage){(const char *)row + offset, p->form.size, 0};
}

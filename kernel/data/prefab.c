#include "data/prefab.h"

#include "core/world/shape.h"

#include <graft/math.h>

#include <string.h>

static uint32_t read_vec2(decoder *d, const spot *at, const json_t *holder, const char *key,
                          gr_vec2 *into, uint32_t bit) {
    spot inner;
    const json_t *value = decode_key(holder, at, key, &inner);
    return value && decode_plain(d, &inner, value, GR_KIND_VEC2, into) ? bit : 0;
}

static bool read_shape(decoder *d, const spot *at, const json_t *value, gr_shape *shape) {
    static const char *const kinds[] = {"box", "circle", "capsule"};
    *shape = (gr_shape){.kind = GR_SHAPE_POLYGON};
    if (!json_is_array(value)) {
        for (shape->kind = 0; json_is_string(value) && shape->kind < GR_SHAPE_POLYGON;
             shape->kind++)
            if (text_is(json_string_value(value), kinds[shape->kind])) return true;
        return decode_mistake(d, at,
                              "it must be \"box\", \"circle\", \"capsule\", or a polygon's points");
    }
    if (json_array_size(value) > GR_POLYGON_MAX)
        return decode_mistake(d, at, "a polygon has at most %d points", GR_POLYGON_MAX);
    for (spot inner = {at, NULL, 0}; inner.index < json_array_size(value); inner.index++)
        if (!decode_plain(d, &inner, json_array_get(value, inner.index), GR_KIND_VEC2,
                          &shape->points[shape->count++]))
            return false;
    problem why;
    return the_platform->geometry_check(shape, &why) || decode_mistake(d, at, "%s", why.text);
}

void prefab_read_body(decoder *d, layout_body *body) {
    static const char *const keys[] = {"size", "offset", NULL};
    const json_t *top = d->doc->root;
    spot at;
    body->given |= read_vec2(d, NULL, top, "scale", &body->scale, BODY_SCALE);
    const json_t *value = decode_key(top, NULL, "collider", &at);
    if (value && decode_check_keys(d, &at, value, keys)) {
        body->given |= read_vec2(d, &at, value, "size", &body->collider.size, BODY_SIZE);
        body->given |= read_vec2(d, &at, value, "offset", &body->collider.offset, BODY_OFFSET);
    }
    gr_shape shape;
    value = decode_key(top, NULL, "shape", &at);
    if (value && read_shape(d, &at, value, &shape)) {
        body->shape = shape;
        body->given |= BODY_SHAPE;
    }
}

bool prefab_read_part(decoder *d, const spot *at, const json_t *value, prefab_part *part) {
    static const char *const keys[] = {"type",  "name",     "pos",    "scale",
                                       "angle", "attached", "fields", NULL};
    *part = (prefab_part){0};
    if (!decode_check_keys(d, at, value, keys)) return false;
    read_vec2(d, at, value, "pos", &part->spawn.pos, 0);
    read_vec2(d, at, value, "scale", &part->spawn.scale, 0);
    spot inner;
    problem why;
    const json_t *given = decode_key(value, at, "angle", &inner);
    if (given &&
        (json_is_number(given) || decode_mistake(d, &inner, "it must be a number of radians")))
        decode_plain(d, &inner, given, GR_KIND_F32, &part->angle);
    given = decode_key(value, at, "attached", &inner);
    if (given) decode_plain(d, &inner, given, GR_KIND_BOOL, &part->attached);
    given = decode_key(value, at, "name", &inner);
    if (given && (name_check("object", json_string_value(given), &why) ||
                  decode_mistake(d, &inner, "%s", why.text)))
        part->spawn.name = json_string_value(given);
    part->fields = decode_key(value, at, "fields", &part->fields_at);
    part->spawn.type = json_string_value(decode_key(value, at, "type", &part->type_at));
    return part->spawn.type || decode_mistake(d, at, "it needs a \"type\", in double quotes");
}

static void create_part(event_manager *events, const object *owner, catalog *c,
                        const json_t *value) {
    world *w = events->world;
    decoder d = {c, .lists = &w->lists};
    prefab_part part;
    prefab_read_part(&d, NULL, value, &part);
    const pose on_owner = {part.spawn.pos, part.angle};
    part.spawn.pos = gr_add(owner->public.pos, on_owner.pos);
    part.spawn.owner = owner->public.id;
    problem why;
    object *self = world_get(w, event_create_object(events, &part.spawn, &why));
    if (why.text[0]) call_mistake(events->calls, "%s", why.text);
    if (!self) return;
    if (part.attached && !gr_is_null(self->public.owner))
        pose_attach(w, self, on_owner);
    else if (part.angle != 0)
        pose_set_angle(w, self, part.angle);
    if (part.fields)
        decode_value(&d, &part.fields_at, part.fields,
                     (decode_target){world_type(w, self)->layout, object_fields(self), NULL});
}

static void give_body(collision_manager *collision, object *self, const layout_body *body,
                      uint32_t parts) {
    gr_object *o = &self->public;
    if (parts & BODY_SCALE) o->scale = body->scale;
    if (parts & BODY_SIZE) o->collider.size = body->collider.size;
    if (parts & BODY_OFFSET) o->collider.offset = body->collider.offset;
    if (parts & BODY_SHAPE) collision_set_shape(collision, self, body->shape, &(problem){0});
}

void prefab_apply(event_manager *events, object *self, const gr_spawn *spawn, bool before_init) {
    const class_info *type = world_type(events->world, self);
    layout_body body = type->layout->body;
    if (spawn->scale.x != 0 || spawn->scale.y != 0) body.scale = spawn->scale;
    give_body(events->collision, self, &body, body.given);
    for (size_t i = 0; before_init && i < json_array_size(type->prefab->parts); i++)
        create_part(events, self, type->prefab->catalog, json_array_get(type->prefab->parts, i));
}

static bool is_same(const void *a, const void *b, size_t size) { return memcmp(a, b, size) == 0; }

void prefab_follow_body(collision_manager *collision, object *self, const layout *former,
                        migration_mode mode) {
    const layout_body *was = &former->body,
                      *now = &world_type(collision->world, self)->layout->body;
    if (is_same(was, now, sizeof *was)) return;
    const gr_object *o = &self->public;
    const gr_shape shape = shape_of(collision->world, self);
    const uint32_t untouched =
        is_same(&o->scale, &was->scale, sizeof o->scale) * BODY_SCALE |
        is_same(&o->collider.size, &was->collider.size, sizeof(gr_vec2)) * BODY_SIZE |
        is_same(&o->collider.offset, &was->collider.offset, sizeof(gr_vec2)) * BODY_OFFSET |
        is_same(&shape, &was->shape, sizeof shape) * BODY_SHAPE;
    give_body(collision, self, now,
              now->given & ((untouched & was->given) | (mode == MIGRATE_TUNING ? ~was->given : 0)));
}

void prefab_free_all(catalog *c) {
    for (size_t i = 0; i < c->prefabs.count; i++) {
        json_decref(c->prefabs.at[i]->parts);
        free(c->prefabs.at[i]);
    }
    array_free(&c->prefabs);
}

#include "dev/script/dump.h"

#include "backends/files/encoding.h"
#include "core/state/state.h"
#include "core/world/shape.h"
#include "core/world/value.h"
#include "dev/script/pose_place.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

static json_t *show_text_within(const char *text, size_t room) {
    const char *terminator = memchr(text, '\0', room);
    size_t length = terminator ? (size_t)(terminator - text) : room;
    json_t *shown = json_stringn(text, length);
    if (shown) return shown;
    char *sanitized = text_sanitize(text, length);
    shown = json_string(sanitized);
    free(sanitized);
    return shown;
}

json_t *dump_text(const char *text) {
    return text ? show_text_within(text, strlen(text)) : json_null();
}

static json_t *show_if_known(const char *text) { return dump_text(text && *text ? text : NULL); }

static void put_named(json_t *into, const char *name, json_t *value) {
    json_t *key = dump_text(name);
    json_object_set_new(into, json_string_value(key), value);
    json_decref(key);
}

static json_t *show_real(double number) {
    if (isfinite(number)) return json_real(number);
    if (isnan(number)) return json_string("NaN");
    return json_string(number > 0 ? "Infinity" : "-Infinity");
}

static json_t *show_unsigned(uint64_t number) {
    return number <= INT64_MAX ? json_integer((json_int_t)number)
                               : json_sprintf("%" PRIu64, number);
}

static json_t *show_id(gr_id id) { return gr_is_null(id) ? json_null() : show_unsigned(id.bits); }

static json_t *show_vec2(gr_vec2 v) { return json_pack("[oo]", show_real(v.x), show_real(v.y)); }

static json_t *show_single(const layout *form, const void *field) {
    gr_value v = value_load(form, field);
    switch (form->kind) {
    case GR_KIND_BOOL: return json_boolean(v.as.i);
    case GR_KIND_VEC2: return show_vec2(v.as.vec2);
    case GR_KIND_COLOR:
        return json_pack("[iiii]", v.as.color.r, v.as.color.g, v.as.color.b, v.as.color.a);
    case GR_KIND_ID: return show_id(v.as.id);
    case GR_KIND_TEXT: return show_text_within(field, form->size);
    case GR_KIND_ENUM: {
        const char *name = layout_constant_name(form, v.as.i);
        return name ? dump_text(name) : json_integer(v.as.i);
    }
    default:
        if (kind_is_float(form->kind)) return show_real(v.as.f);
        return kind_is_unsigned(form->kind) ? show_unsigned(v.as.u) : json_integer(v.as.i);
    }
}

static json_t *show_field(const world *w, const layout *form, const unsigned char *field);

static json_t *show_items(const world *w, const layout *item, const unsigned char *first,
                          size_t count) {
    json_t *shown = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(shown, show_field(w, item, first + i * item->size));
    return shown;
}

static json_t *show_field(const world *w, const layout *form, const unsigned char *field) {
    if (form->kind == GR_KIND_ARRAY) return show_items(w, form->item, field, form->length);
    if (form->kind == GR_KIND_LIST) {
        const list *items = list_in(&w->lists, form, field);
        return items ? show_items(w, items->item, items->bytes.at, list_count(items))
                     : json_array();
    }
    if (form->kind != GR_KIND_STRUCT) return show_single(form, field);
    json_t *shown = json_object();
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *member = &form->members.at[i];
        put_named(shown, member->name, show_field(w, member->layout, field + member->offset));
    }
    return shown;
}

static json_t *show_shape(const gr_shape *shape) {
    json_t *points = shape->count ? json_array() : NULL;
    for (int i = 0; i < shape->count; i++)
        json_array_append_new(points, show_vec2(shape->points[i]));
    return json_pack("{ss so*}", "kind", pose_shape_name(shape->kind), "points", points);
}

static void add_pose(json_t *shown, const world *w, const object *self) {
    const float angle = pose_of(w, self).angle;
    const gr_shape shape = shape_of(w, self);
    const attachment_row *row = pose_attachment(w, self);
    if (angle != 0) json_object_set_new(shown, "angle", show_real(angle));
    if (shape.kind != GR_SHAPE_BOX) json_object_set_new(shown, "shape", show_shape(&shape));
    if (row)
        json_object_set_new(shown, "attachment",
                            json_pack("{so so}", "offset", show_vec2(row->on_owner.pos), "angle",
                                      show_real(row->on_owner.angle)));
}

json_t *dump_object(const world *w, const object *self) {
    const gr_object *o = &self->public;
    const class_info *type = world_type(w, self);
    json_t *shown = json_pack(
        "{so so so si so so sb sb so sI s{soso}}", "id", show_id(o->id), "type",
        dump_text(world_root(w, self)->name), "name", dump_text(world_name(w, self)), "group",
        o->group, "pos", show_vec2(o->pos), "scale", show_vec2(o->scale), "dead", o->dead,
        "enabled", o->enabled, "owner", show_id(o->owner), "contacts", (json_int_t)o->contacts,
        "collider", "size", show_vec2(o->collider.size), "offset", show_vec2(o->collider.offset));
    if (type != world_root(w, self)) json_object_set_new(shown, "variant", dump_text(type->name));
    add_pose(shown, w, self);
    json_object_set_new(shown, "fields", show_field(w, type->layout, object_fields(self)));
    return shown;
}

static json_t *show_fault(const timeline *t) {
    const fault_report *fault = session_fault(t->session);
    if (!fault) return json_null();
    json_t *shown = json_object();
    json_object_set_new(shown, "plugin", dump_text(fault->plugin));
    json_object_set_new(shown, "kind", dump_text(fault->kind));
    json_object_set_new(shown, "file", show_if_known(fault->file));
    json_object_set_new(shown, "callback", show_if_known(fault->callback));
    json_object_set_new(shown, "type", show_if_known(fault->class_name));
    json_object_set_new(shown, "object", show_id(fault->object));
    json_object_set_new(shown, "name", show_if_known(fault->object_name));
    json_object_set_new(shown, "place", show_if_known(fault->place));
    json_object_set_new(shown, "detail", show_if_known(fault->detail));
    json_object_set_new(shown, "recording", dump_text(t->fault_recording));
    return shown;
}

static json_t *show_systems(const game *g) {
    json_t *shown = json_object();
    for (size_t i = 0; i < g->scene.systems.count; i++) {
        entity system = scene_entity(&g->scene, g->scene.systems.at[i].id);
        const layout *form = system.class->layout;
        const bool is_bundled = name_is_reserved(system.class->name);
        json_t *fields = json_object();
        bool is_shown = !is_bundled;
        for (size_t j = 0; j < form->members.count; j++) {
            const layout_member *m = &form->members.at[j];
            const unsigned char *at = (unsigned char *)system.fields + m->offset;
            if (is_bundled && member_is_note(m)) continue;
            is_shown |=
                !fields_are_fresh(&g->world.lists, m->layout, at, form->defaults + m->offset);
            put_named(fields, m->name, show_field(&g->world, m->layout, at));
        }
        if (is_shown) put_named(shown, system.class->name, json_incref(fields));
        json_decref(fields);
    }
    return shown;
}

json_t *dump_time_scales(const game *g) {
    json_t *shown = json_array();
    for (int i = 0; i < GR_GROUP_COUNT; i++)
        json_array_append_new(shown, show_real(g->scene.scales.of[i]));
    return shown;
}

static json_t *show_rooms(const game *g) {
    json_t *shown = g->events.rooms.count ? json_array() : NULL;
    for (size_t i = 0; i < g->events.rooms.count; i++)
        json_array_append_new(shown, show_id(g->events.rooms.at[i].top));
    return shown;
}

static json_t *show_head(const game *g, json_t *fault) {
    entity scene = scene_entity(&g->scene, g->scene.current.id);
    char hash[DUMP_HASH_SIZE];
    dump_hash(g, hash);
    return json_pack(
        "{so so so ss so so so* so*}", "frame", show_unsigned(g->time.frame), "scene",
        dump_text(scene.class ? scene.class->name : NULL), "scene_fields",
        scene.class ? show_field(&g->world, scene.class->layout, scene.fields) : json_object(),
        "hash", hash, "fault", fault, "systems", show_systems(g), "time_scales",
        time_is_scaled(&g->scene.scales) ? dump_time_scales(g) : NULL, "away", show_rooms(g));
}

static json_t *show_argument(gr_value v) {
    if (v.kind == GR_KIND_TEXT) return dump_text(v.as.text);
    layout form = {.kind = v.kind, .size = kind_size(v.kind)};
    uint64_t field = 0;
    value_store(&form, &field, v);
    return show_single(&form, &field);
}

static json_t *show_subscriptions(const event_manager *events, const subscription_array *all) {
    json_t *shown = json_array();
    for (size_t i = 0; i < all->count; i++) {
        const subscription *each = &all->at[i];
        message_buffer buffer;
        message kept = message_unpack(events->stored.at + each->message, &buffer);
        json_t *args = json_array();
        for (int arg = 0; arg < kept.count; arg++)
            json_array_append_new(args, show_argument(kept.args[arg]));
        json_t *one =
            json_pack("{so so so so}", "id", show_id(each->id), "listener", show_id(each->listener),
                      "event", dump_text(kept.name), "args", args);
        if (all == &events->timers)
            json_object_update_new(one, json_pack("{so so sb}", "due", show_real(each->due),
                                                  "period", show_real(each->period), "broadcast",
                                                  each->broadcast));
        json_array_append_new(shown, one);
    }
    return shown;
}

static void add_views(json_t *shown, const render_manager *render) {
    json_t *views = json_array();
    for (int i = 0; i < GR_VIEW_COUNT; i++) {
        const gr_view *view = &render->views[i];
        if (view->size.x > 0)
            json_array_append_new(views,
                                  json_pack("{si so so s{soso} si}", "index", i, "pos",
                                            show_vec2(view->pos), "size", show_vec2(view->size),
                                            "camera", "pos", show_vec2(view->camera.pos), "zoom",
                                            show_real(view->camera.zoom), "layer", view->layer));
    }
    if (json_array_size(views)) json_object_set(shown, "views", views);
    json_decref(views);
}

json_t *dump_save_head(const game *saved) {
    const event_manager *events = &saved->events;
    const gr_camera *camera = &saved->render.views->camera;
    json_t *shown = show_head(saved, json_null());
    json_object_update_new(
        shown, json_pack("{so s{soso} so so}", "random", json_sprintf("%016" PRIx64, saved->random),
                         "camera", "pos", show_vec2(camera->pos), "zoom", show_real(camera->zoom),
                         "connections", show_subscriptions(events, &events->connections), "timers",
                         show_subscriptions(events, &events->timers)));
    add_views(shown, &saved->render);
    return shown;
}

// Writes the members without their braces, and frees them.
static bool write_members(FILE *out, const char *before, json_t *members, const char *after) {
    bool written = fputs(before, out) >= 0 && json_dumpf(members, out, JSON_EMBED) == 0 &&
                   fputs(after, out) >= 0;
    json_decref(members);
    return written;
}

static bool write_state(const world *w, json_t *head, bool running, FILE *out, problem *why) {
    bool written = write_members(out, "{", head, ", \"objects\": [");
    const char *before = "{";
    for (object *o = world_next(w, NULL); o && written; o = world_next(w, o)) {
        json_t *shown = dump_object(w, o);
        if (running && !world_type(w, o)->plugin)
            json_object_set_new(shown, "dormant", json_true());
        written = write_members(out, before, shown, "}");
        before = ", {";
    }
    if (written && fputs("]}\n", out) >= 0) return true;
    return fail(why, "cannot write the dump: %s", strerror(errno));
}

bool dump_timeline(const timeline *t, FILE *out, problem *why) {
    const game *g = session_game(t->session);
    return write_state(&g->world, show_head(g, show_fault(t)), true, out, why);
}

bool dump_save(const game *saved, FILE *out, problem *why) {
    return write_state(&saved->world, dump_save_head(saved), false, out, why);
}

char *dump_field(const world *w, const layout *form, const void *field) {
    json_t *shown = show_field(w, form, field);
    char *text = json_dumps(shown, JSON_ENCODE_ANY);
    json_decref(shown);
    return text;
}

static json_t *show_layout(const world *w, const layout *form, bool with_default) {
    json_t *members = form->kind == GR_KIND_STRUCT ? json_array() : NULL;
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *member = &form->members.at[i];
        json_t *shown = show_layout(w, member->layout, false);
        put_named(shown, "name", dump_text(member->name));
        if (member->former_name) put_named(shown, "was", dump_text(member->former_name));
        json_array_append_new(members, shown);
    }
    return json_pack("{ss so* so* so*}", "kind", kind_name(form->kind), "members", members, "item",
                     form->item ? show_layout(w, form->item, form->kind == GR_KIND_LIST) : NULL,
                     "default",
                     members && with_default ? show_field(w, form, form->defaults) : NULL);
}

char *dump_layout(const world *w, const layout *form) {
    json_t *shown = show_layout(w, form, true);
    char *text = json_dumps(shown, 0);
    json_decref(shown);
    return text;
}

void dump_hash(const game *g, char text[DUMP_HASH_SIZE]) {
    snprintf(text, DUMP_HASH_SIZE, "%016" PRIx64, state_hash(g, !g->without_boxes));
}

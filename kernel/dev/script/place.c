#include "dev/script/place.h"

#include "data/path.h"
#include "dev/script/dump.h"
#include "dev/script/pose_place.h"
#include "dev/script/subject.h"

#include <string.h>

// A name at the start of a path, with the names that it was compared to.
typedef struct step {
    char name[GR_NAME_MAX + 2];
    guess nearest;
} step;

// Returns the rest of the path.
static const char *step_read(step *next, const char *path) {
    static const char *const two_part_names[] = {"collider.size", "collider.offset"};
    size_t length = strcspn(path, ".[");
    for (size_t i = 0; i < 2; i++)
        if (word_after(path, two_part_names[i])) length += 1 + strcspn(path + length + 1, ".[");
    snprintf(next->name, sizeof next->name, "%.*s", (int)length, path);
    next->nearest = (guess){.wrong = next->name};
    return path + length;
}

static bool step_is(step *next, const char *name) {
    guess_offer(&next->nearest, name);
    return !strcmp(next->name, name);
}

static bool point(place *p, gr_kind kind, size_t size, void *at, place_access access) {
    p->form = (layout){.kind = kind, .size = size};
    p->at = at;
    p->access = access;
    return true;
}

static bool hold_text(place *p, const char *text, place_access access) {
    snprintf(p->computed.text, sizeof p->computed.text, "%s", text);
    return point(p, GR_KIND_TEXT, sizeof p->computed.text, p->computed.text, access);
}

static bool point_at_text(place *p, const char *text, place_access access) {
    p->is_null = !text;
    if (!text) text = "null";
    return point(p, GR_KIND_TEXT, strlen(text) + 1, (char *)text, access);
}

static bool hold_flag(place *p, bool flag, place_access access) {
    p->computed.flag = flag;
    return point(p, GR_KIND_BOOL, sizeof flag, &p->computed.flag, access);
}

static bool hold_number(place *p, gr_kind kind, uint64_t number, place_access access) {
    p->computed.number = number;
    return point(p, kind, sizeof number, &p->computed.number, access);
}

void place_hold_number(place *p, uint64_t number) {
    *p = (place){0};
    hold_number(p, GR_KIND_U64, number, PLACE_READ_ONLY);
}

char *place_show(const world *w, const place *p) {
    return p->is_null ? text_copy("null") : dump_field(w, &p->form, p->at);
}

// What has items is followed as a field is.
static void point_at_game_fields(place *p, const game *g) {
    static layout scale = {.kind = GR_KIND_F32, .size = sizeof(float)};
    static layout scales = {.kind = GR_KIND_ARRAY,
                            .size = sizeof(time_scales),
                            .item = &scale,
                            .length = GR_GROUP_COUNT};
    static char name[] = "time_scales";
    static layout_member member = {.name = name, .layout = &scales};
    point(p, GR_KIND_STRUCT, scales.size, (void *)&g->scene.scales, PLACE_READ_ONLY);
    p->form.members.at = &member;
    p->form.members.count = 1;
}

static bool enter_game(const session *s, step *next, place *p) {
    const game *g = session_game(s);
    const class_info *scene = scene_entity(&g->scene, g->scene.current.id).class;
    point_at_game_fields(p, g);
    if (step_is(next, "frame")) return hold_number(p, GR_KIND_U64, g->time.frame, PLACE_READ_ONLY);
    if (step_is(next, "scene"))
        return point_at_text(p, scene ? scene->name : NULL, PLACE_READ_ONLY);
    if (step_is(next, "quit")) return hold_flag(p, g->scene.state.quitting, PLACE_READ_ONLY);
    if (step_is(next, "fault"))
        return point_at_text(p, session_fault(s) ? session_fault(s)->kind : NULL, PLACE_READ_ONLY);
    if (!step_is(next, "hash")) return false;
    char hash[DUMP_HASH_SIZE];
    dump_hash(g, hash);
    return hold_text(p, hash, PLACE_READ_ONLY);
}

static bool point_at_geometry(place *p, gr_vec2 *at) {
    return point(p, GR_KIND_VEC2, sizeof *at, at, PLACE_GEOMETRY);
}

static bool enter_object(const world *w, step *next, place *p) {
    gr_object *o = &p->object->public;
    if (step_is(next, "name")) return hold_text(p, world_name(w, p->object), PLACE_NAME);
    if (step_is(next, "type")) return hold_text(p, world_root(w, p->object)->name, PLACE_READ_ONLY);
    if (step_is(next, "group")) return hold_number(p, GR_KIND_U64, o->group, PLACE_READ_ONLY);
    if (step_is(next, "contacts")) return hold_number(p, GR_KIND_U64, o->contacts, PLACE_READ_ONLY);
    if (step_is(next, "owner")) return hold_number(p, GR_KIND_ID, o->owner.bits, PLACE_OWNER);
    if (step_is(next, "enabled")) return hold_flag(p, o->enabled, PLACE_ENABLED);
    if (step_is(next, "dead")) return hold_flag(p, o->dead, PLACE_READ_ONLY);
    if (step_is(next, "pos")) return point_at_geometry(p, &o->pos);
    if (step_is(next, "scale")) return point_at_geometry(p, &o->scale);
    if (step_is(next, "collider.size")) return point_at_geometry(p, &o->collider.size);
    return step_is(next, "collider.offset") && point_at_geometry(p, &o->collider.offset);
}

static bool enter_built_in(const game *g, gr_id id, step *next, place *p) {
    entity found = scene_entity(&g->scene, id);
    *p = (place){.form = *found.class->layout, .at = found.fields, .object = found.object};
    if (step_is(next, "fields")) return true;
    if (step_is(next, "id")) return hold_number(p, GR_KIND_ID, id.bits, PLACE_READ_ONLY);
    if (step_is(next, "dormant")) return hold_flag(p, !found.class->plugin, PLACE_READ_ONLY);
    if (found.object) return enter_object(&g->world, next, p);
    return step_is(next, "name") && hold_text(p, found.class->name, PLACE_READ_ONLY);
}

// These came after release 0.1.0, so a field of the same name comes first.
static bool enter_pose(const world *w, step *next, const char *rest, place *p) {
    if (step_is(next, "angle"))
        pose_place_angle(w, p);
    else if (step_is(next, "shape"))
        pose_place_shape(w, p, *rest != '\0');
    else if (step_is(next, "attachment"))
        pose_place_attachment(w, p);
    return place_access_is_pose(p->access);
}

// Whether the path is that of an array or a list with ".count" after it.
static bool enter_count(const world *w, const char *path, place *p) {
    const char *last = strrchr(path, '.');
    if (!last || strcmp(last, ".count") != 0) return false;
    char *stem = text_format("%.*s", (int)(last - path), path);
    field_ref ref = {&p->form, p->at};
    bool has_items = path_follow(&w->lists, &ref, stem, &(problem){0}) && ref.form->item;
    free(stem);
    if (!has_items) return false;
    if (ref.form->kind == GR_KIND_ARRAY)
        return hold_number(p, GR_KIND_U64, ref.form->length, PLACE_READ_ONLY);
    const list *items = list_in(&w->lists, ref.form, ref.at);
    p->list.handle = items ? items->handle : 0;
    return hold_number(p, GR_KIND_U64, items ? list_count(items) : 0, PLACE_LENGTH);
}

static bool enter_fields(const world *w, const char *path, place *p, problem *why) {
    if (enter_count(w, path, p)) return true;
    field_ref ref = {&p->form, p->at};
    if (!path_follow(&w->lists, &ref, path, why)) return false;
    p->form = *ref.form;
    p->at = ref.at;
    return true;
}

static bool enter_rest(const world *w, const char *rest, place *p, problem *why) {
    return !*rest || enter_fields(w, rest + (*rest == '.'), p, why);
}

static bool follow(const session *s, gr_id id, const char *path, place *p, problem *why) {
    const world *w = &session_game(s)->world;
    const char *member = world_get(w, id) ? word_after(path, "object:") : NULL;
    step first;
    const char *rest = step_read(&first, member ? member : path);
    if (gr_is_null(id) ? enter_game(s, &first, p) : enter_built_in(session_game(s), id, &first, p))
        return enter_rest(w, rest, p, why);
    for (size_t i = 0; !member && i < p->form.members.count; i++)
        if (step_is(&first, p->form.members.at[i].name)) return enter_fields(w, path, p, why);
    if (p->object && enter_pose(w, &first, rest, p)) return enter_rest(w, rest, p, why);
    return fail(why, "no %s \"%s\"%s", member ? "member" : "field", first.name, first.nearest.hint);
}

static bool check_single(const place *p, problem *why) {
    if (p->form.item) return fail(why, "it holds several values; add [0] or .count");
    return p->form.kind != GR_KIND_STRUCT || fail(why, "it holds fields; name one after a dot");
}

bool place_find(const session *s, const char *subject, const char *path, place *found,
                problem *why) {
    *found = (place){0};
    if (!strcmp(subject, "setting"))
        return name_check("setting", path, why) &&
               point_at_text(found,
                             user_data_get(&session_game(s)->user.entries, USER_SETTING, path),
                             PLACE_SETTING);
    gr_id id = {0};
    if (strcmp(subject, "game") != 0 && !subject_find(session_game(s), subject, &id, why))
        return false;
    return (follow(s, id, path, found, why) && check_single(found, why)) ||
           fail(why, "%.80s %.200s: %s", subject, path, why->text);
}

bool place_find_in(const session *s, gr_id id, const char *path, place *found) {
    problem why;
    return scene_entity(&session_game(s)->scene, id).class && follow(s, id, path, found, &why) &&
           check_single(found, &why);
}

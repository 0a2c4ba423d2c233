// Orders for object.h, collision.h and value.h.
#include "probe.h"

enum { FOUND_MAX = 64 };

static gr_id first(const order *o) { return word_id(o->words[1]); }

static gr_filter filter_of(const order *o) {
    return (gr_filter){.type = word_option(o, "type", NULL),
                       .name = word_option(o, "name", NULL),
                       .owner = word_id(word_option(o, "owner", "null")),
                       .except = word_id(word_option(o, "except", "null")),
                       .groups = (uint32_t)word_int(word_option(o, "groups", "0"))};
}

static int capacity_of(const order *o) { return word_int(word_option(o, "max", "64")); }

static void answer_ids(order *o, const gr_id *ids, int count) {
    for (int i = 0; i < count; i++) answer_id(o, ids[i]);
}

// Box and point queries promise no particular order.
static void answer_sorted(order *o, gr_id *ids, int count) {
    for (; count > 0; count--) {
        int least = 0;
        for (int i = 1; i < count; i++)
            if (strcmp(label_of(ids[i]), label_of(ids[least])) < 0) least = i;
        answer_id(o, ids[least]);
        ids[least] = ids[count - 1];
    }
}

static void do_create(order *o) {
    scope outer = now;
    gr_spawn spawn = {.type = word_text(word_option(o, "type", "Probe")),
                      .name = word_text(word_option(o, "name", o->words[1])),
                      .pos = word_vec2(word_option(o, "pos", "0")),
                      .scale = word_vec2(word_option(o, "scale", "0")),
                      .owner = word_id(word_option(o, "owner", "null")),
                      .group = word_int(word_option(o, "group", "0"))};
    now.label = o->words[1];
    now.size = word_vec2(word_option(o, "size", "0"));
    gr_id id = gr_create(spawn);
    now = outer;
    if (!gr_is_null(id)) label_set(o->words[1], id);
    answer_id(o, id);
}

static void do_state(order *o) {
    const gr_object *object = gr_read(first(o));
    CHECK(gr_edit(first(o)) == object);
    if (object) CHECK(object->dead != gr_alive(object->id));
    answer(o, "%s", !object ? "freed" : object->dead ? "dead" : "alive");
}

static void do_move(order *o) {
    gr_object *object = gr_edit(first(o));
    if (object) object->pos = word_vec2(o->words[2]);
}

static void do_size(order *o) {
    gr_object *object = gr_edit(first(o));
    if (object) object->collider = (gr_collider){word_vec2(o->words[2]), word_vec2(o->words[3])};
}

static void do_pos(order *o) {
    const gr_object *object = gr_read(first(o));
    if (object) answer_value(o, GR_VALUE(object->pos));
}

static void do_contacts(order *o) {
    const gr_object *object = gr_read(first(o));
    if (object) answer(o, "%u", object->contacts);
}

static void do_all(order *o) {
    gr_id ids[FOUND_MAX];
    answer_ids(o, ids, gr_find_all(filter_of(o), ids, capacity_of(o)));
}

static void do_owned(order *o) {
    gr_id ids[FOUND_MAX];
    int count = gr_owned(first(o), ids, FOUND_MAX);
    CHECK(gr_owned(first(o), NULL, 0) == count);
    answer_ids(o, ids, count);
}

static void do_box(order *o) {
    gr_id ids[FOUND_MAX];
    gr_vec2 centre = word_vec2(o->words[1]), size = word_vec2(o->words[2]);
    answer_sorted(o, ids, gr_query_box(centre, size, filter_of(o), ids, capacity_of(o)));
}

static void do_point(order *o) {
    gr_id ids[FOUND_MAX];
    answer_sorted(o, ids,
                  gr_query_point(word_vec2(o->words[1]), filter_of(o), ids, capacity_of(o)));
}

static int cast(const order *o, gr_hit *hits) {
    gr_vec2 from = word_vec2(o->words[1]), to = word_vec2(o->words[2]);
    return gr_query_ray(from, to, filter_of(o), hits, capacity_of(o));
}

static void do_ray(order *o) {
    gr_hit hits[FOUND_MAX];
    for (int i = 0, count = cast(o, hits); i < count; i++) answer_id(o, hits[i].id);
}

static void do_hit(order *o) {
    gr_hit hits[FOUND_MAX];
    if (cast(o, hits) == 0) return;
    // Adding zero turns -0 into 0.
    answer(o, "%s at %g,%g normal %g,%g fraction %g", label_of(hits->id), hits->pos.x + 0.0,
           hits->pos.y + 0.0, hits->normal.x + 0.0, hits->normal.y + 0.0, hits->fraction + 0.0);
}

static void do_get(order *o) {
    answer_value(o, gr_get_value(first(o), word_text(o->words[2]), word_kind(o->words[3])));
}

static void do_set(order *o) {
    answer_bool(o, gr_set_value(first(o), word_text(o->words[2]), word_value(o->words[3])));
}

static void do_fail(order *o) { (void)o, now.refused = true; }
static void do_delete(order *o) { answer_bool(o, gr_delete(first(o))); }
static void do_alive(order *o) { answer_bool(o, gr_alive(first(o))); }
static void do_is(order *o) { answer_bool(o, gr_is(gr_read(first(o)), word_text(o->words[2]))); }
static void do_fields(order *o) { answer_bool(o, probe_has_fields(first(o))); }
static void do_type(order *o) { answer_value(o, GR_VALUE(gr_type_of(first(o)))); }
static void do_name(order *o) { answer_value(o, GR_VALUE(gr_name_of(first(o)))); }
static void do_rename(order *o) { answer_bool(o, gr_rename(first(o), word_text(o->words[2]))); }
static void do_enable(order *o) { gr_enable(first(o), true); }
static void do_disable(order *o) { gr_enable(first(o), false); }
static void do_teleport(order *o) { gr_teleport(first(o), word_vec2(o->words[2])); }
static void do_give(order *o) { answer_bool(o, gr_set_owner(first(o), word_id(o->words[2]))); }
static void do_owner(order *o) { answer_id(o, gr_owner_of(first(o))); }
static void do_pause(order *o) { gr_pause_group(word_int(o->words[1]), true); }
static void do_resume(order *o) { gr_pause_group(word_int(o->words[1]), false); }
static void do_paused(order *o) { answer_bool(o, gr_group_paused(word_int(o->words[1]))); }
static void do_find(order *o) { answer_id(o, gr_find(word_text(o->words[1]))); }
static void do_count(order *o) { answer(o, "%d", gr_count(filter_of(o))); }
static void do_pair(order *o) { gr_check_groups(word_int(o->words[1]), word_int(o->words[2]), 1); }
static void do_unpair(order *o) {
    gr_check_groups(word_int(o->words[1]), word_int(o->words[2]), 0);
}
static void do_place(order *o) { gr_place_collider(first(o)); }

const verb object_verbs[] = {
    {"create", do_create},     {"fail", do_fail},         {"delete", do_delete},
    {"alive", do_alive},       {"state", do_state},       {"is", do_is},
    {"fields", do_fields},     {"type", do_type},         {"name", do_name},
    {"rename", do_rename},     {"enable", do_enable},     {"disable", do_disable},
    {"move", do_move},         {"teleport", do_teleport}, {"size", do_size},
    {"pos", do_pos},           {"give", do_give},         {"owner", do_owner},
    {"owned", do_owned},       {"pause", do_pause},       {"resume", do_resume},
    {"paused", do_paused},     {"find", do_find},         {"all", do_all},
    {"count", do_count},       {"pair", do_pair},         {"unpair", do_unpair},
    {"contacts", do_contacts}, {"place", do_place},       {"box", do_box},
    {"point", do_point},       {"ray", do_ray},           {"hit", do_hit},
    {"get", do_get},           {"set", do_set},           {NULL, NULL},
};

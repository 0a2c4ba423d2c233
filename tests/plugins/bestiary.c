// Types for designers' files to change, and script commands for the calls of data and of rooms.
// A later release of it is built with -DRELEASE=2.
#include <graft/graft.h>
#include <graft/tilemap.h>

#include <stdlib.h>

#ifndef RELEASE
#define RELEASE 1
#endif

#define MOODS(E) E(MOOD_CALM) E(MOOD_ANGRY)
GR_ENUM(Mood, MOODS);

#define GUN_FIELDS(F) F(f32, heat, 1) F(i32, shots, 6)
GR_FIELDS(Gun, GUN_FIELDS);

#define WARE_FIELDS(F)              \
    F(text(32), name, "")           \
    F(range(0, 999, i32), price, 1) \
    F(f32, weight, 0)               \
    F(bool, rare, false)            \
    F(enum(Mood), mood, MOOD_CALM)  \
    F(vec2, size, {0, 0}) F(color, tint, {0}) F(struct(Gun), gun, {0}) F(list(i32), tags, {0})
GR_FIELDS(Ware, WARE_FIELDS);

#define BEAST_FIELDS(F)                                                           \
    F(i32, hp, 5 * RELEASE)                                                       \
    F(about("Pixels a second", tuning(range(0, 500, f32))), speed, 100 * RELEASE) \
    F(transient(i32), combo, RELEASE)                                             \
    F(transient(list(i32)), trail, {0})                                           \
    F(enum(Mood), mood, MOOD_CALM)                                                \
    F(color, tint, {0})                                                           \
    F(text(8), title, "")                                                         \
    F(struct(Gun), gun, {0})                                                      \
    F(range(0, 9, array(u8, 2)), dice, {0})                                       \
    F(list(struct(Ware)), loot, {0})                                              \
    F(i32, updates, 0) F(i32, heard, 0) F(i32, ticks, 0) F(i32, parts_at_init, 0)
GR_FIELDS(Beast, BEAST_FIELDS);

static bool beast_init(gr_object *self, Beast *beast) {
    self->scale = gr_xy(50, 50);
    self->collider.size = gr_xy(40, 40);
    beast->parts_at_init = gr_owned(self->id, NULL, 0);
    return true;
}

static void beast_update(gr_object *self, Beast *beast, float dt) {
    (void)self, (void)dt;
    beast->updates++;
}

static void beast_exit(gr_object *self, Beast *beast, const gr_object *other) {
    (void)beast;
    gr_log("%s parts from %s", gr_name_of(self->id), gr_name_of(other->id));
}

static void beast_event(gr_object *self, Beast *beast, const gr_event *event) {
    (void)self;
    if (beast->hp == 1) gr_disconnect(event->source);
    *(gr_event_is(event, "tick") ? &beast->ticks : &beast->heard) += 1;
}

static void beast_destroy(gr_object *self, Beast *beast) {
    (void)beast;
    gr_log("%s is destroyed", gr_name_of(self->id));
}

static void beast_wire(void) { gr_connect(gr_self(), RELEASE == 1 ? "whistle" : "roar"); }

GR_TYPE(Beast, .group = 4, .init = beast_init, .update = beast_update, .collision_exit = beast_exit,
        .event = beast_event, .destroy = beast_destroy, .wire = beast_wire);

#define CLAW_FIELDS(F) F(i32, damage, 1)
GR_FIELDS(Claw, CLAW_FIELDS);
GR_TYPE(Claw, .group = 5);

#ifdef SHOP
#define DEN_FIELDS(F) F(f32, gravity, 10) F(from(SHOP, list(struct(Ware))), wares, {0})
#else
#define DEN_FIELDS(F) F(f32, gravity, 10) F(list(struct(Ware)), wares, {0})
#endif
GR_FIELDS(Den, DEN_FIELDS);

static void den_enter(Den *den) {
    (void)den;
    if (RELEASE == 1) gr_connect(gr_self(), "moved");
}

static void den_event(Den *den, const gr_event *event) {
    (void)den;
    if (gr_event_is(event, "gr.patched"))
        gr_log("patched from %d to %d, with %d beasts", gr_arg_i32(event, 0), gr_arg_i32(event, 1),
               gr_count((gr_filter){.type = "Beast"}));
    else
        gr_log("the den hears %s", event->name);
}

static void den_wire(void) {
    gr_check_groups(4, 4, true);
    gr_check_groups(4, RELEASE == 1 ? 6 : 5, true);
    gr_connect(gr_self(), "gr.loaded");
    if (RELEASE == 1) return;
    gr_connect(gr_self(), "gr.patched");
    gr_connect(gr_self(), "moved");
}

GR_SCENE(Den, .enter = den_enter, .event = den_event, .wire = den_wire);

static gr_id subject(const char *word) {
    if (!strcmp(word, "scene")) return gr_scene_id();
    return *word == '@' ? (gr_id){strtoull(word + 1, NULL, 10)} : gr_find(word);
}

static void tell_of_type(const char *name) {
    gr_id found[8];
    const int count = gr_find_all((gr_filter){.type = name}, found, 8);
    for (int i = 0; i < count; i++)
        gr_log("%s %d: %s, a %s of %s; is Elite %d", name, i, gr_name_of(found[i]),
               gr_variant_of(found[i]), gr_type_of(found[i]), gr_is(gr_read(found[i]), "Elite"));
    gr_log("%s has base \"%s\" and file \"%s\"", name, gr_base_of(name), gr_type_file(name));
}

static void tell_of_field(gr_id id, const char *path) {
    const gr_field_info f = gr_field_info_of(id, path);
    gr_log("%s: \"%s\" range %d %g %g tuning %d transient %d file \"%s\"", path, f.description,
           f.has_range, f.min, f.max, f.tuning, f.transient, f.file);
}

static void tell_of_bytes(const char *name) {
    size_t size;
    const char *bytes = gr_asset_bytes(name, &size);
    gr_log("%zu bytes: %s", size, bytes ? bytes : "none");
}

// call VERB WORD [WORD [WORD]]
static const char *call(int count, const char *const *words) {
    const char *verb = words[1], *a = words[2], *b = count > 3 ? words[3] : "";
    const gr_id id = subject(a);
    const int group = (int)strtol(a, NULL, 10), other = (int)strtol(b, NULL, 10);
    if (!strcmp(verb, "type")) tell_of_type(a);
    if (!strcmp(verb, "info")) tell_of_field(id, b);
    if (!strcmp(verb, "bytes")) tell_of_bytes(a);
    if (!strcmp(verb, "read")) gr_log("read %d", gr_read_data(id, b, words[4]));
    if (!strcmp(verb, "away")) gr_log("away %d", gr_put_away(id));
    if (!strcmp(verb, "back")) gr_log("back %d", gr_bring_back(id));
    if (!strcmp(verb, "delete")) gr_log("delete %d", gr_delete(id));
    if (!strcmp(verb, "where")) gr_log("%s: alive %d, away %d", a, gr_alive(id), gr_is_away(id));
    if (!strcmp(verb, "timer")) gr_after(id, (float)other / 60, "tick");
    if (!strcmp(verb, "map")) gr_map_create((gr_map){.file = a});
    if (!strcmp(verb, "emit")) gr_emit(a);
    if (!strcmp(verb, "unpair")) gr_check_groups(group, other, false);
    if (!strcmp(verb, "pair")) gr_log("pair %s %s: %d", a, b, gr_groups_checked(group, other));
    return NULL;
}

GR_NO_FIELDS(Keys);

static void keys_update(Keys *keys, float dt) {
    (void)keys, (void)dt;
    if (gr_key_tapped(GR_KEY_S)) gr_save("slot");
    if (gr_key_tapped(GR_KEY_L)) gr_load("slot");
}

GR_SYSTEM(Keys, .update = keys_update);

GR_PLUGIN("bestiary") {
    gr_name_group(4, "beasts");
    gr_name_group(7, "bosses");
    gr_register(Beast);
    gr_register(Claw);
    gr_register(Den);
    gr_register(Keys);
    gr_register_command("call", call);
}

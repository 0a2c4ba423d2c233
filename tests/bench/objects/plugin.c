// Graft's side of the work: an ordinary plugin. The command `work` fills its scene. It is built
// with and without QUERIES, since a game that can make queries has to keep every collider's place.
#include "work.h"

#include <graft/graft.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TALLY_FIELDS(F) F(u32, count, 0) F(u32, sum, 0)
GR_FIELDS(Tally, TALLY_FIELDS);

#define BOX_FIELDS(F)      \
    F(vec2, speed, {0, 0}) \
    F(vec2, reach, {0, 0}) \
    F(u32, serial, 0)      \
    F(i32, life, 0)        \
    F(struct(Tally), tally, {0})
GR_FIELDS(Box, BOX_FIELDS);
GR_FIELDS(Mortal, BOX_FIELDS);
GR_FIELDS(Field, TALLY_FIELDS);
_Static_assert(sizeof(Box) == sizeof(work_fields), "the benchmark reads a Box as work_fields");

static work job;

static void move(gr_object *self, gr_vec2 *speed, gr_vec2 reach) {
    work_move(&self->pos.x, &speed->x, reach.x);
    work_move(&self->pos.y, &speed->y, reach.y);
}

static void hear(Tally *tally, work_phase phase, const gr_object *self, const gr_object *other) {
    work_tally heard = {tally->count, tally->sum};
    work_hear(&heard, phase, self->pos.x, other->pos.y);
    *tally = (Tally){heard.count, heard.sum};
}

static gr_id create(gr_spawn spawn, work_box b) {
    spawn.pos = gr_xy(b.x, b.y);
    gr_id id = gr_create(spawn);
    if (job.kind < WORK_BARE || job.kind > WORK_EIGHT_TYPES)
        gr_edit(id)->collider.size = gr_xy(b.size, b.size);
    if (job.kind == WORK_CIRCLES) gr_set_shape(id, (gr_shape){.kind = GR_SHAPE_CIRCLE});
    return id;
}

static void fill(void *fields, work_box b, uint32_t serial) {
    work_fields made = work_fields_of(b, serial);
    memcpy(fields, &made, sizeof made);
}

static void create_mortal(uint32_t serial) {
    work_box b = work_make(&job, serial);
    fill(gr_fields(Mortal, create((gr_spawn){.type = "Mortal"}, b)), b, serial);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define LISTENER(T, name, phase)                                        \
    static void name(gr_object *self, T *box, const gr_object *other) { \
        hear(&box->tally, phase, self, other);                          \
    }

// The eight types differ in what they add up, so that the compiler cannot fold them into one.
#define KIND(n)                                                            \
    GR_FIELDS(Kind##n, BOX_FIELDS);                                        \
    static void kind_update_##n(gr_object *self, Kind##n *box, float dt) { \
        (void)dt;                                                          \
        move(self, &box->speed, box->reach);                               \
        box->tally.sum += n;                                               \
    }                                                                      \
    GR_TYPE(Kind##n, .update = kind_update_##n);                           \
    static void *kind_fields_##n(gr_id id) { return gr_fields(Kind##n, id); }
// NOLINTEND(bugprone-macro-parentheses)

static void box_update(gr_object *self, Box *box, float dt) {
    (void)dt;
    move(self, &box->speed, box->reach);
}

LISTENER(Box, box_enter, WORK_ENTER)
LISTENER(Box, box_stay, WORK_STAY)
LISTENER(Box, box_exit, WORK_EXIT)

GR_TYPE(Box, .update = box_update, .collision_enter = box_enter, .collision_stay = box_stay,
        .collision_exit = box_exit);

static void mortal_update(gr_object *self, Mortal *box, float dt) {
    (void)dt;
    move(self, &box->speed, box->reach);
    if (--box->life) return;
    gr_delete(self->id);
    create_mortal(box->serial + (uint32_t)job.count);
}

LISTENER(Mortal, mortal_enter, WORK_ENTER)
LISTENER(Mortal, mortal_stay, WORK_STAY)
LISTENER(Mortal, mortal_exit, WORK_EXIT)

GR_TYPE(Mortal, .update = mortal_update, .collision_enter = mortal_enter,
        .collision_stay = mortal_stay, .collision_exit = mortal_exit);

KIND(1)
KIND(2)
KIND(3)
KIND(4)
KIND(5)
KIND(6)
KIND(7)
KIND(8)

static void create_kind(uint32_t serial) {
    static void *(*const fields[])(gr_id) = {kind_fields_1, kind_fields_2, kind_fields_3,
                                             kind_fields_4, kind_fields_5, kind_fields_6,
                                             kind_fields_7, kind_fields_8};
    char type[] = "Kind1";
    type[4] = (char)('1' + serial % 8);
    work_box b = work_make(&job, serial);
    fill(fields[serial % 8](create((gr_spawn){.type = type}, b)), b, serial);
}

static void create_box(uint32_t serial) {
    char name[16];
    snprintf(name, sizeof name, "%u", serial);
    gr_spawn spawn = {.type = "Box",
                      .name = job.kind == WORK_QUERY_NAME ? name : NULL,
                      .group = job.kind == WORK_BULLETS && serial < WORK_TARGETS};
    work_box b = work_make(&job, serial);
    fill(gr_fields(Box, create(spawn, b)), b, serial);
}

#ifdef QUERIES
static int ask(work_query q) {
    const gr_filter any = {0};
    const gr_vec2 at = {q.x, q.y}, size = {WORK_QUERY_SIZE, WORK_QUERY_SIZE};
    gr_id ids[64];
    gr_hit hit;
    char name[16];
    switch (job.kind) {
    case WORK_QUERY_BOX: return gr_query_box(at, size, any, ids, 64);
    case WORK_QUERY_POINT: return gr_query_point(at, any, ids, 64);
    case WORK_QUERY_RAY: return gr_query_ray(at, gr_xy(q.to_x, q.to_y), any, &hit, 1);
    default: snprintf(name, sizeof name, "%u", q.serial); return !gr_is_null(gr_find(name));
    }
}

static void field_update(Field *field, float dt) {
    (void)dt;
    if (job.kind < WORK_QUERY_BOX) return;
    for (int i = 0; i < WORK_QUERIES; i++) {
        uint32_t number = field->count++;
        field->sum += (uint32_t)ask(work_ask(&job, number)) * (number + 1);
    }
}

GR_SCENE(Field, .update = field_update);
#else
GR_SCENE(Field, .name = "Field");
#endif

// work KIND LAYOUT COUNT MEAN_LIFE
static const char *work_command(int count, const char *const *words) {
    if (count != 5) return "takes four numbers";
    job = (work){(work_kind)strtol(words[1], NULL, 10), (work_layout)strtol(words[2], NULL, 10),
                 (int)strtol(words[3], NULL, 10), (int)strtol(words[4], NULL, 10)};
    gr_check_groups(0, 0, job.kind <= WORK_CIRCLES || job.kind == WORK_BARE_PAIRED);
    gr_check_groups(0, 1, job.kind == WORK_BULLETS);
    void (*make)(uint32_t) = job.kind == WORK_EIGHT_TYPES ? create_kind : create_box;
    if (job.mean_life) make = create_mortal;
    for (int serial = 0; serial < job.count; serial++) make((uint32_t)serial);
    return NULL;
}

GR_PLUGIN("work") {
    gr_register(Field);
    gr_register(Box);
    gr_register(Mortal);
    gr_register(Kind1);
    gr_register(Kind2);
    gr_register(Kind3);
    gr_register(Kind4);
    gr_register(Kind5);
    gr_register(Kind6);
    gr_register(Kind7);
    gr_register(Kind8);
    gr_register_command("work", work_command);
}

// Makes random SDK calls from inside every kind of callback, and checks the rules that must hold
// whatever the calls were. Its records are kept outside the kernel, as a second opinion.
#include "check.h"

enum { SERIAL_MAX = 4000, CROWD = 40, RECENT = 64, GROUPS = 4, DEPTH_MAX = 4 };

// The kernel takes short cuts in a game that has no spatial query in its code.
#ifdef NO_QUERIES
#define QUERY_BOX(place, ...) ((void)(place), 0)
#else
#define QUERY_BOX gr_query_box
#endif

typedef enum stage { STAGE_INIT, STAGE_MADE, STAGE_FAILED, STAGE_DESTROYED } stage;

static struct {
    gr_id id;
    stage stage;
    uint64_t updated, finished;
    uint32_t contacts;
} records[SERIAL_MAX];
static bool touching[SERIAL_MAX][SERIAL_MAX];
static gr_id subscriptions[RECENT];
static int serials, depth, enters, events;

#define PAWN_FIELDS(F) F(i32, serial, 0) F(list(i32), marks, {0})
GR_FIELDS(Pawn, PAWN_FIELDS);

#define ROOK_FIELDS(F) F(struct(Pawn), pawn, {0}) F(array(u8, 33), ballast, {0})
GR_FIELDS(Rook, ROOK_FIELDS);

GR_NO_FIELDS(Board);
GR_NO_FIELDS(Judge);

static bool one_in(int count) { return gr_random_int(1, count) == 1; }

static gr_id any_object(void) {
    if (serials == 0 || one_in(4)) return gr_read(gr_self()) ? gr_self() : gr_no_id();
    return records[gr_random_int(serials > RECENT ? serials - RECENT : 0, serials - 1)].id;
}

static gr_vec2 any_place(void) {
    float x = gr_random(0, 100);
    return gr_xy(x, gr_random(0, 100));
}

static const char *any_name(void) { return one_in(2) ? "ping" : "pong"; }

static void create(void) {
    if (serials == SERIAL_MAX || gr_count((gr_filter){0}) >= CROWD || !gr_alive(gr_scene_id()))
        return;
    gr_spawn spawn = {.type = one_in(2) ? "Pawn" : "Rook"};
    spawn.name = any_name();
    spawn.pos = any_place();
    spawn.group = gr_random_int(0, GROUPS - 1);
    if (one_in(2)) spawn.owner = any_object();
    gr_create(spawn);
}

static void check_queries(void) {
    gr_id found[SERIAL_MAX];
    gr_vec2 place = any_place();
    int count = QUERY_BOX(place, gr_xy(60, 60), (gr_filter){0}, found, SERIAL_MAX);
    for (int i = 0; i < count; i++) CHECK(gr_alive(found[i]) && gr_read(found[i])->enabled);
    gr_id owner = any_object();
    count = gr_owned(owner, found, SERIAL_MAX);
    for (int i = 0; i < count; i++)
        CHECK(gr_alive(found[i]) && gr_same(gr_owner_of(found[i]), owner));
    count = gr_count((gr_filter){0});
    CHECK(count == gr_count((gr_filter){.name = "ping"}) + gr_count((gr_filter){.name = "pong"}));
    CHECK(count == gr_count((gr_filter){.type = "Pawn"}) + gr_count((gr_filter){.type = "Rook"}));
}

static void make_call(void) {
    gr_id id = any_object(), *subscription = &subscriptions[gr_random_int(0, RECENT - 1)];
    int group = gr_random_int(0, GROUPS - 1), other_group = gr_random_int(0, GROUPS - 1);
    const char *name = any_name();
    switch (gr_random_int(0, 19)) {
    case 0: gr_delete(id); break;
    case 1: gr_enable(id, !one_in(3)); break;
    case 2: gr_teleport(id, any_place()); break;
    case 3: gr_set_owner(id, any_object()); break;
    case 4: gr_rename(id, name); break;
    case 5: gr_pause_group(group, one_in(5)); break;
    case 6: gr_check_groups(group, other_group, !one_in(4)); break;
    case 7: gr_place_collider(id); break;
    case 8: gr_emit(name, 1); break;
    case 9: gr_post(name, 1); break;
    case 10: gr_send(id, name, 1); break;
    case 11: *subscription = gr_connect(id, name, "bound"); break;
    case 12: *subscription = gr_every(id, 0.03f, name, 1); break;
    case 13: gr_disconnect(*subscription), gr_cancel(*subscription); break;
    case 14: check_queries(); break;
    case 15:
        if (one_in(40)) gr_change_scene("board");
        break;
    default: create();
    }
}

static void act(int rarity) {
    if (depth == DEPTH_MAX) return;
    gr_id self = gr_self();
    depth++;
    while (one_in(rarity)) make_call();
    depth--;
    CHECK(gr_same(gr_self(), self));
}

static Pawn *pawn_of(gr_id id) {
    Rook *rook = gr_fields(Rook, id);
    return rook ? &rook->pawn : gr_fields(Pawn, id);
}

static void visit(gr_object *self, Pawn *pawn, int rarity) {
    gr_id id = self->id;
    CHECK(records[pawn->serial].stage <= STAGE_MADE);
    act(rarity);
    CHECK(gr_read(id) == self && pawn_of(id) == pawn && gr_same(records[pawn->serial].id, id));
    CHECK(*gr_list_at(int32_t, pawn->marks, 0) == pawn->serial);
}

static bool pawn_init(gr_object *self, Pawn *pawn) {
    *gr_list_push(int32_t, pawn->marks) = pawn->serial = serials++;
    records[pawn->serial].id = self->id;
    self->collider.size = gr_xy(25, 25);
    visit(self, pawn, 2);
    records[pawn->serial].stage = one_in(5) ? STAGE_FAILED : STAGE_MADE;
    return records[pawn->serial].stage == STAGE_MADE;
}

static void pawn_update(gr_object *self, Pawn *pawn, float dt) {
    (void)dt;
    CHECK(self->enabled && !self->dead && records[pawn->serial].updated < gr_frame());
    records[pawn->serial].updated = gr_frame();
    visit(self, pawn, 12);
}

static void pawn_final(gr_object *self, Pawn *pawn, float dt) {
    (void)dt;
    CHECK(records[pawn->serial].finished < gr_frame());
    records[pawn->serial].finished = gr_frame();
    visit(self, pawn, 20);
}

static void meet(gr_object *self, Pawn *pawn, const gr_object *other, bool before, bool after) {
    gr_id id = other->id;
    bool *contact = &touching[pawn->serial][pawn_of(id)->serial];
    CHECK(*contact == before && records[pawn_of(id)->serial].stage == STAGE_MADE);
    if (after) CHECK(!self->dead && !other->dead);
    *contact = after;
    records[pawn->serial].contacts += (uint32_t)(after - before);
    enters += !before;
    visit(self, pawn, before && after ? 60 : 6);
    CHECK(gr_read(id) == other);
}

static void pawn_enter(gr_object *self, Pawn *pawn, const gr_object *other) {
    meet(self, pawn, other, false, true);
}
static void pawn_stay(gr_object *self, Pawn *pawn, const gr_object *other) {
    meet(self, pawn, other, true, true);
}
static void pawn_exit(gr_object *self, Pawn *pawn, const gr_object *other) {
    meet(self, pawn, other, true, false);
}

static void pawn_event(gr_object *self, Pawn *pawn, const gr_event *event) {
    CHECK(!self->dead);
    events++;
    visit(self, pawn, 12);
    CHECK(gr_arg_i32(event, 0) == 1 && (gr_event_is(event, "ping") || gr_event_is(event, "pong")));
}

static void pawn_destroy(gr_object *self, Pawn *pawn) {
    CHECK(records[pawn->serial].stage == STAGE_MADE);
    CHECK(self->contacts == 0 && records[pawn->serial].contacts == 0);
    visit(self, pawn, 2);
    records[pawn->serial].stage = STAGE_DESTROYED;
}

GR_TYPE(Pawn, .init = pawn_init, .update = pawn_update, .final_update = pawn_final,
        .collision_enter = pawn_enter, .collision_stay = pawn_stay, .collision_exit = pawn_exit,
        .event = pawn_event, .destroy = pawn_destroy);

static bool rook_init(gr_object *self, Rook *rook) { return pawn_init(self, &rook->pawn); }
static void rook_update(gr_object *self, Rook *rook, float dt) {
    pawn_update(self, &rook->pawn, dt);
}
static void rook_enter(gr_object *self, Rook *rook, const gr_object *other) {
    pawn_enter(self, &rook->pawn, other);
}
static void rook_exit(gr_object *self, Rook *rook, const gr_object *other) {
    pawn_exit(self, &rook->pawn, other);
}
static void rook_destroy(gr_object *self, Rook *rook) { pawn_destroy(self, &rook->pawn); }

GR_TYPE(Rook, .init = rook_init, .update = rook_update, .collision_enter = rook_enter,
        .collision_exit = rook_exit, .destroy = rook_destroy);

static void board_change(Board *board) {
    (void)board;
    for (int i = 0; i < 20; i++) act(2);
}

static void board_update(Board *board, float dt) {
    (void)board, (void)dt;
    for (int i = 0; i < 4; i++) act(2);
}

GR_SCENE(Board, .name = "board", .enter = board_change, .update = board_update,
         .exit = board_change);

static void judge_update(Judge *judge, float dt) {
    (void)judge, (void)dt;
    int living = 0;
    for (int serial = 0; serial < serials; serial++) {
        const gr_object *object = gr_read(records[serial].id);
        CHECK((object != NULL) == (records[serial].stage == STAGE_MADE));
        if (!object) continue;
        CHECK(object->contacts == records[serial].contacts);
        CHECK(object->dead || gr_is_null(object->owner) || gr_alive(object->owner));
        living += !object->dead;
    }
    CHECK(living == gr_count((gr_filter){0}));
}

static void judge_stop(Judge *judge) {
    (void)judge;
    for (int serial = 0; serial < serials; serial++) CHECK(records[serial].stage >= STAGE_FAILED);
    CHECK(serials > 200 && enters > 200 && events > 200);
    gr_log("judged %d objects, %d enters and %d events", serials, enters, events);
}

GR_SYSTEM(Judge, .update = judge_update, .stop = judge_stop);

GR_PLUGIN("chaos") {
    gr_register(Pawn);
    gr_register(Rook);
    gr_register(Board);
    gr_register(Judge);
}

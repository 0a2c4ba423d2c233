// What variants, type files and rooms cost, each beside the same work without them.
#define _GNU_SOURCE
#include "backends/files/store.h"
#include "fixture.h"
#include "timeline/timeline.h"

#include <stdio.h>

#define GAME GAMES "/data"

enum { TURNS = 21, CROWD = 100000, HALL = 1000, TYPE_FILES = 500 };

static double median(double *samples) { return bench_quantile(samples, TURNS, 0.5); }

static void write_variant(int number, int speed) {
    char *path = text_format(GAME "/assets/V%d.type.json", number),
         *text = text_format("{\"version\": 1, \"base\": \"Mote\", \"fields\": {\"speed\": %d}}",
                             speed);
    problem why;
    if (!store_write(path, text, strlen(text), false, &why)) bench_fail("%s: %s", path, why.text);
    free(path);
    free(text);
}

typedef struct filling {
    const char *types[2]; ///< in turn
    int count;
    gr_id owner; ///< becomes the first, if it is null and `is_room`
    bool is_room;
} filling;

static bool fill(game *g, void *context, problem *why) {
    filling *f = context;
    for (int i = 0; i < f->count; i++) {
        const gr_spawn spawn = {f->types[i % 2], "Mote", .pos = {(float)i, 0}, .owner = f->owner};
        const gr_id id = event_create_object(&g->events, &spawn, why);
        if (gr_is_null(id)) return false;
        if (f->is_room && !i) f->owner = id;
    }
    return true;
}

static double time_edit(session *s, bool (*edit)(game *g, void *context, problem *why),
                        void *context) {
    problem why = {"it was refused"};
    const double start = bench_cpu_ms();
    if (!session_edit(s, edit, context, &why)) bench_fail("%s", why.text);
    return bench_cpu_ms() - start;
}

static session *open_game(capabilities can) {
    return fixture_open((session_options){.folder = GAME, .can = can}, "crowd");
}

static void open_timeline(timeline *t, session *s) {
    timeline_open(t, s,
                  &(timeline_options){GAME, .data_in_memory = true, .history_bytes = 256 << 20});
}

static double time_frames(session *s) {
    timeline *t = memory_alloc(sizeof *t);
    open_timeline(t, s);
    double frames[TURNS];
    for (int i = -TURNS; i < TURNS; i++) {
        const double start = bench_cpu_ms();
        timeline_step(t, -1, &(problem){0});
        frames[i < 0 ? 0 : i] = bench_cpu_ms() - start;
    }
    timeline_close(t);
    free(t);
    return median(frames);
}

static void measure_variants(void) {
    static const char *const mixes[][2] = {{"Mote", "Mote"}, {"V0", "V0"}, {"V0", "V1"}};
    double frames[3][TURNS], creations[3][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < 3; i++) {
            session *s = open_game(FIXTURE_RELEASE);
            creations[i][turn] =
                time_edit(s, fill, &(filling){{mixes[i][0], mixes[i][1]}, .count = CROWD});
            frames[i][turn] = time_frames(s);
            fixture_close(s);
        }
    }
    bench_print((bench_row){"Creating 100,000 of a variant", median(creations[1]), "of its type",
                            median(creations[0]), NULL, BENCH_WITHIN, 1.2});
    bench_print((bench_row){"Their frame", median(frames[1]), "of its type", median(frames[0]),
                            NULL, BENCH_WITHIN, 1.2});
    bench_print((bench_row){"The same, with two variants in turn", median(frames[2]), "of its type",
                            median(frames[0]), .unit = NULL});
}

static bool put_away(game *g, void *top, problem *why) {
    (void)why;
    return event_move_room(&g->events, ROOM_PUT_AWAY, *(gr_id *)top);
}

static bool bring_back(game *g, void *top, problem *why) {
    (void)why;
    return event_move_room(&g->events, ROOM_BRING_BACK, *(gr_id *)top);
}

typedef struct house {
    session *session;
    timeline timeline;
    gr_id hall, visitor;
} house;

// A room of HALL objects, whose slots lie among those of so many more that are away.
static house *open_house(capabilities can, int away) {
    house *h = memory_alloc(sizeof *h);
    h->session = open_game(can);
    filling hall = {{"Mote", "Mote"}, HALL / (away + 1), .is_room = true};
    for (int i = 0; i <= away; i++) {
        time_edit(h->session, fill, &hall);
        hall.is_room = false;
        filling other = {{"Mote", "Mote"}, HALL, .is_room = true};
        if (i == away) break;
        time_edit(h->session, fill, &other);
        time_edit(h->session, put_away, &other.owner);
    }
    h->hall = hall.owner;
    open_timeline(&h->timeline, h->session);
    return h;
}

static void close_house(house *h) {
    timeline_close(&h->timeline);
    fixture_close(h->session);
    free(h);
}

static bool replace_visitor(game *g, void *context, problem *why) {
    gr_id *visitor = context;
    if (!gr_is_null(*visitor)) event_delete_object(&g->events, *visitor);
    *visitor = event_create_object(&g->events, &(gr_spawn){.type = "Mote"}, why);
    return !gr_is_null(*visitor);
}

static double time_frame_after(house *h, bool (*edit)(game *g, void *context, problem *why),
                               gr_id *id) {
    const double edited = time_edit(h->session, edit, id), start = bench_cpu_ms();
    timeline_step(&h->timeline, -1, &(problem){0});
    return edited + bench_cpu_ms() - start;
}

// The mean over a second, so that what history does only now and then counts too.
static double time_second(house *h) {
    double sum = 0;
    for (int i = 0; i < 60; i++) sum += time_frame_after(h, replace_visitor, &h->visitor);
    return sum / 60;
}

static void measure_rooms(capabilities can, const char *work) {
    double frames[2][TURNS], trips[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < 2; i++) {
            house *h = open_house(can, i ? CROWD / HALL - 1 : 0);
            time_second(h);
            frames[i][turn] = time_second(h);
            trips[turn] =
                time_frame_after(h, put_away, &h->hall) + time_frame_after(h, bring_back, &h->hall);
            close_house(h);
        }
    }
    bench_print((bench_row){work, median(frames[1]), "that room alone", median(frames[0]), NULL,
                            BENCH_WITHIN, 1.2});
    bench_print((bench_row){can.snapshots ? "The same trip, for a developer"
                                          : "Putting that room away and bringing it back",
                            median(trips), "a frame at 60 Hz", 1000.0 / 60, NULL, BENCH_WITHIN, 1});
}

static void measure_edit(void) {
    for (int i = 0; i < TYPE_FILES; i++) write_variant(i, 1);
    session *s = open_game(FIXTURE_DEVELOPING);
    time_edit(s, fill, &(filling){{"V0", "V1"}, .count = CROWD / 10});
    double edits[TURNS];
    for (int i = 0; i < TURNS; i++) {
        write_variant(0, 2 + i);
        const double start = bench_cpu_ms();
        session_assets_changed(s);
        if (!session_reload_data(s)) bench_fail("the edit was not seen");
        edits[i] = bench_cpu_ms() - start;
    }
    fixture_close(s);
    bench_print((bench_row){"An edit to one of 500 type files, with 10,000 objects", median(edits),
                            "a frame at 60 Hz", 1000.0 / 60, NULL, BENCH_WITHIN, 1});
}

int main(void) {
    setenv("CROWD_IS_RANDOM", "1", true);
    measure_edit();
    measure_variants();
    measure_rooms(FIXTURE_RELEASE, "A player's frame in a room of 1,000, with 99 such rooms away");
    measure_rooms(FIXTURE_DEVELOPING, "A developer's frame there");
    return 0;
}

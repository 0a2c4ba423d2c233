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

static double time_frames(session *s) {
    timeline *t = memory_alloc(sizeof *t);
    timeline_open(t, s,
                  &(timeline_options){GAME, .data_in_memory = true, .history_bytes = 256 << 20});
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

static void measure_rooms(capabilities can, const char *work) {
    session *s = open_game(can);
    filling hall = {{"Mote", "Mote"}, HALL, .is_room = true};
    time_edit(s, fill, &hall);
    const double alone = time_frames(s);
    for (int i = 1; i < CROWD / HALL; i++) {
        filling other = {{"Mote", "Mote"}, HALL, .is_room = true};
        time_edit(s, fill, &other);
        time_edit(s, put_away, &other.owner);
    }
    bench_print(
        (bench_row){work, time_frames(s), "that room alone", alone, NULL, BENCH_WITHIN, 1.2});
    double trips[TURNS];
    for (int i = 0; i < TURNS && !can.snapshots; i++)
        trips[i] = time_edit(s, put_away, &hall.owner) + time_edit(s, bring_back, &hall.owner);
    if (!can.snapshots)
        bench_print((bench_row){"Putting that room away and bringing it back", median(trips),
                                "a frame at 60 Hz", 1000.0 / 60, NULL, BENCH_WITHIN, 1});
    fixture_close(s);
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

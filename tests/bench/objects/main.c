// The rows about objects: collision, updates, creation, queries and memory. With no argument it
// runs every set of rows, and otherwise those that are named.
#include "trial.h"

#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MANY = 100000, ROUNDS = 7, SLOW_ROUNDS = 3 };

static entrant graft(work job) {
    int frames = job.layout == LAYOUT_PILE || job.count > MANY ? 12 : 60;
    return (entrant){.name = "Graft",
                     .contender = &graft_contender,
                     .job = job,
                     .warm_frames = frames / 3,
                     .timed_frames = frames};
}

static entrant like(entrant model, const char *name, const contender *other, int setting) {
    model.name = name;
    model.contender = other;
    model.setting = setting;
    return model;
}

static entrant peer(work job, const char *name, const contender *other, int setting) {
    return (entrant){.name = name,
                     .contender = other,
                     .setting = setting,
                     .job = job,
                     .warm_frames = 3,
                     .timed_frames = job.count < MANY && job.layout != LAYOUT_PILE ? 21 : 5,
                     .peer = true};
}

static const entrant *fastest(const entrant *entrants, size_t count) {
    const entrant *best = NULL;
    for (const entrant *e = entrants; e < entrants + count; e++)
        if (e->rounds && (!best || e->result.median < best->result.median)) best = e;
    if (!best) bench_fail("no peer finished in time");
    return best;
}

static void print(const char *title, const entrant *own, const entrant *other, bench_goal goal,
                  double bound) {
    bench_print((bench_row){title, own->result.median, other->name, other->result.median, NULL,
                            goal, bound});
}

static void duel(const char *title, entrant own, entrant other, bench_goal goal, double bound) {
    entrant both[] = {own, other};
    trial_race(both, 2, other.peer ? SLOW_ROUNDS : ROUNDS);
    print(title, &both[0], fastest(&both[1], 1), goal, bound);
}

enum { CHIPMUNKS = 4, PEERS = CHIPMUNKS + 2 };

static void enter_peers(entrant peers[PEERS], work job) {
    peers[0] = peer(job, "Chipmunk, tree", &chipmunk_contender, 0);
    peers[1] = peer(job, "Chipmunk, hash of 32 px", &chipmunk_contender, 32);
    peers[2] = peer(job, "Chipmunk, hash of 64 px", &chipmunk_contender, 64);
    peers[3] = peer(job, "Chipmunk, hash of 128 px", &chipmunk_contender, 128);
    peers[4] = peer(job, "Box2D, 32 px/m", &box2d_contender, 32);
    peers[5] = peer(job, "Box2D, 128 px/m", &box2d_contender, 128);
}

// A peer's time leaves out the loop that steers the boxes, and so does Graft's in the first row.
static void against_peers(const char *title, work_layout layout, double bound) {
    const work job = {WORK_COLLIDE, layout, MANY, 0};
    entrant all[2 + PEERS] = {like(graft(job), "Graft", &graft_contender, GRAFT_COLLISION_ALONE),
                              graft(job)};
    enter_peers(all + 2, job);
    trial_race(all, COUNT_OF(all), bound > 1 ? ROUNDS : SLOW_ROUNDS);
    print(title, &all[0], fastest(all + 2, PEERS), BENCH_TIMES_AS_FAST, bound);
    if (bound > 1)
        print("The same, with Graft's updates", &all[1], fastest(all + 2, PEERS),
              BENCH_TIMES_AS_FAST, 0);
}

static const work uniform = {WORK_COLLIDE, LAYOUT_UNIFORM, MANY, 0};

static work of_kind(work_kind kind) { return (work){kind, LAYOUT_UNIFORM, MANY, 0}; }

static void rows_uniform(void) { against_peers("Collision: uniform", LAYOUT_UNIFORM, 15); }
static void rows_mixed(void) { against_peers("Collision: mixed sizes", LAYOUT_MIXED, 15); }
static void rows_clustered(void) { against_peers("Collision: clustered", LAYOUT_CLUSTERED, 15); }
static void rows_still(void) { against_peers("Collision: nothing moving", LAYOUT_STILL, 1); }
static void rows_row(void) { against_peers("Collision: one row", LAYOUT_ROW, 1); }
static void rows_column(void) { against_peers("Collision: one column", LAYOUT_COLUMN, 1); }

// Every box meets every other, so small cells only repeat the work, and the scale changes nothing.
static void rows_pile(void) {
    const work job = {WORK_COLLIDE, LAYOUT_PILE, 2000, 0};
    entrant peers[PEERS];
    enter_peers(peers, job);
    entrant all[] = {graft(job), peers[0], peers[CHIPMUNKS - 1], peers[CHIPMUNKS]};
    trial_race(all, COUNT_OF(all), 1);
    print("Collision: 2,000 in one pile", all, fastest(all + 1, 3), BENCH_TIMES_AS_FAST, 1);
}

static entrant graft_uniform(const char *name) {
    return like(graft(uniform), name, &graft_contender, 0);
}

static void rows_far(void) {
    duel("Collision: one box 10⁷ px away", graft((work){WORK_COLLIDE, LAYOUT_FAR, MANY, 0}),
         graft_uniform("uniform"), BENCH_WITHIN, 1.3);
}

static void rows_circles(void) {
    duel("Frame: 100,000 circles", graft(of_kind(WORK_CIRCLES)), graft_uniform("as boxes"),
         BENCH_WITHIN, 1.5);
}

static void rows_bullets(void) {
    duel("Collision: bullets against 8 targets", graft(of_kind(WORK_BULLETS)),
         graft_uniform("all against all"), BENCH_FOR_THE_RECORD, 0);
}

static void against_paths(const char *title, work_layout layout) {
    const entrant own = graft((work){WORK_COLLIDE, layout, MANY, 0});
    entrant all[] = {own, like(own, "SSE2", &graft_contender, GRAFT_SSE2),
                     like(own, "portable", &graft_contender, GRAFT_PORTABLE)};
    trial_race(all, COUNT_OF(all), ROUNDS);
    for (size_t i = 1; i < COUNT_OF(all); i++) print(title, all, &all[i], BENCH_FOR_THE_RECORD, 0);
}

static void rows_paths(void) {
    against_paths("Collision: uniform, by path", LAYOUT_UNIFORM);
    against_paths("Collision: clustered, by path", LAYOUT_CLUSTERED);
}

static void rows_idle(void) {
    static const char *const titles[] = {"Frame: colliders in an unpaired group",
                                         "Frame: no colliders",
                                         "Frame: no colliders, in a paired group"};
    for (work_kind kind = WORK_UNPAIRED; kind <= WORK_BARE_PAIRED; kind++) {
        entrant own = graft(of_kind(kind));
        duel(titles[kind - WORK_UNPAIRED], own,
             like(own, "its updates alone", &graft_contender, GRAFT_UPDATE_ALONE), BENCH_WITHIN,
             1.1);
    }
}

static void rows_update(void) {
    entrant one = graft(of_kind(WORK_BARE)), eight = graft(of_kind(WORK_EIGHT_TYPES));
    duel("Update: one type", one, like(one, "C loop", &plain_contender, 0), BENCH_WITHIN, 1.25);
    duel("Update: eight types interleaved", eight,
         like(eight, "function pointers", &plain_contender, 0), BENCH_WITHIN, 1.25);
}

static void rows_churn(void) {
    entrant own = graft((work){WORK_BARE, LAYOUT_UNIFORM, MANY, 10});
    entrant both[] = {own, like(own, "vector, `remove_if`", &vector_contender, 0)};
    trial_race(both, 2, ROUNDS);
    // Graft closes its gaps in every second frame, so a median would show only one kind of frame.
    bench_print((bench_row){"10,000 created and 10,000 deleted", both[0].result.mean, both[1].name,
                            both[1].result.mean, NULL, BENCH_WITHIN, 2});
}

static entrant whole_frame(void) {
    entrant own = graft((work){WORK_COLLIDE, LAYOUT_UNIFORM, MANY, 100});
    own.warm_frames = 100;
    own.timed_frames = 500;
    return own;
}

static void rows_frame(void) {
    entrant all[1 + PEERS] = {whole_frame()};
    enter_peers(all + 1, uniform);
    trial_race(all, 1 + CHIPMUNKS, ROUNDS);
    print("Frame: update, collision, 1% churn", all, fastest(all + 1, CHIPMUNKS),
          BENCH_TIMES_AS_FAST, 10);
    bench_print((bench_row){"The same, 99th percentile", all->result.p99, "its median",
                            all->result.median, NULL, BENCH_WITHIN, 2});
}

static void rows_memory(void) {
    entrant all[] = {whole_frame(), graft((work){WORK_COLLIDE, LAYOUT_UNIFORM, 1, 0})};
    trial_race(all, COUNT_OF(all), 1);
    double bytes = (all[0].result.bytes - all[1].result.bytes) / MANY - sizeof(work_fields);
    bench_print((bench_row){"Memory an object beyond its fields, with collision and 1% churn",
                            bytes, NULL, 0, "bytes", BENCH_AT_MOST, 200});
    bench_print((bench_row){"Allocations in 500 such frames", all->result.allocations, NULL, 0,
                            "calls", BENCH_AT_MOST, 0});
}

static void rows_queries(void) {
    static const char *const titles[] = {"1,000 box queries", "1,000 point queries",
                                         "1,000 ray queries", "1,000 finds by name"};
    for (work_kind kind = WORK_QUERY_BOX; kind <= WORK_QUERY_NAME; kind++)
        duel(titles[kind - WORK_QUERY_BOX], graft(of_kind(kind)),
             peer(of_kind(kind), "a scan each", &plain_contender, 0), BENCH_TIMES_AS_FAST, 10);
}

static void rows_scale(void) {
    entrant all[] = {graft_uniform("10,000"), graft_uniform("100,000"),
                     graft((work){WORK_COLLIDE, LAYOUT_UNIFORM, 10 * MANY, 0})};
    all[0].job.count = MANY / 10;
    trial_race(all, COUNT_OF(all), ROUNDS);
    print("Collision: 100,000 objects", &all[1], &all[0], BENCH_WITHIN, 15);
    print("Collision: 1,000,000 objects", &all[2], &all[1], BENCH_WITHIN, 15);

    // What the same step costs any program on this machine, as its structs outgrow the caches.
    const entrant million = graft((work){WORK_BARE, LAYOUT_UNIFORM, 10 * MANY, 0});
    duel("A plain C loop over 1,000,000 structs", like(million, "1,000,000", &plain_contender, 0),
         like(graft(of_kind(WORK_BARE)), "100,000", &plain_contender, 0), BENCH_FOR_THE_RECORD, 0);
}

// Prints "plot COUNT GRAFT CHIPMUNK BOX2D", in milliseconds.
static void rows_plot(void) {
    static const int counts[] = {1000, 3000, 10000, 30000, MANY, 3 * MANY, 10 * MANY};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const work job = {WORK_COLLIDE, LAYOUT_UNIFORM, counts[i], 0};
        entrant all[1 + PEERS] = {graft(job)};
        enter_peers(all + 1, job);
        trial_race(all, job.count <= MANY ? COUNT_OF(all) : 1, SLOW_ROUNDS);
        printf("plot %d %g", job.count, all->result.median);
        if (job.count <= MANY)
            printf(" %g %g", fastest(all + 1, CHIPMUNKS)->result.median,
                   fastest(all + 1 + CHIPMUNKS, PEERS - CHIPMUNKS)->result.median);
        printf("\n");
    }
}

static const struct {
    const char *name;
    void (*run)(void);
} sets[] = {
    {"uniform", rows_uniform}, {"mixed", rows_mixed},     {"clustered", rows_clustered},
    {"far", rows_far},         {"still", rows_still},     {"row", rows_row},
    {"column", rows_column},   {"pile", rows_pile},       {"bullets", rows_bullets},
    {"paths", rows_paths},     {"scale", rows_scale},     {"idle", rows_idle},
    {"update", rows_update},   {"churn", rows_churn},     {"frame", rows_frame},
    {"memory", rows_memory},   {"queries", rows_queries}, {"plot", rows_plot},
    {"circles", rows_circles},
};

static size_t set_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        if (strcmp(name, sets[i].name) == 0) return i;
    for (size_t i = 0; i < COUNT_OF(sets); i++) fprintf(stderr, "%s\n", sets[i].name);
    bench_fail("no rows are called \"%s\"; the names are above", name);
}

int main(int count, char **words) {
    bool wanted[COUNT_OF(sets)] = {false};
    for (int i = 1; i < count; i++) wanted[set_named(words[i])] = true;
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        if (count > 1 && !wanted[i]) continue;
        fprintf(stderr, "%s\n", sets[i].name);
        sets[i].run();
    }
    return 0;
}

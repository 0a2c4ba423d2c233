// What saves and history cost, beside zstd at level 1 on the same bytes. The two sides of a row
// take turns, and each is the median of its turns.
#define _GNU_SOURCE
#include "timeline/timeline.h"
#include "fixture.h"
#include "timeline/save.h"

#include <zstd.h>

#define CROWD GAMES "/travel"

enum { TURNS = 61 };

static session *played;
static timeline past;
static problem why;

static double median(double *samples) { return bench_quantile(samples, TURNS, 0.5); }

static void check(bool done) {
    if (!done) bench_fail("%s", why.text);
}

static void open_crowd(const char *count) {
    setenv("CROWD", count, true);
    setenv("CROWD_IS_RANDOM", "", true);
    played = fixture_open((session_options){.folder = CROWD, .can = FIXTURE_DEVELOPING}, NULL);
    timeline_open(&past, played,
                  &(timeline_options){.data_in_memory = true, .history_bytes = 256 << 20});
    check(timeline_step(&past, -1, &why));
}

static void close_crowd(void) {
    timeline_close(&past);
    fixture_close(played);
}

// Its buffers are warm, and are not timed.
static double time_zstd(const byte_array *plain, byte_array *packed) {
    array_resize(packed, ZSTD_compressBound(plain->count));
    double start = bench_cpu_ms();
    packed->count = ZSTD_compress(packed->at, packed->count, plain->at, plain->count, 1);
    return bench_cpu_ms() - start;
}

static double time_unzstd(const byte_array *packed, byte_array *plain) {
    double start = bench_cpu_ms();
    if (ZSTD_decompress(plain->at, plain->count, packed->at, packed->count) != plain->count)
        bench_fail("zstd cannot unpack its own bytes");
    return bench_cpu_ms() - start;
}

// Processor time leaves out the wait for the disk.
static double time_file(bool (*use)(timeline *t, const char *path, problem *why)) {
    double start = bench_cpu_ms();
    check(use(&past, CROWD "/crowd.save", &why));
    return bench_cpu_ms() - start;
}

static void measure_saves(void) {
    open_crowd("100000");
    uint64_t hash = session_hash(played, true);
    byte_array plain = {0}, packed = {0};
    check(session_save(played, NULL, &plain, &why));
    double saves[TURNS], loads[TURNS], packs[TURNS], unpacks[TURNS];
    for (int i = 0; i < TURNS; i++) {
        saves[i] = time_file(timeline_save);
        packs[i] = time_zstd(&plain, &packed);
        loads[i] = time_file(timeline_load);
        unpacks[i] = time_unzstd(&packed, &plain);
    }
    if (session_hash(played, true) != hash) bench_fail("a load has changed the state");
    close_crowd();
    array_free(&plain);
    array_free(&packed);
    bench_print((bench_row){"Saving 100,000 objects", median(saves), "zstd -1", median(packs), NULL,
                            BENCH_WITHIN, 3});
    bench_print((bench_row){"Loading them", median(loads), "zstd -1", median(packs), NULL,
                            BENCH_WITHIN, 3});
    bench_print((bench_row){"Loading them", median(loads), "zstd unpacking", median(unpacks), NULL,
                            BENCH_WITHIN, 3});
}

// The mean of the frames that follow, since history packs a whole state now and then.
static double time_frames(size_t budget, double *packs) {
    past.history.budget = budget;
    byte_array state = {0}, packed = {0};
    double spent = 0;
    for (int i = 0; i < TURNS; i++) {
        const double start = bench_cpu_ms();
        check(timeline_step(&past, -1, &why));
        spent += bench_cpu_ms() - start;
        state.count = 0;
        const snapshot *before = session_previous(played);
        for (size_t part = 0; part < before->parts.count; part++)
            bytes_append(&state, before->parts.at[part].at, before->parts.at[part].count);
        *packs += time_zstd(&state, &packed) / TURNS;
    }
    array_free(&state);
    array_free(&packed);
    return spent / TURNS;
}

static void measure_history(const char *count, const char *work) {
    open_crowd(count);
    double packs = 0;
    const double with = time_frames(256 << 20, &packs);
    if (!history_past(&past.history)) bench_fail("%s: it keeps nothing", work);
    const double without = time_frames(0, &packs);
    close_crowd();
    bench_print((bench_row){work, with - without, "zstd -1 of the state", packs / 2, NULL,
                            BENCH_WITHIN, 1});
}

static void measure_scrubbing(void) {
    open_crowd("1000");
    for (int i = 0; i < 3700; i++) check(timeline_step(&past, -1, &why));
    double megabytes = (double)history_size(&past.history) / (1 << 20), slowest = 0;
    for (int i = 0; i < 3600; i++) {
        double start = bench_cpu_ms();
        check(timeline_rewind(&past, 1, &why));
        double spent = bench_cpu_ms() - start;
        if (spent > slowest) slowest = spent;
    }
    close_crowd();
    bench_print((bench_row){"The slowest of 3,600 steps back, at 1,000 objects", slowest, "a frame",
                            1000.0 / 60, NULL, BENCH_WITHIN, 1});
    bench_print((bench_row){"60 s of history at 1,000 objects", megabytes, NULL, 0, "MB",
                            BENCH_AT_MOST, 256});
}

int main(void) {
    measure_saves();
    measure_history("1000", "What history adds to a frame of 1,000 objects");
    measure_history("100000", "What history adds to a frame of 100,000 objects");
    measure_scrubbing();
    return 0;
}

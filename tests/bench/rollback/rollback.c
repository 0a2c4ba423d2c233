// A rollback of 8 frames, beside those frames alone. It is the worst steady case of a match: in
// each frame, input comes for the frame 8 back, which is made certain, and the rest are predicted
// anew.
#include "net/rollback.h"

#include "dev/script/script.h"
#include "fixture.h"
#include "net/player_input.h"
#include "timeline/driver.h"

enum { DEPTH = 8, PLAYERS = 4, WARM_UP = 200, SAMPLES = 1200 };

// The brawl's left, right, jump and use, which online are the same for every player.
static const gr_key_code keys[] = {GR_KEY_A, GR_KEY_D, GR_KEY_W, GR_KEY_SPACE};

static void add_control(rollback *r, bool begins) {
    device_event_array events = {0};
    byte_array bytes = {0};
    for (int i = 0; begins && i <= PLAYERS; i++)
        *array_push(&events) =
            (device_event){i ? DEVICE_JOINED : DEVICE_BEGAN, .number = i ? i : PLAYERS};
    if (begins) wire_put_events(&bytes, &events);
    rollback_add(r, CONTROL, bytes.at, bytes.count);
    array_free(&events);
    array_free(&bytes);
}

static void add_input(rollback *r, local_input *inputs) {
    static uint64_t dice;
    add_control(r, !r->log.known[CONTROL]);
    for (int i = 0; i < PLAYERS; i++) {
        dice = dice * 6364136223846793005 + 1442695040888963407;
        const device_event event = {DEVICE_KEY, .number = (int)keys[dice >> 62],
                                    .on = dice >> 61 & 1};
        byte_array bytes = {0};
        if (dice >> 58 & 1) local_input_report(&inputs[i], &event);
        local_input_write(&inputs[i], 1.0 / 60, &bytes);
        rollback_add(r, 1 + i, bytes.at, bytes.count);
        array_free(&bytes);
    }
}

// The same frames, from the same state, with nothing kept. Returns their hash too.
static double time_frames(rollback *r, uint64_t *hash) {
    session *s = r->timeline->session;
    device_event_array input = {0};
    rollback_return(r);
    input_log_events(&r->log, r->certain + 1, &input);
    session_set_mode(s, SESSION_PREVIEW);
    const double began = bench_cpu_ms();
    for (int i = 0; i < DEPTH; i++) session_step(s, i ? NULL : &input, -1);
    const double took = bench_cpu_ms() - began;
    session_set_mode(s, SESSION_LIVE);
    r->timeline->is_ahead = true;
    *hash = session_hash(s, true);
    array_free(&input);
    return took;
}

typedef struct sample {
    double frames, rollback, whole;
} sample;

static sample take_sample(rollback *r, const char *what) {
    const session *s = r->timeline->session;
    uint64_t hash;
    sample taken = {.frames = time_frames(r, &hash)};
    double began = bench_cpu_ms();
    rollback_return(r);
    rollback_predict(r);
    taken.rollback = bench_cpu_ms() - began;
    const bool is_same = session_hash(s, true) == hash;
    began = bench_cpu_ms();
    rollback_return(r);
    rollback_confirm(r, NULL);
    rollback_predict(r);
    taken.whole = bench_cpu_ms() - began;
    if (!is_same || session_hash(s, true) != hash)
        bench_fail("%s: a rollback gives another state", what);
    return taken;
}

static void measure(const char *what, const char *folder, const char *scene,
                    const char *const *lines, capabilities can) {
    static double frames[SAMPLES], rollbacks[SAMPLES], whole[SAMPLES];
    session *s =
        fixture_open((session_options){.folder = folder, .can = can, .size = {1280, 720}}, scene);
    timeline t;
    timeline_open(&t, s,
                  &(timeline_options){folder, .data_in_memory = true, .history_bytes = 256 << 20});
    problem why;
    for (script sc = {.session = s, .timeline = &t, .out = stderr}; *lines; lines++)
        if (!script_line(&sc, *lines, &why)) bench_fail("%s: %s", *lines, why.text);
    rollback r = {.timeline = &t};
    local_input inputs[PLAYERS] = {0};
    input_log_restart(&r.log, 0);
    rollback_restart(&r, 0);
    for (int i = -WARM_UP; i < SAMPLES; i++) {
        add_input(&r, inputs);
        r.present = r.certain + DEPTH;
        const sample taken = take_sample(&r, what);
        if (i < 0) continue;
        frames[i] = taken.frames;
        rollbacks[i] = taken.rollback;
        whole[i] = taken.whole;
    }
    const double alone = bench_quantile(frames, SAMPLES, 0.5);
    char *work = text_format("Going back 8 frames and playing them again: %s", what);
    bench_print((bench_row){work, bench_quantile(rollbacks, SAMPLES, 0.5), "those frames", alone,
                            .goal = BENCH_WITHIN, .bound = 1.3});
    bench_print((bench_row){"The same, with the oldest made certain: hashed, and kept",
                            bench_quantile(whole, SAMPLES, 0.5), "those frames", alone,
                            .goal = BENCH_FOR_THE_RECORD});
    bench_print((bench_row){"The slowest of 100 of those", bench_quantile(whole, SAMPLES, 0.99),
                            .goal = BENCH_AT_MOST, .bound = 4});
    free(work);
    for (int i = 0; i < PLAYERS; i++) array_free(&inputs[i].queue);
    rollback_free(&r);
    timeline_close(&t);
    fixture_close(s);
}

int main(void) {
    static const char *const brawl[] = {"step 2",      "tap Space", "tap Return",
                                        "tap O",       "tap Y",     "set system:Match goal 9",
                                        "scene round", "step 240",  "expect count Fighter == 4",
                                        NULL};
    static const char *const boxes[] = {"work 0 0 2000 0", NULL};
    measure("the brawl, with 4 players", GAMES "/brawl", "lobby", brawl, FIXTURE_RELEASE);
    measure("2,000 colliding objects", GAMES "/boxes", NULL, boxes, FIXTURE_RELEASE);
    measure("those objects, with recovery and history", GAMES "/boxes", NULL, boxes,
            FIXTURE_DEVELOPING);
    return 0;
}

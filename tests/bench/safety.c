// What safety costs, measured on the `graft` command in real time: the supervisor, a takeover, the
// checks in a plugin's build, the fences after its blocks, and `why`. The baseline without a
// supervisor is the same command under a tracer that does nothing, since it starts none under a
// debugger.
//
// Usage: bench_safety PATH/bin/graft
#define _GNU_SOURCE
#include "bench.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TURNS = 31 };

typedef struct run {
    pid_t process;
    FILE *script, *answers;
    char answer[1024];
} run;

static const char *graft;

static double median(double *samples) { return bench_quantile(samples, TURNS, 0.5); }

static run start(const char *game, const char *flag, bool traced) {
    int in[2], out[2];
    if (pipe2(in, O_CLOEXEC) || pipe2(out, O_CLOEXEC)) bench_fail("cannot make a pipe");
    const pid_t process = fork();
    if (!process) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        if (traced && ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0) _exit(1);
        execl(graft, graft, "run", game, "--headless", "--script", "-", "--data", GAMES "/data",
              flag, NULL);
        _exit(1);
    }
    if (traced && (waitpid(process, NULL, 0) < 0 || ptrace(PTRACE_CONT, process, NULL, NULL) != 0))
        bench_fail("cannot trace a process");
    close(in[0]);
    close(out[1]);
    return (run){process, fdopen(in[1], "w"), fdopen(out[0], "r"), ""};
}

// The last of the lines prints one.
static double time_lines(run *r, const char *lines) {
    const double began = bench_wall_ms();
    if (fputs(lines, r->script) < 0 || fflush(r->script) ||
        !fgets(r->answer, sizeof r->answer, r->answers))
        bench_fail("no answer to %s", lines);
    return bench_wall_ms() - began;
}

static void stop(run *r) {
    fclose(r->script);
    int status;
    while (waitpid(r->process, &status, 0) > 0 && WIFSTOPPED(status))
        ptrace(PTRACE_CONT, r->process, NULL, NULL);
    fclose(r->answers);
}

static void expect_answer(const run *r, const char *part) {
    if (!strstr(r->answer, part)) bench_fail("want %s in %s", part, r->answer);
}

// Gives the median time of a frame of each, and checks that they have played alike.
static void race(run sides[2], double frame[2]) {
    double samples[2][TURNS];
    for (int i = 0; i < 2; i++) time_lines(&sides[i], "step 60\nprint game frame\n");
    for (int turn = 0; turn < TURNS; turn++)
        for (int i = 0; i < 2; i++)
            samples[i][turn] = time_lines(&sides[i], "step 60\nprint game frame\n") / 60;
    for (int i = 0; i < 2; i++) {
        frame[i] = median(samples[i]);
        time_lines(&sides[i], "print game hash\n");
        stop(&sides[i]);
    }
    expect_answer(&sides[0], sides[1].answer);
}

static void measure_frames(void) {
    double frame[2];
    race((run[]){start(GAMES "/travel", NULL, false), start(GAMES "/travel", NULL, true)}, frame);
    bench_print((bench_row){"A developer's frame of 10,000 objects, supervised", frame[0],
                            "without a supervisor", frame[1], NULL, BENCH_WITHIN, 1.1});
}

static void measure_start(void) {
    double samples[2][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        for (int traced = 0; traced < 2; traced++) {
            const double began = bench_wall_ms();
            run r = start(GAMES "/travel", NULL, traced);
            time_lines(&r, "step\nprint game frame\n");
            samples[traced][turn] = bench_wall_ms() - began;
            stop(&r);
        }
    }
    const double without = median(samples[1]);
    bench_print((bench_row){"Its start, to the first frame", median(samples[0]),
                            "without a supervisor", without, NULL, BENCH_AT_MOST, without + 10});
}

static void kill_game(const run *r) {
    char text[64];
    snprintf(text, sizeof text, "pkill -KILL -P %d", (int)r->process);
    if (system(text) != 0) bench_fail("the run has no child to kill"); // NOLINT(cert-env33-c)
}

static void measure_takeover_and_why(void) {
    run r = start(GAMES "/travel", NULL, false);
    time_lines(&r, "step 2\nset Mote[5000] mana 7\nstep 600\nprint game frame\n");
    double takeovers[TURNS], near[TURNS], far[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        time_lines(&r, "reload\nstep\nprint game frame\n");
        near[turn] = time_lines(&r, "why Mote[5000] pos.x\n");
        expect_answer(&r, "reload_crowd.c:");
        far[turn] = time_lines(&r, "why Mote[5000] mana\n");
        expect_answer(&r, "mana 7");
        const double began = bench_wall_ms();
        kill_game(&r);
        time_lines(&r, "print game fault\n");
        takeovers[turn] = bench_wall_ms() - began;
        expect_answer(&r, "killed");
    }
    stop(&r);
    bench_print((bench_row){"From a kill of it to the next answer, headless", median(takeovers),
                            NULL, 0, NULL, BENCH_AT_MOST, 1000});
    bench_print((bench_row){"`why` in it, for a change 10 s ago", median(far), "in the last frame",
                            median(near), NULL, BENCH_FOR_THE_RECORD, 0});
}

static void measure_checks(const char *work, const char *checked, const char *plain) {
    double frame[2];
    race((run[]){start(checked, "--release", false), start(plain, "--release", false)}, frame);
    bench_print((bench_row){work, frame[0], "without", frame[1], NULL, BENCH_FOR_THE_RECORD, 0});
}

static void measure_fences(void) {
    double frame[2];
    race((run[]){start(GAMES "/hoard", NULL, false), start(GAMES "/hoard", "--release", false)},
         frame);
    bench_print(
        (bench_row){"A developer's frame that replaces 1,000 of 10,000 blocks from `malloc`",
                    frame[0], "a player's", frame[1], NULL, BENCH_FOR_THE_RECORD, 0});
}

int main(int count, char **words) {
    if (count != 2) bench_fail("usage: bench_safety PATH/bin/graft");
    graft = words[1];
    setenv("CROWD", "10000", true);
    setenv("CROWD_IS_RANDOM", "", true);
    measure_frames();
    measure_start();
    measure_takeover_and_why();
    measure_checks("A player's frame of those objects, built with checks", GAMES "/checked_travel",
                   GAMES "/travel");
    measure_checks("A frame that only indexes arrays, built with checks", GAMES "/checked_grid",
                   GAMES "/grid");
    measure_fences();
    return 0;
}

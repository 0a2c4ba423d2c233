// Whole pictures in a window, beside release 0.1.0, which painted through SDL's renderer.
//
// Usage: bench_former PATH/bin/graft PATH_OF_0.1.0/bin/graft
#define _POSIX_C_SOURCE 200809L
#include "bench.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

enum { TURNS = 5 };

extern char **environ;

static double time_picture(const char *graft, const char *scene) {
    static const char data[] = GAME "/data", answer[] = GAME "/answer.txt";
    const char *const words[] = {graft,    "run", GAME,        "--scene", scene,
                                 "--data", data,  "--release", NULL};
    remove(answer);
    setenv("BENCH_ANSWER", answer, 1);
    pid_t child;
    int status = -1;
    if (posix_spawn(&child, graft, NULL, NULL, (char *const *)words, environ) == 0)
        waitpid(child, &status, 0);
    FILE *file = status == 0 ? fopen(answer, "r") : NULL;
    char line[64];
    if (!file || !fgets(line, sizeof line, file)) bench_fail("%s did not draw %s", graft, scene);
    fclose(file);
    return strtod(line, NULL);
}

int main(int count, char **words) {
    static const char *const rows[][2] = {
        {"Sprites", "A whole picture on llvmpipe: 50,000 sprites"},
        {"Shapes", "The same: 5,000 discs, 200 rings, 500 lines and 500 boxes"},
        {"Level", "The same: three layers of tiles, a veil and 20 lines of text"}};
    if (count != 3) bench_fail("usage: bench_former GRAFT FORMER_GRAFT");
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        double samples[2][TURNS];
        for (int turn = 0; turn < TURNS; turn++)
            for (int side = 0; side < 2; side++)
                samples[side][turn] = time_picture(words[1 + side], rows[row][0]);
        bench_print((bench_row){.work = rows[row][1],
                                .graft = bench_quantile(samples[0], TURNS, 0.5),
                                .other_name = "Graft 0.1.0",
                                .other = bench_quantile(samples[1], TURNS, 0.5),
                                .goal = BENCH_WITHIN,
                                .bound = 1});
    }
    puts(
        "- The rows beside 0.1.0 run one plugin binary in both, and count the time of all threads.");
    return 0;
}

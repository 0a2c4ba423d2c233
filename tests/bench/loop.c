// From saving a source file to the first frame of its code under `graft dev`, beside the time that
// the compiler alone takes for that file. The game is the one that `graft new` writes.
//
// Usage: bench_loop PATH/bin/graft [--window]
#define _GNU_SOURCE
#include "backends/processes/process.h"
#include "bench.h"
#include "core/base/text.h"

#include <stdio.h>
#include <string.h>

enum { EDITS = 21, ALLOWED_MS = 100, TIMEOUT_MS = 120000 };

typedef struct bench {
    process *tool, *dev;
    byte_array log;
    char *game, *source, *original;
} bench;

static _Noreturn void give_up(const char *cause, const byte_array *output) {
    if (output && output->count) fwrite(output->at, 1, output->count, stderr);
    bench_fail("bench_loop: %s", cause);
}

static void run_tool(bench *b, const char *const *words) {
    problem why;
    if (!process_start(b->tool, words, &why)) give_up(why.text, NULL);
    byte_array output = {0};
    process_state state;
    while ((state = process_poll(b->tool, &output)) == PROCESS_RUNNING) process_wait(b->tool, 1);
    if (state == PROCESS_FAILED) give_up(words[0], &output);
    array_free(&output);
}

static char *read_text(const char *path) {
    FILE *file = fopen(path, "r");
    char *text = NULL;
    size_t room = 0;
    if (!file || getdelim(&text, &room, '\0', file) < 0) give_up("cannot read the source", NULL);
    fclose(file);
    return text;
}

// Makes the player's update say which edit it is.
static void save_edit(const bench *b, int edit) {
    const char *update = strstr(b->original, "static void player_update(");
    const char *body = update ? strchr(update, '\n') : NULL;
    FILE *file = fopen(b->source, "w");
    if (!body || !file) give_up("cannot edit player_update", NULL);
    fprintf(file, "%.*s gr_warn(\"edit %d runs\");%s", (int)(body - b->original), b->original, edit,
            body);
    fclose(file);
}

static void await_edit(bench *b, int edit) {
    char sign[32];
    const size_t length = (size_t)snprintf(sign, sizeof sign, "edit %d runs", edit);
    const double began = bench_wall_ms();
    while (!b->log.count || !memmem(b->log.at, b->log.count, sign, length)) {
        process_wait(b->dev, 1);
        if (process_poll(b->dev, &b->log) != PROCESS_RUNNING ||
            bench_wall_ms() - began > TIMEOUT_MS)
            give_up("the edit never ran", &b->log);
    }
}

// One call that compiles and links, with the flags that a package gets.
static double time_compiler(bench *b, const char *graft) {
    char *headers = text_format("-I%.*s../include", (int)(strlen(graft) - strlen("graft")), graft);
    char *output = text_format("%s/build/bare.so", b->game);
    const double began = bench_wall_ms();
    run_tool(b, (const char *[]){"cc", "-O2", "-g", "-Wall", "-fPIC", "-fvisibility=hidden",
                                 "-ffp-contract=off", "-shared", headers, b->source, "-o", output,
                                 "-lm", NULL});
    const double took = bench_wall_ms() - began;
    free(headers);
    free(output);
    return took;
}

static void measure(bench *b, const char *graft, bool windowed) {
    problem why;
    save_edit(b, 0);
    const char *words[] = {graft, "dev", b->game, windowed ? NULL : "--headless", NULL};
    if (!process_start(b->dev, words, &why)) give_up(why.text, NULL);
    await_edit(b, 0);

    double loop[EDITS], compiler[EDITS];
    for (int i = 0; i < EDITS; i++) {
        compiler[i] = time_compiler(b, graft);
        process_wait(b->tool, 0.1 + 0.001 * i); // saves fall on every part of a frame
        const double began = bench_wall_ms();
        save_edit(b, i + 1);
        await_edit(b, i + 1);
        loop[i] = bench_wall_ms() - began;
    }
    const double whole = bench_quantile(loop, EDITS, 0.5),
                 bare = bench_quantile(compiler, EDITS, 0.5);
    bench_print((bench_row){.work = windowed ? "From a save to its first frame, in a window"
                                             : "From a save to its first frame, headless",
                            .graft = whole,
                            .other_name = "the compiler alone",
                            .other = bare,
                            .goal = BENCH_AT_MOST,
                            .bound = bare + ALLOWED_MS});
}

int main(int count, char **words) {
    const bool windowed = count == 3 && strcmp(words[2], "--window") == 0;
    if (count != 2 + windowed) give_up("usage: bench_loop PATH/bin/graft [--window]", NULL);
    const char *temporary = getenv("TMPDIR");
    problem why;
    bench b = {.game = text_format("%s/graft-loop-XXXXXX", temporary ? temporary : "/tmp")};
    b.tool = process_open(&why);
    b.dev = process_open(&why);
    if (!b.tool || !b.dev) give_up(why.text, NULL);
    if (!mkdtemp(b.game)) give_up("cannot make a temporary folder", NULL);
    run_tool(&b, (const char *[]){words[1], "new", b.game, NULL});
    b.source = text_format("%s/src/player.c", b.game);
    b.original = read_text(b.source);

    measure(&b, words[1], windowed);

    process_close(b.dev);
    run_tool(&b, (const char *[]){"rm", "-rf", b.game, NULL});
    process_close(b.tool);
    array_free(&b.log);
    free(b.game);
    free(b.source);
    free(b.original);
    return 0;
}

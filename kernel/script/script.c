#include "script/script.h"

#include "script/dump.h"
#include "script/edit.h"
#include "script/expect.h"

static const double WAIT_SECONDS = 0.005;

static bool run_step(script *sc, words given, problem *why) {
    uint64_t frames = 1;
    if (given.count && !word_to_whole(given.at[0], &frames, why)) return false;
    if (sc->step) return sc->step(sc->context, frames, why);
    for (; frames && session_can_step(sc->session); frames--) session_step(sc->session, -1);
    return true;
}

static bool report(script *sc, device_event event) {
    input_report(&sc->session->game.input, &event);
    return true;
}

static bool report_key(script *sc, words given, bool down, problem *why) {
    char *name = words_join(given);
    gr_key_code key = GR_KEY_A;
    bool known = device_key_named(name, &key, why);
    free(name);
    return known && report(sc, (device_event){.kind = DEVICE_KEY, .number = key, .on = down});
}

static bool report_point(script *sc, words given, device_event_kind kind, problem *why) {
    device_event event = {.kind = kind};
    return words_to_vec2(given, &event.at, why) && report(sc, event);
}

static bool run_press(script *sc, words given, problem *why) {
    return report_key(sc, given, true, why);
}

static bool run_release(script *sc, words given, problem *why) {
    return report_key(sc, given, false, why);
}

static bool run_mouse(script *sc, words given, problem *why) {
    return report_point(sc, given, DEVICE_MOUSE, why);
}

static bool run_wheel(script *sc, words given, problem *why) {
    const char *const upright[] = {"0", given.at[0]};
    return report_point(sc, given.count == 1 ? (words){upright, 2} : given, DEVICE_WHEEL, why);
}

static bool run_dump(script *sc, words given, problem *why) {
    (void)given;
    return dump_session(sc->session, sc->out, why);
}

static bool run_screenshot(script *sc, words given, problem *why) {
    return session_screenshot(sc->session, given.at[0], why);
}

static bool run_scene(script *sc, words given, problem *why) {
    return session_change_scene(sc->session, given.at[0], why);
}

static bool run_reload(script *sc, words given, problem *why) {
    (void)given;
    if (sc->session->options.release) return fail(why, "there is no reload under --release");
    session_reload(sc->session);
    return true;
}

typedef struct script_command {
    const char *name, *usage;
    size_t least, most; ///< words after the name
    bool (*run)(script *sc, words given, problem *why);
} script_command;

static const script_command commands[] = {
    {"step", " [N]", 0, 1, run_step},
    {"press", " KEY", 1, 3, run_press},
    {"release", " KEY", 1, 3, run_release},
    {"mouse", " X Y", 2, 2, run_mouse},
    {"wheel", " [X] Y", 1, 2, run_wheel},
    {"dump", "", 0, 0, run_dump},
    {"screenshot", " FILE", 1, 1, run_screenshot},
    {"scene", " NAME", 1, 1, run_scene},
    {"reload", "", 0, 0, run_reload},
    {"create", " TYPE [X Y] [name NAME] [owner SUBJECT] [group N] [scale W H]", 1, 12, edit_create},
    {"delete", " SUBJECT", 1, 1, edit_delete},
    {"set", " SUBJECT PATH VALUE", 3, 6, edit_set},
    {"expect", " SUBJECT PATH OP VALUE [within N], or expect count [FILTER...] OP N", 1, 32,
     expect_run},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

const char *const *script_command_names(void) {
    static const char *names[COMMAND_COUNT + 1];
    for (size_t i = 0; i < COMMAND_COUNT; i++) names[i] = commands[i].name;
    return names;
}

static bool run_own(script *sc, const script_command *command, words given, problem *why) {
    if (given.count >= command->least && given.count <= command->most)
        return command->run(sc, given, why);
    bool wants_quotes = command->least == 1 && command->most == 1 && given.count;
    return fail(why, "too %s words; write %s%s%s", given.count < command->least ? "few" : "many",
                command->name, command->usage,
                wants_quotes ? ", with quotes around text with spaces" : "");
}

static bool run_words(script *sc, words all, problem *why) {
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (word_is(all.at[0], commands[i].name))
            return run_own(sc, &commands[i], words_after(all, 1), why);
    bool known = false, done = session_command(sc->session, (int)all.count, all.at, &known, why);
    if (known) return done;
    guess best = {.wrong = all.at[0]};
    for (size_t i = 0; i < COMMAND_COUNT; i++) guess_offer(&best, commands[i].name);
    session_offer_commands(sc->session, &best);
    return fail(why, "no command \"%.64s\"%s", all.at[0], best.hint);
}

bool script_line(script *sc, const char *line, problem *why) {
    word_store store = {0};
    words all = {0};
    bool done = words_split(line, &store, &all, why) && (!all.count || run_words(sc, all, why));
    words_free(&store);
    return done;
}

static bool attend(script *sc, bool waiting) {
    return !sc->attend || sc->attend(sc->context, waiting);
}

// What a plugin's command printed must reach a program that waits for the answer.
static bool flush(script *sc, problem *why) {
    return (fflush(sc->out) == 0 && !ferror(sc->out)) || fail(why, "cannot write the output");
}

static bool run_lines(script *sc, reader *lines, problem *why) {
    for (;;) {
        feed_status status = reader_next(lines, WAIT_SECONDS, why);
        if (status == FEED_ENDED || status == FEED_FAILED) return status == FEED_ENDED;
        bool waiting = status == FEED_WAITING;
        if (!attend(sc, waiting)) return waiting || fail(why, "stopped before the script's end");
        if (!waiting && !(script_line(sc, lines->line.at, why) && flush(sc, why))) return false;
    }
}

bool script_run(script *sc, reader *lines, const char *name, problem *why) {
    return run_lines(sc, lines, why) ||
           fail(why, "%s:%zu: %s", name, lines->finished + 1, why->text);
}

#include "dev/script/script.h"

#include "core/loader/plugin.h"
#include "dev/script/devices.h"
#include "dev/script/dump.h"
#include "dev/script/edit.h"
#include "dev/script/expect.h"
#include "dev/script/plugin_command.h"
#include "dev/script/screenshot.h"
#include "dev/script/subject.h"
#include "dev/script/travel.h"
#include "dev/why/nan_pause.h"
#include "dev/why/why.h"

#include <errno.h>

static const double WAIT_SECONDS = 0.005;

bool script_step(script *sc, uint64_t frames, problem *why) {
    if (sc->step) return sc->step(sc->context, frames, why);
    for (; frames && timeline_can_step(sc->timeline); frames--)
        if (!timeline_step(sc->timeline, -1, why)) return false;
    return true;
}

bool script_confirm(script *sc, problem *why) {
    return sc->confirm ? sc->confirm(sc->context, why) : timeline_check_certain(sc->timeline, why);
}

static bool run_confirm(script *sc, words given, problem *why) {
    (void)given;
    return script_confirm(sc, why);
}

static bool run_step(script *sc, words given, problem *why) {
    uint64_t frames = 1;
    if (given.count && text_is(given.at[0], "until"))
        return fail(why, "until needs a limit on the frames, as in step 600 until ...");
    if (given.count && !word_to_whole(given.at[0], &frames, why)) return false;
    if (given.count <= 1) return script_step(sc, frames, why);
    if (!text_is(given.at[1], "until"))
        return fail(why, "too many words; write step [N], or step N until CONDITION");
    return expect_await(sc, frames, words_after(given, 2), why);
}

static bool run_dump(script *sc, words given, problem *why) {
    (void)given;
    return dump_timeline(sc->timeline, sc->out, why);
}

static bool run_expect(script *sc, words given, problem *why) {
    return given.count > 1 && text_is(given.at[0], "screenshot")
               ? screenshot_expect(sc, words_after(given, 1), why)
               : expect_run(sc, given, why);
}

static bool run_scene(script *sc, words given, problem *why) {
    const class_table *classes = &session_game(sc->session)->world.classes;
    if (!class_find(classes, GR_ROLE_SCENE, given.at[0]))
        return class_missing(classes, GR_ROLE_SCENE, given.at[0], why);
    device_event event = {.kind = DEVICE_SCENE};
    memcpy(event.text, given.at[0], strlen(given.at[0]));
    timeline_report(sc->timeline, &event);
    return true;
}

static bool run_reload(script *sc, words given, problem *why) {
    (void)given;
    if (!session_status_of(sc->session).can.watching)
        return fail(why, "there is no reload under --release");
    if (!script_confirm(sc, why)) return false;
    timeline_assets_changed(sc->timeline);
    session_assets_changed(sc->session);
    session_reload(sc->session);
    return true;
}

static bool run_pause_on_nan(script *sc, words given, problem *why) {
    if (!sc->nan_pause) return fail(why, "there is no pause under --release");
    const bool on = !given.count || text_is(given.at[0], "on");
    if (!on && !text_is(given.at[0], "off")) return fail(why, "write pause-on-nan [on|off]");
    sc->nan_pause->on = on;
    return true;
}

static bool run_tap(script *sc, words given, problem *why) {
    return devices_press(sc, given, why) && devices_release(sc, given, why) &&
           script_step(sc, 2, why);
}

typedef struct script_command {
    const char *name, *usage;
    size_t least, most; ///< words after the name
    bool (*run)(script *sc, words given, problem *why);
} script_command;

static const script_command commands[] = {
    {"step", " [N], or step N until CONDITION", 0, 34, run_step},
    {"confirm", "", 0, 0, run_confirm},
    {"press", " KEY", 1, 3, devices_press},
    {"tap", " KEY", 1, 3, run_tap},
    {"release", " KEY", 1, 3, devices_release},
    {"mouse", " X Y", 2, 2, devices_mouse},
    {"wheel", " [X] Y", 1, 2, devices_wheel},
    {"pad", " N plug|unplug|press|release|stick|trigger ...", 2, 5, devices_pad},
    {"type", " TEXT", 1, 1, devices_type},
    {"compose", " TEXT", 1, 1, devices_compose},
    {"dump", "", 0, 0, run_dump},
    {"print", " SUBJECT PATH, or print count [FILTER...]", 1, 30, expect_print},
    {"why", " SUBJECT PATH", 2, 2, why_run},
    {"pause-on-nan", " [on|off]", 0, 1, run_pause_on_nan},
    {"screenshot", " FILE", 1, 1, screenshot_write},
    {"scene", " NAME", 1, 1, run_scene},
    {"reload", "", 0, 0, run_reload},
    {"save", " FILE", 1, 1, travel_save},
    {"load", " FILE", 1, 1, travel_load},
    {"record", " FILE", 1, 1, travel_record},
    {"replay", " FILE", 1, 1, travel_replay},
    {"rewind", " N", 1, 1, travel_rewind},
    {"forward", " N", 1, 1, travel_forward},
    {"create",
     " TYPE [X Y] [name NAME] [owner SUBJECT] [group N] [scale W H] [angle A] [shape KIND]", 1, 16,
     edit_create},
    {"delete", " SUBJECT", 1, 1, edit_delete},
    {"set", " SUBJECT PATH VALUE", 3, 3 + 2 * GR_POLYGON_MAX, edit_set},
    {"expect", " SUBJECT PATH OP VALUE [within N], or expect count [FILTER...] OP N", 1, 32,
     run_expect},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

// Never add to these: a plugin that has the new name already would be refused.
const char *const *script_command_names(void) {
    static const char *const taken[] = {
        "step",    "press",  "tap",        "release", "mouse",  "wheel", "pad",    "type",
        "compose", "dump",   "screenshot", "scene",   "reload", "save",  "load",   "record",
        "replay",  "rewind", "forward",    "create",  "delete", "set",   "expect", NULL};
    return taken;
}

const char *script_command_at(const script *sc, size_t index, const char **usage) {
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        *usage = commands[i].usage;
        if (!plugin_command_owner(sc->session, commands[i].name) && index-- == 0)
            return commands[i].name;
    }
    *usage = "";
    return plugin_command_name(sc->session, index);
}

static bool run_own(script *sc, const script_command *command, words given, problem *why) {
    if (given.count >= command->least && given.count <= command->most)
        return command->run(sc, given, why);
    bool wants_quotes = command->least == 1 && command->most == 1 && given.count;
    return fail(why, "too %s words; write %s%s%s", given.count < command->least ? "few" : "many",
                command->name, command->usage,
                wants_quotes ? ", with quotes around text with spaces" : "");
}

// A plugin's command comes first, so that one added here takes no name from a game. A tool's
// does not.
static const script_command *own_command(const script *sc, const char *name) {
    const plugin *owner = plugin_command_owner(sc->session, name);
    if (owner && !owner->tool) return NULL;
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (text_is(name, commands[i].name)) return &commands[i];
    return NULL;
}

static bool is_edit(const script_command *own) {
    return own->run == edit_create || own->run == edit_delete || own->run == edit_set;
}

static bool run_words(script *sc, words all, problem *why) {
    const script_command *own = own_command(sc, all.at[0]);
    if (own) return run_own(sc, own, words_after(all, 1), why);
    if (plugin_command_owner(sc->session, all.at[0]))
        return plugin_command_run(sc->session, all, why);
    guess best = {.wrong = all.at[0]};
    const char *name, *usage;
    for (size_t i = 0; (name = script_command_at(sc, i, &usage)); i++) guess_offer(&best, name);
    return fail(why, "no command \"%.64s\"%s", all.at[0], best.hint);
}

// All that a plugin's command can change.
static uint64_t fingerprint(const session *s) {
    const user_data *user = &session_game(s)->user;
    return session_hash(s, true) + user->save_requests.count +
           format_checksum(user->entries.at, user->entries.count);
}

static bool run_and_note(script *sc, const char *line, words all, problem *why) {
    const session *s = sc->session;
    const script_command *own = own_command(sc, all.at[0]);
    if ((own && !is_edit(own)) || session_fault(s) || !session_status_of(s).started)
        return run_words(sc, all, why);
    uint64_t before = own ? 0 : fingerprint(s);
    bool done = run_words(sc, all, why);
    if (session_fault(s) || (done && (own || fingerprint(s) != before)))
        timeline_note_edit(sc->timeline, line);
    return done;
}

bool script_line(script *sc, const char *line, problem *why) {
    word_store store = {0};
    words all = {0};
    bool done =
        words_split(line, &store, &all, why) && (!all.count || run_and_note(sc, line, all, why));
    words_free(&store);
    if (!done && sc->timeline->input.count && text_ends_with(why->text, "\"" SUBJECT_ABSENT_NOW))
        fail(why, "%s; input and `scene` take effect at the next `step`", why->text);
    timeline_sync(sc->timeline);
    return done;
}

bool script_repeat_edit(void *context, const char *line, problem *why) {
    word_store store = {0};
    words all = {0};
    bool done = words_split(line, &store, &all, why);
    if (done && all.count) {
        const script_command *own = own_command(context, all.at[0]);
        done = !own || is_edit(own) ? run_words(context, all, why) : fail(why, "it is not an edit");
    }
    words_free(&store);
    return done;
}

static bool poll_host(script *sc, bool waiting) {
    return !sc->poll || sc->poll(sc->context, waiting);
}

// What a plugin has printed must reach a program that waits for the answer, and in its turn. It is
// the plugin's own loss if it has closed standard output.
static bool flush(script *sc, problem *why) {
    const bool flushed = (fflush(stdout) == 0 || errno == EBADF) && fflush(sc->out) == 0;
    return (flushed && !ferror(sc->out)) || fail(why, "cannot write the output");
}

// Null for a plugin's command.
static const script_command *command_of(const script *sc, const char *line) {
    word_store store = {0};
    words all = {0};
    const bool has_word = words_split(line, &store, &all, &(problem){0}) && all.count;
    const script_command *own = has_word ? own_command(sc, all.at[0]) : NULL;
    words_free(&store);
    return own;
}

bool script_is_edit(const script *sc, const char *line) {
    const script_command *own = command_of(sc, line);
    return !own || is_edit(own);
}

static bool run_line(script *sc, reader *lines, problem *why) {
    const bool was_paused = session_fault(sc->session);
    lines->tries++;
    fflush(stdout);
    bool done = script_line(sc, lines->line, why);
    if (!done && sc->outlasts_faults && !was_paused && session_fault(sc->session) &&
        script_is_edit(sc, lines->line)) {
        log_line("%.100s: %s", lines->line, why->text);
        done = true;
    }
    // Whoever has read the answer may kill the game, and must not get that answer again.
    lines->unfinished = false;
    return done && flush(sc, why);
}

// The game is paused after a takeover, so a `step` that comes again runs no frame twice.
static bool is_worth_repeating(const script *sc, const reader *lines) {
    if (!lines->unfinished || lines->tries != 1) return lines->unfinished && !lines->tries;
    const script_command *own = command_of(sc, lines->line);
    return own && !is_edit(own) && own->run != run_tap && own->run != travel_replay &&
           own->run != travel_forward;
}

static bool run_lines(script *sc, reader *lines, problem *why) {
    if (is_worth_repeating(sc, lines) && !run_line(sc, lines, why)) return false;
    lines->unfinished = false;
    for (;;) {
        stream_status status = reader_next(lines, WAIT_SECONDS, why);
        if (status == STREAM_ENDED || status == STREAM_FAILED) return status == STREAM_ENDED;
        bool waiting = status == STREAM_WAITING;
        if (!poll_host(sc, waiting)) return waiting || fail(why, "stopped before the script's end");
        if (!waiting && !run_line(sc, lines, why)) return false;
    }
}

bool script_run(script *sc, reader *lines, const char *name, problem *why) {
    return run_lines(sc, lines, why) ||
           fail(why, "%s:%zu: %s", name, lines->finished + 1, why->text);
}

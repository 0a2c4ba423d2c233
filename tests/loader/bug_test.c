// Each bug of tests/plugins/bugs.def, in each kind of callback. One run takes them all in turn: a
// build with the bug, its fault, the fix, and a frame more.
#include "support/editing.h"

#define FIXTURES SOURCE_DIR "/tests/plugins/"

typedef enum trait {
    HAS_LINE = 1,
    NEEDS_STATE = 2,       ///< it writes to a system's fields
    CHANGES_GAME = 4,      ///< it makes a call that only a playing callback may
    SANITIZER_OBJECTS = 8, ///< a sanitized kernel would stop at it first
    LINUX_ONLY = 16,
    CALLS_KERNEL = 32,
} trait;

typedef struct bug {
    const char *name, *kind;
    unsigned traits;
    int line;
} bug;

#define BUG(name, kind, traits, ...) {name, kind, traits, __LINE__},
static const bug BUGS[] = {
#include "plugins/bugs.def"
};

enum { BUG_COUNT = sizeof BUGS / sizeof *BUGS };
_Static_assert(BUG_COUNT >= 50, "the manual says so");

// Under wine and the sanitizers, a start takes long, so each callback gets a share of the bugs.
enum { STRIDE = UNDER_WINE ? 7 : SANITIZED ? 3 : 1 };

static const char *new_game(void) {
    const char *game = game_with("fragile", "fragile_service");
    file_write(game, "game.json", "{\"version\": 1, \"size\": [64, 64]}");
    return game;
}

typedef struct trial {
    const char *game, *at, *broken;
    child *live, *clean;
    long long clean_frame;
} trial;

static void assert_on_course(trial *t, const json_t *dump, const char *what) {
    const long long frame = dump_integer(dump, "frame");
    cr_assert(frame >= t->clean_frame, "%s: back at frame %lld from %lld:\n%s", what, frame,
              t->clean_frame, text_tail(t->live->err));
    const json_t *clean = live_step(t->clean, (int)(frame - t->clean_frame));
    t->clean_frame = frame;
    cr_assert(strcmp(dump_text(dump, "hash"), dump_text(clean, "hash")) == 0,
              "%s: frame %lld differs from a run without bugs:\n%s", what, frame,
              text_tail(t->live->err));
}

static void assert_named(const trial *t, const bug *b, const json_t *fault, const char *what) {
    cr_assert(json_is_object(fault), "%s: no fault in:\n%s", what, text_tail(t->live->err));
    cr_assert(!*b->kind || strcmp(dump_text(fault, "kind"), b->kind) == 0, "%s: %s", what,
              dump_show(fault));
    if (b->traits & HAS_LINE)
        cr_assert(strstr(dump_show(fault), format("bugs.def:%d", b->line)), "%s: %s", what,
                  dump_show(fault));
    if (b->traits & NEEDS_STATE)
        cr_assert(strstr(dump_show(fault), "Tally"), "%s: %s", what, dump_show(fault));
}

static void plant(trial *t, const bug *b) {
    const char *what = format("%s in %s", b->name, t->at);
    file_write(t->game, "bug", b->name);
    live_swap(t->live, t->game, t->broken);
    if (strstr(t->at, "draw") || strcmp(t->at, "overlay") == 0)
        live_send(t->live, "screenshot a.png");
    if (strcmp(t->at, "command") == 0) live_send(t->live, "poke");
    const json_t *paused = live_step(t->live, 10);
    assert_named(t, b, dump_get(paused, "fault"), what);
    assert_on_course(t, paused, what);

    const json_t *fixed = live_swap(t->live, t->game, fixture_path("fragile"));
    cr_assert(json_is_null(dump_get(fixed, "fault")), "%s: still faulted:\n%s", what,
              text_tail(t->live->err));
    const json_t *later = live_step(t->live, 2);
    cr_assert(dump_integer(later, "frame") == t->clean_frame + 2, "%s: frames do not run", what);
    assert_on_course(t, later, what);
}

/// `lacking` are the traits of the bugs that cannot be made in that callback.
static void plant_all(const char *at, unsigned lacking, int turn) {
    trial t = {.game = new_game(), .at = at, .clean = live_start(new_game())};
    t.broken = plugin_build("fragile", .files = WORDS(FIXTURES "fragile.c"),
                            .flags = WORDS("-DBUGS", "-D_DEFAULT_SOURCE", "-w", "-fno-builtin",
                                           "-fno-stack-protector", "-U_FORTIFY_SOURCE"));
    // What a plugin had allocated when it was broken off is lost.
    t.live = child_start(
        (launch){.argv = WORDS((GRAFT), "run", t.game, "--headless", "--script", "-",
                               "--hang-limit", UNDER_WINE || SANITIZED ? "0.5" : "0.25"),
                 .env = WORDS(format("FAULT_AT=%s", at), "LSAN_OPTIONS=detect_leaks=0"),
                 .folder = t.game});
    live_step(t.live, 3);
    lacking |= (UNDER_WINE ? LINUX_ONLY : 0) | (SANITIZED ? SANITIZER_OBJECTS : 0);
    for (int i = turn % STRIDE; i < BUG_COUNT; i += STRIDE)
        if (!(BUGS[i].traits & lacking)) plant(&t, &BUGS[i]);

    const json_t *last = live_dump(t.live);
    live_send(t.live, "rewind %lld\nforward %lld", t.clean_frame, t.clean_frame);
    assert_same_hash(live_dump(t.live), last);
    assert_status(child_wait(t.live), 0);
}

#define SURVIVED_IN(title, at, lacking) \
    Test(bug, each_is_survived_in_##title) { plant_all(at, lacking, __LINE__); }

SURVIVED_IN(init, "init", 0)
SURVIVED_IN(update, "update", 0)
SURVIVED_IN(final_update, "final_update", 0)
SURVIVED_IN(collision_enter, "collision_enter", 0)
SURVIVED_IN(collision_stay, "collision_stay", 0)
SURVIVED_IN(collision_exit, "collision_exit", 0)
SURVIVED_IN(event, "event", 0)
SURVIVED_IN(destroy, "destroy", 0)
SURVIVED_IN(draw, "draw", CHANGES_GAME)
SURVIVED_IN(a_scenes_enter, "scene enter", 0)
SURVIVED_IN(a_scenes_update, "scene update", 0)
SURVIVED_IN(a_scenes_event, "scene event", 0)
SURVIVED_IN(a_scenes_exit, "scene exit", 0)
SURVIVED_IN(a_scenes_draw, "scene draw", CHANGES_GAME)
SURVIVED_IN(a_systems_update, "system update", 0)
SURVIVED_IN(a_systems_final_update, "system final_update", 0)
SURVIVED_IN(a_systems_event, "system event", 0)
SURVIVED_IN(a_command, "command", 0)
SURVIVED_IN(an_overlay, "overlay", CHANGES_GAME)
SURVIVED_IN(a_load_hook, "load", CHANGES_GAME)
SURVIVED_IN(registration, "registration", NEEDS_STATE)
SURVIVED_IN(a_constructor, "constructor", NEEDS_STATE | CALLS_KERNEL)

#include "dev/forced_rollback.h"

#include "dev/describe.h"
#include "dev/saved_game.h"
#include "dev/script/difference.h"
#include "timeline/save.h"

// Most rollbacks are short, and now and then one is as long as a poor connection makes it.
enum { SHORT_MAX = 2, LONG = 8, LONG_PERIOD = 16 };

static void go_to(session *s, const snapshot *state) {
    session_restore(s, state);
    session_jumped(s);
}

static game *read_state(session *s, problem *why) {
    byte_array save = {0};
    game *saved =
        save_encode(s, NULL, &save, why) ? saved_game_read(save.at, save.count, why) : NULL;
    array_free(&save);
    return saved;
}

static void explain(session *s, const snapshot *first_run, problem *why) {
    game *second = read_state(s, why);
    session_restore(s, first_run);
    game *first = second ? read_state(s, why) : NULL;
    if (first) {
        char *difference =
            difference_between(first, second, (difference_sides){"at first", "after the rollback"});
        fail(why, "%s; look for state outside the fields", difference);
        free(difference);
    }
    game_free(first);
    game_free(second);
}

bool forced_rollback_check(timeline *t, const device_event_array *input, problem *why) {
    session *s = t->session;
    const session_status now = session_status_of(s);
    const uint64_t hash = session_hash(s, true);
    snapshot first_run = {0};
    session_capture(s, &first_run);
    session_set_mode(s, SESSION_PREVIEW);
    for (uint64_t ahead = now.frame % LONG_PERIOD ? now.frame % (SHORT_MAX + 1) : LONG; ahead--;)
        session_step(s, NULL, -1);
    go_to(s, session_previous(s));
    const bool survives = session_step(s, input, -1) && session_hash(s, true) == hash;
    if (session_fault(s)) {
        char *fault = describe_fault(session_fault(s));
        fail(why, "%s", fault);
        free(fault);
    } else if (!survives) {
        explain(s, &first_run, why);
    }
    if (!survives) go_to(s, &first_run);
    session_set_mode(s, now.mode);
    snapshot_free(&first_run);
    return survives || fail(why, "frame %llu does not survive a rollback: %s",
                            (unsigned long long)now.frame, why->text);
}

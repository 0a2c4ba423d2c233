#include "dev/forced_rollback.h"

#include "dev/describe.h"
#include "dev/script/difference.h"
#include "timeline/save.h"

// Most rollbacks are short, and now and then one is as long as a poor connection makes it.
enum { SHORT_MAX = 2, LONG = 8, LONG_PERIOD = 16 };

static void go_to(session *s, const snapshot *state) {
    session_restore(s, state);
    session_jumped(s);
}

static void explain(session *s, const snapshot *first_run, problem *why) {
    byte_array first = {0}, second = {0};
    const bool saved = save_encode(s, NULL, &second, why);
    session_restore(s, first_run);
    char *difference =
        saved && save_encode(s, NULL, &first, why)
            ? difference_between((wire){first.at, first.count, NULL},
                                 (wire){second.at, second.count, NULL},
                                 (difference_sides){"at first", "after the rollback"}, why)
            : NULL;
    if (difference) fail(why, "%s; look for state outside the fields", difference);
    free(difference);
    array_free(&first);
    array_free(&second);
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

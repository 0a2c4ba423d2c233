// Looking at the past and the recorded future, and leaving the game as it was.
#include "timeline/save.h"
#include "timeline/timeline_private.h"

static const double AHEAD_SECONDS_MAX = 0.5; // of the player's time

static bool run_frame(void *context, const device_event_array *input) {
    return session_step(((timeline *)context)->session, input, -1);
}

// The look ahead ends at a load, and goes on past an edit that fails.
static bool apply(void *context, tape_entry entry, problem *why) {
    if (entry.kind == TAPE_STATE) return false;
    timeline_carry_out(context, entry, why);
    return true;
}

static bool play_ahead(timeline *t, const history_frame *next) {
    tape_player player = {&(wire){next->tape.at, next->tape.count, NULL}, t, run_frame, NULL,
                          apply};
    return player_step(&player, &(problem){0}) && session_can_step(t->session);
}

static void look_ahead(timeline *t, size_t frames, void (*look)(void *context), void *context) {
    session_set_mode(t->session, SESSION_PREVIEW);
    timeline_set_user_data(t, &t->past_user_data);
    const history_frame *next = history_current(&t->history) + 1, *end = next + frames;
    double until = the_platform->clock_seconds() + AHEAD_SECONDS_MAX;
    while (next < end && the_platform->clock_seconds() < until && play_ahead(t, next++))
        look(context);
    if (session_fault(t->session)) log_line("graft: that fault is ahead, in the recorded future");
    session_set_mode(t->session, SESSION_LIVE);
}

void timeline_preview(timeline *t, size_t back, size_t ahead, void (*look)(void *context),
                      void *context) {
    history *h = &t->history;
    session *s = t->session;
    if (back > history_past(h)) back = history_past(h);
    if (ahead > history_future(h)) ahead = history_future(h);
    if (!session_can_step(s)) ahead = 0;
    snapshot current = {0};
    if (back || ahead) session_capture(s, &current);
    for (size_t i = h->current - back; i < h->current; i++) {
        history_visit(h, i, s);
        look(context);
    }
    if (back) session_restore(s, &current);
    look(context);
    if (ahead) {
        look_ahead(t, ahead, look, context);
        session_restore(s, &current);
        session_jumped(s);
    }
    snapshot_free(&current);
}

// Each of these frames is unpacked from the one before it.
uint64_t timeline_look_back(timeline *t, uint64_t end, void (*look)(void *context, uint64_t at),
                            void *context) {
    history *h = &t->history;
    uint64_t start = end - 1;
    while (!h->frames.at[start - h->first].whole) start--;
    for (uint64_t at = start; at < end; at++) {
        history_visit(h, (size_t)(at - h->first), t->session);
        look(context, at);
    }
    return start;
}

typedef struct rerun {
    timeline *timeline;
    void (*before)(void *context, tape_entry next);
    void *context;
} rerun;

static bool rerun_frame(void *context, const device_event_array *input) {
    const rerun *r = context;
    r->before(r->context, (tape_entry){.kind = TAPE_FRAME});
    return run_frame(r->timeline, input);
}

static bool rerun_entry(void *context, tape_entry entry, problem *why) {
    const rerun *r = context;
    r->before(r->context, entry);
    if (entry.kind != TAPE_STATE) return apply(r->timeline, entry, why);
    device_event_array input = {0};
    const bool loaded = save_load(r->timeline->session, entry.contents, &input, &(bool){0}, why);
    array_free(&input);
    return loaded;
}

void timeline_play_again(timeline *t, uint64_t at, void (*before)(void *context, tape_entry next),
                         void *context) {
    history *h = &t->history;
    const byte_array *tape = &h->frames.at[at - h->first].tape;
    session_set_mode(t->session, SESSION_PREVIEW);
    history_visit(h, (size_t)(at - h->first - 1), t->session);
    session_jumped(t->session);
    tape_player player = {&(wire){tape->at, tape->count, NULL}, &(rerun){t, before, context},
                          rerun_frame, NULL, rerun_entry};
    problem why;
    if (player_seek(&player, &why) && player.tape->left) player_step(&player, &why);
    before(context, (tape_entry){.kind = TAPE_END});
    session_set_mode(t->session, SESSION_LIVE);
}

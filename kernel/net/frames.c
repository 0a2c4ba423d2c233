// The frames of a match: this machine's input for each, when they must wait, and what follows once
// one is certain.
#include "net/private.h"

#include <math.h>

// Frames that have been guessed right are made certain so many at a time.
enum { BATCH = 4, PREDICTED_MAX = 64 };

static const double PREDICTED_SECONDS = 1.0 / 3;

void frames_fill(match *m, int stream, uint64_t tick) {
    while (m->rollback.log.known[stream] < tick) rollback_add(&m->rollback, stream, NULL, 0);
}

void frames_add_control(match *m, device_event_array *events) {
    for (size_t at = 0; at < events->count; at += CONTROL_EVENTS_MAX) {
        const size_t left = events->count - at;
        m->scratch.count = 0;
        wire_put_events(&m->scratch, &(device_event_array){
                                         events->at + at,
                                         left < CONTROL_EVENTS_MAX ? left : CONTROL_EVENTS_MAX, 0});
        rollback_add(&m->rollback, CONTROL, m->scratch.at, m->scratch.count);
    }
    events->count = 0;
}

static bool is_load(const save_request *asked) { return asked->kind == SAVE_LOAD; }

// Every machine gets a state, whatever comes of it, since they all wait for one.
static bool load_for_all(match *m, const char *slot, problem *why) {
    byte_array save = {0};
    match_tell_session(m, true);
    const bool loaded = timeline_load_slot(m->timeline, slot, why);
    match_tell_session(m, false);
    rollback_restart(&m->rollback, m->rollback.certain);
    if (rollback_save(&m->rollback, m->rollback.certain, &save, &(problem){0}))
        for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
            if (p->follows && !m->is_alone) hosting_send_state(m, p, &save);
    rollback_return(&m->rollback);
    array_free(&save);
    return loaded;
}

static void tell_of_slot(match *m, device_event_kind kind, const char *slot, bool on) {
    device_event *made = array_push(&m->control);
    *made = (device_event){.kind = kind, .on = on};
    memcpy(made->text, slot, strlen(slot));
}

// Each player's machine keeps its own copy of a save, and the game hears how it has gone on the
// host. Once the game has heard of the end, the slots are this machine's own again.
static void serve(match *m, const save_request *asked) {
    const bool is_own = m->plan->hosts || (m->is_alone && m->rollback.certain >= m->ends_at);
    problem why = {"the host is gone"};
    bool done = !m->is_alone;
    if (is_load(asked) && is_own)
        done = load_for_all(m, asked->slot, &why);
    else if (is_load(asked) && !m->is_alone)
        m->hold_until = m->now + OPEN_TIMEOUTS * m->options.tuning.timeout;
    else if (!is_load(asked))
        done = !(m->player || is_own) || timeline_write_slot(m->timeline, asked, &why);
    if (!done) log_line("graft: slot \"%s\": %s", asked->slot, why.text);
    if (!is_own && !m->is_alone) return;
    if (done && !is_load(asked) && !m->is_alone)
        tell_of_slot(m, DEVICE_SLOT, asked->slot, asked->kind == SAVE_WRITE);
    if (asked->kind != SAVE_DELETE)
        tell_of_slot(m, is_load(asked) ? DEVICE_LOADED : DEVICE_SAVED, asked->slot, done);
}

static bool confirm_one(match *m) {
    rollback *r = &m->rollback;
    save_request_array asked = {0};
    if (!rollback_confirm(r, &asked)) return false;
    const uint32_t hash = (uint32_t)rollback_frame(r, r->certain)->hash;
    if (!m->plan->hosts && m->peers->stage >= PEER_READY && !m->is_alone)
        message_send(&m->peers->link, MESSAGE_HASH, &hash, sizeof hash);
    for (size_t i = 0; i < asked.count; i++) serve(m, &asked.at[i]);
    array_free(&asked);
    return true;
}

static uint64_t confirmable(const match *m) {
    const rollback *r = &m->rollback;
    const uint64_t complete = input_log_complete(&r->log);
    if (m->now < m->hold_until) return r->certain;
    return complete < r->present ? complete : r->present;
}

void frames_settle(match *m) {
    rollback *r = &m->rollback;
    rollback_return(r);
    do
        if (changes_are_due(m)) changes_take_agreed(m);
    while (r->certain < confirmable(m) && confirm_one(m));
    rollback_predict(r);
    if (m->is_alone && !m->plan->awaited && r->certain == r->present && r->certain >= m->ends_at)
        match_detach(m);
}

static void fill_alone(match *m, uint64_t tick) {
    for (int i = 0; m->is_alone && i < STREAMS; i++) frames_fill(m, i, tick);
}

void frames_poll(match *m) {
    const rollback *r = &m->rollback;
    fill_alone(m, r->present);
    const bool faulted = session_fault(match_session(m));
    const bool is_idle = m->stalled_at || m->now - m->stepped_at > 2 * match_frame_time(m);
    const bool has_news =
        r->is_wrong || (r->certain < confirmable(m) && timeline_can_step(m->timeline));
    // A fault in drawing has found the game ahead.
    if ((is_idle && has_news) || changes_are_due(m) || (faulted && m->timeline->is_ahead) ||
        r->is_elsewhere)
        frames_settle(m);
}

static bool is_too_far_ahead(const match *m) {
    const rollback *r = &m->rollback;
    const uint64_t complete = input_log_complete(&r->log);
    const uint64_t base = complete < r->certain + BATCH ? complete : r->certain + BATCH;
    const double most = fmin(round(PREDICTED_SECONDS / match_frame_time(m)), PREDICTED_MAX);
    if (!m->player && !m->is_alone) return r->present >= complete || r->present >= base + BATCH;
    return r->present >= base + (uint64_t)fmax(most, 2);
}

bool match_holds_up(match *m) {
    const rollback *r = &m->rollback;
    const bool holds_up =
        match_has_game(m)
            ? !m->has_started || r->reached < r->present || is_too_far_ahead(m)
            : m->is_open && (m->plan->awaited || session_status_of(match_session(m)).presence);
    if (!holds_up) m->has_logged_stall = false;
    if (!holds_up || !m->stalled_at) m->stalled_at = holds_up ? m->now : 0;
    return holds_up;
}

// A longer delay leaves a tick empty, and a shorter one has the input of two frames share one.
static void issue_input(match *m) {
    rollback *r = &m->rollback;
    while (m->player && r->log.known[m->player] <= r->present + (uint64_t)m->input_delay) {
        m->scratch.count = 0;
        local_input_write(&m->input, match_frame_time(m), &m->scratch);
        rollback_add(r, m->player, m->scratch.at, m->scratch.count);
    }
    if (m->plan->hosts && !m->is_alone) hosting_fill(m);
    fill_alone(m, r->present + 1);
}

void frames_step(void *context) {
    match *m = context;
    rollback *r = &m->rollback;
    if (match_holds_up(m)) return;
    m->stepped_at = m->now;
    pace_update(m);
    issue_input(m);
    r->present++;
    links_flush(m, m->options.unpaced);
    const uint64_t sure = confirmable(m);
    if (r->is_wrong || r->is_elsewhere || sure == r->present || sure >= r->certain + BATCH)
        frames_settle(m);
    else
        rollback_predict(r);
}

void frames_edited(void *context, const char *line) {
    match *m = context;
    rollback_note_edit(&m->rollback, line);
    if (!m->timeline->is_ahead) rollback_keep(&m->rollback);
}

bool match_confirm(match *m) {
    if (!match_has_game(m)) return true;
    const rollback *r = &m->rollback;
    if (r->certain < confirmable(m) && timeline_can_step(m->timeline)) frames_settle(m);
    if (!match_has_game(m) || !timeline_can_step(m->timeline)) return true;
    const bool asks = !m->plan->hosts && !m->is_alone;
    if (asks && m->has_started && r->certain == r->present && m->asked < r->present) {
        message_send_number(&m->peers->link, MESSAGE_ASK, m->asked = r->present, NULL, 0);
        links_flush(m, m->options.unpaced);
    }
    const bool confirmed = m->has_started && r->certain == r->present && m->now >= m->hold_until &&
                           (!asks || m->agreed >= r->present);
    if (confirmed || !m->stalled_at) m->stalled_at = confirmed ? 0 : m->now;
    return confirmed;
}

#include "net/rollback.h"

#include "core/base/text.h"
#include "timeline/driver.h"
#include "timeline/save.h"

static session *session_of(const rollback *r) { return r->timeline->session; }
static snapshot *state_at(rollback *r, uint64_t tick) { return &r->states[tick % ROLLBACK_STATES]; }

void rollback_keep(rollback *r) { session_capture(session_of(r), state_at(r, r->certain)); }

static void note_frame(rollback *r) {
    r->frames[r->certain % ROLLBACK_HASHES] =
        (certain_frame){session_status_of(session_of(r)).frame, session_hash(session_of(r), true)};
}

// The oldest state that has to go lends its memory to the next.
static void make_room(rollback *r) {
    const size_t size = 1 + snapshot_size(state_at(r, r->certain - 1));
    const uint64_t fit = ROLLBACK_BYTES / size,
                   most = fit < ROLLBACK_STATES ? fit : ROLLBACK_STATES;
    for (; r->oldest_state < r->certain && r->certain - r->oldest_state >= most;
         r->oldest_state++) {
        snapshot *old = state_at(r, r->oldest_state), *next = state_at(r, r->certain);
        if (old == next) continue;
        snapshot_free(next);
        *next = *old;
        *old = (snapshot){0};
    }
}

static void forget_edits(rollback *r, uint64_t before) {
    size_t kept = 0;
    for (size_t i = 0; i < r->edits.count; i++) {
        if (r->edits.at[i].tick < before)
            free(r->edits.at[i].line);
        else
            r->edits.at[kept++] = r->edits.at[i];
    }
    r->edits.count = kept;
}

void rollback_restart(rollback *r, uint64_t tick) {
    if (!r->frames) r->frames = memory_alloc(ROLLBACK_HASHES * sizeof *r->frames);
    for (int i = 0; i < ROLLBACK_STATES; i++) snapshot_free(&r->states[i]);
    forget_edits(r, UINT64_MAX);
    effects_undo(&r->effects, tick);
    r->first = r->oldest_state = r->certain = r->reached = tick;
    if (r->present < tick) r->present = tick;
    r->timeline->is_ahead = false;
    r->is_wrong = false;
    r->is_elsewhere = r->present > tick;
    note_frame(r);
    rollback_keep(r);
}

void rollback_add(rollback *r, int stream, const void *bytes, size_t size) {
    input_log_add(&r->log, stream, bytes, size);
    r->is_wrong |= size && r->log.known[stream] <= r->reached + (r->reached < r->present);
}

static void visit(rollback *r, uint64_t tick) {
    session_restore(session_of(r), state_at(r, tick));
    r->timeline->is_ahead = r->is_elsewhere = true;
}

void rollback_return(rollback *r) {
    effects_undo(&r->effects, r->certain);
    if (r->timeline->is_ahead) {
        visit(r, r->certain);
        timeline_return(r->timeline);
    }
    r->reached = r->certain;
    r->is_wrong = r->is_elsewhere = false;
}

// Returns whether it has been run before.
static bool begin_tick(rollback *r) {
    r->running = r->reached + 1;
    input_log_events(&r->log, r->running, &r->events);
    const bool repeats = r->running <= r->seen;
    if (!repeats) r->seen = r->running;
    return repeats;
}

static void repeat_edits(rollback *r) {
    for (size_t i = 0; i < r->edits.count; i++)
        if (r->edits.at[i].tick == r->reached)
            timeline_repeat_edit(r->timeline, r->edits.at[i].line);
}

bool rollback_confirm(rollback *r, save_request_array *asked) {
    const bool repeats = begin_tick(r);
    const bool finished = timeline_drive(r->timeline, &r->events, repeats);
    r->running = 0;
    if (!finished) return false;
    r->reached = ++r->certain;
    if (r->heard < r->certain) r->heard = r->certain;
    session_take_save_requests(session_of(r), asked);
    note_frame(r);
    repeat_edits(r);
    make_room(r);
    rollback_keep(r);
    forget_edits(r, r->oldest_state);
    return true;
}

// A fault may come of a wrong guess, so it waits until its frame is certain.
void rollback_predict(rollback *r) {
    session *s = session_of(r);
    for (uint64_t end = r->present; r->reached < end && session_can_step(s);) {
        r->timeline->is_ahead = true;
        session_set_mode(s, begin_tick(r) ? SESSION_PREVIEW : SESSION_PREDICTING);
        if (session_step(s, &r->events, -1)) {
            r->reached++;
            repeat_edits(r);
        }
        const bool faulted = session_fault(s);
        session_set_mode(s, SESSION_LIVE);
        if (faulted) {
            end = r->running - 1;
            rollback_return(r);
        }
        r->running = 0;
    }
}

void rollback_note_edit(rollback *r, const char *line) {
    *array_push(&r->edits) = (local_edit){r->reached, text_copy(line)};
}

bool rollback_is_new(rollback *r, const char *key) {
    if (r->running) return r->running > r->heard && effects_claim(&r->effects, r->running, key);
    return session_status_of(session_of(r)).mode == SESSION_LIVE;
}

const certain_frame *rollback_frame(const rollback *r, uint64_t tick) {
    const bool is_kept =
        tick >= r->first && tick <= r->certain && r->certain - tick < ROLLBACK_HASHES;
    return is_kept ? &r->frames[tick % ROLLBACK_HASHES] : NULL;
}

static bool check_kept(const rollback *r, uint64_t tick, problem *why) {
    return (tick >= r->oldest_state && tick <= r->certain) ||
           fail(why, "the state of that frame is no longer kept");
}

bool rollback_save(rollback *r, uint64_t tick, byte_array *out, problem *why) {
    if (!check_kept(r, tick, why)) return false;
    visit(r, tick);
    return save_encode(session_of(r), NULL, out, why);
}

bool rollback_record(rollback *r, uint64_t tick, byte_array *out, problem *why) {
    if (!check_kept(r, tick, why)) return false;
    visit(r, r->oldest_state);
    if (!timeline_begin_recording(r->timeline, out, why)) return false;
    byte_array events = {0};
    for (uint64_t at = r->oldest_state + 1; at <= tick; at++) {
        events.count = 0;
        input_log_events(&r->log, at, &r->events);
        wire_put_events(&events, &r->events);
        tape_append(out, TAPE_FRAME, events.at, events.count);
        tape_append(out, TAPE_HASH, &rollback_frame(r, at)->hash, sizeof(uint64_t));
        for (size_t i = 0; i < r->edits.count; i++)
            if (r->edits.at[i].tick == at)
                tape_append(out, TAPE_EDIT, r->edits.at[i].line, strlen(r->edits.at[i].line) + 1);
    }
    tape_append(out, TAPE_END, NULL, 0);
    array_free(&events);
    return true;
}

void rollback_free(rollback *r) {
    for (int i = 0; i < ROLLBACK_STATES; i++) snapshot_free(&r->states[i]);
    forget_edits(r, UINT64_MAX);
    input_log_free(&r->log);
    array_free(&r->edits);
    array_free(&r->effects);
    array_free(&r->events);
    free(r->frames);
    *r = (rollback){.timeline = r->timeline};
}

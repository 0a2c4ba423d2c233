// The host's side of each link. A guest's message is checked here before it does anything.
#include "net/private.h"

#include <math.h>
#include <stdio.h>

enum { HASHES_MAX = LOG_AHEAD_MAX * sizeof(uint32_t), UNSENT_MAX = 2 * MESSAGE_HOST_MAX };

static void say(match *m, device_event event) { *array_push(&m->control) = event; }

// After a takeover the state has its players already, and they have all been cut off.
static void seat_the_host(match *m) {
    const session_status now = session_status_of(match_session(m));
    const bool goes_on = now.presence && m->options.memory->has_begun;
    m->seats[1].presence = GR_PRESENT;
    for (int i = 2; goes_on && i <= m->seat_count; i++) {
        m->seats[i] = (seat){now.presence[i - 1] ? GR_DROPPED : GR_ABSENT, NULL, m->now};
        if (now.presence[i - 1] == GR_PRESENT) say(m, (device_event){DEVICE_DROPPED, .number = i});
    }
    if (goes_on) say(m, (device_event){DEVICE_DROPPED, .number = 1});
    if (goes_on) say(m, (device_event){DEVICE_RETURNED, .number = 1});
    if (goes_on) return;
    say(m, (device_event){DEVICE_BEGAN, .number = m->seat_count});
    say(m, (device_event){DEVICE_JOINED, .number = 1});
    user_entry each;
    for (size_t at = 0; user_data_next(now.user_data, &at, &each);) {
        device_event slot = {.kind = DEVICE_SLOT, .on = true};
        snprintf(slot.text, sizeof slot.text, "%s", each.key);
        if (each.kind == USER_SAVE_SLOT) say(m, slot);
    }
}

void hosting_begin(match *m, const port_event *listening) {
    match_plan *plan = m->plan;
    snprintf(m->invitation, sizeof m->invitation, "%s", port_event_text(listening));
    snprintf(plan->password, sizeof plan->password, "%s", port_event_password(listening));
    if (!plan->relay[0]) memcpy(plan->address, m->invitation, sizeof plan->address);
    char *secret =
        m->shows_password ? text_format(" --password %s", plan->password) : text_copy("");
    log_line("graft: hosting %d players, who join with %s%s%s--join %s%s", plan->seats,
             plan->relay[0] ? "--relay " : "", plan->relay, plan->relay[0] ? " " : "",
             m->invitation, secret);
    free(secret);
    if (match_has_game(m)) return;
    m->deadline = 0;
    m->seat_count = plan->seats;
    match_move_answers(&m->timeline->input, &m->control);
    match_attach(m, 0);
    seat_the_host(m);
}

void hosting_fill(match *m) {
    const uint64_t own = m->rollback.log.known[1];
    if (m->control.count && m->rollback.log.known[CONTROL] < own)
        frames_add_control(m, &m->control);
    frames_fill(m, CONTROL, own);
    for (int i = 2; i <= m->seat_count; i++)
        if (m->seats[i].presence != GR_PRESENT) frames_fill(m, i, own);
}

void hosting_send_input(match *m, peer *p) {
    const uint32_t own = p->stage == PEER_STARTED && p->player ? 1U << p->player : 0;
    if (p->follows && !m->is_alone)
        message_send_input(&p->link, &m->rollback.log, match_streams(m) & ~own, p->sent);
}

void hosting_send_state(match *m, peer *p, const byte_array *save) {
    hosting_send_input(m, p);
    message_send_number(&p->link, MESSAGE_STATE, m->rollback.certain, save->at, save->count);
    link_hurry(&p->link);
    p->loads_owed++;
    p->checked = m->rollback.certain;
    p->hashes.count = 0;
    p->diverged = false;
}

void hosting_lose(match *m, peer *p, const char *cause) {
    if (p->stage == PEER_STARTED)
        log_line("graft: %s has dropped: %s", player_name(p->player), cause);
    seats_vacate(m, p, GR_DROPPED);
    links_drop(m, p);
}

void hosting_say_goodbye(match *m) {
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        if (!p->stage) continue;
        hosting_send_input(m, p);
        message_send(&p->link, MESSAGE_END, NULL, 0);
    }
}

static void take_input(match *m, peer *p, net_message *given) {
    rollback *r = &m->rollback;
    wire bytes, *in = &given->contents;
    const uint32_t streams = message_read_input(*given, &bytes);
    p->debt = input_debt_after(p->debt, bytes.left, match_frame_time(m));
    if (wire_check(in, streams, "its input is invalid") &&
        wire_check(in, p->stage == PEER_STARTED && p->player && streams == 1U << p->player,
                   "it has sent input that is not its own") &&
        wire_check(in, p->debt <= INPUT_BURST, "it has sent too much input") &&
        wire_check(in, r->log.known[p->player] < r->certain + AHEAD_MAX,
                   "it has run too far ahead"))
        rollback_add(r, p->player, bytes.at, bytes.left);
    in->left = 0;
}

static void take_hello(const match *m, peer *p, wire *in) {
    p->spectates = wire_u8(in);
    wire_get(in, p->token, TOKEN_SIZE);
    wire_get(in, &p->running, sizeof p->running);
    wire_get(in, &p->files, sizeof p->files);
    if (wire_check(in, p->stage == PEER_CONNECTED, "it has greeted twice"))
        peer_advance(m, p, PEER_GREETED);
}

// A hash that was on its way when the guest was sent a state is of no use.
static void take_hash(peer *p, wire *in) {
    const uint32_t hash = wire_u32(in);
    if (!p->loads_owed && !p->diverged &&
        wire_check(in, p->follows && p->hashes.count < HASHES_MAX, "it has sent too many hashes"))
        bytes_append(&p->hashes, &hash, sizeof hash);
}

static void take_report(peer *p, wire *in) {
    problem report;
    fail(&report, "%s", wire_text(in, sizeof report.text - 1));
    message_clean(report.text);
    if (wire_check(in, p->reports_owed-- > 0, "it has reported unasked"))
        log_line("graft: %s reports: %s", player_name(p->player), report.text);
}

static void take_bye(match *m, peer *p) {
    if (p->stage == PEER_STARTED) log_line("graft: %s has left", player_name(p->player));
    p->follows = false;
    seats_vacate(m, p, GR_ABSENT);
    peer_advance(m, p, PEER_CLOSING);
}

void hosting_take(match *m, peer *p, net_message given) {
    wire *in = &given.contents;
    if (p->stage == PEER_CLOSING) return;
    switch (in->error ? -1 : given.kind) {
    case MESSAGE_HELLO: take_hello(m, p, in); break;
    case MESSAGE_LOADED:
        if (wire_check(in, p->loads_owed-- > 0, "it has loaded no state") &&
            p->stage == PEER_WELCOMED)
            peer_advance(m, p, PEER_READY);
        break;
    case MESSAGE_HASH: take_hash(p, in); break;
    case MESSAGE_ASK: p->asked = varint_get(in); break;
    case MESSAGE_REPORT: take_report(p, in); break;
    case MESSAGE_OFFER:
        m->has_paused |= varint_get(in) != 0;
        wire_get(in, &p->files, sizeof p->files);
        m->guests_have_changes |= p->follows;
        break;
    case MESSAGE_BYE: take_bye(m, p); break;
    default:
        if (wire_check(in, given.kind <= MESSAGE_ADVANCE, "a message is of an unknown kind"))
            take_input(m, p, &given);
    }
    if (!wire_check(in, !in->left, "a message goes on past its end")) seats_expel(m, p, in->error);
}

// Null unless a guest that answers is still of no use. The time that a state takes does not count.
static const char *why_unfit(const match *m, const peer *p) {
    const double timeout = m->options.tuning.timeout,
                 waited = m->now - fmax(p->since, p->link.hurried_at);
    const double stalled = m->now - fmax(m->stalled_at, p->link.hurried_at);
    const uint64_t own = p->player ? m->rollback.log.known[p->player] : UINT64_MAX;
    if (p->stage == PEER_CLOSING) return NULL;
    if (link_unsent(&p->link) > UNSENT_MAX) return "it cannot keep up";
    if (p->stage == PEER_CONNECTED && waited > timeout) return "it has not said who it is";
    if (p->stage == PEER_WELCOMED && waited > SEAT_TIMEOUTS * timeout) return "it does not load";
    const bool holds_up = p->stage == PEER_STARTED && own == input_log_complete(&m->rollback.log) &&
                          own < m->rollback.present && m->stalled_at;
    return holds_up && !m->options.patient && stalled > OPEN_TIMEOUTS * timeout
               ? "it sends no input"
               : NULL;
}

void hosting_poll(match *m) {
    if (!match_has_game(m)) return;
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        const char *cause = why_unfit(m, p);
        if (cause) seats_expel(m, p, cause);
        if (p->stage == PEER_CLOSING && m->now - p->since > LINGER_SECONDS) links_drop(m, p);
        if (p->stage == PEER_GREETED) seats_admit(m, p);
        if (p->follows) desync_check(m, p);
    }
    seats_poll(m);
    changes_agree(m);
}

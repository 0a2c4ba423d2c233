// The links of a match: what is sent on them, what comes, and which have fallen silent.
#include "backends/window/window.h"
#include "net/private.h"

#include <math.h>

static const double ABSENCE_SECONDS = 0.5; // between two polls, past which this process was held up

void links_drop(match *m, peer *p) {
    if (p->stage) port_drop(&m->port, peer_number(m, p));
    link_close(&p->link);
    array_free(&p->hashes);
    *p = (peer){0};
}

void links_close(match *m) {
    port_flush(&m->port, INFINITY);
    for (int i = 0; i < GR_PEER_COUNT; i++) links_drop(m, &m->peers[i]);
    port_close(&m->port);
    m->deadline = 0;
}

void links_flush(match *m, bool urgent) {
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        if (!p->stage) continue;
        if (m->plan->hosts)
            hosting_send_input(m, p);
        else
            guest_send_input(m);
        while (link_write(&p->link, m->rollback.present, urgent, m->now, &m->scratch))
            port_send(&m->port, peer_number(m, p), &m->scratch, m->now);
    }
    port_flush(&m->port, m->now);
}

static void lose(match *m, peer *p, const char *cause) {
    if (m->is_alone || p->stage == PEER_CLOSING)
        links_drop(m, p);
    else if (m->plan->hosts)
        hosting_lose(m, p, cause);
    else
        guest_lose(m, cause);
}

static void read_messages(match *m, peer *p) {
    const size_t limit = m->plan->hosts ? MESSAGE_GUEST_MAX : MESSAGE_HOST_MAX;
    for (net_message next; p->stage && message_peek(&p->link, limit, &next);) {
        p->link.read += next.size;
        if (m->is_alone) continue;
        if (m->plan->hosts) {
            hosting_take(m, p, next);
        } else if (!guest_take(m, next)) {
            p->link.read -= next.size;
            // The host has gone on, and its answer is behind what must wait for later frames.
            if (m->agreed < m->rollback.certain) m->agreed = m->rollback.certain;
            return;
        }
    }
}

static void take_event(match *m, const port_event *e) {
    peer *p = &m->peers[e->peer];
    if (e->kind == GR_TRANSPORT_FAILED) {
        char *cause = text_copy(port_event_text(e));
        links_close(m);
        match_end(m, "%s", cause);
        free(cause);
    } else if (e->kind == GR_TRANSPORT_LISTENING && m->plan->hosts && !m->is_alone) {
        hosting_begin(m, e);
    } else if (e->kind == GR_TRANSPORT_CONNECTED && !p->stage && !m->is_alone) {
        if (m->plan->hosts ? !match_has_game(m) : e->peer != 0) return;
        link_open(&p->link, m->plan->hosts ? 16 * MESSAGE_GUEST_MAX : 2 * MESSAGE_HOST_MAX, m->now);
        peer_advance(m, p, PEER_CONNECTED);
        if (!m->plan->hosts) guest_greet(m);
    } else if (e->kind == GR_TRANSPORT_PACKET && p->stage) {
        link_read(&p->link, (wire){e->bytes.at, e->bytes.count, NULL}, m->now);
        read_messages(m, p);
    } else if (e->kind == GR_TRANSPORT_CLOSED && p->stage) {
        p->link.heard_at = -INFINITY;
    }
}

// A guest that lags behind may have the host's last words still to read.
static void watch_link(match *m, peer *p) {
    read_messages(m, p);
    const bool lags =
        !m->plan->hosts && message_peek(&p->link, MESSAGE_HOST_MAX, &(net_message){0});
    if (p->stage && !lags && m->now - p->link.heard_at > m->options.tuning.timeout)
        lose(m, p, isinf(p->link.heard_at) ? "the connection is closed" : "there is no answer");
}

bool links_are_flushed(const match *m) {
    for (const peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++)
        if (p->stage && !link_is_flushed(&p->link)) return false;
    return true;
}

// The others' silence does not count for the time in which this machine was not listening.
void links_read_clock(match *m) {
    const double now = clock_seconds(), absent = now - m->now;
    m->now = now;
    if (absent < ABSENCE_SECONDS) return;
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) {
        p->link.heard_at = fmin(p->link.heard_at + absent, now);
        p->link.has_stamp = false;
        p->since += absent;
    }
    if (m->deadline) m->deadline += absent;
    if (m->stalled_at) m->stalled_at += absent;
}

void links_poll(match *m) {
    port_receive(&m->port, m->now);
    for (const port_event *e; (e = port_next(&m->port, m->now));) {
        take_event(m, e);
        if (e->kind == GR_TRANSPORT_CLOSED && m->plan->hosts) watch_link(m, &m->peers[e->peer]);
    }
    for (peer *p = m->peers; p < m->peers + GR_PEER_COUNT; p++) watch_link(m, p);
}

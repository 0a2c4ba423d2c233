#include "endpoint.h"

#include <string.h>

// What a flood leaves unread stays in the socket, or is lost, and the game gets its frame.
enum { WORK_MAX = 2 * DTLS_KEY_WORK, DATAGRAM_WORK = 2 };

const char *endpoint_open(endpoint *e, bool hosts, const uint8_t key[PASSWORD_KEY_SIZE]) {
    e->joiner.setup = &e->setup;
    if (!dtls_setup_init(&e->setup, &e->channel, hosts, key) ||
        (hosts && !lobby_init(&e->lobby, &e->setup)))
        return "Mbed TLS cannot start";
    return NULL;
}

static int peer_at(const endpoint *e, const address *a) {
    for (int i = 0; i < GR_PEER_COUNT; i++)
        if (e->peers[i] && address_equal(&e->peers[i]->route.remote, a)) return i;
    return -1;
}

static int free_peer(const endpoint *e) {
    for (int i = 0; i < GR_PEER_COUNT; i++)
        if (!e->peers[i]) return i;
    return -1;
}

// A peer gives way to a newcomer at its address only when that has shown the password.
static gr_transport_event seat_newcomer(endpoint *e, const dtls *newcomer) {
    int peer = peer_at(e, &newcomer->route.remote);
    if (peer >= 0) {
        dtls_free(&e->peers[peer]);
        return (gr_transport_event){.kind = GR_TRANSPORT_CLOSED, .peer = peer};
    }
    peer = free_peer(e);
    e->peers[peer] = lobby_take(&e->lobby);
    return (gr_transport_event){.kind = GR_TRANSPORT_CONNECTED, .peer = peer};
}

static gr_transport_event take_news(endpoint *e) {
    const char *refusal = e->joiner.refusal ? e->joiner.refusal : channel_refusal(&e->channel);
    if (refusal) return (gr_transport_event){.kind = GR_TRANSPORT_FAILED, .text = refusal};
    if (e->setup.hosts && !e->has_announced && channel_is_ready(&e->channel)) {
        e->has_announced = true;
        return (gr_transport_event){.kind = GR_TRANSPORT_LISTENING, .text = e->channel.invitation};
    }
    const dtls *newcomer = e->setup.hosts ? lobby_next(&e->lobby) : NULL;
    return newcomer ? seat_newcomer(e, newcomer) : (gr_transport_event){0};
}

static gr_transport_event take_record(endpoint *e, const route *from, const record *r) {
    gr_transport_event event = {0};
    const int peer = e->setup.hosts ? peer_at(e, &from->remote) : e->peers[0] ? 0 : -1;
    if (peer >= 0) {
        const uint8_t *hello = record_hello(r);
        if (hello && memcmp(hello, e->peers[peer]->hello, RECORD_RANDOM_SIZE) == 0) return event;
        dtls_read(e->peers[peer], r, &event);
        if (event.kind == GR_TRANSPORT_CLOSED) dtls_free(&e->peers[peer]);
        if (event.kind) event.peer = peer;
    }
    if (event.kind) return event;
    if (e->has_announced)
        lobby_receive(&e->lobby, from, r, peer >= 0 || free_peer(e) >= 0);
    else if (peer < 0 && (e->peers[0] = joiner_receive(&e->joiner, r)))
        event.kind = GR_TRANSPORT_CONNECTED;
    return event;
}

// A player sends a packet, or a ClientHello, in a datagram of its own.
static gr_transport_event take_datagram(endpoint *e, const datagram *got) {
    const uint8_t *bytes = got->bytes;
    size_t size = got->size;
    e->setup.work += DATAGRAM_WORK;
    for (record r; record_next(&bytes, &size, &r);) {
        const gr_transport_event event = take_record(e, &got->from, &r);
        if (event.kind || r.is_data || record_hello(&r)) return event;
    }
    return (gr_transport_event){0};
}

gr_transport_event endpoint_poll(endpoint *e) {
    datagram got;
    gr_transport_event event = take_news(e);
    while (!event.kind && e->setup.work < WORK_MAX && channel_receive(&e->channel, &got)) {
        event = take_datagram(e, &got);
        if (!event.kind) event = take_news(e);
    }
    if (event.kind) return event;
    // The timers come last, since the answer that one waits for may have been in the socket.
    channel_tick(&e->channel);
    if (e->setup.hosts)
        lobby_tick(&e->lobby);
    else if (channel_is_ready(&e->channel))
        joiner_tick(&e->joiner);
    e->setup.work = 0;
    return event;
}

static bool is_peer(const endpoint *e, int peer) {
    return peer >= 0 && peer < GR_PEER_COUNT && e->peers[peer];
}

void endpoint_send(endpoint *e, int peer, const void *bytes, size_t size) {
    if (is_peer(e, peer)) dtls_write(e->peers[peer], bytes, size);
}

void endpoint_drop(endpoint *e, int peer) {
    if (is_peer(e, peer)) dtls_close(&e->peers[peer]);
}

void endpoint_close(endpoint *e) {
    for (int i = 0; i < GR_PEER_COUNT; i++) endpoint_drop(e, i);
    if (e->lobby.setup) lobby_free(&e->lobby);
    joiner_free(&e->joiner);
    if (e->setup.channel) dtls_setup_free(&e->setup);
    channel_close(&e->channel);
}

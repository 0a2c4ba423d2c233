#include "network.h"

#include <stdlib.h>
#include <string.h>

network net;

static const char *relay_address;

static endpoint *side(bool hosts) { return hosts ? &net.host : &net.joiner; }

static void close_side(bool hosts) {
    if (net.is_open[hosts]) endpoint_close(side(hosts));
    net.is_open[hosts] = false;
}

static void open_side(bool hosts, const char *at) {
    static const uint8_t key[PASSWORD_KEY_SIZE] = "a key";
    endpoint *e = memset(side(hosts), 0, sizeof *e);
    const gr_endpoint where = {.address = at, .relay = relay_address, .hosts = hosts};
    if (channel_open(&e->channel, &where) || endpoint_open(e, hosts, key)) abort();
    net.is_open[hosts] = true;
}

void network_start(bool relayed) {
    memset(&net, 0, sizeof net);
    net.now = 1000;
    net.last_port = STRANGER_PORT;
    relay_address = relayed ? "relay:2" : "";
    relay_init(&net.relay, (relay_limits){2, 2, 4, 100000, 100000, 100000, 30},
               (const uint8_t[RELAY_SECRET_SIZE]){1});
    open_side(true, "host:1");
    network_settle();
    network_rejoin();
}

void network_stop(void) {
    close_side(false);
    close_side(true);
    relay_free(&net.relay);
}

void network_rejoin(void) {
    close_side(false);
    open_side(false, net.host.channel.invitation);
}

static void poll_side(bool hosts) {
    while (net.is_open[hosts]) {
        const gr_transport_event e = endpoint_poll(side(hosts));
        if (!e.kind) return;
        net.events[e.kind]++;
        if (e.peer < 0 || e.peer >= (hosts ? GR_PEER_COUNT : 1)) abort();
        if (e.kind == GR_TRANSPORT_PACKET &&
            (e.size != sizeof NETWORK_PACKET || memcmp(e.bytes, NETWORK_PACKET, e.size) != 0))
            abort();
        if (e.kind != GR_TRANSPORT_FAILED) continue;
        if (hosts) abort(); // Nothing that it is sent may end a host.
        close_side(hosts);
    }
}

void network_poll(void) {
    poll_side(true);
    poll_side(false);
}

bool network_take(flight *f) {
    if (!net.in_flight_count) return false;
    *f = net.in_flight[0];
    memmove(net.in_flight, net.in_flight + 1, (size_t)--net.in_flight_count * sizeof *f);
    return true;
}

void network_deliver(const flight *f) {
    if (f->to == RELAY_PORT) {
        datagram d = f->datagram;
        route to;
        relay_tick(&net.relay, net.now);
        if (relay_take(&net.relay, &d, &to))
            socket_send(&(udp_socket){.handle = RELAY_PORT}, &to, d.bytes, d.size);
        return;
    }
    net.arriving = f;
    network_poll();
    net.arriving = NULL;
}

void network_settle(void) {
    network_poll();
    for (flight f; network_take(&f);) network_deliver(&f);
}

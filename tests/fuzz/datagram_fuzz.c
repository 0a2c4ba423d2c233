// The udp plugin's reader, in a match that is under way. The first byte says who gets the rest, and
// from where. No input may cause an event, cost more bytes than it has, or disturb the match.
#include "fuzz.h"
#include "network/network.h"

#include <string.h>

enum { TO_JOINER = 1, FROM_PEER = 2, RELAYED = 4, TAGGED = 8 };

// A handshake takes too long to have one for each input, so both matches last for the whole run.
// Each is copied back to the place that its pointers lead to.
static network matches[2];

static void start(void) {
    for (int relayed = 0; relayed < 2; relayed++) {
        network_start(relayed);
        network_poll();
        if (!relayed) {
            byte_array seed = {0};
            bytes_append(&seed, "", 1);
            bytes_append(&seed, net.in_flight[0].datagram.bytes, net.in_flight[0].datagram.size);
            fuzz_offer_seed(&seed);
            array_free(&seed);
        }
        network_settle();
        if (net.events[GR_TRANSPORT_CONNECTED] != 2) abort();
        matches[relayed] = net;
    }
}

static uint32_t port_of(const endpoint *e) {
    return e->channel.port.is_open ? HOST_PORT : e->channel.dial.sockets[0].handle & 0xffff;
}

static flight aim(uint8_t how, const uint8_t *data, size_t size) {
    flight f = {.to = port_of(how & TO_JOINER ? &net.joiner : &net.host)};
    datagram *d = &f.datagram;
    d->from.remote.port = how & FROM_PEER ? port_of(&net.joiner) : STRANGER_PORT;
    if ((how & RELAYED) && (how & TAGGED)) {
        d->bytes[0] = RELAY_DATA;
        memcpy(d->bytes + 1, net.joiner.channel.room.request.key, RELAY_TAG_SIZE);
        d->size = RELAY_HEADER_SIZE;
    }
    if (size > DATAGRAM_MAX - d->size) size = DATAGRAM_MAX - d->size;
    memcpy(d->bytes + d->size, data, size);
    d->size += size;
    return f;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!matches[0].now) start();
    if (!size) return 0;
    network *match = &matches[(data[0] & RELAYED) != 0];
    net = *match;
    memset(net.events, 0, sizeof net.events);
    const flight f = aim(data[0], data + 1, size - 1);
    network_deliver(&f);
    size_t answered = 0;
    for (flight answer; network_take(&answer);) answered += answer.datagram.size;
    if (answered > f.datagram.size) abort();

    for (int hosts = 0; hosts < 2; hosts++) {
        endpoint_send(hosts ? &net.host : &net.joiner, 0, NETWORK_PACKET, sizeof NETWORK_PACKET);
        network_settle();
    }
    for (int kind = 0; kind <= GR_TRANSPORT_FAILED; kind++)
        if (net.events[kind] != (kind == GR_TRANSPORT_PACKET ? 2 : 0)) abort();
    net.now++;
    network_settle();
    *match = net;
    return 0;
}

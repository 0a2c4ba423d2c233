// A game's own transport, around the bundled one, with commands to cut it, to count what it sends,
// and to send what no honest guest would.
#include <graft/graft.h>
#include <graft/transport.h>

#include <stdio.h>
#include <stdlib.h>

enum { HEADERS = 48 + 29 }; // of IPv6, UDP and DTLS

static bool is_cut, is_forging;
static uint64_t sent[GR_PEER_COUNT], next_segment;
static unsigned char forged[GR_PACKET_MAX];
static size_t forged_size;

static const gr_transport_table *udp(void) {
    return gr_service(GR_UDP_SERVICE, GR_TRANSPORT_VERSION, sizeof(gr_transport_table));
}

static uint64_t read_varint(const unsigned char **at) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        number |= (uint64_t)(**at & 0x7f) << shift;
        if (*(*at)++ < 0x80) return number;
    }
}

static void put_varint(uint64_t number) {
    for (; number > 0x7f; number >>= 7) forged[forged_size++] = (unsigned char)(number | 0x80);
    forged[forged_size++] = (unsigned char)number;
}

static void note_segments(const unsigned char *at, const unsigned char *end) {
    at++;
    read_varint(&at), read_varint(&at);
    at += 4;
    read_varint(&at);
    for (uint64_t number = 0; at < end;) {
        number += read_varint(&at);
        const uint64_t size = read_varint(&at);
        at += size;
        if (number >= next_segment) next_segment = number + 1;
    }
}

static void cable_send(int peer, const void *bytes, size_t size) {
    sent[peer] += size + HEADERS;
    if (!is_forging) note_segments(bytes, (const unsigned char *)bytes + size);
    if (!is_cut) udp()->send(peer, is_forging ? forged : bytes, is_forging ? forged_size : size);
}

static void cable_poll(gr_transport_event *event, size_t size) {
    do udp()->poll(event, size);
    while (is_cut && event->kind != GR_TRANSPORT_NONE);
}

static void cable_open(const gr_endpoint *endpoint, size_t size) {
    is_forging = false;
    udp()->open(endpoint, size);
}

static void cable_drop(int peer) { udp()->drop(peer); }
static void cable_close(void) { udp()->close(); }
static void cable_random(void *bytes, size_t size) { udp()->random(bytes, size); }

static const char *cable(int count, const char *const *words) {
    is_cut = count > 1 && strcmp(words[1], "cut") == 0;
    return NULL;
}

static const char *traffic(int count, const char *const *words) {
    (void)count, (void)words;
    uint64_t most = 0;
    for (int i = 0; i < GR_PEER_COUNT; i++) most = sent[i] > most ? sent[i] : most;
    printf("%llu\n", (unsigned long long)most);
    return NULL;
}

// forge HEX [TIMES]: from now on, each packet has those bytes as the link's next segment.
static const char *forge(int count, const char *const *words) {
    memcpy(forged, "\1\0\0\0\0\0\0\0", forged_size = 8);
    const size_t size = strlen(words[1]) / 2, times = count > 2 ? strtoul(words[2], NULL, 10) : 1;
    put_varint(next_segment);
    put_varint(size * times);
    for (size_t i = 0; i < size * times; i++) {
        const char digits[] = {words[1][i % size * 2], words[1][i % size * 2 + 1], '\0'};
        forged[forged_size++] = (unsigned char)strtoul(digits, NULL, 16);
    }
    is_forging = true;
    return NULL;
}

GR_PLUGIN("cable") {
    static const gr_transport_table table = {cable_open, cable_poll,  cable_send,
                                             cable_drop, cable_close, cable_random};
    gr_require(GR_UDP_SERVICE, GR_TRANSPORT_VERSION);
    gr_provide(GR_TRANSPORT_SERVICE, GR_TRANSPORT_VERSION, &table, sizeof table);
    gr_register_tool_command("cable", cable);
    gr_register_tool_command("traffic", traffic);
    gr_register_tool_command("forge", forge);
}

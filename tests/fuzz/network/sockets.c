// wire/socket.h and wire/chance.h, for network.h.
#include "network.h"

#include <udp/wire/chance.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A handle holds the socket's own port, and above that the one that it is connected to.
enum { PORT_BITS = 16, PORT_MASK = 0xffff };

const char *socket_look_up(const char *text, address_list *found) {
    address_text parts;
    const char *cause = address_parse(text, &parts);
    *found = (address_list){{{.port = parts.port}}, 1};
    return cause;
}

const char *socket_listen(udp_socket *s, const char *text, char name[SOCKET_NAME_SIZE]) {
    *s = (udp_socket){.handle = HOST_PORT, .is_open = true};
    snprintf(name, SOCKET_NAME_SIZE, "%s", text);
    return NULL;
}

bool socket_connect(udp_socket *s, const address *to) {
    *s = (udp_socket){.handle = (intptr_t)to->port << PORT_BITS | ++net.last_port, .is_open = true};
    return true;
}

bool socket_receive(const udp_socket *s, datagram *got) {
    if (!net.arriving || net.arriving->to != (s->handle & PORT_MASK)) return false;
    *got = net.arriving->datagram;
    net.arriving = NULL;
    return true;
}

void socket_send(const udp_socket *s, const route *to, const void *bytes, size_t size) {
    if (size > DATAGRAM_MAX) abort();
    if (net.in_flight_count == IN_FLIGHT_MAX) return;
    flight *f = &net.in_flight[net.in_flight_count++];
    *f = (flight){to ? to->remote.port : (uint32_t)(s->handle >> PORT_BITS),
                  {.from.remote.port = (uint32_t)(s->handle & PORT_MASK), .size = size}};
    memcpy(f->datagram.bytes, bytes, size);
}

void socket_close(udp_socket *s) { s->is_open = false; }

uint64_t socket_clock(void) { return net.now; }

bool chance_fill(void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        net.chance = net.chance * 6364136223846793005u + 1;
        ((uint8_t *)bytes)[i] = (uint8_t)(net.chance >> 56);
    }
    return true;
}

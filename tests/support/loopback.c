#include "support/loopback.h"

#include "support/text.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static struct sockaddr_in place(int last, int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(0x7f000000 + (uint32_t)last)};
}

int loopback_open(void) { return loopback_open_at(1); }

int loopback_open_at(int last) {
    const int s = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_in at = place(last, 0);
    cr_assert(s >= 0 && bind(s, (const struct sockaddr *)&at, sizeof at) == 0);
    setsockopt(s, SOL_SOCKET, SO_RCVBUF, &(int){1 << 20}, sizeof(int));
    return s;
}

int loopback_port(int socket) {
    struct sockaddr_in at = {0};
    cr_assert(getsockname(socket, (struct sockaddr *)&at, &(socklen_t){sizeof at}) == 0);
    return ntohs(at.sin_port);
}

const char *loopback_address(int port) { return format("127.0.0.1:%d", port); }

int port_of(const char *address) { return (int)strtol(strrchr(address, ':') + 1, NULL, 10); }

bool loopback_has_ipv6(void) {
    const int s = socket(AF_INET6, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (s < 0) return false;
    const struct sockaddr_in6 at = {.sin6_family = AF_INET6, .sin6_addr = in6addr_loopback};
    const bool bound = bind(s, (const struct sockaddr *)&at, sizeof at) == 0;
    close(s);
    return bound;
}

void loopback_send(int socket, int port, const void *bytes, size_t size) {
    const struct sockaddr_in to = place(1, port);
    if (sendto(socket, bytes, size, 0, (const struct sockaddr *)&to, sizeof to) < 0)
        cr_assert_fail("cannot send to port %d", port);
}

bool loopback_receive(int socket, parcel *got, double seconds) {
    if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, (int)(seconds * 1000)) != 1)
        return false;
    struct sockaddr_in from = {0};
    const ssize_t size = recvfrom(socket, got->bytes, sizeof got->bytes, 0,
                                  (struct sockaddr *)&from, &(socklen_t){sizeof from});
    got->size = size < 0 ? 0 : (size_t)size;
    got->port = ntohs(from.sin_port);
    return size >= 0;
}

tap *tap_new(int server_port) {
    tap *t = keep(g_new0(tap, 1));
    t->front = loopback_open();
    t->address = loopback_address(loopback_port(t->front));
    t->server_port = server_port;
    return t;
}

static int socket_for(tap *t, int port) {
    int i = 0;
    while (i < t->client_count && t->clients[i].port != port && !t->one_socket) i++;
    if (i == t->client_count) {
        cr_assert(t->client_count++ < TAP_CLIENTS);
        t->clients[i].socket = loopback_open();
    }
    t->clients[i].port = port;
    return t->clients[i].socket;
}

static void forward(tap *t, parcel *p, bool upwards, int socket, int port) {
    p->upwards = upwards;
    if (t->seen_count < TAP_KEPT) t->seen[t->seen_count++] = *p;
    for (int copies = t->meddle ? t->meddle(p) : 1; copies > 0; copies--)
        loopback_send(socket, port, p->bytes, p->size);
}

void tap_pump(tap *t) {
    parcel p;
    while (loopback_receive(t->front, &p, 0))
        forward(t, &p, true, socket_for(t, p.port), t->server_port);
    for (int i = 0; i < t->client_count; i++)
        while (loopback_receive(t->clients[i].socket, &p, 0))
            forward(t, &p, false, t->front, t->clients[i].port);
}

void tap_inject(const tap *t, const parcel *p) {
    if (p->upwards)
        loopback_send(t->clients[0].socket, t->server_port, p->bytes, p->size);
    else
        loopback_send(t->front, t->clients[0].port, p->bytes, p->size);
}

bool tap_saw(const tap *t, const char *text) {
    for (int i = 0; i < t->seen_count; i++)
        if (memmem(t->seen[i].bytes, t->seen[i].size, text, strlen(text))) return true;
    return false;
}

// UDP sockets, which never block, and which no child process inherits.
#ifndef UDP_WIRE_SOCKET_H
#define UDP_WIRE_SOCKET_H

#include "address.h"

#include <stddef.h>

enum {
    DATAGRAM_MAX = 1200, ///< fits any path of IPv6
    SOCKET_ADDRESSES_MAX = 4,
    SOCKET_NAME_SIZE = ADDRESS_NAME_MAX + 8
};

/// All zero is closed.
typedef struct udp_socket {
    intptr_t handle;
    bool is_open, is_ipv6;
} udp_socket;

typedef struct address_list {
    address at[SOCKET_ADDRESSES_MAX];
    int count;
} address_list;

typedef struct datagram {
    route from;
    size_t size;
    uint8_t bytes[DATAGRAM_MAX + 1]; ///< the last shows that one was too long
} datagram;

/// Finds the addresses to send to for ADDRESS:PORT. It may wait for a name server. Returns null,
/// or the cause of its failure.
const char *socket_look_up(const char *text, address_list *found);

/// Opens a socket on ADDRESS:PORT, and writes that to `name`, with the port that it got. It waits
/// and fails as socket_look_up does.
const char *socket_listen(udp_socket *s, const char *text, char name[SOCKET_NAME_SIZE]);

/// Opens a socket that talks with just that address. False if there is no way there at present.
bool socket_connect(udp_socket *s, const address *to);

/// False if nothing waits. What was too long, or was the network's report of an error, has size 0.
bool socket_receive(const udp_socket *s, datagram *got);

/// `to` is null for a connected socket. What cannot be sent is lost.
void socket_send(const udp_socket *s, const route *to, const void *bytes, size_t size);

/// Waits until there is something to receive, for at most that long.
void socket_wait(const udp_socket *s, int milliseconds);

void socket_close(udp_socket *s);

/// Milliseconds since some moment, for timeouts.
uint64_t socket_clock(void);

#endif

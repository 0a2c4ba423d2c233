// UDP on 127.0.0.1: plain sockets, and a tap that stands between two programs.
#ifndef TESTS_SUPPORT_LOOPBACK_H
#define TESTS_SUPPORT_LOOPBACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct parcel {
    size_t size;
    int port;     ///< that it came from
    bool upwards; ///< in a tap: from a client to the server
    uint8_t bytes[1500];
} parcel;

/// A socket on a port of its own.
int loopback_open(void);

/// Likewise, on 127.0.0.`last`, to seem another machine.
int loopback_open_at(int last);

int loopback_port(int socket);

/// "127.0.0.1:PORT", and the port of any ADDRESS:PORT.
const char *loopback_address(int port);
int port_of(const char *address);

bool loopback_has_ipv6(void);

void loopback_send(int socket, int port, const void *bytes, size_t size);

/// False if nothing comes within that time.
bool loopback_receive(int socket, parcel *got, double seconds);

enum { TAP_CLIENTS = 32, TAP_KEPT = 256 };

/// It forwards as a router does, with a socket of its own for each client.
typedef struct tap {
    const char *address; ///< for the clients
    int front, server_port;
    struct {
        int port, socket;
    } clients[TAP_CLIENTS];
    int client_count;
    bool one_socket; ///< all clients seem to be the first, and the latest gets the answers
    /// If set, it may change a datagram, and gives how many copies go on.
    int (*meddle)(parcel *p);
    parcel seen[TAP_KEPT]; ///< the first that came
    int seen_count;
} tap;

tap *tap_new(int server_port);

/// Forwards what waits.
void tap_pump(tap *t);

/// Sends a datagram on its way, as if to or from the first client.
void tap_inject(const tap *t, const parcel *p);

/// Whether any datagram held the text.
bool tap_saw(const tap *t, const char *text);

#endif

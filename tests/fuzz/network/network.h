// A network in this process, in place of the udp plugin's sockets, clock and entropy. On it are a
// host, a joiner and a relay. Each socket is known by its port.
#ifndef FUZZ_NETWORK_H
#define FUZZ_NETWORK_H

#include "cli/relay/relay.h"

#include <udp/endpoint.h>

enum { HOST_PORT = 1, RELAY_PORT, STRANGER_PORT, IN_FLIGHT_MAX = 64 };

typedef struct flight {
    uint32_t to;
    datagram datagram;
} flight;

typedef struct network {
    uint64_t now, chance;
    uint32_t last_port;
    flight in_flight[IN_FLIGHT_MAX]; ///< what has been sent, oldest first
    int in_flight_count;
    const flight *arriving;
    relay relay;
    endpoint host, joiner;
    bool is_open[2];                     ///< the joiner's, and the host's
    int events[GR_TRANSPORT_FAILED + 1]; ///< how many of each kind both have had
} network;

extern network net;

/// All that either side may be told is a packet.
#define NETWORK_PACKET "a packet"

/// Starts afresh, with a host that listens and a joiner that is yet to be polled.
void network_start(bool relayed);
void network_stop(void);

/// Opens the joiner again.
void network_rejoin(void);

/// Polls both sides, and aborts at an event that breaks the transport's contract.
void network_poll(void);

/// Takes the oldest datagram in flight. False if there is none.
bool network_take(flight *f);

/// Hands a datagram to whoever has the port, and polls.
void network_deliver(const flight *f);

/// Delivers until nothing is in flight.
void network_settle(void);

#endif

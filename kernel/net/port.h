// The port: the transport service, called under the guard, and a simulated network in front of it.
#ifndef KERNEL_NET_PORT_H
#define KERNEL_NET_PORT_H

#include "core/session.h"
#include "core/state/wire.h"

#include <graft/transport.h>

/// What is done to each packet, coming and going. All zero is nothing.
typedef struct conditions {
    double delay, jitter; ///< seconds; the delay varies by up to the jitter either way
    double loss;          ///< from 0 to 1
} conditions;

typedef struct port_event {
    gr_transport_kind kind;
    int peer;
    byte_array bytes; ///< a packet, or the event's text and password
    double due;
} port_event;

typedef ARRAY(port_event) port_event_array;

/// Start with the session and the conditions.
typedef struct net_port {
    session *session;
    conditions conditions;
    bool is_open;
    uint64_t stamp; ///< of the transport's build, whose endpoint a reload closes
    uint64_t dice;
    port_event_array coming, going;
    port_event taken;
} net_port;

/// What comes of it is an event.
void port_open(net_port *p, gr_endpoint endpoint);
void port_close(net_port *p);

/// Fills in bytes that no one can guess, once it has been opened.
void port_random(net_port *p, void *bytes, size_t size);

/// These wait for port_flush.
void port_send(net_port *p, int peer, const byte_array *packet, double now);
void port_flush(net_port *p, double now);

/// Forgets a peer, and all its packets.
void port_drop(net_port *p, int peer);

/// Asks the transport for its events, which port_next gives once they are due. One is good until
/// the next call. A transport that has been reloaded, or has faulted, gives GR_TRANSPORT_FAILED.
void port_receive(net_port *p, double now);
const port_event *port_next(net_port *p, double now);

static inline const char *port_event_text(const port_event *e) { return (const char *)e->bytes.at; }
static inline const char *port_event_password(const port_event *e) {
    return port_event_text(e) + strlen(port_event_text(e)) + 1;
}

#endif

// A host or a joiner with its peers: what comes over the channel, as the events of
// graft/transport.h.
#ifndef UDP_ENDPOINT_H
#define UDP_ENDPOINT_H

#include "joiner.h"
#include "lobby.h"

/// It must not move while it is open.
typedef struct endpoint {
    channel channel;
    dtls_setup setup;
    lobby lobby;   ///< a host's
    joiner joiner; ///< any other's
    dtls *peers[GR_PEER_COUNT];
    bool has_announced;
} endpoint;

/// Takes an endpoint that is all zero, but for its open channel. Returns null, or the cause of its
/// failure. It is to be closed either way.
const char *endpoint_open(endpoint *e, bool hosts, const uint8_t key[PASSWORD_KEY_SIZE]);

/// The calls up to one that gives no event do a few milliseconds of work at most. LISTENING lacks
/// its password. After FAILED, whose text lacks the channel's name, the endpoint is to be closed.
gr_transport_event endpoint_poll(endpoint *e);

void endpoint_send(endpoint *e, int peer, const void *bytes, size_t size);
void endpoint_drop(endpoint *e, int peer);

/// Closes the channel too.
void endpoint_close(endpoint *e);

#endif

// The way that an endpoint's datagrams take: its own port, a host's, or a room of a relay.
#ifndef UDP_CHANNEL_H
#define UDP_CHANNEL_H

#include "room.h"

#include <graft/transport.h>

/// It must not move while it is open.
typedef struct channel {
    udp_socket port; ///< a host's, where there is no relay
    dial dial;       ///< any other's
    room room;
    bool is_relayed;
    char name[2 * GR_ADDRESS_MAX + 8]; ///< what it is, for a message
    char invitation[SOCKET_NAME_SIZE]; ///< a host's address or code, once it is ready
} channel;

/// Takes a channel that is all zero. It may wait for a name server. Returns null, or the cause of
/// its failure, after which it still has its name.
const char *channel_open(channel *c, const gr_endpoint *where);

/// Whether datagrams can go yet.
bool channel_is_ready(const channel *c);

/// Why it will never be ready, or null.
const char *channel_refusal(const channel *c);

/// Does what is due by now.
void channel_tick(channel *c);

/// As socket_receive.
bool channel_receive(channel *c, datagram *got);

/// A joiner's `to` is ignored.
void channel_send(channel *c, const route *to, const void *bytes, size_t size);

/// Tells a joiner's channel that what answered was not the host, or is gone.
void channel_retry(channel *c);

void channel_close(channel *c);

#endif

// The service that carries a match's packets. The bundled one is UDP. A game's plugin that provides
// it takes the place of that, to play over a store's own network:
//
//     GR_PLUGIN("store") {
//         static const gr_transport_table table = {my_open, my_poll, my_send, ...};
//         gr_provide(GR_TRANSPORT_SERVICE, GR_TRANSPORT_VERSION, &table, sizeof table);
//     }
//
// Only the kernel calls it, between frames, as it calls a hook. A transport keeps strangers out,
// and keeps packets secret and whole. It may lose, repeat and reorder them. It has one endpoint at
// a time, which is no game state, and which its unload hook closes.
#ifndef GRAFT_TRANSPORT_H
#define GRAFT_TRANSPORT_H

#include "service.h"

enum {
    GR_PACKET_MAX = 1100, ///< bytes in a packet
    GR_PEER_COUNT = 24,   ///< peers of a host at once. They are numbered from 0
    GR_ADDRESS_MAX = 255, ///< bytes in an address
    GR_PASSWORD_MAX = 63  ///< bytes in a password
};

/// Where to host or to join, as the user gave it. A text that was not given is "".
typedef struct gr_endpoint {
    const char *address;  ///< to listen on or to join; with a relay, the code of the room to join
    const char *relay;    ///< the address of a server that forwards the packets
    const char *password; ///< a host that has none makes one up
    bool hosts;
    uint8_t reserved_[7];
} gr_endpoint;

typedef enum gr_transport_kind {
    GR_TRANSPORT_NONE,      ///< nothing more has happened
    GR_TRANSPORT_LISTENING, ///< a host can be joined, by the address or code `text` and `password`
    GR_TRANSPORT_CONNECTED, ///< `peer` has shown that it knows the password. A joiner's is 0
    GR_TRANSPORT_PACKET,    ///< from `peer`
    GR_TRANSPORT_CLOSED,    ///< `peer` is gone, and its number may be used again
    GR_TRANSPORT_FAILED     ///< the endpoint is of no more use, for the cause in `text`
} gr_transport_kind;

/// What it points to is good until the next call of the service.
typedef struct gr_transport_event {
    gr_transport_kind kind;
    int peer;
    const void *bytes;
    size_t size;
    const char *text, *password;
} gr_transport_event;

/// No call waits for the network, except that `open` may look up a name.
typedef struct gr_transport_table {
    /// Closes any endpoint, and opens this one. What comes of it is told by `poll`. A joiner keeps
    /// trying until it is answered or closed.
    void (*open)(const gr_endpoint *endpoint, size_t size);
    /// Fills in the next event. It is called every few milliseconds, until it gives none.
    void (*poll)(gr_transport_event *event, size_t size);
    /// Does nothing for a peer that is not connected.
    void (*send)(int peer, const void *bytes, size_t size);
    /// Forgets a peer, with no event on this side. The kernel drops those that fall silent.
    void (*drop)(int peer);
    void (*close)(void);
    /// Fills in bytes that no one else can guess.
    void (*random)(void *bytes, size_t size);
} gr_transport_table;

#define GR_TRANSPORT_SERVICE "graft.transport"
#define GR_UDP_SERVICE "gr.udp" ///< the bundled one, which a game's own may wrap
#define GR_TRANSPORT_VERSION 1

#endif

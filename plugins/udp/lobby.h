// A host's handshakes. A stranger gets a cookie and is forgotten. One who brings it back has shown
// its address, and may then try one password, as often as the limits allow.
#ifndef UDP_LOBBY_H
#define UDP_LOBBY_H

#include "dtls.h"
#include "wire/bucket.h"

#include <mbedtls/ssl_cookie.h>

enum { LOBBY_CALLERS = 32, LOBBY_SOURCES = 256 };

typedef struct caller {
    dtls *connection; ///< null where the place is free
    uint64_t since;
    int records;
    bool has_key; ///< its key exchange has been counted as work
    bool is_done;
} caller;

/// It must not move.
typedef struct lobby {
    dtls_setup *setup;
    mbedtls_ssl_cookie_ctx cookies;
    dtls *greeter; ///< reads each ClientHello, and becomes the connection of one that is let in
    caller callers[LOBBY_CALLERS];
    bucket guesses, guesses_by_source[LOBBY_SOURCES];
    uint64_t multiplier; ///< a secret, so that nobody can choose whose bucket to share
} lobby;

/// Takes a lobby that is all zero. False without memory or entropy. It is to be freed either way.
bool lobby_init(lobby *l, dtls_setup *setup);
void lobby_free(lobby *l);

/// Takes a record of any handshake. `has_place` is whether its sender could become a peer.
void lobby_receive(lobby *l, const route *from, const record *r, bool has_place);

/// A connection that has shown the password and is to become a peer, or null.
const dtls *lobby_next(const lobby *l);

/// Hands that one over.
dtls *lobby_take(lobby *l);

/// Forgets the handshakes that have taken too long.
void lobby_tick(lobby *l);

#endif

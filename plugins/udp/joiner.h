// A joiner's handshakes, one after another until the host accepts or refuses it.
#ifndef UDP_JOINER_H
#define UDP_JOINER_H

#include "dtls.h"

/// Fill in `setup`, and leave the rest zero.
typedef struct joiner {
    dtls_setup *setup;
    dtls *attempt;
    uint64_t due;        ///< when the next may start
    int alert;           ///< the host's answer to the last, or 0
    const char *refusal; ///< why it has given up, or null
    bool is_done;
} joiner;

/// Starts a handshake or sends a flight again, when that is due.
void joiner_tick(joiner *j);

/// Returns the connection, and is done, if this record completes the handshake. Else null.
dtls *joiner_receive(joiner *j, const record *r);

void joiner_free(joiner *j);

#endif

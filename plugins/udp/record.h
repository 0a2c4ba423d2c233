// The headers of DTLS's records (RFC 6347), read to decide who gets each, if anyone.
#ifndef UDP_RECORD_H
#define UDP_RECORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RECORD_RANDOM_SIZE = 32 };

typedef struct record {
    const uint8_t *bytes; ///< with the header
    size_t size;
    bool is_sealed; ///< it claims to be encrypted
    bool is_data;   ///< it claims to be a packet of the game's
} record;

/// Takes the next record off a datagram. False at its end, or at what no player would send.
bool record_next(const uint8_t **bytes, size_t *size, record *r);

/// If it is a ClientHello, the random bytes that tell one handshake from another. Else null.
const uint8_t *record_hello(const record *r);

/// Whether it is a ClientKeyExchange, which the proof of the password follows.
bool record_is_key_exchange(const record *r);

/// The number of an alert that is not encrypted. Else -1.
int record_alert(const record *r);

#endif

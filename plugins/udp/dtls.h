// One connection of DTLS 1.2, by Mbed TLS, which is handed one record at a time.
//
// Only a joiner repeats itself by the clock. A host sends a flight again when it is asked again, so
// a handshake that is left half done costs it nothing but the memory.
#ifndef UDP_DTLS_H
#define UDP_DTLS_H

#include "channel.h"
#include "password.h"
#include "record.h"

#include <mbedtls/ssl.h>

/// What the connections of one endpoint share. It must not move.
typedef struct dtls_setup {
    mbedtls_ssl_config config;
    channel *channel;
    bool hosts;
    int work; ///< done since its owner cleared it, in about microseconds
    uint8_t packet[DATAGRAM_MAX];
} dtls_setup;

typedef struct dtls {
    mbedtls_ssl_context ssl;
    dtls_setup *setup;
    route route;
    uint8_t hello[RECORD_RANDOM_SIZE]; ///< on a host, that of the handshake
    size_t allowance;                  ///< how many more bytes it may send
    const record *input;
    uint64_t due;     ///< when to send the flight again; 0 for never
    bool has_offered; ///< a joiner has sent its proof of the password
} dtls;

typedef enum dtls_progress { DTLS_WAITING, DTLS_DONE, DTLS_BROKEN } dtls_progress;

/// The work of one side's half of a key exchange.
enum { DTLS_KEY_WORK = 2000 };

/// chance_fill, in the form that the library takes.
int dtls_random(void *context, unsigned char *bytes, size_t size);

/// False without memory. It is to be freed either way.
bool dtls_setup_init(dtls_setup *setup, channel *c, bool hosts,
                     const uint8_t key[PASSWORD_KEY_SIZE]);
void dtls_setup_free(dtls_setup *setup);

/// Sets what a host tells in the handshakes that start from now on. Only those who know the
/// password can be sure of the answer.
void dtls_setup_tell_full(dtls_setup *setup, bool is_full);
bool dtls_told_full(const dtls *d);

/// Null without memory.
dtls *dtls_new(dtls_setup *setup);

/// Takes the handshake as far as it goes, with a record, or with null for only the time.
dtls_progress dtls_shake(dtls *d, const record *r);

/// After the handshake: makes a PACKET or CLOSED of the event, if the record is truly one of those.
void dtls_read(dtls *d, const record *r, gr_transport_event *event);

void dtls_write(dtls *d, const void *bytes, size_t size);

/// Both take null, and leave it. The first tells the other side, if the handshake was done.
void dtls_close(dtls **d);
void dtls_free(dtls **d);

#endif

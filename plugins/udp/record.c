#include "record.h"

#include <mbedtls/ssl.h>

enum {
    VERSION_AT = 1,
    EPOCH_AT = 3,
    SEQUENCE_AT = 5,
    LENGTH_AT = 11,
    HEADER_SIZE = 13,
    RANDOM_AT = HEADER_SIZE + 12 + 2, // after the message's own header, and a version
    DTLS_MAJOR = 0xfe,
    HANDSHAKE_RECORDS_MAX = 1024
};

static uint64_t read_number(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) number = number << 8 | bytes[i];
    return number;
}

bool record_next(const uint8_t **bytes, size_t *size, record *r) {
    const uint8_t *at = *bytes;
    if (*size <= HEADER_SIZE || at[VERSION_AT] != DTLS_MAJOR) return false;
    if (at[0] < MBEDTLS_SSL_MSG_CHANGE_CIPHER_SPEC || at[0] > MBEDTLS_SSL_MSG_APPLICATION_DATA)
        return false;
    const uint64_t epoch = read_number(at + EPOCH_AT, 2);
    *r = (record){.bytes = at,
                  .size = HEADER_SIZE + (size_t)read_number(at + LENGTH_AT, 2),
                  .is_sealed = epoch == 1,
                  .is_data = at[0] == MBEDTLS_SSL_MSG_APPLICATION_DATA};
    if (epoch > 1 || r->size == HEADER_SIZE || r->size > *size) return false;
    // Nothing vouches for such a number, and all later records would seem to be replays.
    if (!r->is_sealed && read_number(at + SEQUENCE_AT, 6) >= HANDSHAKE_RECORDS_MAX) return false;
    *bytes += r->size;
    *size -= r->size;
    return true;
}

static bool is_message(const record *r, int type) {
    return !r->is_sealed && r->bytes[0] == MBEDTLS_SSL_MSG_HANDSHAKE &&
           r->bytes[HEADER_SIZE] == type;
}

const uint8_t *record_hello(const record *r) {
    const bool is_hello = is_message(r, MBEDTLS_SSL_HS_CLIENT_HELLO);
    return is_hello && r->size >= RANDOM_AT + RECORD_RANDOM_SIZE ? r->bytes + RANDOM_AT : NULL;
}

bool record_is_key_exchange(const record *r) {
    return is_message(r, MBEDTLS_SSL_HS_CLIENT_KEY_EXCHANGE);
}

int record_alert(const record *r) {
    const bool is_alert = !r->is_sealed && r->bytes[0] == MBEDTLS_SSL_MSG_ALERT;
    return is_alert ? r->bytes[r->size - 1] : -1;
}

#include "dtls.h"

#include "wire/chance.h"

#include <mbedtls/entropy.h>
#include <mbedtls/version.h>
#ifdef MBEDTLS_USE_PSA_CRYPTO
#include <psa/crypto.h>
#endif

#include <stdlib.h>
#include <string.h>

// The library doubles its wait each time, and gives up at the longest. Only its count of the
// tries is kept, since a game cannot wait for seconds between two.
enum { FIRST_WAIT_MILLISECONDS = 100, LONGEST_WAIT_MILLISECONDS = 200, RETRIES = 15 };
enum { RECORD_WORK = 8 };

static const int SUITES[] = {MBEDTLS_TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256, 0};
static const unsigned char IDENTITY[] = "graft";

// A joiner offers both as protocols, and the handshake vouches for the one that the host picks.
static const char OPEN[] = "graft/1", FULL[] = "graft/1-full";
static const char *offered[] = {OPEN, FULL, NULL}, *open_only[] = {OPEN, NULL};
static const char *full_only[] = {FULL, NULL};

int dtls_random(void *context, unsigned char *bytes, size_t size) {
    (void)context;
    return chance_fill(bytes, size) ? 0 : MBEDTLS_ERR_ENTROPY_SOURCE_FAILED;
}

static void choose_version_and_curve(mbedtls_ssl_config *config) {
#if MBEDTLS_VERSION_MAJOR >= 3 // which has no other DTLS than 1.2
    static const uint16_t groups[] = {MBEDTLS_SSL_IANA_TLS_GROUP_X25519, 0};
    mbedtls_ssl_conf_groups(config, groups);
#else
    static const mbedtls_ecp_group_id curves[] = {MBEDTLS_ECP_DP_CURVE25519, MBEDTLS_ECP_DP_NONE};
    mbedtls_ssl_conf_curves(config, curves);
    mbedtls_ssl_conf_min_version(config, MBEDTLS_SSL_MAJOR_VERSION_3, MBEDTLS_SSL_MINOR_VERSION_3);
#endif
}

bool dtls_setup_init(dtls_setup *setup, channel *c, bool hosts,
                     const uint8_t key[PASSWORD_KEY_SIZE]) {
    mbedtls_ssl_config *config = &setup->config;
    setup->channel = c;
    setup->hosts = hosts;
    mbedtls_ssl_config_init(config);
#ifdef MBEDTLS_USE_PSA_CRYPTO
    if (psa_crypto_init() != PSA_SUCCESS) return false;
#endif
    if (mbedtls_ssl_config_defaults(config, hosts ? MBEDTLS_SSL_IS_SERVER : MBEDTLS_SSL_IS_CLIENT,
                                    MBEDTLS_SSL_TRANSPORT_DATAGRAM, MBEDTLS_SSL_PRESET_DEFAULT))
        return false;
    choose_version_and_curve(config);
    mbedtls_ssl_conf_ciphersuites(config, SUITES);
    mbedtls_ssl_conf_rng(config, dtls_random, NULL);
    mbedtls_ssl_conf_dtls_anti_replay(config, MBEDTLS_SSL_ANTI_REPLAY_ENABLED);
    mbedtls_ssl_conf_session_tickets(config, MBEDTLS_SSL_SESSION_TICKETS_DISABLED);
    mbedtls_ssl_conf_handshake_timeout(config, FIRST_WAIT_MILLISECONDS,
                                       FIRST_WAIT_MILLISECONDS << RETRIES);
    return !mbedtls_ssl_conf_alpn_protocols(config, offered) &&
           !mbedtls_ssl_conf_psk(config, key, PASSWORD_KEY_SIZE, IDENTITY, sizeof IDENTITY - 1);
}

void dtls_setup_free(dtls_setup *setup) { mbedtls_ssl_config_free(&setup->config); }

void dtls_setup_tell_full(dtls_setup *setup, bool is_full) {
    mbedtls_ssl_conf_alpn_protocols(&setup->config, is_full ? full_only : open_only);
}

bool dtls_told_full(const dtls *d) {
    const char *picked = mbedtls_ssl_get_alpn_protocol(&d->ssl);
    return picked && strcmp(picked, FULL) == 0;
}

static int send_datagram(void *context, const unsigned char *bytes, size_t size) {
    dtls *d = context;
    if (size > d->allowance) return (int)size;
    if (d->allowance != SIZE_MAX) d->allowance -= size;
    channel_send(d->setup->channel, &d->route, bytes, size);
    record first;
    if (record_next(&bytes, &(size_t){size}, &first) && record_is_key_exchange(&first))
        d->has_offered = true;
    return (int)size;
}

static int take_input(void *context, unsigned char *bytes, size_t capacity) {
    dtls *d = context;
    const record *r = d->input;
    d->input = NULL;
    if (!r || r->size > capacity) return MBEDTLS_ERR_SSL_WANT_READ;
    memcpy(bytes, r->bytes, r->size);
    return (int)r->size;
}

static void set_timer(void *context, uint32_t early, uint32_t wait) {
    (void)early;
    dtls *d = context;
    if (wait > LONGEST_WAIT_MILLISECONDS) wait = LONGEST_WAIT_MILLISECONDS;
    d->due = wait && !d->setup->hosts ? socket_clock() + wait : 0;
}

// The library asks before it reads, and would pass over the very answer that it waits for.
static int get_timer(void *context) {
    enum { CANCELLED = -1, RUNNING = 0, EXPIRED = 2 };
    const dtls *d = context;
    if (!d->due) return CANCELLED;
    return !d->input && socket_clock() >= d->due ? EXPIRED : RUNNING;
}

dtls *dtls_new(dtls_setup *setup) {
    dtls *d = calloc(1, sizeof *d);
    if (!d) return NULL;
    d->setup = setup;
    d->allowance = SIZE_MAX;
    mbedtls_ssl_init(&d->ssl);
    mbedtls_ssl_set_bio(&d->ssl, d, send_datagram, take_input, NULL);
    mbedtls_ssl_set_timer_cb(&d->ssl, d, set_timer, get_timer);
    if (mbedtls_ssl_setup(&d->ssl, &setup->config)) dtls_free(&d);
    return d;
}

dtls_progress dtls_shake(dtls *d, const record *r) {
    d->setup->work += RECORD_WORK;
    d->input = r;
    const int result = mbedtls_ssl_handshake(&d->ssl);
    d->input = NULL;
    if (result == MBEDTLS_ERR_SSL_WANT_READ) return DTLS_WAITING;
    return result ? DTLS_BROKEN : DTLS_DONE;
}

void dtls_read(dtls *d, const record *r, gr_transport_event *event) {
    // The library ends a connection for a ClientHello with a good cookie, even one that is
    // replayed.
    if (!r->is_sealed) return;
    d->setup->work += RECORD_WORK;
    d->input = r;
    const int size = mbedtls_ssl_read(&d->ssl, d->setup->packet, sizeof d->setup->packet);
    d->input = NULL;
    if (size == MBEDTLS_ERR_SSL_WANT_READ || size > GR_PACKET_MAX) return;
    if (size > 0)
        *event = (gr_transport_event){
            .kind = GR_TRANSPORT_PACKET, .bytes = d->setup->packet, .size = (size_t)size};
    else
        event->kind = GR_TRANSPORT_CLOSED;
}

void dtls_write(dtls *d, const void *bytes, size_t size) {
    mbedtls_ssl_write(&d->ssl, bytes, size);
}

void dtls_close(dtls **d) {
    if (*d) mbedtls_ssl_close_notify(&(*d)->ssl);
    dtls_free(d);
}

void dtls_free(dtls **d) {
    if (*d) mbedtls_ssl_free(&(*d)->ssl);
    free(*d);
    *d = NULL;
}

#include "lobby.h"

#include "wire/chance.h"

#include <string.h>

enum { COOKIE_SECONDS = 30, CALL_MILLISECONDS = 5000, RECORDS_MAX = 128, HELLO_WORK = 24 };

// A handshake that succeeds is not counted. At this rate, a caller has over a second before the
// newer ones push it out.
static const bucket_rate GUESSES = {20, LOBBY_CALLERS}, GUESSES_OF_A_SOURCE = {5, 16};

static bucket *source_bucket(lobby *l, const address *a) {
    _Static_assert(LOBBY_SOURCES == 1 << 8, "the top byte picks one");
    return &l->guesses_by_source[address_source(a) * l->multiplier >> 56];
}

static int write_cookie(void *context, unsigned char **at, unsigned char *end,
                        const unsigned char *id, size_t id_size) {
    return mbedtls_ssl_cookie_write(&((lobby *)context)->cookies, at, end, id, id_size);
}

// This is the last word before the library makes a key. One who is over a limit hears nothing, and
// so asks again.
static int check_cookie(void *context, const unsigned char *cookie, size_t size,
                        const unsigned char *id, size_t id_size) {
    lobby *l = context;
    if (mbedtls_ssl_cookie_check(&l->cookies, cookie, size, id, id_size)) return -1;
    const uint64_t now = socket_clock();
    bucket *own = source_bucket(l, &l->greeter->route.remote);
    l->greeter->allowance = 0;
    if (!bucket_take(own, GUESSES_OF_A_SOURCE, 1, now)) return -1;
    if (!bucket_take(&l->guesses, GUESSES, 1, now)) {
        bucket_give_back(own, 1);
        return -1;
    }
    l->greeter->allowance = SIZE_MAX;
    l->setup->work += DTLS_KEY_WORK;
    return 0;
}

bool lobby_init(lobby *l, dtls_setup *setup) {
    l->setup = setup;
    mbedtls_ssl_cookie_init(&l->cookies);
    mbedtls_ssl_cookie_set_timeout(&l->cookies, COOKIE_SECONDS);
    mbedtls_ssl_conf_dtls_cookies(&setup->config, write_cookie, check_cookie, l);
    if (!chance_fill(&l->multiplier, sizeof l->multiplier)) return false;
    l->multiplier |= 1;
    return !mbedtls_ssl_cookie_setup(&l->cookies, dtls_random, NULL);
}

void lobby_free(lobby *l) {
    for (int i = 0; i < LOBBY_CALLERS; i++) dtls_close(&l->callers[i].connection);
    dtls_free(&l->greeter);
    mbedtls_ssl_cookie_free(&l->cookies);
}

static caller *caller_at(lobby *l, const address *a) {
    for (caller *c = l->callers; c < l->callers + LOBBY_CALLERS; c++)
        if (c->connection && address_equal(&c->connection->route.remote, a)) return c;
    return NULL;
}

static caller *free_or_oldest(lobby *l) {
    caller *oldest = l->callers;
    for (caller *c = l->callers; c < l->callers + LOBBY_CALLERS; c++) {
        if (!c->connection) return c;
        if (c->since < oldest->since) oldest = c;
    }
    return oldest;
}

static void greet(lobby *l, const route *from, const record *r, bool has_place) {
    l->setup->work += HELLO_WORK;
    if (l->greeter && mbedtls_ssl_session_reset(&l->greeter->ssl)) dtls_free(&l->greeter);
    if (!l->greeter && !(l->greeter = dtls_new(l->setup))) return;
    dtls *d = l->greeter;
    d->route = *from;
    d->allowance = r->size;
    memcpy(d->hello, record_hello(r), sizeof d->hello);

    // A cookie is good for one address and one handshake.
    uint8_t id[sizeof from->remote + sizeof d->hello];
    memcpy(id, &from->remote, sizeof from->remote);
    memcpy(id + sizeof from->remote, d->hello, sizeof d->hello);
    if (mbedtls_ssl_set_client_transport_id(&d->ssl, id, sizeof id)) return;
    dtls_setup_tell_full(l->setup, !has_place);
    if (dtls_shake(d, r) != DTLS_WAITING || d->allowance != SIZE_MAX) return;

    caller *c = caller_at(l, &from->remote);
    if (!c) c = free_or_oldest(l);
    dtls_free(&c->connection);
    *c = (caller){.connection = d, .since = socket_clock()};
    l->greeter = NULL;
}

static void go_on(lobby *l, caller *c, const record *r, bool has_place) {
    dtls *d = c->connection;
    if (c->is_done) { // It has not heard that the game is full.
        dtls_read(d, r, &(gr_transport_event){0});
        return;
    }
    if (!has_place && !dtls_told_full(d)) { // Another took the last place, so it must start again.
        mbedtls_ssl_send_alert_message(&d->ssl, MBEDTLS_SSL_ALERT_LEVEL_FATAL,
                                       MBEDTLS_SSL_ALERT_MSG_INTERNAL_ERROR);
        dtls_free(&c->connection);
        return;
    }
    if (!c->has_key && record_is_key_exchange(r)) {
        c->has_key = true;
        l->setup->work += DTLS_KEY_WORK;
    }
    const dtls_progress progress = dtls_shake(d, r);
    c->is_done = progress == DTLS_DONE;
    if (progress == DTLS_BROKEN) dtls_free(&c->connection);
}

void lobby_receive(lobby *l, const route *from, const record *r, bool has_place) {
    caller *c = caller_at(l, &from->remote);
    const uint8_t *hello = record_hello(r);
    if (hello && (!c || memcmp(hello, c->connection->hello, RECORD_RANDOM_SIZE) != 0))
        greet(l, from, r, has_place);
    else if (c && !r->is_data && record_alert(r) < 0 && c->records++ < RECORDS_MAX)
        go_on(l, c, r, has_place);
}

static int next_index(const lobby *l) {
    for (int i = 0; i < LOBBY_CALLERS; i++) {
        const caller *c = &l->callers[i];
        if (c->connection && c->is_done && !dtls_told_full(c->connection)) return i;
    }
    return -1;
}

const dtls *lobby_next(const lobby *l) {
    const int index = next_index(l);
    return index < 0 ? NULL : l->callers[index].connection;
}

dtls *lobby_take(lobby *l) {
    caller *c = &l->callers[next_index(l)];
    dtls *d = c->connection;
    c->connection = NULL;
    bucket_give_back(&l->guesses, 1);
    bucket_give_back(source_bucket(l, &d->route.remote), 1);
    return d;
}

void lobby_tick(lobby *l) {
    const uint64_t now = socket_clock();
    for (caller *c = l->callers; c < l->callers + LOBBY_CALLERS; c++)
        if (c->connection && now - c->since > CALL_MILLISECONDS) dtls_free(&c->connection);
}

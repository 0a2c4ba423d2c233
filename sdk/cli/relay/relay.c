#include "cli/relay/relay.h"

#include <mbedtls/constant_time.h>
#include <mbedtls/md.h>
#include <udp/wire/spelling.h>

#include <string.h>

enum { COOKIE_MILLISECONDS = 30000, SWEEP_MILLISECONDS = 250, DIGEST_SIZE = 32 };

// A stranger's are counted for its source, which bounds the guessing of codes too.
static const bucket_rate STRANGERS_REQUESTS = {50, 100}, PLAYERS_REQUESTS = {10, 20};

void relay_init(relay *r, relay_limits limits, const uint8_t secret[RELAY_SECRET_SIZE]) {
    _Static_assert(sizeof r->secret == RELAY_SECRET_SIZE, "it has no padding");
    *r = (relay){.limits = limits};
    memcpy(&r->secret, secret, sizeof r->secret);
    rooms_init(&r->rooms, limits.rooms, limits.members, r->secret.map_seed);
}

void relay_free(relay *r) { rooms_free(&r->rooms); }

void relay_tick(relay *r, uint64_t now) {
    const uint64_t idle = r->limits.idle_seconds * UINT64_C(1000);
    r->now = now;
    if (now - r->swept < SWEEP_MILLISECONDS || now < idle) return;
    r->swept = now;
    rooms_expire(&r->rooms, now - idle);
}

static bool take_each_second(const relay *r, bucket *b, uint32_t limit, uint64_t amount) {
    return bucket_take(b, (bucket_rate){limit, limit}, amount, r->now);
}

static bool forward(relay *r, relay_seat *sender, const datagram *d, route *to) {
    const relay_room *room = rooms_room_of(&r->rooms, sender);
    relay_seat *joiner = rooms_joiner(&r->rooms, room, d->bytes + 1);
    const bool from_host = sender == room->host;
    if (!joiner || (!from_host && joiner != sender)) return false;
    relay_lane *lane = from_host ? &joiner->from_host : &joiner->to_host;
    *to = from_host ? joiner->route : room->host->route;
    return take_each_second(r, &lane->packets, r->limits.packets, 1) &&
           take_each_second(r, &lane->bytes, r->limits.kilobytes * 1000, d->size) &&
           take_each_second(r, &r->total, r->limits.total_kilobytes * 1000, d->size);
}

static const mbedtls_md_info_t *sha256(void) {
    return mbedtls_md_info_from_type(MBEDTLS_MD_SHA256);
}

static bool make_cookie(const relay *r, const address *from, const uint8_t *key, uint64_t age,
                        uint8_t cookie[DIGEST_SIZE]) {
    struct {
        uint64_t period;
        address from;
        uint8_t key[RELAY_KEY_SIZE];
    } facts = {r->now / COOKIE_MILLISECONDS - age, *from, {0}};
    memcpy(facts.key, key, sizeof facts.key);
    return !mbedtls_md_hmac(sha256(), r->secret.cookie_key, sizeof r->secret.cookie_key,
                            (const uint8_t *)&facts, sizeof facts, cookie);
}

static bool is_proved(const relay *r, const address *from, const relay_message *request) {
    uint8_t cookie[DIGEST_SIZE];
    for (uint64_t age = 0; age < 2; age++)
        if (make_cookie(r, from, request->key, age, cookie) &&
            mbedtls_ct_memcmp(cookie, request->cookie, RELAY_COOKIE_SIZE) == 0)
            return true;
    return false;
}

static bool has_key(const relay_seat *seat, const uint8_t *key) {
    return mbedtls_ct_memcmp(seat->key, key, RELAY_KEY_SIZE) == 0;
}

// The code comes of the host's key alone, so that the host gets it again from a restarted relay.
static bool make_code(const uint8_t *key, char code[RELAY_CODE_SIZE]) {
    uint8_t digest[DIGEST_SIZE];
    if (mbedtls_md(sha256(), key, RELAY_KEY_SIZE, digest)) return false;
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++) number = number << 8 | digest[i];
    spell(number, code, RELAY_CODE_SIZE);
    return true;
}

static relay_kind seat_host(relay *r, const route *from, const uint8_t *key) {
    char code[RELAY_CODE_SIZE];
    if (!make_code(key, code)) return RELAY_FULL;
    const relay_room *room = rooms_with_code(&r->rooms, code);
    if (room && !has_key(room->host, key)) return RELAY_FULL;
    const bool is_counted =
        room && address_source(&room->host->route.remote) == address_source(&from->remote);
    if (!is_counted && rooms_of_source(&r->rooms, &from->remote) >= r->limits.rooms_per_address)
        return RELAY_TOO_MANY_ROOMS;
    if (!room && !(room = rooms_open(&r->rooms, code))) return RELAY_FULL;
    rooms_sit(&r->rooms, room->host, from, key);
    return RELAY_ADMITTED;
}

static relay_kind seat_joiner(relay *r, const route *from, const relay_message *request) {
    const relay_room *room = rooms_with_code(&r->rooms, request->code);
    if (!room) return RELAY_NO_ROOM;
    relay_seat *seat = rooms_joiner(&r->rooms, room, request->key);
    if (!seat) seat = rooms_free_seat(&r->rooms, room);
    if (!seat || (seat->is_taken && !has_key(seat, request->key))) return RELAY_ROOM_FULL;
    rooms_sit(&r->rooms, seat, from, request->key);
    return RELAY_ADMITTED;
}

static relay_message answer_to(relay *r, const route *from, const relay_message *request) {
    relay_message answer = relay_message_new(RELAY_ADMITTED, request->key);
    if (request->version != RELAY_VERSION) {
        answer.kind = RELAY_OTHER_VERSION;
        return answer;
    }
    if (!is_proved(r, &from->remote, request)) {
        uint8_t cookie[DIGEST_SIZE] = {0};
        make_cookie(r, &from->remote, request->key, 0, cookie);
        memcpy(answer.cookie, cookie, sizeof answer.cookie);
        answer.kind = RELAY_COOKIE;
        return answer;
    }
    relay_seat *seat = rooms_seat_at(&r->rooms, &from->remote);
    if (!seat || !has_key(seat, request->key)) {
        if (seat) rooms_leave(&r->rooms, seat); // Its port is another program's by now.
        answer.kind = (uint8_t)(request->kind == RELAY_HOST ? seat_host(r, from, request->key)
                                                            : seat_joiner(r, from, request));
        if (answer.kind != RELAY_ADMITTED) return answer;
        seat = rooms_seat_at(&r->rooms, &from->remote);
    }
    seat->heard = r->now;
    memcpy(answer.code, rooms_room_of(&r->rooms, seat)->code, sizeof answer.code);
    return answer;
}

static bool may_ask(relay *r, relay_seat *player, const address *from) {
    _Static_assert(RELAY_SOURCES == 1 << 10, "the top bits pick one");
    if (player) return bucket_take(&player->requests, PLAYERS_REQUESTS, 1, r->now);
    bucket *b = &r->strangers[address_source(from) * (r->secret.multiplier | 1) >> 54];
    return bucket_take(b, STRANGERS_REQUESTS, 1, r->now);
}

bool relay_take(relay *r, datagram *d, route *to) {
    relay_seat *seat = rooms_seat_at(&r->rooms, &d->from.remote);
    if (relay_is_data(d->bytes, d->size)) return seat && forward(r, seat, d, to);

    relay_message request;
    if (!relay_message_read(&request, d->bytes, d->size)) return false;
    relay_seat *player = seat && has_key(seat, request.key) ? seat : NULL;
    if (player && request.kind == RELAY_LEAVE) rooms_leave(&r->rooms, player);
    // Above all an answer gets none, or two relays could be set to answer each other for ever.
    if (request.kind != RELAY_HOST && request.kind != RELAY_JOIN) return false;
    if (!may_ask(r, player, &d->from.remote)) return false;
    const relay_message answer = answer_to(r, &d->from, &request);
    memcpy(d->bytes, &answer, sizeof answer);
    d->size = sizeof answer;
    *to = d->from;
    return true;
}

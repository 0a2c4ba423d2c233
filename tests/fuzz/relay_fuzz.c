// A relay, and the datagrams that it gets. Each is a byte for its sender, one for the time since
// the last, one for its size, and its bytes. A sender with the top bit set echoes its last cookie
// and the last code that anyone got, which no search would find.
#include "cli/relay/relay.h"
#include "fuzz.h"

#include <string.h>

enum { SENDERS = 16, ECHOES = 0x80, ROOMS = 3, ROOMS_PER_ADDRESS = 2, MEMBERS = 2 };

typedef struct trial {
    relay relay;
    uint8_t cookies[SENDERS][RELAY_COOKIE_SIZE];
    char code[RELAY_CODE_SIZE];
    bool was_admitted[SENDERS];
} trial;

static void offer_seed(void) {
    static const uint8_t steps[][2] = {{0, RELAY_HOST}, {0, RELAY_HOST}, {5, RELAY_JOIN},
                                       {5, RELAY_JOIN}, {0, RELAY_DATA}, {5, RELAY_LEAVE}};
    byte_array seed = {0};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        const uint8_t key[RELAY_KEY_SIZE] = {steps[i][0]};
        relay_message m = relay_message_new(steps[i][1], key);
        if (m.kind == RELAY_DATA) memcpy((uint8_t *)&m + 1, "\5\0\0", RELAY_TAG_SIZE);
        bytes_append(&seed, (uint8_t[]){steps[i][0] | ECHOES, 1, sizeof m}, 3);
        bytes_append(&seed, &m, sizeof m);
    }
    fuzz_offer_seed(&seed);
    array_free(&seed);
}

static void check_rooms(const relay_rooms *all) {
    size_t seats = 0, rooms = 0;
    for (const relay_room *room = all->rooms; room < all->rooms + ROOMS; room++) {
        rooms += room->host->is_taken;
        for (const relay_seat *seat = room->host; seat < room->joiners + MEMBERS; seat++) {
            if (!seat->is_taken) continue;
            seats++;
            if (!room->host->is_taken || rooms_seat_at(all, &seat->route.remote) != seat) abort();
            if (rooms_of_source(all, &seat->route.remote) > ROOMS_PER_ADDRESS) abort();
        }
    }
    if (all->by_address.count != seats || all->by_code.count != rooms) abort();
    if (all->by_source.count > rooms) abort();
}

static void take(trial *t, uint8_t how, const uint8_t *bytes, size_t size) {
    const uint32_t sender = how % SENDERS;
    datagram d = {.from.remote = {.ip = {(uint8_t)(sender / 4)}, .port = sender}, .size = size};
    memcpy(d.bytes, bytes, size);
    if (how & ECHOES) {
        memcpy(d.bytes + offsetof(relay_message, cookie), t->cookies[sender], RELAY_COOKIE_SIZE);
        memcpy(d.bytes + offsetof(relay_message, code), t->code, RELAY_CODE_SIZE);
    }
    route to;
    if (!relay_take(&t->relay, &d, &to)) return;
    if (d.size > size) abort();
    if (d.bytes[0] == RELAY_DATA) {
        if (!t->was_admitted[sender] || !t->was_admitted[to.remote.port]) abort();
        return;
    }
    relay_message answer;
    if (!relay_message_read(&answer, d.bytes, d.size) || to.remote.port != sender) abort();
    if (answer.kind == RELAY_COOKIE) memcpy(t->cookies[sender], answer.cookie, RELAY_COOKIE_SIZE);
    if (answer.kind != RELAY_ADMITTED) return;
    if (memcmp(t->cookies[sender], (uint8_t[RELAY_COOKIE_SIZE]){0}, RELAY_COOKIE_SIZE) == 0)
        abort();
    t->was_admitted[sender] = true;
    memcpy(t->code, answer.code, RELAY_CODE_SIZE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    offer_seed();
    trial t = {0};
    relay_init(&t.relay, (relay_limits){ROOMS, ROOMS_PER_ADDRESS, MEMBERS, 10, 2, 2, 30},
               (const uint8_t[RELAY_SECRET_SIZE]){1});
    uint64_t now = 0;
    for (size_t at = 0; at + 3 <= size && at + 3 + data[at + 2] <= size; at += 3u + data[at + 2]) {
        now += (uint64_t)data[at + 1] * data[at + 1];
        relay_tick(&t.relay, now);
        take(&t, data[at], data + at + 3, data[at + 2]);
        check_rooms(&t.relay.rooms);
    }
    relay_free(&t.relay);
    return 0;
}

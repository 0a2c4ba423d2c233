#include "room.h"

#include "wire/chance.h"

#include <string.h>

enum {
    RETRY_MILLISECONDS = 250,
    STAY_MILLISECONDS =
        1000, // which is also how long a relay's restart or a new address goes unseen
    TRIES_FOR_A_SOCKET = 20,
    TRIES_FOR_A_ROOM = 40
};

static bool hosts(const room *r) { return r->request.kind == RELAY_HOST; }

bool room_enter(room *r, dial *relay, const char *code) {
    uint8_t key[RELAY_KEY_SIZE];
    if (!chance_fill(key, sizeof key)) return false;
    *r = (room){.relay = relay, .request = relay_message_new(code ? RELAY_JOIN : RELAY_HOST, key)};
    if (code) memcpy(r->request.code, code, RELAY_CODE_SIZE);
    return true;
}

void room_tick(room *r) {
    const uint64_t now = socket_clock();
    if (now < r->due) return;
    r->unanswered++;
    if (hosts(r) && !r->admitted && r->unanswered > TRIES_FOR_A_ROOM)
        r->refusal = "the relay does not answer";
    // This machine may have moved to another network.
    if (r->unanswered % TRIES_FOR_A_SOCKET == 0) dial_hang_up(r->relay);
    dial_send(r->relay, &r->request, sizeof r->request);
    r->due = now + RETRY_MILLISECONDS;
}

static const char *refusal_of(const relay_message *answer) {
    if (answer->kind == RELAY_OTHER_VERSION) return "the relay is of another version of Graft";
    switch (answer->version == RELAY_VERSION ? answer->kind : 0) {
    case RELAY_NO_ROOM: return "the relay has no room with this code";
    case RELAY_ROOM_FULL: return "the room is full";
    case RELAY_FULL: return "the relay is full";
    case RELAY_TOO_MANY_ROOMS: return "the relay has too many rooms for this address";
    default: return NULL;
    }
}

static void take_answer(room *r, const relay_message *answer) {
    if (memcmp(answer->key, r->request.key, RELAY_KEY_SIZE) != 0) return;
    if (!r->admitted && !r->refusal) r->refusal = refusal_of(answer);
    if (answer->version != RELAY_VERSION) return;
    if (answer->kind == RELAY_COOKIE) {
        if (memcmp(r->request.cookie, answer->cookie, RELAY_COOKIE_SIZE) != 0) r->due = 0;
        memcpy(r->request.cookie, answer->cookie, RELAY_COOKIE_SIZE);
    } else if (answer->kind == RELAY_ADMITTED && relay_code_is_valid(answer->code)) {
        if (hosts(r) && !r->admitted) memcpy(r->request.code, answer->code, RELAY_CODE_SIZE);
        // A repeated answer must not put off the next request.
        if (r->unanswered) r->due = socket_clock() + STAY_MILLISECONDS;
        r->admitted = true;
        r->unanswered = 0;
    }
}

void room_unwrap(room *r, datagram *got) {
    relay_message answer;
    if (relay_message_read(&answer, got->bytes, got->size)) take_answer(r, &answer);
    if (!relay_is_data(got->bytes, got->size) ||
        (!hosts(r) && memcmp(got->bytes + 1, r->request.key, RELAY_TAG_SIZE) != 0)) {
        got->size = 0;
        return;
    }
    got->from = (route){0};
    memcpy(got->from.remote.ip, got->bytes + 1, RELAY_TAG_SIZE);
    got->size -= RELAY_HEADER_SIZE;
    memmove(got->bytes, got->bytes + RELAY_HEADER_SIZE, got->size);
}

void room_send(room *r, const address *to, const void *bytes, size_t size) {
    uint8_t packet[DATAGRAM_MAX];
    if (size > sizeof packet - RELAY_HEADER_SIZE) return;
    packet[0] = RELAY_DATA;
    memcpy(packet + 1, hosts(r) ? to->ip : r->request.key, RELAY_TAG_SIZE);
    memcpy(packet + RELAY_HEADER_SIZE, bytes, size);
    dial_send(r->relay, packet, RELAY_HEADER_SIZE + size);
}

void room_leave(room *r) {
    const relay_message farewell = relay_message_new(RELAY_LEAVE, r->request.key);
    if (r->relay->answered) dial_send(r->relay, &farewell, sizeof farewell);
}

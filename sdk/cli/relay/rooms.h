// Who is in which room of a relay. All of its memory is bounded by the limits that it is given.
#ifndef SDK_CLI_RELAY_ROOMS_H
#define SDK_CLI_RELAY_ROOMS_H

#include "core/base/map.h"

#include <udp/wire/address.h>
#include <udp/wire/bucket.h>
#include <udp/wire/relay_packet.h>

/// One direction between a host and a joiner.
typedef struct relay_lane {
    bucket packets, bytes;
} relay_lane;

/// A player at an address that it has proved.
typedef struct relay_seat {
    route route;
    uint8_t key[RELAY_KEY_SIZE];
    uint64_t heard; ///< when it last asked to stay
    bucket requests;
    relay_lane to_host, from_host; ///< a joiner's
    bool is_taken;
} relay_seat;

typedef struct relay_room {
    char code[RELAY_CODE_SIZE + 1];
    relay_seat *host;    ///< taken while the room is open
    relay_seat *joiners; ///< `members` of them
} relay_room;

typedef struct relay_rooms {
    relay_room *rooms;
    relay_seat *seats;
    uint32_t count, members;
    map by_address, by_code, by_source;
    uint64_t seed; ///< a secret, so that nobody can choose addresses that crowd a map
} relay_rooms;

void rooms_init(relay_rooms *all, uint32_t count, uint32_t members, uint64_t seed);
void rooms_free(relay_rooms *all);

/// Each returns null if there is none.
relay_seat *rooms_seat_at(const relay_rooms *all, const address *a);
relay_room *rooms_with_code(const relay_rooms *all, const char code[RELAY_CODE_SIZE]);
relay_seat *rooms_joiner(const relay_rooms *all, const relay_room *room,
                         const uint8_t tag[RELAY_TAG_SIZE]);
relay_seat *rooms_free_seat(const relay_rooms *all, const relay_room *room);

relay_room *rooms_room_of(const relay_rooms *all, const relay_seat *seat);

/// How many rooms have their host at the same source as that address.
uint32_t rooms_of_source(const relay_rooms *all, const address *a);

/// Takes a room for a code that none has, or returns null. Its host is to be seated at once.
relay_room *rooms_open(relay_rooms *all, const char code[RELAY_CODE_SIZE]);

/// Takes a seat, or moves one that is taken, for an address that has none.
void rooms_sit(relay_rooms *all, relay_seat *seat, const route *at, const uint8_t *key);

/// With its host, a room closes.
void rooms_leave(relay_rooms *all, relay_seat *seat);

/// Frees the seats of those who were last heard before that time.
void rooms_expire(relay_rooms *all, uint64_t time);

#endif

// What a relay does with each datagram. It has no socket and no clock, and sends at most one
// datagram for each that it gets, and never a longer one.
#ifndef SDK_CLI_RELAY_RELAY_H
#define SDK_CLI_RELAY_RELAY_H

#include "cli/relay/rooms.h"

#include <udp/wire/socket.h>

enum { RELAY_SECRET_SIZE = 48, RELAY_SOURCES = 1024 };

/// None is zero.
typedef struct relay_limits {
    uint32_t rooms, rooms_per_address, members;
    uint32_t packets, kilobytes; ///< a second, each way between a host and one joiner
    uint32_t total_kilobytes;    ///< a second
    uint32_t idle_seconds;
} relay_limits;

typedef struct relay {
    relay_limits limits;
    struct {
        uint8_t cookie_key[32];
        uint64_t map_seed, multiplier;
    } secret;
    relay_rooms rooms;
    bucket total, strangers[RELAY_SOURCES];
    uint64_t now, swept;
} relay;

/// Nobody must be able to guess the secret.
void relay_init(relay *r, relay_limits limits, const uint8_t secret[RELAY_SECRET_SIZE]);
void relay_free(relay *r);

/// Sets the time, in milliseconds, and forgets those who have fallen silent.
void relay_tick(relay *r, uint64_t now);

/// If it returns true, the datagram, as the call has left it, is to be sent to `to`.
bool relay_take(relay *r, datagram *d, route *to);

#endif

// Matches on the loopback address, each machine under a script of its own.
#ifndef TESTS_SUPPORT_MATCH_H
#define TESTS_SUPPORT_MATCH_H

#include "support/editing.h"

/// Only `game` is needed.
typedef struct machine {
    const char *game;
    const char *const *flags, *const *env;
    const char *data;    ///< a new folder if null
    const char *program; ///< GRAFT if null
    bool is_paced;       ///< its script keeps the clock, in a window that nothing shows
    bool in_real_time;   ///< it has no script
} machine;

typedef struct match {
    const char *address;
    child *players[1 + 8]; ///< by their numbers
    int count;
} match;

#define MATCH_PASSWORD "sesame"

/// Hosts with room for that many, and returns once it listens. Further arguments are a machine's:
/// its game, and then any by name.
#define match_host(seats, ...) match_host_on(seats, (machine){.game = __VA_ARGS__})
match *match_host_on(int seats, machine host);

/// Starts a guest, which is no player of the match yet.
#define match_dial(m, ...) match_dial_from(m, (machine){.game = __VA_ARGS__})
child *match_dial_from(const match *m, machine guest);

/// Starts the next player, and returns once the host has given it its seat.
#define match_join(m, ...) match_join_from(m, (machine){.game = __VA_ARGS__})
child *match_join_from(match *m, machine guest);

/// The address that a host has logged, once it has.
const char *match_address_of(child *host);

/// Has every player go on to that frame and confirm it. Asserts one hash, and returns the host's
/// dump.
json_t *match_reach(const match *m, int frame);

/// Ends every script, and asserts that each run ends well, with no desync.
void match_finish(const match *m);

#endif

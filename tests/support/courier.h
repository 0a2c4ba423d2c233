// Runs of tests/plugins/courier.c, which calls the bundled transport. They poll only in the turns
// that a test gives them, so what has not happened after some turns is not merely late.
//
// An event is a line: "listening ADDRESS PASSWORD", "connected PEER", "packet PEER SIZE TEXT",
// "closed PEER" or "failed CAUSE".
#ifndef TESTS_SUPPORT_COURIER_H
#define TESTS_SUPPORT_COURIER_H

#include "support/game.h"
#include "support/loopback.h"

typedef struct courier {
    child *run;
    GQueue events; ///< those that the test has not taken
} courier;

/// A run with no endpoint.
courier *courier_start(void);

/// `how` is "host" or "join", and `place` an address or a code. A text that is not given is "".
void courier_open(courier *c, const char *how, const char *place, const char *password,
                  const char *relay);

/// Hosts, and returns the address or the code to join by.
const char *courier_host(courier *c, const char *address, const char *password, const char *relay);

/// A tap that forwards in each turn.
tap *courier_tap(int server_port);

/// In a turn, each run polls until it has no event.
void courier_turns(int count);

/// Gives turns until the run has an event, and takes it.
const char *courier_event(courier *c);

/// Ends every run, and asserts that each ended well.
void couriers_end(void);

#define assert_event(c, expected) assert_text(courier_event(c), expected)

#define assert_no_event(c)                                                                    \
    do {                                                                                      \
        courier_turns(4);                                                                     \
        cr_assert(!(c)->events.length, "an event: %s", (const char *)(c)->events.head->data); \
    } while (0)

/// Asserts that both get CONNECTED.
void assert_meet(courier *host, courier *joiner, int peer);

/// Asserts that a packet gets through each way, and is the next event.
void assert_talk(courier *host, courier *joiner, int peer);

#endif

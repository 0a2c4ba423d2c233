// A player's side of the relay's protocol: getting into a room, and staying there.
#ifndef UDP_ROOM_H
#define UDP_ROOM_H

#include "dial.h"
#include "wire/relay_packet.h"

typedef struct room {
    dial *relay;
    relay_message request; ///< once admitted, it has the code
    uint64_t due;          ///< when to send it again
    int unanswered;
    bool admitted;       ///< it stays so, since the relay gives a lost place back
    const char *refusal; ///< why the player cannot get in, or null
} room;

/// Starts to ask for the room of that code, or for a new one if it is null. False without entropy.
bool room_enter(room *r, dial *relay, const char *code);

/// Sends the request, when that is due.
void room_tick(room *r);

/// Leaves in the datagram what another player sent, if anything. To a host, each joiner seems to
/// have an address of its own.
void room_unwrap(room *r, datagram *got);

/// A joiner's `to` is ignored.
void room_send(room *r, const address *to, const void *bytes, size_t size);

void room_leave(room *r);

#endif

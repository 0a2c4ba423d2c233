// A link: a stream of bytes each way, whole and in order, over packets that may be lost. Input is
// small and cannot wait for a loss to be noticed, so each packet repeats what is not yet
// acknowledged, as far as the rate allows. It reads no clock. docs/formats.md has the layout.
#ifndef KERNEL_NET_LINK_H
#define KERNEL_NET_LINK_H

#include "core/state/wire.h"

enum {
    PROTOCOL_VERSION = 1,
    LINK_WINDOW = 64,        ///< segments on their way
    LINK_RATE = 9500,        ///< bytes a second, with the headers below the link
    LINK_BULK_RATE = 400000, ///< likewise, while a state is on its way
    LINK_PACKETS_MAX = 2000, ///< that are read in a second
};

typedef struct segment {
    byte_array bytes; ///< empty once it is acknowledged, or until it has come
    double sent_at;
} segment;

/// Start with link_open.
typedef struct net_link {
    byte_array outbox; ///< what is appended is sent
    size_t sent;       ///< of those bytes, in segments
    byte_array inbox;
    size_t read;      ///< of those bytes; the reader moves it on
    size_t inbox_max; ///< unread bytes, past which nothing more is taken
    segment going[LINK_WINDOW], coming[LINK_WINDOW];
    uint64_t oldest, next, expected; ///< numbers of segments: two of ours, and the peer's
    size_t bulk_left;                ///< bytes of the outbox, up to the end of the last state
    uint64_t bulk_end;               ///< the segment after that
    double credit, credited_at;      ///< bytes that may be sent now
    double allowance;                ///< packets that may be read now
    double sent_at, heard_at;
    double hurried_at; ///< when a part of a state last got through
    bool owes_ack, has_stamp;
    uint16_t stamp;     ///< the peer's clock, at `heard_at`
    double round_trip;  ///< seconds; 0 until it is known
    uint64_t peer_tick; ///< where the peer stood, at `heard_at`
    int peer_version;   ///< 0 until it is known
} net_link;

void link_open(net_link *l, size_t inbox_max, double now);
void link_close(net_link *l);

/// Has all that is in the outbox go at the bulk rate.
void link_hurry(net_link *l);

/// Makes the next packet, if one is due. There is about one in 1/60 s, within the rate. Bytes that
/// are `urgent` go at once, whatever the rate, for a game that runs faster than the clock.
bool link_write(net_link *l, uint64_t tick, bool urgent, double now, byte_array *packet);

/// A packet that is not valid changes nothing, but for `peer_version`.
void link_read(net_link *l, wire packet, double now);

static inline size_t link_unsent(const net_link *l) { return l->outbox.count - l->sent; }
static inline bool link_is_flushed(const net_link *l) {
    return !link_unsent(l) && l->oldest == l->next;
}

#endif

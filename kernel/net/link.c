#include "net/link.h"

#include "net/varint.h"

#include <graft/transport.h>

#include <math.h>

enum {
    OVERHEAD = 90,    // of IPv6, UDP, DTLS and a relay
    CREDIT_MAX = 400, // so that no second has over 10,000 bytes
    SEGMENT_MAX = 1000,
    REPEAT_MAX = 160, // bytes of a packet, up to which it is filled with repeats
    HEAD_MAX = 48,
    SEGMENT_HEAD = 2,
};

static const double INTERVAL = 0.0125, KEEP_ALIVE = 0.1, QUIET = 0.5;

void link_open(net_link *l, size_t inbox_max, double now) {
    *l = (net_link){.inbox_max = inbox_max,
                    .credit = CREDIT_MAX,
                    .credited_at = now,
                    .allowance = LINK_PACKETS_MAX,
                    .sent_at = -INFINITY,
                    .heard_at = now};
}

void link_close(net_link *l) {
    for (int i = 0; i < LINK_WINDOW; i++) {
        array_free(&l->going[i].bytes);
        array_free(&l->coming[i].bytes);
    }
    array_free(&l->outbox);
    array_free(&l->inbox);
}

void link_hurry(net_link *l) { l->bulk_left = link_unsent(l); }

// A peer that has fallen silent gets no flood.
static bool is_bulk(const net_link *l, double now) {
    return (l->bulk_left || l->oldest < l->bulk_end) && now - l->heard_at < QUIET;
}

static void renew_credit(net_link *l, double now) {
    const bool bulk = is_bulk(l, now);
    const double earned = (now - l->credited_at) * (bulk ? LINK_BULK_RATE : LINK_RATE);
    l->credit = fmin(l->credit + earned, bulk ? LINK_BULK_RATE / 50 : CREDIT_MAX);
    l->credited_at = now;
}

static void drop_front(byte_array *bytes, size_t *done) {
    if (*done * 2 < bytes->count || !*done) return;
    memmove(bytes->at, bytes->at + *done, bytes->count - *done);
    bytes->count -= *done;
    *done = 0;
}

static segment *going(net_link *l, uint64_t number) { return &l->going[number % LINK_WINDOW]; }

static void cut_segment(net_link *l, size_t most) {
    const size_t size = link_unsent(l) < most ? link_unsent(l) : most;
    if (!size || l->next - l->oldest == LINK_WINDOW) return;
    segment *made = going(l, l->next++);
    bytes_append(&made->bytes, l->outbox.at + l->sent, size);
    made->sent_at = -INFINITY;
    l->sent += size;
    drop_front(&l->outbox, &l->sent);
    if (l->bulk_left) l->bulk_end = l->next;
    l->bulk_left -= size < l->bulk_left ? size : l->bulk_left;
}

// Marks in `chosen`, from the oldest, the segments that are new or must have been lost.
static size_t choose_due(net_link *l, size_t room, double now, uint64_t *chosen) {
    const double patience = l->round_trip ? 1.25 * l->round_trip + 2 * INTERVAL : KEEP_ALIVE;
    size_t used = 0;
    for (uint64_t i = 0; i < l->next - l->oldest; i++) {
        const segment *each = going(l, l->oldest + i);
        if (!each->bytes.count || now - each->sent_at < patience) continue;
        if (used && used + each->bytes.count + SEGMENT_HEAD > room) break;
        used += each->bytes.count + SEGMENT_HEAD;
        *chosen |= (uint64_t)1 << i;
    }
    return used;
}

// The newest have been repeated least.
static void choose_repeats(net_link *l, double room, uint64_t *chosen) {
    for (uint64_t i = l->next - l->oldest; i--;) {
        const size_t size = going(l, l->oldest + i)->bytes.count;
        if (!size || *chosen >> i & 1) continue;
        if ((room -= (double)(size + SEGMENT_HEAD)) < 0) return;
        *chosen |= (uint64_t)1 << i;
    }
}

static uint16_t stamp_of(double seconds) { return (uint16_t)(uint64_t)(seconds * 1000); }

static void write_head(const net_link *l, uint64_t tick, double now, byte_array *packet) {
    uint64_t early = 0;
    for (uint64_t i = 1; i < LINK_WINDOW; i++)
        early |= (uint64_t)(l->coming[(l->expected + i) % LINK_WINDOW].bytes.count > 0) << i;
    wire_put(packet, uint8_t, PROTOCOL_VERSION);
    varint_put(packet, l->expected);
    varint_put(packet, early | l->has_stamp);
    wire_put(packet, uint16_t, stamp_of(now));
    wire_put(packet, uint16_t, l->stamp + stamp_of(now - l->heard_at));
    varint_put(packet, tick);
}

bool link_write(net_link *l, uint64_t tick, bool urgent, double now, byte_array *packet) {
    renew_credit(l, now);
    const bool bulk = is_bulk(l, now), rested = now - l->sent_at >= INTERVAL;
    if (urgent && !bulk && link_unsent(l) && l->next - l->oldest < LINK_WINDOW)
        l->credit = fmax(l->credit, 0);
    else if (l->credit <= 0 || !(rested || bulk))
        return false;
    const size_t room = bulk ? GR_PACKET_MAX - HEAD_MAX - LINK_WINDOW : CREDIT_MAX / 2;
    uint64_t chosen = 0;
    cut_segment(l, bulk ? SEGMENT_MAX : room);
    const size_t used = choose_due(l, room, now, &chosen);
    const bool unsure = l->oldest < l->next && now - l->sent_at >= 2 * INTERVAL;
    if (!chosen && !unsure && !(l->owes_ack && rested) && now - l->sent_at < KEEP_ALIVE)
        return false;
    packet->count = 0;
    write_head(l, tick, now, packet);
    if (!bulk)
        choose_repeats(l, fmin(l->credit - OVERHEAD, REPEAT_MAX) - (double)(packet->count + used),
                       &chosen);
    for (uint64_t number = l->oldest, last = 0; number < l->next; number++) {
        if (!(chosen >> (number - l->oldest) & 1)) continue;
        segment *each = going(l, number);
        varint_put(packet, number - last);
        varint_put(packet, each->bytes.count);
        bytes_append(packet, each->bytes.at, each->bytes.count);
        each->sent_at = now;
        last = number;
    }
    l->credit -= (double)(packet->count + OVERHEAD);
    l->sent_at = now;
    l->owes_ack = false;
    return true;
}

static void take_acks(net_link *l, uint64_t expected, uint64_t early) {
    for (uint64_t number = l->oldest; number < l->next; number++)
        if (number < expected || (number > expected && number - expected < LINK_WINDOW &&
                                  early >> (number - expected) & 1))
            going(l, number)->bytes.count = 0;
    if (expected > l->oldest) l->oldest = expected;
}

// Only checks them, unless `keeps`.
static bool take_segments(net_link *l, wire in, bool keeps) {
    for (uint64_t number = 0; in.left;) {
        number += varint_get(&in);
        const uint64_t size = varint_get(&in);
        if (!wire_check(&in, size && size <= SEGMENT_MAX, "a segment has a wrong size")) break;
        const unsigned char *bytes = wire_take(&in, (size_t)size);
        byte_array *kept = &l->coming[number % LINK_WINDOW].bytes;
        l->owes_ack |= keeps;
        if (keeps && number - l->expected < LINK_WINDOW && !kept->count)
            bytes_append(kept, bytes, (size_t)size);
    }
    return !in.error;
}

static void deliver(net_link *l) {
    drop_front(&l->inbox, &l->read);
    for (byte_array *next; (next = &l->coming[l->expected % LINK_WINDOW].bytes)->count &&
                           l->inbox.count - l->read < l->inbox_max;
         l->expected++) {
        bytes_append(&l->inbox, next->at, next->count);
        next->count = 0;
    }
}

// A late packet counts for little, and a process that has been held up for less.
static void measure(net_link *l, uint16_t milliseconds) {
    const double sample = milliseconds > INT16_MAX ? 1e-3 : fmax(milliseconds, 1) / 1000;
    if (!l->round_trip) l->round_trip = fmin(sample, 1);
    l->round_trip += (fmin(sample, 2 * l->round_trip + 0.01) - l->round_trip) / 16;
}

void link_read(net_link *l, wire packet, double now) {
    const int version = wire_u8(&packet);
    if (!l->peer_version) l->peer_version = version;
    const uint64_t expected = varint_get(&packet), early = varint_get(&packet);
    uint16_t stamps[2];
    wire_get(&packet, stamps, sizeof stamps);
    const uint64_t tick = varint_get(&packet);
    const double allowance =
        fmin(l->allowance + (now - l->heard_at) * LINK_PACKETS_MAX, LINK_PACKETS_MAX);
    if (version != PROTOCOL_VERSION || packet.error || expected > l->next || allowance < 1 ||
        !take_segments(l, packet, false))
        return;
    l->allowance = allowance - 1;
    if (is_bulk(l, now) && expected > l->oldest) l->hurried_at = now;
    take_acks(l, expected, early);
    take_segments(l, packet, true);
    deliver(l);
    if (early & 1) measure(l, (uint16_t)(stamp_of(now) - stamps[1]));
    l->has_stamp = true;
    l->stamp = stamps[0];
    l->heard_at = now;
    l->peer_tick = tick;
}

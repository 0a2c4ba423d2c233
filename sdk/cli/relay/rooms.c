#include "cli/relay/rooms.h"

#include "core/base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct map_text {
    char text[33];
} map_text;

static map_text text_of(const relay_rooms *all, const void *bytes, size_t size) {
    const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes, size, all->seed);
    map_text key;
    snprintf(key.text, sizeof key.text, "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
    return key;
}

static map_text address_key(const relay_rooms *all, const address *a) {
    return text_of(all, a, sizeof *a);
}

static map_text source_key(const relay_rooms *all, const address *a) {
    return text_of(all, &(uint64_t){address_source(a)}, sizeof(uint64_t));
}

static map_text code_key(const relay_rooms *all, const char code[RELAY_CODE_SIZE]) {
    return text_of(all, code, RELAY_CODE_SIZE);
}

void rooms_init(relay_rooms *all, uint32_t count, uint32_t members, uint64_t seed) {
    const size_t each = (size_t)members + 1;
    *all = (relay_rooms){.rooms = memory_alloc(count * sizeof(relay_room)),
                         .seats = memory_alloc(count * each * sizeof(relay_seat)),
                         .count = count,
                         .members = members,
                         .seed = seed};
    for (size_t i = 0; i < count; i++)
        all->rooms[i] =
            (relay_room){.host = all->seats + i * each, .joiners = all->seats + i * each + 1};
}

void rooms_free(relay_rooms *all) {
    free(all->rooms);
    free(all->seats);
    map_free(&all->by_address);
    map_free(&all->by_code);
    map_free(&all->by_source);
}

relay_seat *rooms_seat_at(const relay_rooms *all, const address *a) {
    const map_text key = address_key(all, a);
    uint32_t index;
    return map_get(&all->by_address, key.text, &index) ? &all->seats[index] : NULL;
}

relay_room *rooms_with_code(const relay_rooms *all, const char code[RELAY_CODE_SIZE]) {
    const map_text key = code_key(all, code);
    uint32_t index;
    return map_get(&all->by_code, key.text, &index) ? &all->rooms[index] : NULL;
}

relay_seat *rooms_joiner(const relay_rooms *all, const relay_room *room,
                         const uint8_t tag[RELAY_TAG_SIZE]) {
    for (relay_seat *seat = room->joiners; seat < room->joiners + all->members; seat++)
        if (seat->is_taken && memcmp(seat->key, tag, RELAY_TAG_SIZE) == 0) return seat;
    return NULL;
}

relay_seat *rooms_free_seat(const relay_rooms *all, const relay_room *room) {
    for (relay_seat *seat = room->joiners; seat < room->joiners + all->members; seat++)
        if (!seat->is_taken) return seat;
    return NULL;
}

relay_room *rooms_room_of(const relay_rooms *all, const relay_seat *seat) {
    return &all->rooms[(size_t)(seat - all->seats) / (all->members + 1)];
}

uint32_t rooms_of_source(const relay_rooms *all, const address *a) {
    const map_text key = source_key(all, a);
    uint32_t count = 0;
    map_get(&all->by_source, key.text, &count);
    return count;
}

relay_room *rooms_open(relay_rooms *all, const char code[RELAY_CODE_SIZE]) {
    if (all->by_code.count == all->count) return NULL;
    uint32_t index = 0;
    while (all->rooms[index].host->is_taken) index++;
    memcpy(all->rooms[index].code, code, RELAY_CODE_SIZE);
    const map_text key = code_key(all, code);
    map_add(&all->by_code, key.text, index);
    return &all->rooms[index];
}

// Enters a seat's address in the maps, or takes it out.
static void list_seat(relay_rooms *all, const relay_seat *seat, bool listed) {
    const address *a = &seat->route.remote;
    const map_text own = address_key(all, a), source = source_key(all, a);
    if (listed)
        map_add(&all->by_address, own.text, (uint32_t)(seat - all->seats));
    else
        map_remove(&all->by_address, own.text);
    if (seat != rooms_room_of(all, seat)->host) return;
    const uint32_t before = rooms_of_source(all, a), after = listed ? before + 1 : before - 1;
    if (before) map_remove(&all->by_source, source.text);
    if (after) map_add(&all->by_source, source.text, after);
}

void rooms_sit(relay_rooms *all, relay_seat *seat, const route *at, const uint8_t *key) {
    if (seat->is_taken) list_seat(all, seat, false);
    seat->is_taken = true;
    seat->route = *at;
    memcpy(seat->key, key, sizeof seat->key);
    list_seat(all, seat, true);
}

static void vacate(relay_rooms *all, relay_seat *seat) {
    if (!seat->is_taken) return;
    list_seat(all, seat, false);
    *seat = (relay_seat){0};
}

void rooms_leave(relay_rooms *all, relay_seat *seat) {
    const relay_room *room = rooms_room_of(all, seat);
    vacate(all, seat);
    if (seat != room->host) return;
    for (uint32_t i = 0; i < all->members; i++) vacate(all, &room->joiners[i]);
    const map_text key = code_key(all, room->code);
    map_remove(&all->by_code, key.text);
}

void rooms_expire(relay_rooms *all, uint64_t time) {
    for (const relay_room *room = all->rooms; room < all->rooms + all->count; room++) {
        const relay_seat *end = room->joiners + all->members;
        for (relay_seat *seat = room->host; room->host->is_taken && seat < end; seat++)
            if (seat->is_taken && seat->heard < time) rooms_leave(all, seat);
    }
}

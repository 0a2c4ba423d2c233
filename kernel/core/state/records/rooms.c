// The rooms that are away, and the ids that they keep.
#include "core/state/record.h"

static bool has_rooms(const game *g) { return g->events.rooms.count; }

static void copy_rooms(copier *c, game *g) {
    event_manager *events = &g->events;
    const size_t count = copy_count(c, events->rooms.count);
    while (events->rooms.count > count) free(events->rooms.at[--events->rooms.count].packed.at);
    while (events->rooms.count < count) *array_push(&events->rooms) = (stored_room){0};
    for (size_t i = 0; i < count; i++) {
        copy_bytes(c, &events->rooms.at[i], offsetof(stored_room, packed));
        copy_array(c, &events->rooms.at[i].packed);
    }
}

static void hash_rooms(hasher *h, const game *g) {
    for (size_t i = 0; i < g->events.rooms.count; i++)
        hash_bytes(h, &g->events.rooms.at[i], offsetof(stored_room, packed));
}

static void write_rooms(save_writer *w, const game *g) {
    wire_put(w->out, uint32_t, g->events.rooms.count);
    for (size_t i = 0; i < g->events.rooms.count; i++) {
        bytes_append(w->out, &g->events.rooms.at[i], offsetof(stored_room, packed));
        wire_put_array(w->out, &g->events.rooms.at[i].packed);
    }
    for (uint32_t slot = 0; slot < g->world.slots.count; slot++) {
        const gr_id away = world_away_at(&g->world, slot);
        if (away.bits) wire_put(w->out, uint64_t, away.bits);
    }
}

static void read_rooms(save_reader *r, game *saved) {
    wire *in = r->in;
    for (uint32_t count = wire_count(in, offsetof(stored_room, packed)); count && !in->error;
         count--) {
        stored_room made = {0};
        wire_get(in, &made, offsetof(stored_room, packed));
        const uint32_t size = wire_count(in, 1);
        bytes_append(&made.packed, wire_take(in, size), size);
        *array_push(&saved->events.rooms) = made;
    }
    while (in->left) *array_push(&saved->world.unused_ids) = (gr_id){wire_u64(in)};
}

const state_record rooms_record = {.tag = "ROOM",
                                   .is_used = has_rooms,
                                   .copy = copy_rooms,
                                   .hash = hash_rooms,
                                   .write = write_rooms,
                                   .read = read_rooms};

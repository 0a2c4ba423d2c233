// The rooms that are away, and the ids that they keep.
#include "core/state/record.h"

static bool has_rooms(const game *g) { return g->events.rooms.count; }

// Rooms change only when one moves, so until then all snapshots share one copy.
static void copy_rooms(copier *c, game *g) {
    world *w = &g->world;
    if (c->taking && !w->away && has_rooms(g)) the_data->away_share(g);
    if (c->taking)
        bytes_share(&c->taking->away, w->away);
    else if (!w->away || w->away != c->restoring->away)
        the_data->away_restore(g, c->restoring->away);
}

static void hash_rooms(hasher *h, const game *g) {
    for (size_t i = 0; i < g->events.rooms.count; i++)
        hash_bytes(h, &g->events.rooms.at[i], offsetof(stored_room, packed));
}

void rooms_write(byte_array *out, const event_manager *events) {
    wire_put(out, uint32_t, events->rooms.count);
    for (size_t i = 0; i < events->rooms.count; i++) {
        bytes_append(out, &events->rooms.at[i], offsetof(stored_room, packed));
        wire_put_array(out, &events->rooms.at[i].packed);
    }
}

void rooms_read(wire *in, event_manager *events) {
    for (uint32_t count = wire_count(in, offsetof(stored_room, packed)); count && !in->error;
         count--) {
        stored_room made = {0};
        wire_get(in, &made, offsetof(stored_room, packed));
        const uint32_t size = wire_count(in, 1);
        bytes_append(&made.packed, wire_take(in, size), size);
        *array_push(&events->rooms) = made;
    }
}

static void write_section(save_writer *w, const game *g) {
    rooms_write(w->out, &g->events);
    for (uint32_t slot = 0; slot < g->world.slots.count; slot++) {
        const gr_id away = world_away_at(&g->world, slot);
        if (away.bits) wire_put(w->out, uint64_t, away.bits);
    }
}

static void read_section(save_reader *r, game *saved) {
    rooms_read(r->in, &saved->events);
    while (r->in->left) *array_push(&saved->world.unused_ids) = (gr_id){wire_u64(r->in)};
}

const state_record rooms_record = {.tag = "ROOM",
                                   .is_used = has_rooms,
                                   .copy = copy_rooms,
                                   .hash = hash_rooms,
                                   .write = write_section,
                                   .read = read_section};

// The block is the rooms, and then each run of slots with the upper bits of its ids.
#include "data/away.h"

#include "core/state/record.h"

static void put_run(byte_array *out, const world *w, slot_run run) {
    bytes_append(out, &run, sizeof run);
    for (uint32_t slot = run.first; slot < run.first + run.count; slot++)
        wire_put(out, uint32_t, world_away_at(w, slot).bits >> SLOT_BITS);
}

void away_share(game *g) {
    world *w = &g->world;
    bytes_share(&w->away, memory_alloc(sizeof *w->away));
    byte_array *out = &w->away->bytes;
    rooms_write(out, &g->events);
    for (uint32_t slot = 0; slot < w->slots.count; slot++) {
        slot_run run = {slot, 0};
        for (; !gr_is_null(world_away_at(w, slot)); slot++) run.count++;
        if (run.count) put_run(out, w, *array_push(&w->away_runs) = run);
    }
}

static void get_run(wire *in, world *w) {
    slot_run run;
    wire_get(in, &run, sizeof run);
    *array_push(&w->away_runs) = run;
    const size_t end = (size_t)run.first + run.count;
    if (w->links.count < end) array_resize(&w->links, end);
    for (uint32_t slot = run.first; slot < end; slot++)
        w->links.at[slot] =
            (slot_links){.in = {away_link((gr_id){(uint64_t)wire_u32(in) << SLOT_BITS | slot})}};
}

void away_restore(game *g, shared_bytes *away) {
    event_manager *events = &g->events;
    while (events->rooms.count) free(events->rooms.at[--events->rooms.count].packed.at);
    world_forget_away(&g->world);
    if (!away) return;
    bytes_share(&g->world.away, away);
    wire in = {away->bytes.at, away->bytes.count, NULL};
    rooms_read(&in, events);
    while (in.left) get_run(&in, &g->world);
}

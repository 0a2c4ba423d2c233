// An input is what a room that is away holds, before it is packed.
#include "core/game.h"
#include "fuzz.h"

#include <zstd.h>

static bool gather_and_put_away(game *g, void *context, problem *why) {
    (void)context;
    const gr_id top = event_create_object(&g->events, &(gr_spawn){.type = "Rioter"}, why);
    for (const object *self = world_next(&g->world, NULL); self; self = world_next(&g->world, self))
        if (id_slot(self->public.id) < 4) event_set_owner(&g->events, self->public.id, top);
    return event_move_room(&g->events, ROOM_PUT_AWAY, top);
}

static bool replace_and_bring_back(game *g, void *context, problem *why) {
    (void)why;
    const byte_array *input = context;
    byte_array *packed = &g->events.rooms.at->packed;
    static unsigned char seed[1 << 16];
    fuzz_offer_seed(
        &(byte_array){seed, ZSTD_decompress(seed, sizeof seed, packed->at, packed->count), 0});
    array_reserve(packed, ZSTD_compressBound(input->count));
    packed->count = ZSTD_compress(packed->at, packed->capacity, input->at, input->count, 1);
    return event_move_room(&g->events, ROOM_BRING_BACK, g->events.rooms.at->top);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script *sc = fuzz_begin();
    problem why;
    if (!session_edit(sc->session, gather_and_put_away, NULL, &why)) abort();
    session_edit(sc->session, replace_and_bring_back, &(byte_array){(unsigned char *)data, size, 0},
                 &why);
    fuzz_end(sc);
    return 0;
}

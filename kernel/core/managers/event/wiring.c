// Wiring: the pairs of groups and the connections that `wire` callbacks declare. They run again for
// other code, and only the difference is carried out, so the same code changes nothing.
#include "core/managers/event/private.h"

#include <string.h>

enum { WIRED = 1, UNCONFIRMED }; // a connection's `wired`

static void run_wire(event_manager *events, gr_id id) {
    const class_info *class = scene_entity(events->scene, id).class;
    if (!class || !class->code.wire) return;
    const call_mode mode = events->calls->mode;
    events->calls->mode = MODE_WIRING;
    call outer = call_begin(events->calls, class->plugin, "wire", id);
    class->code.wire();
    call_end(events->calls, outer);
    events->calls->mode = mode;
}

static void apply_pairs(event_manager *events) {
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        const uint32_t now = events->wiring.pairs[i], changed = now ^ events->wired_pairs[i];
        events->collision->matrix[i] = (events->collision->matrix[i] & ~changed) | (now & changed);
        events->wired_pairs[i] = now;
    }
}

void wiring_add(event_manager *events, const class_info *class, gr_id id) {
    const bool has_pairs = class->role != GR_ROLE_TYPE;
    if (has_pairs) memcpy(events->wiring.pairs, events->wired_pairs, sizeof events->wired_pairs);
    run_wire(events, id);
    if (has_pairs) apply_pairs(events);
    map_free(&events->wiring.former);
}

// Stands for a connection, as text. For free().
static char *key_of(gr_id listener, const unsigned char *packed) {
    char *key = text_format("%llx ", (unsigned long long)listener.bits);
    const size_t start = strlen(key), size = message_packed_size(packed);
    key = memory_resize(key, start + 2 * size + 1);
    for (size_t i = 0; i < 2 * size; i++)
        key[start + i] = (char)('a' + (packed[i / 2] >> i % 2 * 4 & 15));
    key[start + 2 * size] = '\0';
    return key;
}

void event_wire_connection(event_manager *events, gr_id listener, message bound) {
    events->spare.count = 0;
    message_pack(&events->spare, bound);
    char *key = key_of(listener, events->spare.at);
    uint32_t index;
    if (map_get(&events->wiring.former, key, &index))
        events->connections.at[index].wired = WIRED;
    else if (!gr_is_null(event_connect(events, listener, bound))) {
        events->connections.at[index = (uint32_t)events->connections.count - 1].wired = WIRED;
        map_add(&events->wiring.former, key, index);
    }
    free(key);
}

// A plain connection counts too, for a save from before the game moved it into a `wire`.
static void index_connections(event_manager *events, bool wired, bool only_waiting) {
    for (uint32_t i = 0; i < events->connections.count; i++) {
        subscription *each = &events->connections.at[i];
        if (!each->wired == wired || !event_can_listen(events, each->listener)) continue;
        const entity found = scene_entity(events->scene, each->listener);
        if (wired ? !found.class->plugin : !found.class->code.wire) continue;
        if (only_waiting && !(found.object && found.object->public.flags_ & OBJECT_WAITING))
            continue;
        char *key = key_of(each->listener, events->stored.at + each->message);
        if (!map_get(&events->wiring.former, key, NULL)) map_add(&events->wiring.former, key, i);
        if (wired) each->wired = UNCONFIRMED;
        free(key);
    }
}

static void end_unconfirmed(event_manager *events) {
    for (size_t i = 0; i < events->connections.count; i++)
        if (events->connections.at[i].wired == UNCONFIRMED)
            events->connections.at[i].listener = gr_no_id();
    map_free(&events->wiring.former);
}

void wiring_renew(event_manager *events, size_t first_request) {
    index_connections(events, true, true);
    index_connections(events, false, true);
    for (size_t i = first_request; i < events->requests.count; i++)
        if (events->requests.at[i].kind == REQUEST_JOIN)
            run_wire(events, events->requests.at[i].id);
    end_unconfirmed(events);
}

void event_rewire(event_manager *events) {
    const scene_manager *scene = events->scene;
    const world *w = events->world;
    index_connections(events, true, false);
    index_connections(events, false, false);
    memset(events->wiring.pairs, 0, sizeof events->wiring.pairs);
    for (size_t i = 0; i < scene->systems.count; i++) run_wire(events, scene->systems.at[i].id);
    run_wire(events, scene->current.id);
    for (const object *self = world_next(w, NULL); self; self = world_next(w, self))
        if (!self->public.dead && world_type(w, self)->code.wire) run_wire(events, self->public.id);
    apply_pairs(events);
    end_unconfirmed(events);
}

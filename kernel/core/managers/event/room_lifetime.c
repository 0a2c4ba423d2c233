// Rooms: an owner and all that it owns leave the world as bytes, and come back with their ids.
#include "core/managers/event/private.h"
#include "core/world/ring.h"

#include <string.h>

static stored_room *find_room(const event_manager *events, gr_id top) {
    for (size_t i = 0; i < events->rooms.count; i++)
        if (gr_same(events->rooms.at[i].top, top)) return &events->rooms.at[i];
    return NULL;
}

static bool can_return(const event_manager *events, const stored_room *r) {
    return r && !world_is_away(events->world, r->owner);
}

bool event_move_room(event_manager *events, room_move move, gr_id top) {
    const bool known = world_get_alive(events->world, top) ||
                       (world_is_away(events->world, top) && find_room(events, top));
    if (!known || events->progress.ending) return false;
    *array_push(&events->room_requests) = (room_request){move, top};
    return true;
}

static bool is_member(const object *self, const void *members) {
    return ((const bool *)members)[id_slot(self->public.id)];
}

// Returns false if it has ended contacts instead, whose callbacks may have asked for anything.
static bool put_away(event_manager *events, const object *top) {
    world *w = events->world;
    ARRAY(gr_id) members = {0};
    bool *marks = memory_alloc(w->slots.count);
    bool touches = false;
    *array_push(&members) = top->public.id;
    for (size_t i = 0; i < members.count; i++) {
        const uint32_t first = w->links.at[id_slot(members.at[i])].owned;
        marks[id_slot(members.at[i])] = true;
        touches |= world_get(w, members.at[i])->public.contacts > 0;
        for (uint32_t slot = first; slot; slot = ring_next(w, RING_OWNER, first, slot))
            *array_push(&members) = w->slots.at[slot]->public.id;
    }
    const bool is_free = !touches || !collision_end_some(events->collision, is_member, marks);
    if (is_free) {
        stored_room made = {.top = top->public.id, .owner = top->public.owner};
        the_data->room_pack(events, members.at, members.count, marks, &made);
        world_forget_away(w);
        *array_push(&events->rooms) = made;
        for (size_t i = members.count; i--;) world_put_away(w, world_get(w, members.at[i]));
        space_invalidate(&events->collision->space);
    }
    free(marks);
    array_free(&members);
    return is_free;
}

object *event_return_object(event_manager *events, const class_info *type, const char *name,
                            int group_index, gr_id id) {
    world *w = events->world;
    if (!world_is_away(w, id)) return NULL;
    w->links.at[id_slot(id)] = (slot_links){0};
    *array_push(&w->unused_ids) = id;
    event_request(events, REQUEST_JOIN, id);
    return world_add(w, type, name, group_index);
}

static void bring_back(event_manager *events, stored_room *r) {
    const bool is_orphan = !gr_is_null(r->owner) && !world_get_alive(events->world, r->owner);
    world_forget_away(events->world);
    if (!the_data->room_unpack(events, r))
        call_mistake(events->calls, "a room from a damaged save has come back in part");
    if (is_orphan && world_get(events->world, r->top)) event_delete_object(events, r->top);
    free(r->packed.at);
    memmove(r, r + 1, (size_t)(events->rooms.at + --events->rooms.count - r) * sizeof *r);
}

// Once for any number of rooms, whose objects have asked to join from that request on.
static void finish_return(event_manager *events, size_t first_request) {
    if (first_request == events->requests.count) return;
    the_data->room_sort_subscriptions(events);
    wiring_renew(events, first_request);
}

// A room dies with its owner. It comes back to do so, so that each `destroy` runs.
static void ask_for_orphans(event_manager *events) {
    for (size_t i = 0; events->dead.count && i < events->rooms.count; i++) {
        const stored_room *r = &events->rooms.at[i];
        if (!gr_is_null(r->owner) && can_return(events, r) &&
            !world_get_alive(events->world, r->owner) && find_room(events, r->top) == r)
            *array_push(&events->room_requests) = (room_request){ROOM_BRING_BACK, r->top};
    }
}

static void bring_back_asked(event_manager *events) {
    const size_t first_request = events->requests.count;
    for (; events->rooms_done < events->room_requests.count; events->rooms_done++) {
        const room_request next = events->room_requests.at[events->rooms_done];
        if (next.move == ROOM_PUT_AWAY) break;
        stored_room *away = find_room(events, next.top);
        if (next.move == ROOM_DELETE ? away != NULL : can_return(events, away))
            bring_back(events, away);
        if (next.move == ROOM_DELETE && world_get(events->world, next.top))
            event_delete_object(events, next.top);
    }
    finish_return(events, first_request);
}

bool room_take_request(event_manager *events) {
    if (events->rooms_done == events->room_requests.count) ask_for_orphans(events);
    if (events->rooms_done == events->room_requests.count) return false;
    const room_request next = events->room_requests.at[events->rooms_done];
    const object *top = world_get_alive(events->world, next.top);
    if (next.move != ROOM_PUT_AWAY)
        bring_back_asked(events);
    else if (!top || put_away(events, top))
        events->rooms_done++;
    return true;
}

// The latest first, since it may hold the owner of an earlier one.
void event_bring_back_all(event_manager *events) {
    const size_t first_request = events->requests.count;
    while (events->rooms.count) bring_back(events, &events->rooms.at[events->rooms.count - 1]);
    finish_return(events, first_request);
    event_flush(events);
}

void event_emit_with_rooms(event_manager *events, message sent) {
    ARRAY(gr_id) tops = {0};
    for (size_t i = 0; i < events->rooms.count; i++) *array_push(&tops) = events->rooms.at[i].top;
    const size_t count = tops.count;
    if (count) event_bring_back_all(events);
    for (size_t i = 0; i < count; i++) event_move_room(events, ROOM_PUT_AWAY, tops.at[i]);
    array_free(&tops);
    event_emit(events, gr_no_id(), sent);
    if (count) event_flush(events);
}

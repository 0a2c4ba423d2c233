// The event step, and its queue of requests.
#include "core/managers/event/private.h"
#include "core/world/fetch.h"

enum { CHAIN_POSTS = 100000, CHAIN_SCENES = 100, IDLE_ROOM = 1 << 16 };

void event_post(event_manager *events, gr_id sender, message sent) {
    if (events->posted.count > INT32_MAX) {
        call_mistake(events->calls, "event \"%s\" is dropped: 2 GB of posts are waiting",
                     sent.name);
    } else if (events->posting && !events->posts_left) {
        call_mistake(events->calls,
                     "event \"%s\" is posted in an endless chain, which is cut off; to repeat it "
                     "in the next frame, use gr_after",
                     sent.name);
    } else {
        events->posts_left -= events->posting != NULL;
        uint32_t place = message_pack(&events->posted, sent);
        *array_push(&events->requests) = (request){REQUEST_POST, place, sender};
    }
}

static void deliver_post(event_manager *events, request post) {
    message_buffer buffer;
    message sent = message_unpack(events->posted.at + post.message, &buffer);
    events->posting = sent.name;
    event_emit(events, post.id, sent);
    events->posting = NULL;
}

static void clear_requests(event_manager *events) {
    events->requests.count = events->posted.count = 0;
    events->room_requests.count = events->rooms_done = 0;
    events->posting = NULL;
    events->depth = 0;
    events->cut_off = false;
}

FETCH fetch_ahead(const world *w, const event_manager *events, size_t current) {
    const request *soon = events->requests.at + current;
    if (current + FETCH_FAR >= events->requests.count) return;
    if (soon[FETCH_FAR].kind == REQUEST_JOIN || soon[FETCH_FAR].kind == REQUEST_DELETE)
        fetch_slot(w, soon[FETCH_FAR].id);
    if (soon[FETCH_FAR].kind == REQUEST_DELETE) fetch_links(w, soon[FETCH_FAR].id);
    if (soon[FETCH_NEAR].kind == REQUEST_JOIN || soon[FETCH_NEAR].kind == REQUEST_DELETE)
        fetch_object(w, soon[FETCH_NEAR].id);
    if (soon[FETCH_NEAR].kind == REQUEST_DELETE) fetch_neighbours(w, soon[FETCH_NEAR].id);
}

void event_flush(event_manager *events) {
    // A chain that does a few things for each object is long, but not endless.
    events->posts_left = CHAIN_POSTS + 4 * (events->requests.count + events->world->slots.count);
    for (size_t i = 0; i < events->requests.count || room_take_request(events);) {
        if (i == events->requests.count) continue;
        fetch_ahead(events->world, events, i);
        request next = events->requests.at[i++];
        if (next.kind == REQUEST_JOIN)
            object_join(events, next.id);
        else if (next.kind == REQUEST_DELETE)
            object_die(events, next.id);
        else if (next.kind == REQUEST_POST)
            deliver_post(events, next);
    }
    // Filling a scene takes far more room than any frame after it.
    if (events->requests.capacity > IDLE_ROOM + 4 * events->requests.count)
        array_free(&events->requests);
    clear_requests(events);
    pose_follow(events->world, NULL);
    world_tidy(events->world);
    event_sweep(events);
}

void event_flush_with_scene(event_manager *events) {
    event_flush(events);
    scene_state *scene = &events->scene->state;
    for (int changes = 0; scene->next && changes < CHAIN_SCENES; changes++) scene_replace(events);
    if (scene->next)
        call_mistake(events->calls,
                     "scene \"%s\" is asked for in an endless chain, which is cut off",
                     events->world->classes.all.at[scene->next - 1].name);
    scene->next = 0;
}

void event_step(event_manager *events) {
    object_free_dead(events);
    event_fire_timers(events);
    event_flush_with_scene(events);
}

void event_rebuild(event_manager *events) {
    events->progress = (lifetime_progress){0};
    clear_requests(events);
    map_free(&events->wiring.former);
    event_reindex(events);
}

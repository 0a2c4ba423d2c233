// What the event manager's own files share. No file outside this folder includes it.
#ifndef KERNEL_CORE_MANAGERS_EVENT_PRIVATE_H
#define KERNEL_CORE_MANAGERS_EVENT_PRIVATE_H

#include "core/managers/event/event.h"

typedef enum request_kind { REQUEST_NONE, REQUEST_JOIN, REQUEST_DELETE, REQUEST_POST } request_kind;

typedef struct request {
    request_kind kind;
    uint32_t message; ///< of a post: its place in `posted`
    gr_id id;         ///< the object, or the sender of a post
} request;

static inline void event_request(event_manager *events, request_kind kind, gr_id id) {
    *array_push(&events->requests) = (request){kind, 0, id};
}

/// Carries out a request to join, or to die with all that it owns.
void object_join(event_manager *events, gr_id id);
void object_die(event_manager *events, gr_id id);

/// Destroys and frees the dead, or every object. Not during a callback, and none may be waiting.
void object_free_dead(event_manager *events);
void object_free_all(event_manager *events);

/// Works on the next request for a room, while no other waits. Returns false if there is none.
bool room_take_request(event_manager *events);

/// Runs the `wire` of an object, a scene or a system that is new, and has one.
void wiring_add(event_manager *events, const class_info *class, gr_id id);

/// Runs `wire` again for the objects that have asked to join, from that request on.
void wiring_renew(event_manager *events, size_t first_request);

/// Ends the current scene, and enters the one that is asked for.
void scene_replace(event_manager *events);

/// Sends the timed events that are due.
void event_fire_timers(event_manager *events);

/// Drops the ended subscriptions, if that is worth it. Not during a callback.
void event_sweep(event_manager *events);

#endif

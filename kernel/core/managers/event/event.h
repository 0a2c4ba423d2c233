// The event manager: the lifetimes of objects, scenes and systems, the queue of requests behind
// them, and the connections and timers that carry events.
#ifndef KERNEL_CORE_MANAGERS_EVENT_EVENT_H
#define KERNEL_CORE_MANAGERS_EVENT_EVENT_H

#include "core/data_layer.h"
#include "core/managers/collision/collision.h"
#include "core/managers/event/message.h"
#include "core/managers/render/render.h"

/// A connection or a timer. It has ended once its listener is null or not alive.
typedef struct subscription {
    gr_id id, listener;
    gr_id sender;       ///< of a timer
    double due, period; ///< of a timer, in frames
    uint32_t message;   ///< its place in `stored`: the name, and the bound or timed arguments
    union {
        uint32_t broadcast; ///< a timer
        uint32_t wired;     ///< a connection that a `wire` has made
    };
} subscription;

typedef ARRAY(subscription) subscription_array; ///< in order of id
typedef ARRAY(uint32_t) channel;                ///< indices of the connections to one name

typedef struct lifetime_progress {
    bool ending, exited; ///< the scene is ending; its `exit` has run
    bool init_cut_off;   ///< for the whole of a chain of `init`s that got too deep
    int init_depth;
} lifetime_progress;

/// An owner and all that it owns, while they are away.
typedef struct stored_room {
    gr_id top, owner;
    uint64_t hash; ///< of its objects, as they left
    byte_array packed;
} stored_room;

typedef enum room_move { ROOM_PUT_AWAY, ROOM_BRING_BACK, ROOM_DELETE } room_move;

typedef struct room_request {
    room_move move;
    gr_id top;
} room_request;

/// While `wire` callbacks run.
typedef struct wiring {
    uint32_t pairs[GR_GROUP_COUNT]; ///< as they declare them
    map former;                     ///< the index of each connection that they have made
} wiring;

typedef struct event_manager {
    world *world;
    call_state *calls;
    const time_manager *time;
    scene_manager *scene;
    collision_manager *collision;
    render_manager *render;

    // State.
    subscription_array connections, timers;
    byte_array stored;
    uint64_t last_serial;
    ARRAY(gr_id) dead;        ///< marked in the last event step, or in this one
    ARRAY(stored_room) rooms; ///< in the order in which they left
    uint32_t wired_pairs[GR_GROUP_COUNT];
    uint64_t wired_code; ///< the build whose `wire`s the state follows, or 0

    // Derived from the state, or empty between frames.
    ARRAY(struct request) requests;
    ARRAY(room_request) room_requests;
    size_t rooms_done; ///< of those
    wiring wiring;
    lifetime_progress progress;
    byte_array posted;
    map channel_index;
    ARRAY(channel) channels;
    byte_array spare;
    size_t stale_visits; ///< to ended subscriptions, since they were last dropped
    size_t sweep_at;     ///< the number of subscriptions at which the ended ones are dropped
    size_t posts_left;   ///< in this event step, before a chain counts as endless
    const char *posting; ///< the name of the post that is being delivered
    int depth;           ///< of deliveries inside deliveries
    bool cut_off;
} event_manager;

/// As gr_create. If the null id is the caller's mistake, `why` says so; otherwise it is empty.
gr_id event_create_object(event_manager *events, const gr_spawn *spawn, problem *why);

/// As gr_delete and gr_set_owner.
bool event_delete_object(event_manager *events, gr_id id);
bool event_set_owner(event_manager *events, gr_id id, gr_id owner);

/// Asks for that to be done to a room. Returns whether there is such an object or room.
bool event_move_room(event_manager *events, room_move move, gr_id top);

/// Brings back every room, or has them all there just for an event of the kernel's. Not during a
/// callback.
void event_bring_back_all(event_manager *events);
void event_emit_with_rooms(event_manager *events, message sent);

/// Makes an object that is away anew, with default fields. Null if the id is not away.
object *event_return_object(event_manager *events, const class_info *type, const char *name,
                            int group_index, gr_id id);

/// As event_connect, inside a `wire`.
void event_wire_connection(event_manager *events, gr_id listener, message bound);

/// Runs every `wire` again.
void event_rewire(event_manager *events);

/// Gives fields to the systems that have none yet, and starts them. Between frames.
void event_start_systems(event_manager *events);

/// Ends the current scene, and stops the systems.
void event_end_game(event_manager *events);

/// The calls of event.h in the SDK, for a message that has been checked.
void event_emit(event_manager *events, gr_id sender, message sent);
void event_post(event_manager *events, gr_id sender, message sent);
bool event_send(event_manager *events, gr_id sender, gr_id to, message sent);
gr_id event_connect(event_manager *events, gr_id listener, message bound);
gr_id event_schedule(event_manager *events, gr_id sender, const gr_timing *timing, message sent);

/// Whether the id is of a living object, the current scene, or a system.
bool event_can_listen(const event_manager *events, gr_id id);

/// The connection or the timer, unless it has ended. To end it, clear its listener.
subscription *event_subscription(const event_manager *events, gr_id id);

/// Part of step 1: moves each timer by what its group gains or loses on the clock in this frame.
void event_scale_timers(event_manager *events);

/// Step 7 of the frame.
void event_step(event_manager *events);

/// Carries out the requests, short of a scene change, which leaves nothing waiting.
void event_flush(event_manager *events);

/// As event_flush, and then the scene change.
void event_flush_with_scene(event_manager *events);

/// Rebuilds the channels from the connections. Not during a callback.
void event_reindex(event_manager *events);

/// After the state has been replaced: forgets the requests and whatever a fault interrupted, and
/// rebuilds what is derived.
void event_rebuild(event_manager *events);

void event_manager_free(event_manager *events);

#endif

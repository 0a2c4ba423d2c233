// How events reach their listeners: directly, through connections, and by timers.
#include "core/managers/event/private.h"

#include <math.h>

enum { DEPTH_MAX = 256, SWEEP_MIN = 64 };

bool event_can_listen(const event_manager *events, gr_id id) {
    if (id_has_tag(id, ID_SCENE))
        return gr_same(id, events->scene->current.id) && !events->progress.exited;
    if (id_has_tag(id, ID_SYSTEM)) return scene_entity(events->scene, id).class != NULL;
    return world_get_alive(events->world, id) != NULL;
}

static void deliver(event_manager *events, gr_id to, gr_id sender, gr_id source, message sent) {
    entity listener = scene_entity(events->scene, to);
    call_note(events->calls, NOTE_EVENT, .subject = sender, .other = to, .message = &sent);
    if (!listener.class->code.event || events->cut_off) return;
    if (events->depth == DEPTH_MAX) {
        // The whole chain goes: cut at this depth alone, one that branches would never end.
        events->cut_off = true;
        call_mistake(events->calls,
                     "event \"%s\" is sent in an endless chain (%d deep), which is cut off",
                     sent.name, DEPTH_MAX);
        return;
    }
    gr_event event = {sizeof event, sent.count, sent.name, sender, source, sent.args};
    gr_object *self = listener.object ? &listener.object->public : NULL;
    events->depth++;
    call outer = call_begin(events->calls, listener.class->plugin, "event", to);
    listener.class->code.event(self, listener.fields, &event);
    call_end(events->calls, outer);
    if (--events->depth == 0) events->cut_off = false;
}

static void deliver_bound(event_manager *events, subscription connection, gr_id sender,
                          message sent) {
    message_buffer buffer;
    message bound = message_unpack(events->stored.at + connection.message, &buffer);
    gr_value args[2 * GR_ARG_MAX];
    for (int i = 0; i < sent.count; i++) args[i] = sent.args[i];
    for (int i = 0; i < bound.count; i++) args[sent.count + i] = bound.args[i];
    deliver(events, connection.listener, sender, connection.id,
            (message){sent.name, args, sent.count + bound.count});
}

// Returns whether there was any.
static bool tell_listeners(event_manager *events, gr_id sender, message sent) {
    uint32_t index;
    if (!map_get(&events->channel_index, sent.name, &index)) return false;
    bool delivered = false;
    message_buffer buffer;
    sent = message_copy(sent, &buffer);
    for (size_t i = 0, count = events->channels.at[index].count; i < count; i++) {
        subscription connection = events->connections.at[events->channels.at[index].at[i]];
        bool listens = event_can_listen(events, connection.listener);
        if (listens) deliver_bound(events, connection, sender, sent);
        events->stale_visits += !listens;
        delivered |= listens;
    }
    return delivered;
}

void event_emit(event_manager *events, gr_id sender, message sent) {
    if (!tell_listeners(events, sender, sent))
        call_note(events->calls, NOTE_EVENT, .subject = sender, .message = &sent);
}

bool event_send(event_manager *events, gr_id sender, gr_id to, message sent) {
    if (!event_can_listen(events, to)) return false;
    message_buffer buffer;
    deliver(events, to, sender, gr_no_id(), message_copy(sent, &buffer));
    return true;
}

static void tune_in(event_manager *events, size_t connection) {
    const char *name =
        message_packed_name(events->stored.at + events->connections.at[connection].message);
    uint32_t index = (uint32_t)events->channels.count;
    if (!map_get(&events->channel_index, name, &index)) {
        map_add(&events->channel_index, name, index);
        *array_push(&events->channels) = (channel){0};
    }
    *array_push(&events->channels.at[index]) = (uint32_t)connection;
}

static subscription *subscribe(event_manager *events, id_tag tag, gr_id listener, message kept) {
    if (!event_can_listen(events, listener)) return NULL;
    if (events->stored.count > INT32_MAX) {
        call_mistake(events->calls, "event \"%s\": connections and timers already hold 2 GB",
                     kept.name);
        return NULL;
    }
    subscription made = {.id = id_make(tag, ++events->last_serial),
                         .listener = listener,
                         .message = message_pack(&events->stored, kept)};
    subscription_array *all = tag == ID_TIMER ? &events->timers : &events->connections;
    *array_push(all) = made;
    return &all->at[all->count - 1];
}

gr_id event_connect(event_manager *events, gr_id listener, message bound) {
    const subscription *made = subscribe(events, ID_CONNECTION, listener, bound);
    if (!made) return gr_no_id();
    tune_in(events, events->connections.count - 1);
    return made->id;
}

gr_id event_schedule(event_manager *events, gr_id sender, const gr_timing *timing, message sent) {
    subscription *timer = subscribe(events, ID_TIMER, timing->listener, sent);
    if (!timer) return gr_no_id();
    timer->sender = sender;
    timer->due = (double)events->time->frame + time_to_frames(events->time, timing->delay);
    timer->period = timing->period > 0 ? fmax(time_to_frames(events->time, timing->period), 1) : 0;
    timer->broadcast = timing->broadcast;
    return timer->id;
}

static float scale_of(const event_manager *events, gr_id listener) {
    const object *self = world_get(events->world, listener);
    return self ? events->scene->frame_scales.of[self->public.group] : 1;
}

void event_scale_timers(event_manager *events) {
    if (!time_is_scaled(&events->scene->frame_scales)) return;
    for (size_t i = 0; i < events->timers.count; i++) {
        subscription *timer = &events->timers.at[i];
        const double scale = scale_of(events, timer->listener);
        if (scale == 1) continue;
        // Ten frames at 0.7f are slightly under 7, which must not cost an eleventh.
        const double due = timer->due + (1 - scale), whole = round(due);
        timer->due = fabs(due - whole) <= scale * 1e-5 ? whole : due;
    }
}

static bool is_waiting(const event_manager *events, gr_id id) {
    entity listener = scene_entity(events->scene, id);
    return !listener.class->plugin ||
           (listener.object && events->scene->state.paused >> listener.object->public.group & 1);
}

static void fire(event_manager *events, subscription *timer) {
    subscription fired = *timer;
    if (timer->period > 0)
        timer->due += timer->period;
    else
        timer->listener = gr_no_id();
    message_buffer buffer;
    message sent = message_unpack(events->stored.at + fired.message, &buffer);
    if (fired.broadcast)
        event_emit(events, fired.sender, sent);
    else
        deliver(events, fired.listener, fired.sender, fired.id, sent);
}

// A fast group lives through several frames' worth of time, and a timer may repeat in each.
static void fire_while_due(event_manager *events, size_t index) {
    int turns = (int)ceilf(scale_of(events, events->timers.at[index].listener));
    do fire(events, &events->timers.at[index]);
    while (--turns > 0 && event_can_listen(events, events->timers.at[index].listener) &&
           events->timers.at[index].due <= (double)events->time->frame);
}

void event_fire_timers(event_manager *events) {
    for (size_t i = 0, count = events->timers.count; i < count; i++) {
        subscription *timer = &events->timers.at[i];
        if (!event_can_listen(events, timer->listener))
            events->stale_visits++;
        else if (is_waiting(events, timer->listener))
            timer->due += scale_of(events, timer->listener);
        else if (timer->due <= (double)events->time->frame)
            fire_while_due(events, i);
    }
}

static int compare_ids(const void *id, const void *item) {
    uint64_t a = ((const gr_id *)id)->bits, b = ((const subscription *)item)->id.bits;
    return (a > b) - (a < b);
}

subscription *event_subscription(const event_manager *events, gr_id id) {
    const subscription_array *all =
        id_has_tag(id, ID_TIMER) ? &events->timers : &events->connections;
    subscription *found =
        all->count ? bsearch(&id, all->at, all->count, sizeof *all->at, compare_ids) : NULL;
    return found && event_can_listen(events, found->listener) ? found : NULL;
}

static void drop_ended(event_manager *events, subscription_array *all) {
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        subscription each = all->at[i];
        if (!event_can_listen(events, each.listener)) continue;
        const unsigned char *packed = events->stored.at + each.message;
        each.message = (uint32_t)bytes_append(&events->spare, packed, message_packed_size(packed));
        all->at[kept++] = each;
    }
    all->count = kept;
}

void event_sweep(event_manager *events) {
    size_t count = events->connections.count + events->timers.count;
    if (count < events->sweep_at + SWEEP_MIN && events->stale_visits < 4 * count + SWEEP_MIN)
        return;
    events->spare.count = 0;
    drop_ended(events, &events->connections);
    drop_ended(events, &events->timers);
    byte_array former = events->stored;
    events->stored = events->spare;
    events->spare = former;
    event_reindex(events);
}

static void free_channels(event_manager *events) {
    for (size_t i = 0; i < events->channels.count; i++) array_free(&events->channels.at[i]);
    array_free(&events->channels);
    map_free(&events->channel_index);
}

void event_reindex(event_manager *events) {
    // Names that nobody listens to any more are freed once there are many.
    if (events->channels.count > 2 * events->connections.count + SWEEP_MIN) free_channels(events);
    for (size_t i = 0; i < events->channels.count; i++) events->channels.at[i].count = 0;
    for (size_t i = 0; i < events->connections.count; i++) tune_in(events, i);
    events->sweep_at = 2 * (events->connections.count + events->timers.count);
    events->stale_visits = 0;
}

void event_manager_free(event_manager *events) {
    free_channels(events);
    array_free(&events->connections);
    array_free(&events->timers);
    array_free(&events->stored);
    array_free(&events->spare);
    array_free(&events->requests);
    array_free(&events->posted);
    array_free(&events->dead);
    for (size_t i = 0; i < events->rooms.count; i++) free(events->rooms.at[i].packed.at);
    array_free(&events->rooms);
    array_free(&events->room_requests);
    map_free(&events->wiring.former);
}

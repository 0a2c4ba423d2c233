// The connections and the timers.
#include "core/state/record.h"

static void copy_events(copier *c, game *g) {
    copy_value(c, &g->events.last_serial);
    copy_array(c, &g->events.connections);
    copy_begin_part(c);
    copy_array(c, &g->events.timers);
    copy_begin_part(c);
    copy_array(c, &g->events.stored);
}

static void hash_subscriptions(hasher *h, const game *g, const subscription_array *all) {
    for (size_t i = 0; i < all->count; i++) {
        const subscription *each = &all->at[i];
        if (!event_can_listen(&g->events, each->listener)) continue;
        const unsigned char *packed = g->events.stored.at + each->message;
        hash_word(h, each->id.bits);
        hash_word(h, each->listener.bits);
        hash_word(h, each->sender.bits);
        hash_word(h, each->broadcast);
        hash_real(h, each->due);
        hash_real(h, each->period);
        hash_bytes(h, packed, message_packed_size(packed));
    }
}

static void hash_events(hasher *h, const game *g) {
    hash_word(h, g->events.last_serial);
    hash_subscriptions(h, g, &g->events.connections);
    hash_subscriptions(h, g, &g->events.timers);
}

void subscription_write(byte_array *out, const event_manager *events, const subscription *each) {
    wire_put(out, uint64_t, each->id.bits);
    wire_put(out, uint64_t, each->listener.bits);
    wire_put(out, uint64_t, each->sender.bits);
    wire_put(out, double, each->due);
    wire_put(out, double, each->period);
    wire_put(out, uint8_t, each->broadcast);
    message_buffer buffer;
    message kept = message_unpack(events->stored.at + each->message, &buffer);
    wire_put_text(out, kept.name);
    wire_put(out, uint8_t, kept.count);
    for (const gr_value *arg = kept.args; arg < kept.args + kept.count; arg++) {
        wire_put(out, uint8_t, arg->kind);
        if (arg->kind == GR_KIND_TEXT)
            wire_put_text(out, arg->as.text);
        else
            wire_put(out, uint64_t, arg->as.u);
    }
}

static void write_subscriptions(save_writer *w, const game *g, const subscription_array *all) {
    size_t count_at = wire_begin_count(w->out);
    uint32_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        const subscription *each = &all->at[i];
        if (!event_can_listen(&g->events, each->listener)) continue;
        subscription_write(w->out, &g->events, each);
        count++;
    }
    wire_end_count(w->out, count_at, count);
}

static void write_events(save_writer *w, const game *g) {
    wire_put(w->out, uint64_t, g->events.last_serial);
    write_subscriptions(w, g, &g->events.connections);
    write_subscriptions(w, g, &g->events.timers);
}

static uint32_t read_message(wire *in, byte_array *stored) {
    gr_value values[UINT8_MAX + 1];
    values[0] = gr_value_text(wire_text(in, GR_NAME_MAX));
    int count = wire_u8(in) + 1;
    for (int i = 1; i < count; i++) {
        values[i] = (gr_value){.kind = wire_u8(in)};
        if (values[i].kind == GR_KIND_TEXT)
            values[i].as.text = wire_text(in, GR_ARG_TEXT_MAX);
        else
            values[i].as.u = wire_u64(in);
    }
    message kept = {0};
    problem why;
    if (!wire_check(in, message_check(values, count, &kept, &why), "an event is invalid")) return 0;
    return message_pack(stored, kept);
}

subscription subscription_read(wire *in, byte_array *stored) {
    subscription each = {.id = {wire_u64(in)}};
    each.listener.bits = wire_u64(in);
    each.sender.bits = wire_u64(in);
    wire_get(in, &each.due, sizeof each.due);
    wire_get(in, &each.period, sizeof each.period);
    each.broadcast = wire_u8(in);
    each.message = read_message(in, stored);
    return each;
}

static void read_subscriptions(wire *in, event_manager *events, id_tag tag,
                               subscription_array *all) {
    uint64_t previous = id_make(tag, 0).bits, last = id_make(tag, events->last_serial).bits;
    for (uint32_t count = wire_count(in, 43); count; count--) {
        const subscription each = subscription_read(in, &events->stored);
        if (!wire_check(in, each.id.bits > previous && each.id.bits <= last,
                        "a connection or a timer is invalid"))
            return;
        previous = each.id.bits;
        *array_push(all) = each;
    }
}

static void read_events(save_reader *r, game *saved) {
    saved->events.last_serial = wire_u64(r->in);
    read_subscriptions(r->in, &saved->events, ID_CONNECTION, &saved->events.connections);
    read_subscriptions(r->in, &saved->events, ID_TIMER, &saved->events.timers);
}

const state_record events_record = {.tag = "EVNT",
                                    .copy = copy_events,
                                    .hash = hash_events,
                                    .write = write_events,
                                    .read = read_events};

// The calls of event.h in the SDK.
#include "core/api/api.h"
#include "core/world/value.h"

#include <math.h>

static bool take(const gr_value *values, int count, message *made, const char *call_name) {
    problem why;
    return api_may_change(call_name) &&
           (message_check(values, count, made, &why) || api_mistake("%s: %s", call_name, why.text));
}

static gr_id sender(void) { return call_self(&api_game->calls); }

void api_gr_emit_values(const gr_value *values, int count) {
    message sent = {0};
    if (take(values, count, &sent, "gr_emit")) event_emit(&api_game->events, sender(), sent);
}

void api_gr_post_values(const gr_value *values, int count) {
    message sent = {0};
    if (take(values, count, &sent, "gr_post")) event_post(&api_game->events, sender(), sent);
}

bool api_gr_send_values(gr_id to, const gr_value *values, int count) {
    message sent = {0};
    return take(values, count, &sent, "gr_send") &&
           event_send(&api_game->events, sender(), to, sent);
}

gr_id api_gr_connect_values(gr_id listener, const gr_value *values, int count) {
    message bound = {0};
    if (api_game->calls.mode != MODE_WIRING)
        return take(values, count, &bound, "gr_connect")
                   ? event_connect(&api_game->events, listener, bound)
                   : gr_no_id();
    problem why;
    if (!gr_same(listener, sender()))
        api_mistake("gr_connect: in `wire`, the listener must be gr_self()");
    else if (message_check(values, count, &bound, &why) || api_mistake("gr_connect: %s", why.text))
        event_wire_connection(&api_game->events, listener, bound);
    return gr_no_id();
}

gr_id api_gr_schedule_(const gr_timing *given, size_t size, const gr_value *values, int count) {
    gr_timing timing;
    message sent = {0};
    if (!take(values, count, &sent, "gr_schedule") ||
        !api_take(&timing, sizeof timing, given, size, "gr_schedule"))
        return gr_no_id();
    if (!isnan(timing.delay) && !isnan(timing.period))
        return event_schedule(&api_game->events, sender(), &timing, sent);
    api_mistake("the timer of event \"%s\" is given a time that is NaN", sent.name);
    return gr_no_id();
}

static bool end(gr_id id, id_tag tag, const char *call_name) {
    subscription *found = event_subscription(&api_game->events, id);
    if (!found || !api_may_change(call_name)) return false;
    if (!id_has_tag(id, tag))
        return api_mistake("gr_cancel ends timers, and gr_disconnect ends connections");
    if (tag == ID_CONNECTION && found->wired)
        return api_mistake("gr_disconnect cannot end what a `wire` has connected");
    found->listener = gr_no_id();
    return true;
}

bool api_gr_disconnect(gr_id connection) { return end(connection, ID_CONNECTION, "gr_disconnect"); }
bool api_gr_cancel(gr_id timer) { return end(timer, ID_TIMER, "gr_cancel"); }

gr_value api_gr_arg_value(const gr_event *event, int index, gr_kind kind) {
    if (!event) {
        api_mistake("gr_arg is given a null event");
        return value_zero(kind);
    }
    if (index < 0 || index >= event->arg_count) {
        api_mistake("event \"%s\" has no argument %d; it has %d", event->name, index,
                    event->arg_count);
        return value_zero(kind);
    }
    gr_value arg = event->args[index];
    gr_kind given = arg.kind;
    if (kind == given || kind == GR_KIND_NONE) return arg;
    bool alike = (kind_is_integer(kind) && kind_is_integer(given)) ||
                 (kind_is_float(kind) && kind_is_float(given));
    bool too_wide = kind == GR_KIND_BOOL && arg.as.u > 1;
    if (alike && !too_wide && value_convert(&arg, kind)) return arg;
    api_mistake("argument %d of event \"%s\" is %s, %s %s", index, event->name, kind_name(given),
                alike ? "and does not fit in" : "not", kind_name(kind));
    return value_zero(kind);
}

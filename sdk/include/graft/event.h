// Events: a name, and arguments that the kernel copies.
//
//     gr_connect(gr_self(), "scored");                     // in a system's `start`
//     gr_emit("scored", 100, self->pos);                   // in any plugin
//     if (gr_event_is(event, "scored")) score->points += gr_arg_i32(event, 0); // in `event`
//
// A listener is an object, a scene or a system, and events reach its `event` callback. Its
// connections and timers end when it dies. In the macros, `...` is the event's name and up to 8
// values that GR_VALUE takes; put a compound literal in parentheses.
//
// The kernel emits these in the input step:
//     gr.focus           bool: whether the window has it
//     gr.resize          vec2: the window's size, in the display's pixels
//     gr.text            text: what was typed, while gr_text_input is on; online, i32: by whom
//     gr.composition     text: what an input method is composing, or ""; i32: its caret, in bytes
//     gr.pad_added       i32: a game controller's number; text: its name
//     gr.pad_removed     i32: its number
//     gr.saved, gr.loaded, gr.patched  see save.h; for those of a match, see online.h
// and this one after each scene's `enter`:
//     gr.scene           text: the scene's name
#ifndef GRAFT_EVENT_H
#define GRAFT_EVENT_H

#include "value.h"

#include <string.h>

enum {
    GR_ARG_MAX = 16,       ///< arguments of an event, and bound arguments of a connection
    GR_ARG_TEXT_MAX = 4000 ///< bytes in all of their texts together
};

struct gr_event {
    uint32_t size;
    int arg_count; ///< the sender's arguments, and after them the connection's bound ones
    const char *name;
    gr_id sender; ///< null for the kernel
    gr_id source; ///< the connection or the timer that brought it; null for gr_send
    const gr_value *args;
};

/// When a timed event is sent, and to whom. Times are in seconds. Each sending is in the first
/// frame that is not early, and a period that is no whole number of frames does not drift.
struct gr_timing {
    gr_id listener; ///< gets the event. The timer runs in the time of its group, and ends with it
    float delay;
    float period;   ///< if above 0, it repeats. It is at least the length of a frame
    bool broadcast; ///< sends to all who are connected. It still needs a listener to end with
    uint8_t reserved_[7];
};

/// Calls every listener that is connected to the name, now, in order of connection. One that
/// connects meanwhile is not called, nor one that is disconnected before its turn.
#define gr_emit(...) gr_emit_values(GR_VALUES_(__VA_ARGS__))

/// As gr_emit, in this frame's event step, in its turn among creations and deletions.
#define gr_post(...) gr_post_values(GR_VALUES_(__VA_ARGS__))

/// Gives the event to one listener, now, connected or not. Returns false if that is dead or stale.
#define gr_send(to, ...) gr_send_values(to, GR_VALUES_(__VA_ARGS__))

/// Connects a listener to a name, and returns the connection, or null if the listener is not alive.
/// Values after the name are bound: they follow the sender's arguments in each delivery.
#define gr_connect(listener, ...) gr_connect_values(listener, GR_VALUES_(__VA_ARGS__))

/// Sends the event to the listener after a delay, in an event step. Returns the timer, or null if
/// the listener is not alive.
#define gr_after(listener, seconds, ...) \
    gr_timer_(listener, seconds, false, GR_VALUES_(__VA_ARGS__))

/// As gr_after, again and again.
#define gr_every(listener, seconds, ...) gr_timer_(listener, seconds, true, GR_VALUES_(__VA_ARGS__))

/// As gr_after, for a gr_timing: a variable, or a compound literal in parentheses.
#define gr_schedule(timing, ...) gr_schedule_values(timing, GR_VALUES_(__VA_ARGS__))

/// Ends a connection. Returns false if it had already ended.
static inline bool gr_disconnect(gr_id connection);

/// Ends a timer. Returns false if it had already ended.
static inline bool gr_cancel(gr_id timer);

/// Whether the event has that name.
static inline bool gr_event_is(const gr_event *event, const char *name) {
    return strcmp(event->name, name) == 0;
}

/// An argument, counted from 0. A bool or an integer reads as any of those that can hold it, and
/// f32 and f64 read as each other. Any other kind is a mistake, and gives zero or "".
static inline gr_value gr_arg_value(const gr_event *event, int index, gr_kind kind);

/// The macros above, for `count` values made at run time. The first is the event's name, as text.
static inline void gr_emit_values(const gr_value *values, int count);
static inline void gr_post_values(const gr_value *values, int count);
static inline bool gr_send_values(gr_id to, const gr_value *values, int count);
static inline gr_id gr_connect_values(gr_id listener, const gr_value *values, int count);
static inline gr_id gr_schedule_values(gr_timing timing, const gr_value *values, int count) {
    return gr_schedule_(&timing, sizeof timing, values, count);
}

static inline gr_id gr_timer_(gr_id listener, float seconds, bool repeats, const gr_value *values,
                              int count) {
    // The shortest period makes gr_every(id, 0, ...) repeat each frame.
    float period = seconds > 0 ? seconds : 1e-9f;
    gr_timing timing = {listener, seconds, repeats ? period : 0, false, {0}};
    return gr_schedule_values(timing, values, count);
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)

/// gr_arg_value for each of bool, i32, i64, u32, u64, f32, f64, vec2, color, id and text:
///     int32_t gr_arg_i32(const gr_event *event, int index);
#define GR_ARG_FUNCTION_(Type, suffix, KIND, member, cast) \
    static inline Type gr_arg##suffix(const gr_event *event, int index) { \
        return cast gr_arg_value(event, index, GR_KIND_##KIND).as.member; \
    }
GR_VALUE_KINDS_(GR_ARG_FUNCTION_)

#ifdef __cplusplus
extern "C++" { template <int count> struct gr_values_ { gr_value at[count]; }; }
#define GR_VALUE_ARRAY_(count, ...) gr_values_<count>{{__VA_ARGS__}}.at, count
#else
#define GR_VALUE_ARRAY_(count, ...) (const gr_value[]){__VA_ARGS__}, count
#endif
#define GR_VALUES_(...) GR_COUNTED_(GR_TENTH_(__VA_ARGS__, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0), __VA_ARGS__)
#define GR_TENTH_(a, b, c, d, e, f, g, h, i, tenth, ...) tenth
#define GR_COUNTED_(count, ...) GR_EACH_(count, __VA_ARGS__)
#define GR_EACH_(count, ...) GR_VALUE_ARRAY_(count, GR_EACH_##count##_(__VA_ARGS__))
#define GR_EACH_1_(a) GR_VALUE(a)
#define GR_EACH_2_(a, ...) GR_VALUE(a), GR_EACH_1_(__VA_ARGS__)
#define GR_EACH_3_(a, ...) GR_VALUE(a), GR_EACH_2_(__VA_ARGS__)
#define GR_EACH_4_(a, ...) GR_VALUE(a), GR_EACH_3_(__VA_ARGS__)
#define GR_EACH_5_(a, ...) GR_VALUE(a), GR_EACH_4_(__VA_ARGS__)
#define GR_EACH_6_(a, ...) GR_VALUE(a), GR_EACH_5_(__VA_ARGS__)
#define GR_EACH_7_(a, ...) GR_VALUE(a), GR_EACH_6_(__VA_ARGS__)
#define GR_EACH_8_(a, ...) GR_VALUE(a), GR_EACH_7_(__VA_ARGS__)
#define GR_EACH_9_(a, ...) GR_VALUE(a), GR_EACH_8_(__VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif

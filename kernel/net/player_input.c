#include "net/player_input.h"

#include "backends/window/keys.h"
#include "core/base/text.h"
#include "net/varint.h"

#include <graft/object.h>

#include <math.h>
#include <utf8proc.h>

// An event's first byte. A key's has its number's high bits, and an axis's its number.
enum {
    CODE_MOUSE = 1,
    CODE_WHEEL,
    CODE_ADDED,
    CODE_REMOVED,
    CODE_TEXT,
    CODE_COMPOSE,
    CODE_SETTING,
    CODE_AXIS = 0x10,
    CODE_ON = 0x40,
    CODE_KEY = 0x80
};

static const device_event_kind kinds[] = {
    [CODE_MOUSE] = DEVICE_MOUSE,     [CODE_WHEEL] = DEVICE_WHEEL, [CODE_ADDED] = DEVICE_ADDED,
    [CODE_REMOVED] = DEVICE_REMOVED, [CODE_TEXT] = DEVICE_TEXT,   [CODE_COMPOSE] = DEVICE_COMPOSE,
    [CODE_SETTING] = DEVICE_SETTING};

enum { MOUSE_STEPS = 4, WHEEL_STEPS = 120, AXIS_STEPS = 120, QUEUE_MAX = 2048 };
enum { KEYS = DEVICE_PAD_KEYS + DEVICE_PAD_BUTTONS };

double input_debt_after(double debt, size_t size, double step) {
    return fmax(debt - INPUT_RATE * step, 0) + (double)size;
}

static gr_vec2 read_point(wire *in, float steps) {
    int16_t at[2];
    wire_get(in, at, sizeof at);
    return (gr_vec2){(float)at[0] / steps, (float)at[1] / steps};
}

static void read_text(wire *in, device_event *event) {
    const uint64_t number = varint_get(in);
    const char *text = wire_text(in, sizeof event->text - 1);
    const bool is_utf8 = utf8proc_decompose((const void *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
    wire_check(in, is_utf8 && number <= DEVICE_TEXT_MAX, "a text is invalid");
    event->number = (int)(number % (DEVICE_TEXT_MAX + 1));
    memcpy(event->text, text, strlen(text));
}

static device_event read_event(wire *in, int pad) {
    const int first = wire_u8(in), code = first & ~CODE_ON;
    device_event event = {.on = first & CODE_ON};
    if (code & CODE_KEY) {
        const int key = (code & ~CODE_KEY) << 8 | wire_u8(in);
        wire_check(in, key < KEYS, "there is no such key");
        event.kind = DEVICE_KEY;
        event.number = key < DEVICE_PAD_KEYS ? key : device_pad_key(pad, key - DEVICE_PAD_KEYS);
    } else if (code >= CODE_AXIS && code < CODE_AXIS + DEVICE_PAD_AXES) {
        const int steps = wire_u8(in) - AXIS_STEPS;
        wire_check(in, steps <= AXIS_STEPS, "a stick is pushed too far");
        event.kind = DEVICE_AXIS;
        event.number = pad * DEVICE_PAD_AXES + code - CODE_AXIS;
        event.at.x = (float)steps / AXIS_STEPS;
    } else if (wire_check(in, code >= CODE_MOUSE && code <= CODE_SETTING,
                          "there is no such input")) {
        event.kind = kinds[code];
        if (code <= CODE_WHEEL)
            event.at = read_point(in, code == CODE_MOUSE ? MOUSE_STEPS : WHEEL_STEPS);
        else
            read_text(in, &event);
        if (code == CODE_ADDED || code == CODE_REMOVED) event.number = pad;
    }
    return event;
}

bool player_input_read(wire in, int player, device_event_array *into) {
    if (in.left > INPUT_FRAME_MAX) return false;
    while (in.left) {
        const device_event event = read_event(&in, player - 1);
        if (into && !in.error) *array_push(into) = event;
    }
    return !in.error;
}

static int16_t in_steps(float value, float steps, float most) {
    return (int16_t)lroundf(fmaxf(fminf(value * steps, most), -most));
}

static void write_event(const device_event *event, byte_array *out) {
    const int on = event->on ? CODE_ON : 0;
    int code = CODE_MOUSE;
    if (event->kind == DEVICE_KEY) {
        wire_put(out, uint8_t, CODE_KEY | on | event->number >> 8);
        wire_put(out, uint8_t, event->number);
    } else if (event->kind == DEVICE_AXIS) {
        wire_put(out, uint8_t, CODE_AXIS + event->number);
        wire_put(out, uint8_t, in_steps(event->at.x, AXIS_STEPS, AXIS_STEPS) + AXIS_STEPS);
    } else {
        while (kinds[code] != event->kind) code++;
        wire_put(out, uint8_t, code | on);
        const float steps = code == CODE_MOUSE ? MOUSE_STEPS : WHEEL_STEPS;
        if (code <= CODE_WHEEL) {
            wire_put(out, int16_t, in_steps(event->at.x, steps, INT16_MAX));
            wire_put(out, int16_t, in_steps(event->at.y, steps, INT16_MAX));
        } else {
            varint_put(out, (uint64_t)event->number);
            wire_put_text(out, event->text);
        }
    }
}

// Only the last place of the pointer or a stick counts, but a click stays where it was made.
static device_event *superseded(local_input *l, const device_event *event) {
    for (size_t i = l->queue.count; i-- && l->queue.at[i].kind != DEVICE_KEY;)
        if (l->queue.at[i].kind == event->kind && l->queue.at[i].number == event->number)
            return &l->queue.at[i];
    return NULL;
}

static void enqueue(local_input *l, device_event event) {
    const bool moves = event.kind == DEVICE_MOUSE || event.kind == DEVICE_AXIS;
    const bool is_key = event.kind == DEVICE_KEY;
    if (event.kind == DEVICE_AXIS)
        event.at.x = (float)in_steps(event.at.x, AXIS_STEPS, AXIS_STEPS) / AXIS_STEPS;
    if ((is_key && input_will_be_down(&l->held, event.number) == event.on) ||
        (event.kind == DEVICE_AXIS && l->held.axes[event.number] == event.at.x))
        return;
    device_event *former = moves ? superseded(l, &event) : NULL;
    if (!former && l->queue.count >= QUEUE_MAX && !(is_key && !event.on)) return;
    input_apply(&l->held, &event);
    *(former ? former : array_push(&l->queue)) = event;
}

static void let_go(local_input *l, int first_key) {
    for (int axis = 0; axis < DEVICE_PAD_AXES; axis++)
        enqueue(l, (device_event){.kind = DEVICE_AXIS, .number = axis});
    for (int key = first_key; key < KEYS; key++)
        enqueue(l, (device_event){.kind = DEVICE_KEY, .number = key});
}

// Whether that controller is the one that plays. It takes over if it `is_used`.
static bool plays(local_input *l, int pad, bool is_used) {
    if (pad != l->pad && is_used) let_go(l, DEVICE_PAD_KEYS);
    if (is_used) l->pad = pad;
    return pad == l->pad;
}

static void plug(local_input *l, device_event event) {
    const uint8_t before = l->pads, bit = (uint8_t)(1U << event.number);
    l->pads = (uint8_t)(event.kind == DEVICE_ADDED ? before | bit : before & ~bit);
    for (int pad = 0; pad < GR_PAD_COUNT && !(l->pads >> l->pad & 1); pad++)
        plays(l, pad, l->pads >> pad & 1);
    event.number = 0;
    if (!before != !l->pads) enqueue(l, event);
}

void local_input_report(local_input *l, const device_event *event) {
    device_event own = *event;
    const int button = event->number - DEVICE_PAD_KEYS;
    switch (event->kind) {
    case DEVICE_KEY:
        if (button >= 0) own.number = device_pad_key(0, button % DEVICE_PAD_BUTTONS);
        if (button < 0 || plays(l, button / DEVICE_PAD_BUTTONS, event->on)) enqueue(l, own);
        break;
    case DEVICE_AXIS:
        own.number %= DEVICE_PAD_AXES;
        if (plays(l, event->number / DEVICE_PAD_AXES, fabsf(event->at.x) >= 0.5f)) enqueue(l, own);
        break;
    case DEVICE_ADDED:
    case DEVICE_REMOVED: plug(l, own); break;
    case DEVICE_FOCUS:
        if (!event->on) let_go(l, 0);
        break;
    case DEVICE_MOUSE:
    case DEVICE_WHEEL:
    case DEVICE_TEXT:
    case DEVICE_COMPOSE: enqueue(l, own); break;
    default: break;
    }
}

void local_input_restart(local_input *l, const input_state *devices, bool with_keys) {
    l->queue.count = 0;
    *l = (local_input){.queue = l->queue};
    for (int pad = 0; pad < GR_PAD_COUNT; pad++)
        if (devices->pads >> pad & 1)
            plug(l, (device_event){.kind = DEVICE_ADDED, .number = pad, .text = "Controller"});
    enqueue(l, (device_event){.kind = DEVICE_MOUSE, .at = devices->mouse});
    for (int key = 0; with_keys && key < KEY_COUNT; key++)
        if (input_will_be_down(devices, key))
            local_input_report(l, &(device_event){.kind = DEVICE_KEY, .number = key, .on = true});
    for (int axis = 0; with_keys && axis < AXIS_COUNT; axis++)
        local_input_report(
            l, &(device_event){.kind = DEVICE_AXIS, .number = axis, .at.x = devices->axes[axis]});
}

bool local_input_share(local_input *l, const char *key, const char *value) {
    if (strlen(key) > GR_NAME_MAX || strlen(value) > INPUT_FRAME_MAX / 2) return false;
    char *joined = text_format("%s%s", key, value);
    const char *rest = joined;
    device_event event = {.kind = DEVICE_SETTING, .number = (int)strlen(key)};
    do {
        device_take_text(&event, &rest);
        enqueue(l, event);
    } while (event.on);
    free(joined);
    return true;
}

// The pieces of a setting or a composition go in one frame. A composition that is too long for any
// is left out.
void local_input_write(local_input *l, double step, byte_array *out) {
    const size_t start = out->count;
    size_t taken = 0, size = 0;
    for (size_t i = 0; i < l->queue.count; i++) {
        const device_event *event = &l->queue.at[i];
        write_event(event, out);
        if (event->on && (event->kind == DEVICE_SETTING || event->kind == DEVICE_COMPOSE)) continue;
        const size_t grown = out->count - start;
        if (grown > INPUT_FRAME_MAX && !size) taken = i + 1;
        if (grown > INPUT_FRAME_MAX || input_debt_after(l->debt, grown, step) > INPUT_BURST) break;
        taken = i + 1;
        size = grown;
    }
    out->count = start + size;
    l->debt = input_debt_after(l->debt, size, step);
    l->queue.count -= taken;
    if (taken) memmove(l->queue.at, l->queue.at + taken, l->queue.count * sizeof *l->queue.at);
}

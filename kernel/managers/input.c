#include "managers/input.h"

#include "managers/game.h"

enum { FLIPS_MAX = 16 };

void input_report(input_manager *input, const device_event *event) {
    device_event *last = input->waiting.count ? &input->waiting.at[input->waiting.count - 1] : NULL;
    if (last && last->kind == DEVICE_MOUSE && event->kind == DEVICE_MOUSE)
        *last = *event;
    else if (event->kind < DEVICE_REDRAW)
        *array_push(&input->waiting) = *event;
}

static bool is_down(uint8_t key_state) { return key_state == GR_TAP || key_state == GR_HOLD; }

static void set_key(input_state *state, int key, bool down) {
    if (key < 0 || key >= KEY_COUNT) return;
    if ((is_down(state->keys[key]) ^ (state->flips[key] & 1)) == down) return;
    // Past the limit, a press and its release cancel out.
    if (++state->flips[key] > FLIPS_MAX) state->flips[key] -= 2;
}

static void apply(input_state *state, const device_event *event) {
    if (event->kind == DEVICE_KEY) set_key(state, event->number, event->on);
    if (event->kind == DEVICE_MOUSE) state->mouse = event->at;
    if (event->kind == DEVICE_WHEEL)
        state->wheel = (gr_vec2){state->wheel.x + event->at.x, state->wheel.y + event->at.y};
    if (event->kind == DEVICE_FOCUS && !event->on)
        for (int key = 0; key < KEY_COUNT; key++) set_key(state, key, false);
}

static void advance_keys(input_state *state) {
    for (int key = 0; key < KEY_COUNT; key++) {
        bool down = is_down(state->keys[key]), flips = state->flips[key];
        state->keys[key] = flips ? (down ? GR_AWAY : GR_TAP) : (down ? GR_HOLD : GR_NONE);
        state->flips[key] -= flips;
    }
}

static void announce(game *g, const device_event *event) {
    gr_value args[] = {gr_value_text(event->text), gr_value_i32(event->number)};
    message sent = {NULL, args, 1};
    switch (event->kind) {
    case DEVICE_TEXT: sent.name = g->input.state.wants_text ? "gr.text" : NULL; break;
    case DEVICE_FOCUS:
        sent.name = "gr.focus";
        args[0] = gr_value_bool(event->on);
        break;
    case DEVICE_RESIZE:
        sent.name = "gr.resize";
        args[0] = gr_value_vec2(event->at);
        break;
    case DEVICE_ADDED: sent = (message){"gr.device_added", args, 2}; break;
    case DEVICE_REMOVED: sent = (message){"gr.device_removed", args + 1, 1}; break;
    default: break;
    }
    if (sent.name) event_emit(g, gr_no_id(), sent);
}

void input_update(game *g) {
    input_manager *input = &g->input;
    input->state.wheel = (gr_vec2){0, 0};
    for (size_t i = 0; i < input->waiting.count; i++) apply(&input->state, &input->waiting.at[i]);
    advance_keys(&input->state);
    for (size_t i = 0; i < input->waiting.count; i++) announce(g, &input->waiting.at[i]);
}

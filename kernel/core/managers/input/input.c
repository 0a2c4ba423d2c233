#include "core/managers/input/input.h"

#include <string.h>

static void ask_for_scene(input_manager *input, const char *name) {
    problem why;
    if (!scene_request(input->events->scene, name, &why))
        call_mistake(input->events->calls, "%s", why.text);
}

// `text` is the event's, with those of the events that it continues.
static void announce(input_manager *input, int source, const device_event *event,
                     const char *text) {
    static const char *const changes[] = {"gr.player_joined", "gr.player_dropped",
                                          "gr.player_returned", "gr.player_left"};
    gr_value args[] = {gr_value_text(text), gr_value_i32(event->number), gr_value_i32(source)};
    message sent = {NULL, args, 1};
    switch (event->kind) {
    case DEVICE_TEXT:
        sent = (message){input->state.wants_text ? "gr.text" : NULL, args, source ? 2 : 1};
        args[1] = args[2];
        break;
    case DEVICE_COMPOSE:
        sent = (message){input->state.wants_text ? "gr.composition" : NULL, args, source ? 3 : 2};
        if ((size_t)event->number > strlen(text)) args[1] = gr_value_i32((int)strlen(text));
        break;
    case DEVICE_FOCUS:
        sent.name = "gr.focus";
        args[0] = gr_value_bool(event->on);
        break;
    case DEVICE_RESIZE:
        sent.name = "gr.resize";
        args[0] = gr_value_vec2(event->at);
        break;
    case DEVICE_ADDED:
        sent = (message){"gr.pad_added", args, 2};
        args[0] = gr_value_i32(event->number);
        args[1] = gr_value_text(event->text);
        break;
    case DEVICE_REMOVED: sent = (message){"gr.pad_removed", args + 1, 1}; break;
    case DEVICE_SAVED:
    case DEVICE_LOADED:
        sent = (message){event->kind == DEVICE_SAVED ? "gr.saved" : "gr.loaded", args, 2};
        args[1] = gr_value_bool(event->on);
        break;
    case DEVICE_SCENE: ask_for_scene(input, event->text); break;
    case DEVICE_BEGAN: sent = (message){"gr.match_began", args, 0}; break;
    case DEVICE_ENDED: sent.name = "gr.match_ended"; break;
    case DEVICE_FAILED: sent.name = "gr.match_failed"; break;
    case DEVICE_JOINED:
    case DEVICE_DROPPED:
    case DEVICE_RETURNED:
    case DEVICE_LEFT: sent = (message){changes[event->kind - DEVICE_JOINED], args + 1, 1}; break;
    default: break;
    }
    if (sent.name) event_emit(input->events, gr_no_id(), sent);
}

static void take_setting(input_manager *input, int source, const device_event *event,
                         const char *text) {
    char key[GR_NAME_MAX + 1] = "";
    const size_t length = (size_t)event->number;
    if (!source || !length || length > GR_NAME_MAX || length > strlen(text)) return;
    memcpy(key, text, length);
    players_set(&input->players, (user_entry){players_kind(source), key, text + length});
}

static void apply(input_manager *input, int source, const device_event *event, const char *text) {
    if (event->kind == DEVICE_SETTING) take_setting(input, source, event, text);
    players_apply(&input->players, &input->state, source, event);
}

// Joins a text that comes in pieces. Returns the place of the last.
static size_t join_pieces(const device_event_array *events, size_t first,
                          char text[DEVICE_TEXT_MAX + 1]) {
    const device_event_kind kind = events->at[first].kind;
    const bool has_pieces = kind == DEVICE_COMPOSE || kind == DEVICE_SETTING ||
                            kind == DEVICE_ENDED || kind == DEVICE_FAILED;
    for (size_t length = 0, last = first;; last++) {
        const device_event *piece = &events->at[last];
        size_t added = strlen(piece->text);
        if (length + added <= DEVICE_TEXT_MAX) memcpy(text + length, piece->text, added + 1);
        length += added;
        if (!has_pieces || !piece->on || last + 1 == events->count || piece[1].kind != kind)
            return last;
    }
}

// What comes from the machine of a player who is not there is left out.
static void walk(input_manager *input, void (*take)(input_manager *input, int source,
                                                    const device_event *event, const char *text)) {
    const players *p = &input->players;
    char text[DEVICE_TEXT_MAX + 1];
    int source = 0;
    for (size_t i = 0; i < input->waiting.count; i++) {
        i = join_pieces(&input->waiting, i, text);
        const device_event *event = &input->waiting.at[i];
        if (event->kind == DEVICE_SOURCE)
            source = event->number;
        else if (!source ||
                 (source > 0 && source <= p->seats && p->presence[source - 1] == GR_PRESENT))
            take(input, source, event, text);
    }
}

void input_update(input_manager *input) {
    players *p = &input->players;
    input->state.wheel = (gr_vec2){0, 0};
    for (int i = 0; i < p->seats; i++) p->devices[i].wheel = (gr_vec2){0, 0};
    walk(input, apply);
    input_advance_keys(&input->state);
    for (int i = 0; i < p->seats; i++) input_advance_keys(&p->devices[i]);
    walk(input, announce);
}

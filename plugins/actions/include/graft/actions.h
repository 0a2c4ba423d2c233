// Actions, from the bundled service gr.actions: what the player does, whatever they do it with.
//
//     GR_ACTION(jump, "Space, W, Pad A");
//     GR_ACTION(left, "A, Left, Pad Left, Left Stick Left");
//     GR_ACTION(right, "D, Right, Pad Right, Left Stick Right");
//
//     if (gr_action_tapped(jump)) hero->speed.y = -400;
//     hero->speed.x = 200 * gr_action_axis(left, right);
//
// A control is a name from gr_key_name or gr_pad_button_name, or "Wheel Up" or "Wheel Down", in any
// letter case. A list of controls has commas between them. The calls that only read work in any
// callback, `draw` included.
#ifndef GRAFT_ACTIONS_H
#define GRAFT_ACTIONS_H

#include <graft/graft.h>

enum {
    GR_ACTION_NAME_MAX = 48,   ///< bytes in an action's name
    GR_ACTION_CONTROL_MAX = 12 ///< controls of one action
};

/// A set of devices is made of these bits and GR_DEVICE_PAD.
enum {
    GR_DEVICE_PADS = 0xff,     ///< every controller
    GR_DEVICE_KEYBOARD = 0x100 ///< with the mouse
};
#define GR_DEVICE_PAD(pad) ((uint32_t)1 << (pad))

/// An action is a constant, not state: there is nothing to register, and an edit holds at once.
typedef struct gr_action {
    const char *name;     ///< under which the player's own controls are remembered
    const char *controls; ///< those that it has until the player rebinds it
    int player;           ///< whose devices count; 0 for every device
    float dead_zone;      ///< below 1; gr_dead_zone if 0, and none if negative
} gr_action;

/// Declares the action `name`, for any player. It may stand in a header that plugins share. If C
/// has the name already, write `static const gr_action pause_game = {"pause", "Escape"};` instead.
#define GR_ACTION(name, controls) GR_UNUSED_ static const gr_action name = {#name, controls, 0, 0}

typedef struct gr_actions_table {
    int (*state)(const gr_action *action, size_t size);
    uint32_t (*tapped_on)(const gr_action *action, size_t size);
    float (*value)(const gr_action *action, size_t size);
    gr_vec2 (*vector)(const gr_action *four, size_t size);
    const char *(*controls)(const gr_action *action, size_t size, uint32_t devices);
    const char *(*label)(const gr_action *action, size_t size, uint32_t devices, int most);
    bool (*bind)(const gr_action *action, size_t size, const char *controls);
    bool (*rebind)(const gr_action *action, size_t size, const char *control,
                   const gr_action *rivals, int count);
    const char *(*control_tapped)(int player);
    void (*consume)(bool next);
    void (*consume_one)(const gr_action *action, size_t size);
    float (*dead_zone)(void);
    void (*set_dead_zone)(float part);
    uint32_t (*devices)(int player);
    void (*assign)(int player, uint32_t devices);
    bool (*connected)(int player);
} gr_actions_table;

#define GR_ACTIONS_SERVICE "gr.actions"
#define GR_ACTIONS_VERSION 1
#define GR_ACTIONS_(member) \
    GR_SERVICE(gr_actions_table, service, GR_ACTIONS_SERVICE, GR_ACTIONS_VERSION, member)

/// The same action for one player: gr_action_down(gr_for_player(fire, 2)).
static inline gr_action gr_for_player(gr_action action, int player) {
    action.player = player;
    return action;
}

/// As gr_key. An action is down while any of its controls is. The wheel gives GR_TAP alone.
static inline gr_key_state gr_action_state(gr_action action) {
    GR_ACTIONS_(state);
    return (gr_key_state)service->state(&action, sizeof action);
}

/// Whether it went down in this frame; whether it is down; whether it came up in this frame.
static inline bool gr_action_tapped(gr_action action) { return gr_action_state(action) == GR_TAP; }
static inline bool gr_action_down(gr_action action) {
    gr_key_state state = gr_action_state(action);
    return state == GR_TAP || state == GR_HOLD;
}
static inline bool gr_action_released(gr_action action) {
    return gr_action_state(action) == GR_AWAY;
}

/// The set of devices on which one of its controls went down in this frame, for "press to join".
static inline uint32_t gr_action_tapped_on(gr_action action) {
    GR_ACTIONS_(tapped_on);
    return service->tapped_on(&action, sizeof action);
}

/// How far its furthest control is pushed, from 0 at the edge of the dead zone to 1.
static inline float gr_action_value(gr_action action) {
    GR_ACTIONS_(value);
    return service->value(&action, sizeof action);
}

/// An axis, from -1 to 1.
static inline float gr_action_axis(gr_action negative, gr_action positive) {
    return gr_action_value(positive) - gr_action_value(negative);
}

/// A direction no longer than 1, with y down. Its dead zone is round, and is that of `left`.
static inline gr_vec2 gr_action_vector(gr_action left, gr_action right, gr_action up,
                                       gr_action down) {
    GR_ACTIONS_(vector);
    const gr_action four[] = {left, right, up, down};
    return service->vector(four, sizeof *four);
}

/// The list of its current controls on a set of devices, or with 0 on all. The texts of this call
/// and the next two are good until 8 more have been asked for.
static inline const char *gr_action_controls(gr_action action, uint32_t devices) {
    GR_ACTIONS_(controls);
    return service->controls(&action, sizeof action, devices);
}

/// As gr_action_controls, to show: "Space / W", with keys as the player's layout has them. For
/// `draw` callbacks: it is not the same on every machine.
static inline const char *gr_action_label(gr_action action, uint32_t devices) {
    GR_ACTIONS_(label);
    return service->label(&action, sizeof action, devices, GR_ACTION_CONTROL_MAX);
}

/// As gr_action_label, for "Press %s": its first control on the kind of device that its player
/// used last, or else its first of all.
static inline const char *gr_action_prompt(gr_action action) {
    GR_ACTIONS_(label);
    return service->label(&action, sizeof action, 0, 0);
}

/// Gives the action a list of controls, which later runs remember, or with null its own again.
/// What is bound for player 0 holds for each player who has none of their own. Returns whether it
/// did; a mistake changes nothing.
static inline bool gr_action_bind(gr_action action, const char *controls) {
    GR_ACTIONS_(bind);
    return service->bind(&action, sizeof action, controls);
}

/// As gr_action_bind, with one control in place of all those of its kind: keyboard and mouse, or
/// controller. Any of `count` rivals that has the control on the same device loses it, and gets the
/// action's former one if it would have none. The action itself may be among them.
static inline bool gr_action_rebind(gr_action action, const char *control, const gr_action *rivals,
                                    int count) {
    GR_ACTIONS_(rebind);
    return service->rebind(&action, sizeof action, control, rivals, count);
}

/// A control that went down on the player's devices in this frame, consumed or not; else null.
static inline const char *gr_control_tapped(int player) {
    GR_ACTIONS_(control_tapped);
    return service->control_tapped(player);
}

/// From now on, no action sees the controls that went down in this frame, until they go down again.
/// So the button that closes a dialogue does not also jump.
static inline void gr_actions_consume(void) {
    GR_ACTIONS_(consume);
    service->consume(false);
}

/// As gr_actions_consume, for the controls of one action alone.
static inline void gr_action_consume(gr_action action) {
    GR_ACTIONS_(consume_one);
    service->consume_one(&action, sizeof action);
}

/// As gr_actions_consume, at the very start of the next frame: for while the player types.
static inline void gr_actions_consume_next(void) {
    GR_ACTIONS_(consume);
    service->consume(true);
}

/// The part of a stick's or a trigger's travel that counts for nothing: 0.2, or what the player
/// has set. It is remembered, in hundredths from 0 to 0.9.
static inline float gr_dead_zone(void) {
    GR_ACTIONS_(dead_zone);
    return service->dead_zone();
}
static inline void gr_set_dead_zone(float part) {
    GR_ACTIONS_(set_dead_zone);
    service->set_dead_zone(part);
}

/// A player's set of devices, which is game state. At first player N has controller N - 1, and
/// player 1 the keyboard too. Players may share a device. Online, each has their own machine's,
/// whatever is assigned, and gr_action_tapped_on gives a machine as its player's controller.
static inline uint32_t gr_player_devices(int player) {
    GR_ACTIONS_(devices);
    return service->devices(player);
}
static inline void gr_player_assign(int player, uint32_t devices) {
    GR_ACTIONS_(assign);
    service->assign(player, devices);
}

/// Whether the player has the keyboard, or a controller that is plugged in; online, is present.
static inline bool gr_player_connected(int player) {
    GR_ACTIONS_(connected);
    return service->connected(player);
}

#endif

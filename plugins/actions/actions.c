// The service gr.actions. Its contract is in include/graft/actions.h.
#include "../common/argument.h"
#include "../common/percent.h"
#include "binding.h"

#include <math.h>

// An item of `consumed` is a control times GR_PAD_COUNT, plus its controller.
#define ACTIONS_FIELDS(F)                                                                       \
    F(array(u32, GR_PLAYER_COUNT), devices, {GR_DEVICE_KEYBOARD | 1, 2, 4, 8, 16, 32, 64, 128}) \
    F(list(i32), consumed, {0})                                                                 \
    F(bool, consumes_next, false)
GR_FIELDS(Actions, ACTIONS_FIELDS);

enum { TEXTS = 8 };

static const char dead_zone_key[] = "gr.dead_zone";
static const float DEAD_ZONE_MAX = 0.9f;

// Only pictures show which kind of device a player used last, so that is no state.
static bool shows_prompts, prefers_pad[GR_PLAYER_COUNT + 1];

uint32_t player_devices(int player) {
    const Actions *state = gr_system(Actions) ? gr_system(Actions) : &gr_defaults(Actions);
    if (player > 0 && player <= GR_PLAYER_COUNT)
        return gr_online() ? GR_DEVICE_KEYBOARD | GR_DEVICE_PAD(player - 1)
                           : state->devices[player - 1];
    if (player) gr_warn("no player %d; they run from 1 to %d", player, GR_PLAYER_COUNT);
    return player ? 0 : GR_DEVICE_KEYBOARD | GR_DEVICE_PADS;
}

// Online, a machine's keyboard counts as a part of its controller, which tells it from the others.
static uint32_t device_of(int control, int pad, bool online) {
    return control >= CONTROL_PAD || online ? GR_DEVICE_PAD(pad) : pad ? 0 : GR_DEVICE_KEYBOARD;
}

static bool is_consumed(int control, int pad) {
    const Actions *state = gr_system(Actions);
    for (int i = 0; state && i < gr_list_count(state->consumed); i++)
        if (*gr_list_at(int32_t, state->consumed, i) == control * GR_PAD_COUNT + pad) return true;
    return false;
}

typedef struct reading {
    bool is_down, was_down;
    uint32_t tapped_on;
    float travel, dead_zone;
} reading;

static float dead_zone_on(int machine) {
    return percent_read(gr_player_setting(machine, dead_zone_key, NULL), 0.2f, DEAD_ZONE_MAX);
}
static float dead_zone(void) { return dead_zone_on(0); }
static void set_dead_zone(float part) {
    if (argument_finite(part, "gr_set_dead_zone"))
        percent_set(0, dead_zone_key, part, DEAD_ZONE_MAX);
}

static reading read_action(const gr_action *given, size_t size) {
    gr_action action;
    if (!binding_take(&action, given, size)) return (reading){0};
    const bool online = gr_online();
    const float zone = action.dead_zone == 0 ? dead_zone_on(action.player) : action.dead_zone;
    reading r = {.dead_zone = fmaxf(zone, 0)};
    control_list list = binding_of(&action);
    const uint32_t devices = player_devices(action.player);
    for (int pad = 0; pad < (online ? gr_match_seats() : GR_PAD_COUNT); pad++) {
        if (online && !action.player) list = binding_on(&action, pad + 1);
        for (int i = 0; i < list.count; i++) {
            const int control = list.at[i];
            const uint32_t device = device_of(control, pad, online);
            if (!(device & devices) || is_consumed(control, pad)) continue;
            gr_key_state state = control_state(control, pad);
            r.is_down |= state == GR_TAP || state == GR_HOLD;
            r.was_down |= state == GR_HOLD || state == GR_AWAY;
            r.tapped_on |= state == GR_TAP ? device : 0;
            r.travel = fmaxf(r.travel, control_travel(control, pad));
        }
    }
    return r;
}

static int state_of(const gr_action *action, size_t size) {
    reading r = read_action(action, size);
    return r.is_down ? (r.was_down ? GR_HOLD : GR_TAP) : (r.was_down ? GR_AWAY : GR_NONE);
}

static uint32_t tapped_on(const gr_action *action, size_t size) {
    return read_action(action, size).tapped_on;
}

static float past(float travel, float zone) { return gr_clamp((travel - zone) / (1 - zone), 0, 1); }

static float value_of(const gr_action *action, size_t size) {
    reading r = read_action(action, size);
    return past(r.travel, r.dead_zone);
}

static gr_vec2 vector_of(const gr_action *four, size_t size) {
    reading r[4];
    for (size_t i = 0; i < 4; i++)
        r[i] = read_action((const void *)((const char *)four + i * size), size);
    gr_vec2 raw = {r[1].travel - r[0].travel, r[3].travel - r[2].travel};
    return gr_mul(gr_normalize(raw), past(gr_length(raw), r[0].dead_zone));
}

static const char *spell(const gr_action *given, size_t size, uint32_t devices, int most,
                         bool as_label) {
    static char texts[TEXTS][CONTROL_TEXT_MAX];
    static unsigned turn;
    gr_action action;
    if (!binding_take(&action, given, size)) return "";
    char *text = texts[turn++ % TEXTS];
    control_list list = binding_of(&action);
    text[0] = '\0';
    shows_prompts |= !most;
    if (!most)
        control_spell(&list, prefers_pad[action.player] ? GR_DEVICE_PADS : GR_DEVICE_KEYBOARD, 1,
                      true, text);
    if (!text[0])
        control_spell(&list, devices ? devices : UINT32_MAX, most ? most : 1, as_label, text);
    return text;
}

static const char *controls_of(const gr_action *action, size_t size, uint32_t devices) {
    return spell(action, size, devices, GR_ACTION_CONTROL_MAX, false);
}

static const char *label_of(const gr_action *action, size_t size, uint32_t devices, int most) {
    return spell(action, size, devices, most, true);
}

// Goes on from `after`, which starts at -1, through the items that went down in this frame.
static int next_tapped(int after, uint32_t devices) {
    const bool online = gr_online();
    for (int item = after + 1; item < CONTROL_COUNT * GR_PAD_COUNT; item++) {
        int control = item / GR_PAD_COUNT, pad = item % GR_PAD_COUNT;
        if (control >= GR_KEY_A && device_of(control, pad, online) & devices &&
            control_state(control, pad) == GR_TAP)
            return item;
    }
    return -1;
}

static const char *control_tapped(int player) {
    int item = next_tapped(-1, player_devices(player));
    return item < 0 ? NULL : control_name(item / GR_PAD_COUNT);
}

static bool has_control(const gr_action *action, int item) {
    const control_list list = binding_on(action, gr_online() ? item % GR_PAD_COUNT + 1 : 0);
    return control_list_holds(&list, item / GR_PAD_COUNT);
}

// Of the controls that went down on the devices in this frame, those of `only`, or with null all.
static void consume_tapped(uint32_t devices, const gr_action *only) {
    for (int item = -1; (item = next_tapped(item, devices)) >= 0;)
        if ((!only || has_control(only, item)) &&
            !is_consumed(item / GR_PAD_COUNT, item % GR_PAD_COUNT))
            *gr_list_push(int32_t, gr_system(Actions)->consumed) = item;
}

static void consume(bool next) {
    if (!gr_may_change("gr_actions_consume")) return;
    if (next)
        gr_system(Actions)->consumes_next = true;
    else
        consume_tapped(UINT32_MAX, NULL);
}

static void consume_one(const gr_action *given, size_t size) {
    gr_action action;
    if (!gr_may_change("gr_action_consume") || !binding_take(&action, given, size)) return;
    consume_tapped(player_devices(action.player), &action);
}

static void assign(int player, uint32_t devices) {
    if (player < 1 || player > GR_PLAYER_COUNT)
        gr_warn("gr_player_assign: no player %d; they run from 1 to %d", player, GR_PLAYER_COUNT);
    else if (gr_may_change("gr_player_assign"))
        gr_system(Actions)->devices[player - 1] = devices;
}

static bool is_connected(int player) {
    if (gr_online() && player > 0 && player <= GR_PLAYER_COUNT)
        return gr_player_presence(player) == GR_PRESENT;
    uint32_t present = GR_DEVICE_KEYBOARD;
    for (int pad = 0; pad < GR_PAD_COUNT; pad++)
        present |= gr_pad_connected(pad) ? GR_DEVICE_PAD(pad) : 0;
    return player_devices(player) & present;
}

static void note_devices(void) {
    for (int item = -1; (item = next_tapped(item, UINT32_MAX)) >= 0;) {
        uint32_t device = device_of(item / GR_PAD_COUNT, item % GR_PAD_COUNT, gr_online());
        for (int player = 0; player <= GR_PLAYER_COUNT; player++)
            if (player_devices(player) & device)
                prefers_pad[player] = item / GR_PAD_COUNT >= CONTROL_PAD;
    }
}

static void actions_update(Actions *state, float dt) {
    (void)dt;
    for (int i = gr_list_count(state->consumed); i--;) {
        int item = *gr_list_at(int32_t, state->consumed, i);
        gr_key_state now = control_state(item / GR_PAD_COUNT, item % GR_PAD_COUNT);
        if (now == GR_TAP || now == GR_NONE) gr_list_remove(state->consumed, i);
    }
    if (state->consumes_next) consume_tapped(UINT32_MAX, NULL);
    state->consumes_next = false;
    if (shows_prompts) note_devices();
}

GR_SYSTEM(Actions, .name = "gr.actions", .order = -1000, .update = actions_update);

static void share_settings(void) {
    gr_share_setting("gr.bind.");
    gr_share_setting(dead_zone_key);
}

GR_PLUGIN("gr.actions") {
    static const gr_actions_table table = {
        state_of,      tapped_on,       value_of,       vector_of,   controls_of, label_of,
        binding_set,   binding_replace, control_tapped, consume,     consume_one, dead_zone,
        set_dead_zone, player_devices,  assign,         is_connected};
    gr_provide(GR_ACTIONS_SERVICE, GR_ACTIONS_VERSION, &table, sizeof table);
    gr_register(Actions);
    gr_on_load(share_settings);
    gr_on_unload(control_forget);
}

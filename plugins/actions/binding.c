#include "binding.h"

#include "../common/argument.h"

#include <stdio.h>

typedef char setting_key[GR_NAME_MAX + 1];

bool binding_take(gr_action *action, const gr_action *given, size_t size) {
    argument_take(action, given, size);
    if (!action->controls) action->controls = "";
    bool sound = action->name && action->name[0] && strlen(action->name) <= GR_ACTION_NAME_MAX &&
                 action->player >= 0 && action->player <= GR_PLAYER_COUNT && action->dead_zone < 1;
    if (!sound)
        gr_warn(
            "an action needs a name of at most %d bytes, a player from 0 to %d, and a dead zone below 1",
            GR_ACTION_NAME_MAX, GR_PLAYER_COUNT);
    return sound;
}

static const char *key_of(setting_key key, const char *name, int player) {
    snprintf(key, sizeof(setting_key), "gr.bind.%c.%s", '0' + player, name);
    return key;
}

// Alone at a machine, a player has been player 1 there, whichever seat a match has given them.
control_list binding_on(const gr_action *action, int machine) {
    setting_key key;
    const char *text = gr_player_setting(machine, key_of(key, action->name, 0), action->controls);
    if (action->player)
        text = gr_player_setting(machine, key_of(key, action->name, action->player), text);
    if (machine && action->player > 1)
        text = gr_player_setting(machine, key_of(key, action->name, 1), text);
    control_list list;
    control_parse(text, action->name, &list);
    return list;
}

control_list binding_of(const gr_action *action) {
    return binding_on(action, gr_online() ? action->player : 0);
}

static bool keep(const gr_action *action, const control_list *list) {
    setting_key key;
    char text[CONTROL_TEXT_MAX];
    if (list) control_spell(list, UINT32_MAX, GR_ACTION_CONTROL_MAX, false, text);
    const int as = action->player && gr_online() ? 1 : action->player;
    return gr_set_player_setting(action->player, key_of(key, action->name, as), list ? text : NULL);
}

bool binding_set(const gr_action *given, size_t size, const char *controls) {
    gr_action action;
    control_list list;
    return binding_take(&action, given, size) &&
           (!controls || control_parse(controls, action.name, &list)) &&
           keep(&action, controls ? &list : NULL);
}

// Takes out the control, or with `whole_kind` all that are on its kind of device.
static control_list without(control_list list, int control, bool whole_kind) {
    control_list kept = {0};
    for (int i = 0; i < list.count; i++)
        if (whole_kind ? control_devices(list.at[i]) != control_devices(control)
                       : list.at[i] != control)
            kept.at[kept.count++] = list.at[i];
    return kept;
}

static int first_of_kind(const control_list *list, int control) {
    for (int i = 0; i < list->count; i++)
        if (control_devices(list->at[i]) == control_devices(control)) return list->at[i];
    return -1;
}

static void take_from(const gr_action *rival, int control, int former) {
    control_list list = binding_of(rival);
    if (!control_list_holds(&list, control)) return;
    list = without(list, control, false);
    if (first_of_kind(&list, control) < 0 && former >= 0 && former != control)
        list.at[list.count++] = former;
    keep(rival, &list);
}

bool binding_replace(const gr_action *given, size_t size, const char *name, const gr_action *rivals,
                     int count) {
    gr_action action, rival;
    control_list one;
    if (!binding_take(&action, given, size) ||
        !control_parse(name ? name : "", action.name, &one) || one.count != 1)
        return false;
    int control = one.at[0];
    control_list list = binding_of(&action);
    int former = first_of_kind(&list, control);
    list = without(list, control, true);
    if (list.count == GR_ACTION_CONTROL_MAX) list.count--;
    list.at[list.count++] = control;
    if (!keep(&action, &list)) return false;
    for (int i = 0; rivals && i < count; i++) {
        if (!binding_take(&rival, (const void *)((const char *)rivals + (size_t)i * size), size))
            continue;
        bool is_itself = rival.player == action.player && strcmp(rival.name, action.name) == 0;
        const bool are_apart =
            gr_online() && rival.player && action.player && rival.player != action.player;
        if (!is_itself && !are_apart &&
            player_devices(rival.player) & player_devices(action.player) & control_devices(control))
            take_from(&rival, control, former);
    }
    return true;
}

#include "core/managers/input/players.h"

#include <string.h>

static void apply_from(players *p, input_state *all, int source, const device_event *event) {
    if (source) input_apply(&p->devices[source - 1], event);
    if (source && event->kind == DEVICE_KEY && event->number >= 0 && event->number < KEY_COUNT)
        for (int i = 0; i < p->seats && !event->on; i++)
            if (input_will_be_down(&p->devices[i], event->number)) return;
    input_apply(all, event);
}

static void let_go(players *p, input_state *all, int player) {
    for (int key = 0; key < DEVICE_PAD_KEYS; key++)
        if (input_will_be_down(&p->devices[player - 1], key))
            apply_from(p, all, player, &(device_event){.kind = DEVICE_KEY, .number = key});
    apply_from(p, all, player, &(device_event){.kind = DEVICE_REMOVED, .number = player - 1});
}

static void forget_settings(players *p, int player) {
    byte_array kept = {0};
    user_entry each;
    for (size_t at = 0, from = 0; user_data_next(&p->settings, &at, &each); from = at)
        if (each.kind != players_kind(player))
            bytes_append(&kept, p->settings.at + from, at - from);
    array_free(&p->settings);
    p->settings = kept;
}

static void set_presence(players *p, input_state *all, int player, gr_presence now) {
    if (player < 1 || player > p->seats) return;
    p->presence[player - 1] = (uint8_t)now;
    let_go(p, all, player);
    if (now != GR_DROPPED) forget_settings(p, player);
}

static void set_seats(players *p, input_state *all, int seats) {
    array_free(&p->settings);
    *p = (players){.seats = (uint8_t)(seats > 0 && seats <= GR_PLAYER_COUNT ? seats : 0)};
    input_apply(all, &(device_event){.kind = DEVICE_FOCUS});
    all->pads = 0;
}

void players_apply(players *p, input_state *all, int source, const device_event *event) {
    switch (event->kind) {
    case DEVICE_BEGAN: set_seats(p, all, event->number); break;
    case DEVICE_ENDED: set_seats(p, all, 0); break;
    case DEVICE_JOINED:
    case DEVICE_RETURNED: set_presence(p, all, event->number, GR_PRESENT); break;
    case DEVICE_DROPPED: set_presence(p, all, event->number, GR_DROPPED); break;
    case DEVICE_LEFT: set_presence(p, all, event->number, GR_ABSENT); break;
    case DEVICE_SLOT:
        players_set(p, (user_entry){USER_SAVE_SLOT, event->text, event->on ? "" : NULL});
        break;
    default: apply_from(p, all, source, event);
    }
}

bool players_set(players *p, user_entry changed) {
    size_t size = changed.value ? strlen(changed.key) + strlen(changed.value) : 0;
    user_entry each;
    for (size_t at = 0; changed.value && user_data_next(&p->settings, &at, &each);)
        if (each.kind == changed.kind && strcmp(each.key, changed.key) != 0)
            size += strlen(each.key) + strlen(each.value);
    if (!p->seats || size > PLAYER_SETTINGS_MAX) return false;
    user_data_set(&p->settings, changed);
    return true;
}

// Controls: keys, the wheel and a controller's buttons under one numbering, and lists of them.
#ifndef ACTIONS_CONTROL_H
#define ACTIONS_CONTROL_H

#include <graft/actions.h>

// Those before are gr_key_codes.
enum {
    CONTROL_WHEEL_UP = GR_MOUSE_FORWARD + 1,
    CONTROL_WHEEL_DOWN,
    CONTROL_PAD, ///< and then a gr_pad_button
    CONTROL_COUNT = CONTROL_PAD + GR_PAD_RIGHT_TRIGGER + 1,
    CONTROL_TEXT_MAX = GR_ACTION_CONTROL_MAX * 32
};

typedef struct control_list {
    int at[GR_ACTION_CONTROL_MAX];
    int count;
} control_list;

static inline bool control_list_holds(const control_list *list, int control) {
    for (int i = 0; i < list->count; i++)
        if (list->at[i] == control) return true;
    return false;
}

static inline uint32_t control_devices(int control) {
    return control >= CONTROL_PAD ? GR_DEVICE_PADS : GR_DEVICE_KEYBOARD;
}

/// Null for a number that is no control.
const char *control_name(int control);

/// Offline, `pad` counts for a controller's button only. Online it is a player's machine, from 0.
gr_key_state control_state(int control, int pad);

/// From 0 to 1, with no dead zone.
float control_travel(int control, int pad);

/// Reads a list. What is wrong in it is warned about under the action's name, and left out.
bool control_parse(const char *text, const char *action, control_list *list);

/// Writes up to `most` of those that are on the devices. `as_label` is for showing.
void control_spell(const control_list *list, uint32_t devices, int most, bool as_label,
                   char text[CONTROL_TEXT_MAX]);

void control_forget(void);

#endif

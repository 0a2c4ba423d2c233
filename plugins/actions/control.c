#include "control.h"

#include "../common/shelf.h"

#include <graft/graft.h>

#include <ctype.h>
#include <stdio.h>

static shelf parsed;

const char *control_name(int control) {
    if (control >= CONTROL_PAD) return gr_pad_button_name((gr_pad_button)(control - CONTROL_PAD));
    if (control >= CONTROL_WHEEL_UP) return control == CONTROL_WHEEL_UP ? "Wheel Up" : "Wheel Down";
    return gr_key_name((gr_key_code)control);
}

gr_key_state control_state(int control, int pad) {
    if (control >= CONTROL_PAD) return gr_pad(pad, (gr_pad_button)(control - CONTROL_PAD));
    if (control < CONTROL_WHEEL_UP) return gr_player_key(pad + 1, (gr_key_code)control);
    const float turned = gr_player_mouse_wheel(pad + 1).y;
    return (control == CONTROL_WHEEL_UP ? turned > 0 : turned < 0) ? GR_TAP : GR_NONE;
}

float control_travel(int control, int pad) {
    int button = control - CONTROL_PAD, half = button - GR_PAD_LEFT_STICK_LEFT;
    if (button >= GR_PAD_LEFT_TRIGGER)
        return gr_clamp(
            gr_pad_axis(pad, (gr_axis)(GR_AXIS_LEFT_TRIGGER + button - GR_PAD_LEFT_TRIGGER)), 0, 1);
    if (half >= 0)
        return gr_clamp(gr_pad_axis(pad, (gr_axis)(half / 2)) * (half % 2 ? 1.0f : -1.0f), 0, 1);
    gr_key_state state = control_state(control, pad);
    return state == GR_TAP || state == GR_HOLD ? 1 : 0;
}

static bool is_named(const char *name, const char *word, size_t length) {
    for (size_t i = 0; name && i < length; i++)
        if (tolower((unsigned char)name[i]) != tolower((unsigned char)word[i])) return false;
    return name && !name[length];
}

static bool add_named(control_list *list, const char *word, size_t length, const char *action) {
    if (is_named("Return", word, length)) word = "Enter", length = strlen("Enter");
    const char *names[CONTROL_COUNT];
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (!is_named(names[control] = control_name(control), word, length)) continue;
        if (list->count == GR_ACTION_CONTROL_MAX) {
            gr_warn("action \"%s\": it has over %d controls", action, GR_ACTION_CONTROL_MAX);
            return false;
        }
        list->at[list->count++] = control;
        return true;
    }
    char wrong[GR_NAME_MAX + 1];
    snprintf(wrong, sizeof wrong, "%.*s", (int)length, word);
    gr_warn("action \"%s\": no control \"%s\"%s", action, wrong,
            gr_guess(wrong, names, CONTROL_COUNT));
    return false;
}

typedef struct parse {
    control_list list;
    bool flawed;
} parse;

bool control_parse(const char *text, const char *action, control_list *list) {
    bool is_new;
    parse *kept = shelf_obtain(&parsed, text, 0, sizeof *kept, &is_new);
    while (is_new && *(text += strspn(text, ", \t"))) {
        size_t length = strcspn(text, ","), trimmed = length;
        while (isspace((unsigned char)text[trimmed - 1]) && trimmed > 1) trimmed--;
        kept->flawed |= !add_named(&kept->list, text, trimmed, action);
        text += length;
    }
    *list = kept->list;
    return !kept->flawed;
}

void control_spell(const control_list *list, uint32_t devices, int most, bool as_label,
                   char text[CONTROL_TEXT_MAX]) {
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0; i < list->count && most; i++) {
        int control = list->at[i];
        if (!(control_devices(control) & devices)) continue;
        const char *name = as_label && control < GR_MOUSE_LEFT ? gr_key_label((gr_key_code)control)
                                                               : control_name(control);
        length += (size_t)snprintf(text + length, CONTROL_TEXT_MAX - length, "%s%.28s",
                                   !length    ? ""
                                   : as_label ? " / "
                                              : ", ",
                                   name);
        most--;
    }
}

static bool release(const char *name, void *item) {
    (void)name, (void)item;
    return true;
}

void control_forget(void) { shelf_sweep(&parsed, release); }

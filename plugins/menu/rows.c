#include "rows.h"

#include "../common/shelf.h"
#include "building.h"
#include "typing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void rows_label(const char *text) { building_add(ROW_LABEL, text, "", &(turn){0}); }

bool rows_button(const char *text) {
    turn t;
    building_add(ROW_BUTTON, text, "", &t);
    return t.chosen;
}

bool rows_toggle(const char *text, bool *on) {
    turn t;
    Row *row = building_add(ROW_TOGGLE, text, on, &t);
    if (!row) return false;
    bool was = *on;
    *on = t.nudge ? t.nudge > 0 : was != t.chosen;
    row->fill = *on;
    return *on != was;
}

// By hand, since C libraries round halves differently, and this text is state.
static void spell_number(Row *row, float value, bool is_share) {
    long long hundredths = (long long)floor(fmin(fabsf(value), 1e12) * 100 + 0.5);
    const char *sign = value < 0 && hundredths ? "-" : "";
    if (is_share)
        snprintf(row->value, sizeof row->value, "%d%%", (int)hundredths);
    else if (hundredths % 100)
        snprintf(row->value, sizeof row->value, "%s%lld.%02d", sign, hundredths / 100,
                 (int)(hundredths % 100));
    else
        snprintf(row->value, sizeof row->value, "%s%lld", sign, hundredths / 100);
}

bool rows_slider(const char *text, float *value, float low, float high, float step) {
    turn t;
    bool is_sound = value && low < high && isfinite(high - low + step + *value);
    Row *row = building_add(ROW_SLIDER, text, is_sound ? value : NULL, &t);
    if (!row || !is_sound) return false;
    float was = *value, wanted = t.drags ? gr_lerp(low, high, t.fill) : was;
    if (step <= 0) step = (high - low) / 20;
    if (t.drags || t.nudge)
        *value = gr_clamp(low + (floorf((wanted - low) / step + 0.5f) + (float)t.nudge) * step, low,
                          high);
    row->fill = gr_clamp((*value - low) / (high - low), 0, 1);
    spell_number(row, *value, low == 0 && high == 1);
    return *value != was;
}

bool rows_choice(const char *text, int *index, const char *options) {
    turn t;
    Row *row = building_add(ROW_CHOICE, text, options ? index : NULL, &t);
    if (!row || !options) return false;
    int count = 1, was = *index, at = 0;
    for (const char *bar = options; (bar = strchr(bar, '|')); bar++) count++;
    if (was >= 0 && was < count) at = was;
    if (t.nudge || t.chosen) *index = at = (at + count + (t.nudge ? t.nudge : 1)) % count;
    while (at--) options += strcspn(options, "|") + 1;
    snprintf(row->value, sizeof row->value, "%.*s", (int)strcspn(options, "|"), options);
    return *index != was;
}

bool rows_entry(const char *text, char *buffer, size_t size) {
    turn t;
    Row *row =
        building_add(ROW_ENTRY, text, buffer && memchr(buffer, '\0', size) ? buffer : NULL, &t);
    if (!row || !buffer) return false;
    Menu *m = building.menu;
    bool changes = t.typed && strcmp(buffer, m->typing.text) != 0 &&
                   argument_keep_text_(buffer, size, m->typing.text, "the text");
    if (t.typed) typing_end_mode(m);
    if (t.chosen) typing_begin(m, buffer, size - 1);
    if (t.chosen) m->since = gr_time();
    snprintf(row->value, sizeof row->value, "%s", buffer);
    return changes;
}

bool rows_binding(const char *text, const gr_action *given, size_t size) {
    gr_action action;
    argument_take(&action, given, size);
    turn t;
    Row *row = building_add(ROW_BINDING, text, action.name, &t);
    if (!row) return false;
    argument_keep_text(row->action, action.name, "the action");
    argument_keep_text(row->value, action.controls, "the list of controls");
    row->player = action.player;
    if (t.chosen) {
        building.menu->mode = MODE_BINDING;
        building.menu->since = gr_time();
    }
    if (t.control) building.rebinds = building.count;
    return t.control != NULL;
}

bool rows_reset_bindings(const char *text) {
    bool chosen = rows_button(text);
    building.resets |= chosen;
    return chosen;
}

static gr_action action_of(const Row *row) {
    return (gr_action){row->action, row->value, row->player, 0};
}

void rows_change_bindings(const Menu *m) {
    gr_action *rivals = shelf_alloc((size_t)building.count, sizeof *rivals);
    int count = 0;
    for (int i = 0; i < building.count; i++)
        if (menu_row(m, i)->kind == ROW_BINDING) rivals[count++] = action_of(menu_row(m, i));
    if (building.rebinds)
        gr_action_rebind(action_of(menu_row(m, building.rebinds - 1)), building.turn.control,
                         rivals, count);
    for (int i = 0; building.resets && i < count; i++) gr_action_bind(rivals[i], NULL);
    free(rivals);
}

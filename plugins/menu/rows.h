// The rows of a list. Their contracts are in include/graft/menu.h.
#ifndef MENU_ROWS_H
#define MENU_ROWS_H

#include "state.h"

void rows_label(const char *text);
bool rows_button(const char *text);
bool rows_toggle(const char *text, bool *on);
bool rows_slider(const char *text, float *value, float low, float high, float step);
bool rows_choice(const char *text, int *index, const char *options);
bool rows_entry(const char *text, char *buffer, size_t size);
bool rows_binding(const char *text, const gr_action *given, size_t size);
bool rows_reset_bindings(const char *text);

/// Rebinds or resets as the player has asked. For the menu's end, when all the rivals are known.
void rows_change_bindings(const Menu *m);

#endif

// The menu that is being described, from gr_menu_begin to gr_menu_end within one callback.
#ifndef MENU_BUILDING_H
#define MENU_BUILDING_H

#include "flex.h"
#include "steer.h"

typedef struct building_state {
    Menu *menu;
    uint64_t frame;
    turn turn;
    gr_anchor anchor;
    int count;
    int box;     ///< the row of the innermost box that is open, or -1
    int refused; ///< boxes inside it that are open but have no row
    bool has_boxes, appears, disables_next, focuses_next, resets;
    bool has_offered; ///< a row so far can take the focus
    bool focused;     ///< the latest choosable row has it
    int rebinds;      ///< 1 + the row
} building_state;

extern building_state building;

/// Null after a mistake.
Menu *building_menu(void);

/// Adds a row and its node. Null after a mistake, which a null `value` is. `t` gets what the player
/// has done to this row.
Row *building_add(RowKind kind, const char *label, const void *value, turn *t);

/// Likewise for a box, whose name is its label.
Row *building_add_box(RowKind kind, const char *name, int id, turn *t);

#endif

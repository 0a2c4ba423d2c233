#include "building.h"

#include "asides.h"
#include "focus.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

building_state building;

Menu *building_menu(void) {
    if (building.menu && building.frame == gr_frame() && asides_has_menu(building.menu))
        return gr_may_change("a row of a menu") ? building.menu : NULL;
    gr_warn("the rows of a menu, and gr_menu_end, must follow gr_menu_begin in the same callback");
    return NULL;
}

static Row *push_row(RowKind kind, const char *label, const void *value) {
    Menu *m = building_menu();
    if (!m) return NULL;
    building.has_boxes |= kind > ROW_BINDING;
    const int limit = building.has_boxes ? GR_MENU_PART_MAX : GR_MENU_ROW_MAX;
    if (!value || building.count == limit) {
        gr_warn("a row has no value, or is past the limit of %d", limit);
        return NULL;
    }
    const int index = building.count++;
    const Row *around = menu_row(m, building.box);
    const bool disabled = building.disables_next || (around && around->disabled);
    Row *row = menu_row(m, index) ? menu_row(m, index) : gr_list_push(Row, m->rows);
    *row = (Row){.kind = kind, .disabled = disabled};
    argument_keep_text(row->label, label, "the label");
    node *added = flex_add(building.box);
    added->part.key = added->scope = flex_node(building.box)->scope;
    if (building.focuses_next && m->focus < 0) m->focus = index;
    building.disables_next = building.focuses_next = false;
    return row;
}

// A menu that appears has its focus on the first row that can take it, from the one that it asks
// for.
static void offer_focus(const Row *row, turn *t) {
    const int index = building.count - 1;
    bool has_it = focus_claims(row, &flex_node(index)->part, index) && row_takes_focus(row);
    if (has_it) *t = building.turn;
    if (!row_is_choosable(row)) return;
    if (building.appears) {
        const int wanted = building.menu->focus;
        has_it =
            row_takes_focus(row) && (index == wanted || (index > wanted && !building.has_offered));
        building.has_offered |= has_it;
    }
    building.focused = has_it && !menu_is_passive(building.menu);
}

Row *building_add(RowKind kind, const char *label, const void *value, turn *t) {
    *t = (turn){0};
    Row *row = push_row(kind, label, value);
    if (row) offer_focus(row, t);
    return row;
}

Row *building_add_box(RowKind kind, const char *name, int id, turn *t) {
    *t = (turn){0};
    Row *row = push_row(kind, name, "");
    if (!row) return NULL;
    node *added = flex_node(building.count - 1);
    added->part.key = XXH64(row->label, strlen(row->label), added->scope + (uint32_t)id);
    if (row->label[0] || id) added->scope = added->part.key;
    offer_focus(row, t);
    return row;
}

// What is selected: several objects, or one scene or system. The ids may be stale.
#ifndef INSPECTOR_SELECTION_H
#define INSPECTOR_SELECTION_H

#include <graft/graft.h>

#include <vector>

/// The one whose fields are shown, which is the last that was added.
gr_id selection();

/// The living objects among them, with that one last.
std::vector<gr_id> selected_objects();

bool is_selected(gr_id id);

/// In place of all the others.
void select_only(gr_id id);

void select_too(gr_id id);
void select_or_drop(gr_id id);

/// If `old` is selected, `now` takes its place.
void reselect(gr_id old, gr_id now);

#endif

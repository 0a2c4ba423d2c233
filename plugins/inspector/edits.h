// The designer's edits. Each is made before the next frame, noted in the ledger, and can be undone.
#ifndef INSPECTOR_EDITS_H
#define INSPECTOR_EDITS_H

#include "ledger.h"

/// `path` is as full_path gives it, and `words` as `set` takes them.
void edit_set(gr_id id, const std::string &path, const std::string &words);

/// Likewise for the selected object, and for each other of its type unless the path says where or
/// who it is.
void set_selected(const std::string &path, const std::string &words);

/// These two select what they make.
void edit_create(const std::string &type, gr_vec2 pos);
void edit_duplicate(gr_vec2 shift);

void edit_delete();

/// Puts the edits that have left the game back, and accepts the files as they are now.
void edit_apply_again();

/// Forgets one edit, or with null all, and gives the game what it had before.
void edit_discard(Edit *edit);

#endif

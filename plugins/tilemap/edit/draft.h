// An object of a map while it is being changed.
#ifndef TILEMAP_EDIT_DRAFT_H
#define TILEMAP_EDIT_DRAFT_H

#include "../map.h"
#include "dialect.h"

typedef struct draft {
    const map *map;
    const dialect *dialect;
    passage lines;
    thing thing; ///< as those now describe it, but for its properties. Its points are its own
    gr_id id;    ///< of its game object
    bool is_new, is_deleted;
} draft;

/// Each of these takes finite numbers. A centre is measured from the map's (0, 0).
void draft_move(draft *d, gr_vec2 centre);
bool draft_resize(draft *d, gr_vec2 size, flaw *why);
void draft_turn(draft *d, float angle);

/// Writes the property that sets that field, or with no value removes it. For an id, the value's
/// number is the ID in Tiled.
bool draft_set(draft *d, const char *path, gr_value value, flaw *why);

/// The number, rounded to so many significant digits.
double draft_digits(double number, int digits);

/// Whether a map can hold the text.
bool draft_takes_text(const char *text, flaw *why);

#endif

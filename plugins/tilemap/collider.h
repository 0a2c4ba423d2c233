// From a map's object to the angle and the collider of a game object.
#ifndef TILEMAP_COLLIDER_H
#define TILEMAP_COLLIDER_H

#include "map.h"

/// Gives them to an object whose `init` has run. Warns of a shape that no collider can have.
void collider_give(const map *m, const thing *t, gr_id id);

/// Of what that would give.
uint64_t collider_digest(const map *m, const thing *t);

#endif

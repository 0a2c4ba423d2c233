// Prefabs: what a type file gives a new object besides its fields, which is its body and the
// objects that it owns.
#ifndef KERNEL_DATA_PREFAB_H
#define KERNEL_DATA_PREFAB_H

#include "data/catalog.h"

enum { PREFAB_OBJECTS_MAX = 10000 };

typedef struct prefab {
    catalog *catalog;
    json_t *parts;       ///< the sound items of "owns", after those of its bases
    size_t object_count; ///< that it brings, with all that those bring
} prefab;

/// An item of "owns". Its pointers are into the JSON.
typedef struct prefab_part {
    gr_spawn spawn; ///< `pos` is from the owner's
    float angle;
    bool attached;
    const json_t *fields; ///< may be null
    spot type_at, fields_at;
} prefab_part;

/// Reads the keys "scale", "collider" and "shape" of a type file over `body`.
void prefab_read_body(decoder *d, layout_body *body);

/// Returns false if the item is of no use. Its type and its fields are for the caller to check.
bool prefab_read_part(decoder *d, const spot *at, const json_t *value, prefab_part *part);

/// Gives a new object its body before its `init` and again after it, and its parts before it.
void prefab_apply(event_manager *events, object *self, const gr_spawn *spawn, bool before_init);

/// Gives an object its type's body, where it still has what the `former` layout gave it. In tuning,
/// also where that gave it nothing.
void prefab_follow_body(collision_manager *collision, object *self, const layout *former,
                        migration_mode mode);

void prefab_free_all(catalog *c);

#endif

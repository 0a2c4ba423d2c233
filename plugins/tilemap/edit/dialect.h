// Changing the text of a map in either of Tiled's formats. The text is known to be sound.
#ifndef TILEMAP_EDIT_DIALECT_H
#define TILEMAP_EDIT_DIALECT_H

#include "../../common/pile.h"
#include "../../common/splice.h"

#include <graft/graft.h>

/// A whole map, or one object that was cut out of it.
typedef struct passage {
    asset_bytes text;
    const char *step; ///< of the file's indentation, in XML
} passage;

/// A value that is no class and no list, in Tiled's terms.
typedef struct plain_value {
    const char *type;   ///< "int", "color" and so on
    const char *custom; ///< the name of its enum, or ""
    const char *text;
    bool is_text; ///< so JSON quotes it
} plain_value;

typedef enum holding { HOLDS_VALUE, HOLDS_MEMBERS, HOLDS_ITEMS } holding;

/// A property, a member or an item, by its place in an object's text. All zero is the object.
typedef struct entry {
    size_t at;
    bool is_bare; ///< JSON has only its value, and no type
    holding holds;
    char name[256];
} entry;

typedef PILE(entry) entry_pile;

typedef struct dialect {
    // Of a map. Its layers of objects count from 0, through all groups.
    text_span (*find_object)(const passage *map, int number); ///< empty if there is none
    void (*remove_object)(passage *map, int number);
    void (*add_point)(passage *map, int layer, int number);
    void (*add_layer)(passage *map, int number, const char *name);

    /// An attribute, of a map or an object.
    void (*set)(passage *of, const char *key, const char *text, bool is_text);

    // Of an object.
    void (*make_rectangle)(passage *object); ///< if it is a point
    void (*set_polygon)(passage *object, const gr_vec2 *points, int count);
    void (*list)(const passage *object, const entry *holder, entry_pile *into);
    /// Adds a class without members before the entry at `next`, or with 0 last. An item has no name
    /// and comes last, and the class may have no name.
    entry (*insert)(passage *object, const entry *holder, size_t next, const char *name,
                    const char *class);
    void (*write)(passage *object, const entry *to, const plain_value *value);
    void (*remove)(passage *object, const entry *holder, int index);

    /// The significant digits that Tiled writes: of a place, a size or an angle, and of a property.
    int pose_digits, property_digits;
} dialect;

extern const dialect dialect_of_xml, dialect_of_json;

#endif

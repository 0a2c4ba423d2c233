// Reading the parts of a map from their nodes. Errors are noted in the document.
#ifndef TILEMAP_READ_H
#define TILEMAP_READ_H

#include "document.h"
#include "map.h"
#include "project.h"

/// Zeroed memory that is freed with the map.
void *map_alloc(map *m, size_t count, size_t size);
const char *map_keep_text(map *m, const char *text);

/// Fills in all but the file.
void read_map(map *m, flaw *why);

/// Opens the file that a document names. Each is read once for a map.
bool read_other(map *m, const document *from, const char *relative, const char *kind,
                document *opened);

/// Fills in the parts and the properties of a world.
void read_world(map *m, const document *d);

/// Append a node's own properties, or the defaults of a class, to `into`.
void read_properties(map *m, const document *d, const json_t *node, properties *into);
void read_class_defaults(map *m, const document *d, const json_t *node, custom_type of,
                         properties *into);

/// Reads and settles both, for a node whose "class" is used as a "map", a "layer" or a "tileset".
void read_with_class(map *m, const document *d, const json_t *node, const char *use,
                     properties *into);

void properties_add(map *m, properties *all, property added);

/// Marks those that a later one replaces. A list replaces all the items of an earlier one.
void properties_settle(properties all);

solidity read_solidity(properties all, solidity otherwise);

map_image read_image(map *m, const document *d, const json_t *node);
void read_tilesets(map *m, const document *d);
void read_cells(map *m, const document *d, json_t *node, layer *l);

/// Once all the tilesets are known, those of templates too.
void read_numbering(map *m);

/// The map's tileset from that file, which is added to the map if need be. Null after an error.
/// Pointers to the map's other tilesets go stale.
const tileset *read_named_tileset(map *m, const document *from, const char *source);

/// Gives an object that the file does not have yet what its class and its layer would.
void read_as_new(map *m, thing *t);

/// The objects of a layer, or with a null layer the shapes of a tile.
thing *read_things(map *m, const document *d, const json_t *node, const layer *on, int *count);

#endif

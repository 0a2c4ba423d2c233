// The folders that maps lie in, and the names by which one file refers to another.
#ifndef TILEMAP_FOLDER_H
#define TILEMAP_FOLDER_H

#include "../common/asset.h"

#include <jansson.h>

/// As asset_beside, with one name for a file however the way there is spelt. A folder's name ends
/// in a slash, but for that of assets/ itself, which is "".
asset folder_beside(const asset *from, const char *relative);

/// The name of a file without its folders.
const char *folder_leaf(const char *name);

/// Whether the name ends so, in any letter case.
bool folder_has_suffix(const char *name, const char *suffix);

/// The names in a folder, for json_decref: an array in the order of strcmp, without the hidden
/// ones. Those of folders end in a slash.
json_t *folder_list(const asset *folder);

#endif

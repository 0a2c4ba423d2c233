// Where the values lie in JSON text that is known to be sound, which Jansson does not tell. A value
// is named by the place of its first byte. That stays the same through changes in it or after it.
#ifndef COMMON_JSON_PLACE_H
#define COMMON_JSON_PLACE_H

#include "splice.h"

/// A member of an object, or an item of an array.
typedef struct json_place {
    size_t start;    ///< of its key, if it has one. 0 if there is no such member or item
    text_span value; ///< all zero then too
} json_place;

/// The value at the top.
text_span json_place_top(const char *text);

/// To go through what an object or an array holds. Any other value holds nothing.
json_place json_place_first(const char *text, size_t holder);
json_place json_place_next(const char *text, json_place before);

json_place json_place_member(const char *text, size_t object, const char *key);
json_place json_place_item(const char *text, size_t array, size_t index);

/// The string that starts there, such as a key, for free. Null if it is none.
char *json_place_string(const char *text, size_t at);

/// Adds JSON as the last member, or with a null key as the last item, laid out as its neighbours
/// are. Returns its place.
size_t json_place_append(asset_bytes *text, size_t holder, const char *key, const char *value);

/// Replaces that member's value, or appends it. Returns its place.
size_t json_place_set(asset_bytes *text, size_t object, const char *key, const char *value);

/// Takes out a member or an item, if there is one, and its comma.
void json_place_remove(asset_bytes *text, json_place removed);

#endif

// Changing one value in JSON text, with every other byte left as it was.
//
// A path leads from the top to one value: "fields.gun.heat", "owns[2].pos"; "" is the top itself.
// The text's `at` comes from malloc and has a terminator, as after asset_read; a change frees it
// and puts another in its place. After a failure the text is as it was, and `why` has the cause.
// To put the result into a file, see file_replace.h.
#ifndef COMMON_JSON_EDIT_H
#define COMMON_JSON_EDIT_H

#ifdef __cplusplus
extern "C" {
#endif

#include "asset.h"

/// Puts `value`, which is JSON, at the path. A missing member is added last, with the objects on
/// the way to it, in the text's own indentation and line ends. An index of one past the last item
/// appends. Fails if the text or the value is not JSON, or the way leads through another kind.
bool json_edit_set(asset_bytes *text, const char *path, const char *value, flaw *why);

/// Takes out a member or an item. That it is not there is no failure.
bool json_edit_remove(asset_bytes *text, const char *path, flaw *why);

/// Text as a JSON string, for free. Null if it is not UTF-8.
char *json_edit_quote(const char *text);

typedef struct number_text {
    char text[32];
} number_text;

/// The shortest digits that read back as that finite number, or with `is_float` as that float.
number_text json_edit_number(double number, bool is_float);

#ifdef __cplusplus
}
#endif

#endif

// Decoding: from JSON, as the dump writes it, into fields.
#ifndef KERNEL_DATA_DECODE_H
#define KERNEL_DATA_DECODE_H

#include "core/world/list.h"
#include "data/document.h"

/// What is wrong is left out, and the rest is decoded all the same.
typedef struct decoder {
    struct catalog *catalog; ///< has the files that a value names
    const document *doc;
    list_store *lists;
    char **mistakes;  ///< gets a line for each of the first few; may be null
    int count;        ///< of the mistakes
    const char *cell; ///< in a table, the place of the cell that is being decoded
    bool is_one_off;  ///< the files that it names are read now, and their mistakes are its own
} decoder;

/// Notes a mistake, and returns false.
GR_PRINTF_(3) bool decode_mistake(decoder *d, const spot *at, const char *format, ...);

/// A field, and the innermost member around it that has a range, or null.
typedef struct decode_target {
    const layout *form;
    void *at;
    const layout_member *ranged;
} decode_target;

/// A member of a struct.
decode_target decode_member(decode_target whole, const layout_member *member);

/// The member of that name, or of that former name. If there is none, that is a mistake.
const layout_member *decode_find_member(decoder *d, const spot *at, const layout *form,
                                        const char *name);

/// Leaves a list with no items, or an array as it is, and then gives its item `index`, which must
/// be the next. Its `form` is null, after a mistake, if there is no room.
void decode_clear(decoder *d, decode_target items);
decode_target decode_item(decoder *d, const spot *at, decode_target items, size_t index);

/// Members that an object leaves out stay as they are. Returns whether there was no mistake.
bool decode_value(decoder *d, const spot *at, const json_t *value, decode_target into);

/// The same for a value of a kind that has one size, outside any fields.
bool decode_plain(decoder *d, const spot *at, const json_t *value, gr_kind kind, void *into);

/// The whole of the decoder's document, JSON or CSV.
bool decode_document(decoder *d, decode_target into);

/// Checks that a value is an object with no keys but `known`, which ends in null.
bool decode_check_keys(decoder *d, const spot *at, const json_t *value, const char *const *known);

/// The member of an object, or null, and its spot.
const json_t *decode_key(const json_t *value, const spot *at, const char *key, spot *inner);

#endif

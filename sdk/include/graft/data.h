// Data: type files, data files, and what a field declares besides its kind.
//
// A type file, NAME.type.json anywhere in assets/, changes the defaults of the type, scene or
// system NAME. With a "base", NAME is a variant: it is created as a type is, and its objects are of
// the base's type, with other defaults.
//
//     {"version": 1, "base": "Monster", "fields": {"hp": 50}}
#ifndef GRAFT_DATA_H
#define GRAFT_DATA_H

#include "abi.h"

/// What a field declares; see fields.h. It holds for the field's members and items too. No text is
/// null.
struct gr_field_info {
    const char *description;
    const char *file; ///< in assets/, from which it has its default
    double min, max;
    bool has_range, tuning, transient;
    uint8_t reserved_[5];
};

/// For a path as in value.h. Zero and "" for a stale id, or a path that leads nowhere.
static inline gr_field_info gr_field_info_of(gr_id id, const char *path) {
    gr_field_info info;
    gr_field_info_of_(id, path, &info, sizeof info);
    return info;
}

/// The variant that an object was created as, or else what gr_type_of gives.
static inline const char *gr_variant_of(gr_id id);

/// The type or variant that a variant is based on. "" for any other name.
static inline const char *gr_base_of(const char *variant);

/// The name in assets/ of the type file of a type, variant, scene or system, or "" if it has none.
static inline const char *gr_type_file(const char *name);

/// Replaces a field, such as a list of structs, by what a CSV or JSON file in assets/ holds now. A
/// file with a mistake is logged, and changes nothing. Returns whether it was read. The copy is
/// game state, which no later edit reaches: where the file is known in advance, declare the field
/// with from().
static inline bool gr_read_data(gr_id id, const char *path, const char *file);

/// The bytes of a file in assets/, of up to 1 GB, and a zero after them that `size` does not count.
/// They are good until the next call. Null, and a mistake, if it cannot be read. Any time.
static inline const void *gr_asset_bytes(const char *name, size_t *size);

#endif

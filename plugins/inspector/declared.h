// The fields of a type, a scene or a system as its code declares them.
#ifndef INSPECTOR_DECLARED_H
#define INSPECTOR_DECLARED_H

#include "inspector.h"
#include "json_path.h"

struct Declared {
    std::string name, former_name;
    bool is_list, is_array;
    Json value;                    ///< the default; null for a struct, or if it cannot be read
    std::vector<Declared> members; ///< of a struct, or of its items

    /// Null if there is none.
    const Declared *member(const std::string &key) const;
};

/// What a type file calls "fields". `name` is no variant's. They are slow to read, so they are
/// remembered until declared_forget.
const Declared &declared_fields(gr_role role, const std::string &name);
void declared_forget();

/// The default of a single value, a vec2 or a list, or null if it is not known. Of an array, only
/// the first few items are.
const json_t *declared_default(const Declared &fields, const std::string &path);

#endif

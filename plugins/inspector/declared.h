// The fields of a type, a scene or a system as its code declares them.
#ifndef INSPECTOR_DECLARED_H
#define INSPECTOR_DECLARED_H

#include "inspector.h"
#include "json_path.h"

struct Declared {
    std::string name, former_name;
    std::string kind; ///< of an array or a list, that of the single values or structs in it
    bool is_list;
    Json value, item; ///< the defaults of all the fields, at the top; and of a list's struct
    std::vector<Declared> members; ///< of a struct, or of its items

    /// Null if there is none.
    const Declared *member(const std::string &key) const;
};

/// What a type file calls "fields". `name` is no variant's. They are remembered
/// until declared_forget.
const Declared &declared_fields(gr_role role, const std::string &name);
void declared_forget();

/// The default of a single value, a vec2 or a list, or null if it is not known.
const json_t *declared_default(const Declared &fields, const std::string &path);

#endif

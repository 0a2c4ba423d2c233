// The type files from which an edited value has its default.
#ifndef INSPECTOR_TYPE_FILES_H
#define INSPECTOR_TYPE_FILES_H

#include "../common/file_replace.h"
#include "declared.h"
#include "ledger.h"

class TypeFiles {
  public:
    /// Reads them as they are now. One that is not JSON says nothing.
    explicit TypeFiles(const Edit &edit);

    /// Where the edit belongs: the file of its subject's type or variant, unless the `owns` of the
    /// owner's file has that value, and so would win, or it is a part's pose. `prefix` is then
    /// "owns[2].".
    std::string file, prefix;
    std::string hindrance; ///< why it has no such place, or ""

    struct Default {
        const json_t *value; ///< null if it is not known
        std::string table;   ///< the data file that it comes from, or ""
    };

    /// Of a single value, a vec2 or a list, by its path in a type file.
    Default default_of(const std::string &path) const;

  private:
    void add_part_of_owner(const Edit &edit);

    std::vector<Json> layers; // the first that has a value wins
    Declared top;
    std::string data_file;
};

/// The path in a type file. There a vec2 is an array, and a list has no member for its length.
std::string file_path_of(const Leaf &leaf);

/// Whether its owner's `owns` has an entry of its type and name.
bool is_listed_by_owner(const Subject &subject);

/// The file of just that name in the game's assets/. By its name alone, one that starts with "gr."
/// would be the engine's, and another letter case would find the file of another type.
asset type_file_named(const std::string &file);

/// Why that file, of which the game has made no use, may not be written; or "".
std::string obstacle_to_type_file(const std::string &file);

#endif

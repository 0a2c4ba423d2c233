// Values of the game as the inspector remembers them: single ones, each under its script's path.
#ifndef INSPECTOR_LEAVES_H
#define INSPECTOR_LEAVES_H

#include "inspector.h"

#include <optional>
#include <vector>

struct Subject;

/// A part is the x or the y of a vec2. An enum's value is nameless if no constant has it.
enum class Form { Whole, Part, Length, Nameless };

struct Leaf {
    std::string path;  ///< "pos.x", "fields.bag[2].name", "fields.bag.count"
    std::string words; ///< as `set` takes it
    gr_value value;    ///< an enum's is its name if it has one. For text, see value_of
    std::string text;
    Form form;
    Subject *refers = nullptr; ///< for an id that is to outlast its scene; see subject.h
};

/// A list's length comes before its items.
using Leaves = std::vector<Leaf>;

/// Good while the leaf is.
gr_value value_of(const Leaf &leaf);

/// The leaf with another value, if that suits it. One of no kind stands for a property that a map
/// does not have, and is never written to the game.
std::optional<Leaf> leaf_with(Leaf leaf, gr_value value);

struct Range {
    double min, max;
};

/// As a type's file is checked: an end may have been rounded to a float.
bool is_in_range(double number, Range range);

/// A slot is what is edited and kept as one: a member of an object, or a field that is no struct.
/// Gives the slot that a path lies in, or "" if there is none.
std::string slot_of(gr_id id, const std::string &path);

/// Whether the slot is an object's place, its angle or its attachment.
bool is_pose(const std::string &slot);

/// The path within the fields, or null for a member's.
const char *field_in(const std::string &path);

/// "hp" for "fields.hp", and "angle" for "object:angle".
std::string short_path(const std::string &path);

/// A path as a script may write it, in the form that a leaf's has.
std::string full_path(gr_id id, const std::string &path);

Leaves read_slot(gr_id id, const std::string &slot);

/// All of an object's members and fields, in an order in which they can be set.
Leaves read_object(gr_id id);

/// Only the fields that hold ids.
Leaves read_ids(gr_id id);

const Leaf *find_leaf(const Leaves &among, const std::string &path);

/// Those of `some` that `others` lacks, or has with another value.
Leaves differing(const Leaves &some, const Leaves &others);

/// Those of `some` whose paths `others` has.
Leaves within(const Leaves &some, const Leaves &others);

/// All the paths of both, with the values of `over` where it has them.
Leaves overlaid(Leaves under, const Leaves &over);

/// Asks for the lines that set them; see jobs.h.
void write_leaves(gr_id id, const Leaves &leaves);

#endif

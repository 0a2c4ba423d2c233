// What has been edited: an object, a scene or a system, known by more than its id, which a load, a
// new scene or an undone deletion changes.
#ifndef INSPECTOR_SUBJECT_H
#define INSPECTOR_SUBJECT_H

#include "replica.h"

#include <optional>

struct Subject {
    gr_role role;
    std::string type, name;    ///< the type is what it was created as
    gr_id id;                  ///< the latest that it is known to have had
    std::vector<gr_id> former; ///< which a rewind may bring back
    std::string scene_name;    ///< where it was first edited
    gr_id scene;               ///< that `id` is from

    std::string owner_type; ///< what its owner was created as, unless that is a map; or ""
    size_t twins, rank;     ///< how many of its type and name that one owned, and which it was
    bool is_part;           ///< that one's `owns` has an entry for such an object

    std::string map; ///< the file that has it, or will; "" for none
    int number;      ///< its ID there; 0 while it has none

    bool is_new;                    ///< the inspector has made it, and no file has it yet
    gr_vec2 placed_at;              ///< of a new one
    Subject *original;              ///< the map's object that a new one is a copy of, or null
    std::optional<Replica> replica; ///< as it was created, or last deleted

    size_t serial; ///< in the order of their first edits
};

/// Null if it has never been edited. A subject stays where it is for the whole run.
Subject *subject_known(gr_id id);
Subject &subject_for(gr_id id);

/// For an object that the inspector has just made.
Subject &subject_new(gr_id id);

/// Once a map has taken a new one in.
void subject_learn_number(Subject &subject);

/// Whether the scene is one in which it can be made again.
bool subject_belongs_here(const Subject &subject);

/// Its id in the present state, or null.
gr_id subject_find(Subject &subject);

/// The id by which a map of the scene knows it, alive or not, or null.
gr_id subject_in_map(Subject &subject);

/// It has been made again, with its parts. They have the new ids now, and so has the selection.
/// Returns those of the old ids that nothing else has come to have.
Successors subject_succeed(Subject &subject, const Successors &made);

/// Has each id among the leaves remember what it leads to.
Leaves with_subjects(Leaves leaves);

/// Gives them the ids that those have now, and leaves out any that is not in the game.
Leaves with_present_ids(const Leaves &leaves);

std::string label_of(const Subject &subject);

#endif

// All that the inspector can read of an object and of what it owns, from which it makes another.
#ifndef INSPECTOR_REPLICA_H
#define INSPECTOR_REPLICA_H

#include "leaves.h"

#include <functional>
#include <map>

struct Replica {
    gr_id id, owner;
    std::string type, name; ///< the type is what it was created as
    int group;
    gr_vec2 pos, scale;
    Leaves leaves;
    std::vector<Replica> owned;
};

/// The new id for the bits of each old one.
using Successors = std::map<uint64_t, gr_id>;

/// Of a living object.
Replica replica_of(gr_id id);

// The rest is for jobs. `then` runs as a later one.

/// Runs `create TYPE REST`. The id is null if that has failed.
void create_object(const std::string &type, const std::string &rest, gr_id owner,
                   const std::function<void(gr_id)> &then);

/// Creates it anew, `shift` from where it was. Its `init` runs, and then it gets the values that
/// differ. Ids of its parts lead to the new parts, and those of timers stay as `init` left them.
void replica_build(const Replica &from, gr_vec2 shift,
                   const std::function<void(const Successors &)> &then);

/// Makes every field of the game that has one of the old ids lead to its successor.
void redirect_ids(const Successors &successors);

#endif

#include "replica.h"

#include "jobs.h"

#include <algorithm>
#include <memory>
#include <unordered_set>

namespace {

struct Building {
    Replica root;
    gr_vec2 shift;
    Successors successors;
    std::unordered_set<uint64_t> taken; ///< the new ids
};

using Shared = std::shared_ptr<Building>;

std::vector<gr_id> owned_by(gr_id owner) {
    gr_filter filter = {};
    filter.owner = owner;
    return find_all(filter);
}

// One that its owner's `init` has made.
gr_id find_part(const Building &building, const Replica &part, gr_id owner) {
    gr_id found = {};
    for (gr_id id : owned_by(owner)) {
        if (building.taken.contains(id.bits) || part.type != gr_variant_of(id)) continue;
        if (part.name == gr_name_of(id)) return id;
        if (gr_is_null(found)) found = id;
    }
    return found;
}

void make(const Shared &building, const Replica &from, gr_id owner, bool is_part) {
    const auto go_on = [building, &from](gr_id id) {
        if (gr_is_null(id)) return;
        building->successors[from.id.bits] = id;
        building->taken.insert(id.bits);
        for (const Replica &part : from.owned)
            job_add([building, &part, id] { make(building, part, id, true); });
    };
    const gr_id there = is_part ? find_part(*building, from, owner) : gr_no_id();
    const gr_vec2 pos = from.pos + building->shift;
    if (!gr_is_null(there))
        go_on(there);
    else
        create_object(from.type,
                      format("%.9g %.9g name %s group %d scale %.9g %.9g", pos.x, pos.y,
                             in_quotes(from.name).c_str(), from.group, from.scale.x, from.scale.y),
                      owner, go_on);
}

void fill(const Building &building, const Replica &from) {
    if (!building.successors.contains(from.id.bits)) return;
    const gr_id id = building.successors.at(from.id.bits);
    const gr_vec2 pos = from.pos + building.shift;
    Leaves wanted;
    for (Leaf leaf : from.leaves) {
        const gr_id other = leaf.value.as.id;
        if (leaf.value.kind == GR_KIND_ID && building.successors.contains(other.bits))
            leaf.words = word_for(building.successors.at(other.bits));
        else if (leaf.value.kind == GR_KIND_ID && !*gr_type_of(other))
            continue;
        if (leaf.path.starts_with("pos."))
            leaf.words = format("%.9g", leaf.path == "pos.x" ? pos.x : pos.y);
        wanted.push_back(std::move(leaf));
    }
    write_leaves(id, differing(wanted, read_object(id)));
    // Its `init` or its file has brought these, but the original had lost them.
    for (gr_id part : owned_by(id))
        if (!building.taken.contains(part.bits)) job_run("delete " + word_for(part));
    for (const Replica &part : from.owned) fill(building, part);
}

} // namespace

Replica replica_of(gr_id id) {
    const gr_object &object = *gr_read(id);
    Replica made = {id,
                    object.owner,
                    gr_variant_of(id),
                    gr_name_of(id),
                    object.group,
                    object.pos,
                    object.scale,
                    read_object(id),
                    {}};
    for (gr_id part : owned_by(id)) made.owned.push_back(replica_of(part));
    return made;
}

void create_object(const std::string &type, const std::string &rest, gr_id owner,
                   const std::function<void(gr_id)> &then) {
    if (!gr_alive(owner)) owner = gr_no_id();
    auto before = std::make_shared<std::unordered_set<uint64_t>>();
    for (gr_id id : owned_by(owner)) before->insert(id.bits);
    job_run("create " + in_quotes(type) + " " + rest +
            (gr_is_null(owner) ? "" : " owner " + word_for(owner)));
    job_add([=] {
        const std::vector<gr_id> all = owned_by(owner);
        const auto made = std::find_if(all.begin(), all.end(), [&](gr_id id) {
            return !before->contains(id.bits) && type == gr_variant_of(id);
        });
        then(made == all.end() ? gr_no_id() : *made);
    });
}

void replica_build(const Replica &from, gr_vec2 shift,
                   const std::function<void(const Successors &)> &then) {
    const Shared building = std::make_shared<Building>(Building{from, shift, {}, {}});
    make(building, building->root, from.owner, false);
    job_add([building] { fill(*building, building->root); });
    job_add([building, then] { then(building->successors); });
}

void redirect_ids(const Successors &successors) {
    std::vector<gr_id> all = find_all({});
    all.push_back(gr_scene_id());
    for (gr_id system : running_systems()) all.push_back(system);
    for (gr_id id : all) {
        for (Leaf &leaf : read_ids(id)) {
            if (!successors.contains(leaf.value.as.id.bits)) continue;
            leaf.words = word_for(successors.at(leaf.value.as.id.bits));
            write_leaves(id, {leaf});
        }
    }
}

#include "subject.h"

#include "survey.h"
#include "type_files.h"

#include <graft/map_edit.h>

#include <deque>
#include <unordered_map>
#include <utility>

namespace {

std::deque<Subject> subjects;
std::unordered_map<uint64_t, Subject *> by_id;

const gr_map_origin *origin_of(gr_id id) {
    return gr_map_edit() ? gr_map_edit()->origin(id) : nullptr;
}

bool is_placed_as(gr_id id, const Subject &subject) {
    const gr_map_origin *origin = origin_of(id);
    return origin && origin->number == subject.number && subject.map == origin->file;
}

// After a rewind or a load, something else may have the id.
bool is_it(gr_id id, const Subject &subject) {
    if (!gr_alive(id) || subject.type != gr_variant_of(id)) return false;
    return !origin_of(id) || is_placed_as(id, subject) || (!subject.number && !subject.map.empty());
}

gr_id find_in_maps(const Subject &subject) {
    gr_filter placed = {};
    placed.owner = map_of_file(subject.map);
    if (gr_is_null(placed.owner)) return gr_no_id();
    for (gr_id id : find_all(placed))
        if (is_placed_as(id, subject)) return id;
    return gr_no_id();
}

// Within one scene, another of the same name is another object.
gr_id find_namesake(const Subject &subject) {
    gr_filter named = {};
    named.name = subject.name.c_str();
    if (subject.is_new || gr_same(subject.scene, gr_scene_id()) || gr_count(named) != 1)
        return gr_no_id();
    return gr_find(named.name);
}

gr_id search(const Subject &subject) {
    if (subject.role == GR_ROLE_SCENE) return gr_scene_id();
    if (subject.role == GR_ROLE_SYSTEM) return gr_system_id(subject.type.c_str());
    for (gr_id id : subject.former)
        if (is_it(id, subject)) return id;
    if (!subject.number) return find_namesake(subject);
    return is_placed_as(subject.id, subject) ? gr_no_id() : find_in_maps(subject);
}

// After a rewind, an id may be given out again.
void claim(Subject &subject, gr_id id) {
    if (Subject *other = std::exchange(by_id[id.bits], &subject)) {
        std::erase(other->former, id);
        if (gr_same(other->id, id)) other->id = gr_no_id();
    }
    subject.id = id;
    subject.scene = gr_scene_id();
}

void move_to(Subject &subject, gr_id id) {
    subject.former.push_back(subject.id);
    reselect(subject.id, id);
    claim(subject, id);
}

void note_owner(Subject &subject) {
    gr_filter parts = {};
    parts.owner = gr_owner_of(subject.id);
    if (gr_is_null(parts.owner) || is_backdrop(parts.owner)) return;
    subject.owner_type = gr_variant_of(parts.owner);
    for (gr_id part : find_all(parts)) {
        if (gr_same(part, subject.id)) subject.rank = subject.twins;
        subject.twins += subject.type == gr_variant_of(part) && subject.name == gr_name_of(part);
    }
    subject.is_part = subject.map.empty() && is_listed_by_owner(subject);
}

Subject &add(gr_id id) {
    Subject &made = subjects.emplace_back();
    made.role = gr_read(id)                  ? GR_ROLE_TYPE
                : gr_same(id, gr_scene_id()) ? GR_ROLE_SCENE
                                             : GR_ROLE_SYSTEM;
    made.type = gr_variant_of(id);
    made.name = gr_read(id) ? gr_name_of(id) : "";
    made.scene_name = gr_type_of(gr_scene_id());
    made.serial = subjects.size();
    claim(made, id);
    subject_learn_number(made);
    if (made.role == GR_ROLE_TYPE) note_owner(made);
    return made;
}

} // namespace

Subject *subject_known(gr_id id) {
    const auto found = by_id.find(id.bits);
    return found != by_id.end() && is_it(id, *found->second) ? found->second : nullptr;
}

Subject &subject_for(gr_id id) {
    if (Subject *known = subject_known(id)) return *known;
    for (Subject &each : subjects)
        if (!gr_same(each.scene, gr_scene_id()) || !gr_alive(each.id))
            if (each.type == gr_variant_of(id) && gr_same(subject_find(each), id)) return each;
    return add(id);
}

Subject &subject_new(gr_id id) {
    Subject &made = add(id);
    made.is_new = true;
    made.is_part = false;
    made.placed_at = gr_read(id)->pos;
    made.replica = replica_of(id);
    return made;
}

void subject_learn_number(Subject &subject) {
    if (const gr_map_origin *origin = origin_of(subject.id)) {
        subject.map = origin->file;
        subject.number = origin->number;
    }
}

bool subject_belongs_here(const Subject &subject) {
    return subject.map.empty() ? subject.scene_name == gr_type_of(gr_scene_id())
                               : !gr_is_null(map_of_file(subject.map));
}

gr_id subject_find(Subject &subject) {
    if (is_it(subject.id, subject)) return subject.id;
    const gr_id found = search(subject);
    if (!is_it(found, subject)) return gr_no_id();
    move_to(subject, found);
    return found;
}

gr_id subject_in_map(Subject &subject) {
    subject_find(subject);
    return is_placed_as(subject.id, subject) ? subject.id : gr_no_id();
}

Successors subject_succeed(Subject &subject, const Successors &made) {
    if (!subject.replica || !made.contains(subject.replica->id.bits)) return {};
    Successors all = made;
    const gr_id root = all[subject.id.bits] = made.at(subject.replica->id.bits);
    std::erase_if(all, [](const auto &pair) { return !pair.first || gr_alive({pair.first}); });
    for (const auto &[old, now] : all)
        if (by_id.contains(old) && by_id[old] != &subject) move_to(*by_id[old], now);
    move_to(subject, root);
    return all;
}

Leaves with_subjects(Leaves leaves) {
    for (Leaf &leaf : leaves)
        if (leaf.value.kind == GR_KIND_ID && gr_alive(leaf.value.as.id) &&
            *gr_type_of(leaf.value.as.id))
            leaf.refers = &subject_for(leaf.value.as.id);
    return leaves;
}

Leaves with_present_ids(const Leaves &leaves) {
    Leaves found;
    for (Leaf leaf : leaves) {
        if (leaf.refers) {
            const gr_id id =
                gr_is_away(leaf.refers->id) ? leaf.refers->id : subject_find(*leaf.refers);
            if (gr_is_null(id)) continue;
            leaf.value = gr_value_id(id);
            leaf.words = word_for(id);
        }
        found.push_back(std::move(leaf));
    }
    return found;
}

std::string label_of(const Subject &subject) {
    const std::string label = is_it(subject.id, subject)
                                  ? label_of(subject.id)
                                  : label_of(subject.name.c_str(), subject.type.c_str());
    return subject.role == GR_ROLE_SCENE ? "Scene " + label : label;
}

// Edits as changes to a map's objects.
#include "jobs.h"
#include "keep.h"
#include "survey.h"

#include <graft/map_edit.h>

#include <algorithm>
#include <utility>

namespace {

struct Batch {
    gr_id map;
    std::vector<gr_map_change> first, middle, last; ///< new objects, values, and deletions
};

gr_map_change change_of(gr_map_change_kind kind, gr_id id, gr_value value, const char *text = "") {
    return {kind, 0, id, text, value};
}

// The id by which its map knows it, or is about to.
gr_id id_for_map(Subject &subject) {
    return subject.is_new ? subject_find(subject) : subject_in_map(subject);
}

std::string absence_of(const Subject &subject) {
    return label_of(subject) +
           (gr_is_away(subject.id) ? " is away. Keep when it is back"
                                   : " is not in the game. Apply the edits again, or discard them");
}

// Each of these returns why it cannot, or "".

// A copy is made before its original's own changes, since it has those that it should.
std::string add_object(Batch &batch, Subject &subject, gr_id id) {
    const gr_value pos = gr_value_vec2(subject.placed_at);
    if (!subject.original) {
        batch.first.push_back(change_of(GR_MAP_ADD, id, pos, subject.type.c_str()));
        return "";
    }
    const gr_id original = subject_in_map(*subject.original);
    batch.first.push_back(change_of(GR_MAP_COPY, id, gr_value_id(original)));
    batch.first.push_back(change_of(GR_MAP_MOVE, id, pos));
    return gr_is_null(original) ? "the original of a duplicate, " + label_of(*subject.original) +
                                      ", is not in the game"
                                : "";
}

std::string add_fields(Batch &batch, const Edit &edit, gr_id id) {
    for (const Leaf &leaf : unkept_leaves(edit)) {
        const Leaf &lasting = *find_leaf(edit.wanted, leaf.path);
        const gr_value value =
            leaf.refers ? gr_value_id(id_for_map(*leaf.refers)) : value_of(lasting);
        if (leaf.refers && gr_is_null(value.as.id)) return absence_of(*leaf.refers);
        batch.middle.push_back(change_of(GR_MAP_SET, id, value, field_in(lasting.path)));
    }
    return "";
}

// A new object is a point, whose size is the one that it was created with.
void add_vector(Batch &batch, const Edit &edit, gr_id id) {
    const Subject &subject = *edit.subject;
    const bool is_size = edit.slot == "scale";
    const bool is_point = is_size && subject.is_new && !subject.original;
    const Leaves parts = is_point ? edit.wanted : unkept_leaves(edit);
    gr_vec2 value = is_point && subject.replica ? subject.replica->scale : gr_xy(0, 0);
    for (const Leaf &part : parts)
        (part.path.back() == 'x' ? value.x : value.y) = static_cast<float>(part.value.as.f);
    const char *only = is_point || parts.size() != 1 ? "" : parts[0].path.back() == 'x' ? "x" : "y";
    batch.middle.push_back(
        change_of(is_size ? GR_MAP_RESIZE : GR_MAP_MOVE, id, gr_value_vec2(value), only));
}

std::string add_edit(Batch &batch, Edit &edit, gr_id id) {
    const std::string &slot = edit.slot;
    const Leaf &first = edit.wanted.front();
    if (field_in(slot)) return add_fields(batch, edit, id);
    if (slot.empty() && says_exists(edit.wanted)) return add_object(batch, *edit.subject, id);
    if (slot.empty()) batch.last.push_back(change_of(GR_MAP_DELETE, id, {}));
    if (slot == "pos" || slot == "scale") add_vector(batch, edit, id);
    if (slot == "object:angle") batch.middle.push_back(change_of(GR_MAP_TURN, id, first.value));
    if (slot == "name")
        batch.middle.push_back(change_of(GR_MAP_RENAME, id, {}, first.text.c_str()));
    return "";
}

// A file may be in the scene more than once, and a place is measured from its own map.
std::string choose_map(Batch &batch, Subject &subject, gr_id id) {
    const gr_map_edit_table *maps = gr_map_edit();
    const gr_map_origin *origin = !subject.is_new ? maps->origin(id)
                                  : subject.original
                                      ? maps->origin(subject_in_map(*subject.original))
                                      : maps->map_for(subject.placed_at);
    if (!origin || subject.map != origin->file) return "";
    const gr_id former = std::exchange(batch.map, origin->map);
    return gr_is_null(former) || gr_same(former, batch.map)
               ? ""
               : "it is in the scene more than once. Keep the edits of one of those at a time";
}

// The map's object that says what the subject is: itself, or a duplicate's original. May be null.
gr_id source_of(Subject &subject) {
    Subject &source = subject.is_new && subject.original ? *subject.original : subject;
    return source.number ? subject_in_map(source) : gr_no_id();
}

std::optional<Leaf> value_in_map(const Leaf &leaf, const std::string &slot, gr_id id) {
    const auto says = gr_map_edit()->says;
    if (field_in(slot)) return leaf_with(leaf, says(id, GR_MAP_SET, field_in(leaf.path)));
    if (slot == "object:angle") return leaf_with(leaf, says(id, GR_MAP_TURN, ""));
    if (slot != "pos" && slot != "scale") return {};
    const gr_value both = says(id, slot == "pos" ? GR_MAP_MOVE : GR_MAP_RESIZE, "");
    if (both.kind != GR_KIND_VEC2) return {};
    return leaf_with(leaf, gr_value_f32(leaf.path.back() == 'x' ? both.as.vec2.x : both.as.vec2.y));
}

} // namespace

Leaves values_in_map(const Edit &edit) {
    const bool is_placed_anew = edit.subject->is_new && edit.slot == "pos";
    const gr_id id = is_placed_anew ? gr_no_id() : source_of(*edit.subject);
    Leaves found;
    for (const Leaf &leaf : gr_is_null(id) ? Leaves{} : unkept_leaves(edit))
        if (const auto was = value_in_map(leaf, edit.slot, id); was && leaf.form != Form::Length)
            found.push_back(*was);
    return found;
}

void keep_consult_map(Edit &edit) {
    const gr_id id = field_in(edit.slot) ? source_of(*edit.subject) : gr_no_id();
    if (gr_is_null(id)) return;
    edit.is_set_by_map = gr_map_edit()->sets(id, field_in(edit.slot));
    edit.lengths_in_map.clear();
    for (const Leaf &leaf : edit.whole) {
        if (leaf.form != Form::Length) continue;
        const std::string list = leaf.path.substr(0, leaf.path.rfind('.'));
        if (const int length = gr_map_edit()->length(id, field_in(list)); length >= 0)
            edit.lengths_in_map[leaf.path] = length;
    }
}

std::string keep_in_map(const std::string &file, const std::vector<Edit *> &edits) {
    const auto is_away = [](const Edit *edit) { return gr_is_away(edit->subject->id); };
    if (!gr_map_edit() || gr_is_null(map_of_file(file)))
        return "assets/" + file +
               (std::any_of(edits.begin(), edits.end(), is_away)
                    ? " is away. Keep when it is back"
                    : " is not in this scene, or is away. Go back to it, and then keep");
    Batch batch = {};
    for (Edit *edit : edits) {
        Subject &subject = *edit->subject;
        const gr_id id = id_for_map(subject);
        std::string cause = gr_is_null(id) ? absence_of(subject) : choose_map(batch, subject, id);
        if (cause.empty()) cause = add_edit(batch, *edit, id);
        if (!cause.empty()) return format("assets/%s: %s", file.c_str(), cause.c_str());
    }
    std::vector<gr_map_change> all = batch.first;
    all.insert(all.end(), batch.middle.begin(), batch.middle.end());
    all.insert(all.end(), batch.last.begin(), batch.last.end());
    const gr_id map = gr_is_null(batch.map) ? map_of_file(file) : batch.map;
    if (const char *refusal = gr_map_edit()->write(map, all.data(), sizeof(gr_map_change),
                                                   static_cast<int>(all.size())))
        return refusal;
    for (Edit *edit : edits)
        if (std::exchange(edit->subject->is_new, false))
            job_add([edit] { subject_learn_number(*edit->subject); });
    return "";
}

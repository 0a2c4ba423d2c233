// Edits as changes to a map's objects.
#include "jobs.h"
#include "keep.h"
#include "survey.h"

#include <graft/map_edit.h>

#include <utility>

namespace {

struct Batch {
    gr_id map;
    std::vector<gr_map_change> first, middle, last; ///< new objects, values, and deletions
};

gr_map_change change_of(gr_map_change_kind kind, gr_id id, gr_value value, const char *text = "") {
    return {kind, 0, id, text, value};
}

gr_value vector_in(const Edit &edit) {
    const Leaves parts = overlaid(overlaid(edit.whole, edit.kept), edit.wanted);
    return gr_value_vec2({static_cast<float>(parts.front().value.as.f),
                          static_cast<float>(parts.back().value.as.f)});
}

// A copy is made before its original's own changes, since it has those that it should.
void add_object(Batch &batch, Subject &subject, gr_id id) {
    const gr_id original = subject.original ? subject_in_map(*subject.original) : gr_no_id();
    const gr_value pos = gr_value_vec2(subject.placed_at);
    if (gr_is_null(original)) {
        batch.first.push_back(change_of(GR_MAP_ADD, id, pos, subject.type.c_str()));
    } else {
        batch.first.push_back(change_of(GR_MAP_COPY, id, gr_value_id(original)));
        batch.first.push_back(change_of(GR_MAP_MOVE, id, pos));
    }
}

void add_fields(Batch &batch, const Edit &edit, gr_id id) {
    const Leaves &leaves = edit.wanted;
    // A map's list takes the place of the whole list.
    const bool is_list = !edit.whole.empty() && edit.whole.front().form == Form::Length;
    for (const Leaf &leaf : is_list ? edit.whole : leaves) {
        if (!is_list && differing({leaf}, edit.kept).empty()) continue;
        const Leaf *meant = find_leaf(leaves, leaf.path);
        batch.middle.push_back(
            change_of(GR_MAP_SET, id, value_of(meant ? *meant : leaf), field_in(leaf.path)));
    }
}

void add_edit(Batch &batch, Edit &edit, gr_id id) {
    const std::string &slot = edit.slot;
    const Leaf &first = edit.wanted.front();
    if (slot.empty() && says_exists(edit.wanted)) add_object(batch, *edit.subject, id);
    if (slot.empty() && !says_exists(edit.wanted))
        batch.last.push_back(change_of(GR_MAP_DELETE, id, {}));
    if (slot == "pos") batch.middle.push_back(change_of(GR_MAP_MOVE, id, vector_in(edit)));
    if (slot == "scale") batch.middle.push_back(change_of(GR_MAP_RESIZE, id, vector_in(edit)));
    if (slot == "object:angle") batch.middle.push_back(change_of(GR_MAP_TURN, id, first.value));
    if (slot == "name")
        batch.middle.push_back(change_of(GR_MAP_RENAME, id, {}, first.text.c_str()));
    if (field_in(slot)) add_fields(batch, edit, id);
}

} // namespace

std::string keep_in_map(const std::string &file, const std::vector<Edit *> &edits) {
    Batch batch = {};
    for (Edit *edit : edits) {
        Subject &subject = *edit->subject;
        const gr_id id = subject.is_new ? subject_find(subject) : subject_in_map(subject);
        if (!gr_map_edit() || gr_is_null(map_of_file(file)))
            return "assets/" + file + " is not in this scene. Go back to it, and then keep";
        if (gr_is_null(id))
            return format(
                "assets/%s: %s is not in the game. Apply its edits again, or discard them",
                file.c_str(), label_of(subject).c_str());
        if (!subject.is_new) batch.map = gr_map_edit()->origin(id)->map;
        add_edit(batch, *edit, id);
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

#include "ledger.h"

#include "keep.h"

#include <algorithm>
#include <utility>

namespace {

constexpr size_t WATCHED_IN_EVERY_FRAME = 64, WATCH_PERIOD = 30; // edits; and frames, with more

std::map<std::pair<size_t, std::string>, Edit> edits; // by the subject's serial, and the slot
uint64_t changes, watched_changes, watched_frame;
bool has_jumped;

bool is_in_game(const Edit &edit, gr_id id) {
    if (edit.slot.empty()) return says_exists(edit.wanted) == !gr_is_null(id);
    Leaves wanted = with_present_ids(edit.wanted);
    if (wanted.size() < edit.wanted.size()) return false;
    std::erase_if(wanted, [](const Leaf &leaf) { return leaf.value.kind == GR_KIND_NONE; });
    return differing(wanted, read_slot(id, edit.slot)).empty();
}

// The game may have gone on from an edit, which is then in its past and not lost.
bool may_have_left(const Edit &edit, gr_id id) {
    if (edit.is_lost || edit.slot.empty() || !gr_same(id, edit.made_on)) return true;
    const bool went_back = gr_frame() < watched_frame && gr_tool()->times()->future;
    return has_jumped && (gr_frame() <= edit.frame || !(went_back || gr_frame() == watched_frame));
}

void find_lost() {
    int left = 0;
    for (Edit *edit : unkept_edits()) {
        const gr_id id = subject_find(*edit->subject);
        if (gr_is_null(id) && gr_is_away(edit->subject->id)) continue;
        if (!may_have_left(*edit, id) && !gr_is_null(id)) continue;
        const bool was_lost = std::exchange(edit->is_lost, !is_in_game(*edit, id));
        left += edit->is_lost && !was_lost;
        if (!edit->is_lost) edit->made_on = id;
    }
    if (left)
        gr_log("%s left the game without being kept. The panel Edits can apply %s again",
               counted(left, "edit has", "edits have").c_str(), left == 1 ? "it" : "them");
}

// A file has a part's place from its owner, which the game may move before the Keep.
void note_owner_pos(gr_id moved) {
    gr_filter owned = {};
    owned.owner = moved;
    std::vector<gr_id> parts = find_all(owned);
    parts.push_back(moved);
    for (gr_id part : parts) {
        Subject *subject = subject_known(part);
        const gr_object *owner = gr_read(gr_owner_of(part));
        if (subject && subject->is_part && owner) edit_of(*subject, "pos").owner_pos = owner->pos;
    }
}

void note_ranges(Edit &edit) {
    for (const Leaf &leaf : edit.whole) {
        if (leaf.value.kind < GR_KIND_I8 || leaf.value.kind > GR_KIND_F64) continue;
        const gr_field_info info = gr_field_info_of(edit.made_on, field_in(leaf.path));
        if (info.has_range && leaf.form != Form::Length)
            edit.ranges[leaf.path] = {info.min, info.max};
    }
}

std::string shown_value(const Leaf &leaf) {
    const bool is_real = leaf.value.kind == GR_KIND_F32 || leaf.value.kind == GR_KIND_F64;
    if (leaf.path == "object:angle") return format("%.6g°", leaf.value.as.f * 180 / GR_PI);
    if (leaf.refers) return label_of(*leaf.refers);
    return is_real ? format("%.7g", leaf.value.as.f) : leaf.words;
}

} // namespace

Edit &edit_of(Subject &subject, const std::string &slot) {
    Edit &edit = edits[{subject.serial, slot}];
    if (edit.subject) return edit;
    edit.subject = &subject;
    edit.slot = slot;
    if (slot.empty()) edit.kept = edit.wanted = existence(!subject.is_new);
    if (!field_in(slot)) return edit;
    const gr_field_info info = gr_field_info_of(subject.id, field_in(slot));
    edit.is_tuning = info.tuning;
    edit.data_file = info.file ? info.file : "";
    return edit;
}

Leaves existence(bool exists) {
    return {{"", exists ? "created" : "deleted", gr_value_bool(exists), "", Form::Whole}};
}

bool says_exists(const Leaves &leaves) { return leaves.front().value.as.i; }

bool is_dirty(const Edit &edit) {
    if (edit.kept.empty()) return !edit.wanted.empty();
    return !differing(edit.wanted, edit.kept).empty();
}

// The slot of a shape also has the size that a polygon sets.
Leaves unkept_leaves(const Edit &edit) {
    Leaves found = differing(edit.wanted, edit.kept);
    std::erase_if(found, [&edit](const Leaf &leaf) { return !leaf.path.starts_with(edit.slot); });
    return found;
}

void ledger_note(Edit &edit, const Leaves &before, const Leaves &wanted) {
    if (!is_dirty(edit)) keep_expect_files(edit);
    edit.original = is_dirty(edit) ? overlaid(before, edit.original) : before;
    edit.wanted = wanted;
    edit.made_on = subject_find(*edit.subject);
    if (!gr_is_null(edit.made_on) && !edit.slot.empty()) {
        edit.whole = read_slot(edit.made_on, edit.slot);
        edit.wanted = within(wanted, edit.whole);
        if (field_in(edit.slot)) note_ranges(edit);
        if (edit.slot == "pos") note_owner_pos(edit.made_on);
    }
    keep_consult_map(edit);
    // What it refers to may be gone, and then it has not been put back.
    edit.is_lost = with_present_ids(edit.wanted).size() < edit.wanted.size();
    edit.frame = gr_frame();
    edit.serial = ++changes;
}

std::vector<Edit *> unkept_edits(const Subject &of) {
    std::vector<Edit *> found;
    for (auto at = edits.lower_bound({of.serial, ""});
         at != edits.end() && at->second.subject == &of; ++at) {
        if (is_dirty(at->second)) found.push_back(&at->second);
        if (at->second.slot.empty() && !says_exists(at->second.wanted)) break;
    }
    return found;
}

std::vector<Edit *> unkept_edits() {
    std::vector<Edit *> found;
    const Subject *last = nullptr;
    for (const auto &[key, edit] : edits) {
        if (std::exchange(last, edit.subject) == edit.subject) continue;
        for (Edit *each : unkept_edits(*last)) found.push_back(each);
    }
    return found;
}

bool is_unkept(gr_id id, const char *slot) {
    const Subject *subject = subject_known(id);
    if (!subject) return false;
    const std::vector<Edit *> all = unkept_edits(*subject);
    return std::any_of(all.begin(), all.end(),
                       [slot](const Edit *edit) { return !slot || (*slot && edit->slot == slot); });
}

std::string describe(const Edit &edit) {
    const Leaves changed = differing(edit.wanted, edit.kept);
    if (edit.slot.empty()) return edit.wanted.front().words;
    std::string words;
    for (size_t i = 0; i < changed.size() && i < 4; i++)
        words += (i ? ", " : "") + short_path(changed[i].path) + " = " + shown_value(changed[i]);
    return words + (changed.size() > 4 ? ", ..." : "");
}

void ledger_jumped() { has_jumped = true; }

void ledger_watch() {
    const bool is_due = edits.size() <= WATCHED_IN_EVERY_FRAME || gr_frame() % WATCH_PERIOD == 0;
    if (has_jumped || changes != watched_changes || (gr_frame() != watched_frame && is_due))
        find_lost();
    has_jumped = false;
    watched_frame = gr_frame();
    watched_changes = changes;
}

#include "edits.h"

#include "jobs.h"
#include "keep.h"
#include "survey.h"
#include "undo.h"

#include <graft/map_edit.h>

#include <algorithm>

namespace {

// A value that is set to what it was is still meant.
Leaves touched(const Leaves &before, const Leaves &after, const std::string &path) {
    Leaves named;
    for (const Leaf &leaf : after)
        if (leaf.path == path || leaf.path == path + ".x" || leaf.path == path + ".y")
            named.push_back(leaf);
    return within(after, overlaid(differing(after, before), named));
}

void set_now(gr_id id, const std::string &path, const std::string &words) {
    const std::string slot = slot_of(id, path);
    const Leaves before = read_slot(id, slot);
    job_run("set " + word_for(id) + " " + path + " " + words);
    job_add([=] {
        if (*gr_tool()->failure() || slot.empty() || !gr_alive(id)) return;
        const Leaves after = read_slot(id, slot), now = with_subjects(touched(before, after, path));
        const Leaves was = with_subjects(within(before, overlaid(differing(before, after), now)));
        Edit &edit = edit_of(subject_for(id), slot);
        // Where the game no longer has what was kept, the file may not either.
        const Leaves again = is_dirty(edit) ? Leaves{} : differing(now, was);
        const Change change = {&edit, {was, edit.wanted}, {now, overlaid(edit.wanted, now)}};
        ledger_note(edit, was, change.after.wanted);
        std::erase_if(edit.kept, [&again](const Leaf &leaf) {
            const Leaf *same = find_leaf(again, leaf.path);
            return same && differing({*same}, {leaf}).empty();
        });
        undo_note(change);
    });
}

Subject &note_creation(gr_id id, const Subject *copied) {
    Subject &made = subject_new(id);
    const gr_id owner = gr_owner_of(id);
    const gr_map_origin *map = gr_map_edit() ? gr_map_edit()->map_for(made.placed_at) : nullptr;
    if (map && !is_backdrop(id) && (gr_is_null(owner) || is_backdrop(owner))) made.map = map->file;
    if (copied && !copied->map.empty()) made.map = copied->map;
    Edit &edit = edit_of(made, "");
    ledger_note(edit, existence(false), existence(true));
    undo_note({&edit, {existence(false), existence(false)}, {existence(true), existence(true)}});
    return made;
}

// In a file, a copy is what the file says of its original, and the edits that that one had.
void note_copy(gr_id id, Subject &from) {
    Subject &made = note_creation(id, &from);
    made.original = from.number ? &from : from.original;
    for (const Edit *edit : unkept_edits(from)) {
        if (edit->slot.empty() || edit->slot == "pos" || place_of(*edit).home != Home::Map)
            continue;
        Edit &same = edit_of(made, edit->slot);
        same.chosen = Home::Map;
        ledger_note(same, edit->original, edit->wanted);
    }
    if (from.number || from.is_new) return;
    for (const char *slot : {"scale", "object:angle"})
        ledger_note(edit_of(made, slot), {}, read_slot(id, slot));
}

// The selected objects, less those that go with another of them.
std::vector<gr_id> selected_roots() {
    std::vector<gr_id> roots;
    for (gr_id id : selected_objects()) {
        gr_id above = gr_owner_of(id);
        while (!gr_is_null(above) && !is_selected(above)) above = gr_owner_of(above);
        if (gr_is_null(above)) roots.push_back(id);
    }
    return roots;
}

void discard_now(Edit &edit) {
    const Leaves original = edit.slot.empty() ? edit.kept : edit.original;
    const bool is_there = !edit.is_lost || edit.slot.empty();
    undo_make({&edit, {edit.wanted, edit.wanted}, {is_there ? original : Leaves{}, edit.kept}});
}

} // namespace

void edit_set(gr_id id, const std::string &path, const std::string &words) {
    job_add([=] { set_now(id, path, words); });
}

void set_selected(const std::string &path, const std::string &words) {
    const std::string slot = slot_of(selection(), path);
    const bool is_own = slot == "pos" || slot == "name" || slot == "object:attachment";
    edit_set(selection(), path, words);
    for (gr_id id : selected_objects())
        if (!is_own && !gr_same(id, selection()) && gr_is(gr_read(id), gr_type_of(selection())))
            edit_set(id, path, words);
}

void edit_create(const std::string &type, gr_vec2 pos) {
    job_add([=] {
        create_object(type, format("%.9g %.9g", pos.x, pos.y), gr_no_id(), [](gr_id id) {
            if (gr_is_null(id)) return;
            note_creation(id, nullptr);
            select_only(id);
        });
    });
}

void edit_duplicate(gr_vec2 shift) {
    job_add([shift] {
        const std::vector<gr_id> originals = selected_roots();
        for (gr_id original : originals) {
            job_add([=] {
                if (!gr_alive(original)) return;
                replica_build(replica_of(original), shift, [original](const Successors &made) {
                    if (!made.contains(original.bits) || !gr_alive(original)) return;
                    note_copy(made.at(original.bits), subject_for(original));
                    for (const auto &[old, copy] : made) reselect({old}, copy);
                });
            });
        }
    });
}

void edit_delete() {
    job_add([] {
        for (gr_id id : selected_roots()) {
            Edit &edit = edit_of(subject_for(id), "");
            undo_make(
                {&edit, {existence(true), existence(true)}, {existence(false), existence(false)}});
        }
    });
}

void edit_apply_again() {
    job_add([] {
        keep_accept_files();
        // New objects come first, since a field may refer to one.
        for (bool of_objects : {true, false})
            for (Edit *edit : unkept_edits())
                if (edit->is_lost && edit->slot.empty() == of_objects)
                    undo_show(*edit, edit->original, {edit->wanted, edit->wanted});
    });
}

void edit_discard(Edit *edit) {
    job_add([edit] {
        // An object that comes back has its other edits again.
        for (int round = 0; round < (edit ? 1 : 2); round++)
            job_add([edit] {
                for (Edit *each : unkept_edits())
                    if (!edit || each == edit) discard_now(*each);
            });
    });
}

#include "undo.h"

#include "jobs.h"

#include <algorithm>
#include <deque>

namespace {

constexpr size_t STEPS_MAX = 1000;

using Step = std::vector<Change>;

std::deque<Step> done, undone;
std::map<const Edit *, size_t> in_open_step; // where each one's change is, in the last of `done`

void show_existence(Subject &subject, gr_id id, bool exists) {
    if (!exists && gr_alive(id)) {
        subject.replica = replica_of(id);
        job_run("delete " + word_for(id));
    } else if (exists && !gr_alive(id) && !gr_is_away(subject.id) && subject.replica &&
               subject_belongs_here(subject)) {
        replica_build(*subject.replica, {0, 0}, [&subject](const Successors &made) {
            redirect_ids(subject_succeed(subject, made));
        });
    }
}

// To go back past what has been kept is a new edit, of what the file said before. Items that it has
// lost are known only as the game had them.
Leaves before_keep(const Edit &edit, const Leaves &live) {
    const auto has_shrunk = [&edit](const Leaf &leaf) {
        const Leaf *kept = leaf.form == Form::Length ? find_leaf(edit.kept, leaf.path) : nullptr;
        return kept && kept->value.as.i < leaf.value.as.i;
    };
    if (std::any_of(live.begin(), live.end(), has_shrunk)) return live;
    const Leaves past = within(live, edit.kept);
    return overlaid(past, within(edit.replaced, past));
}

void travel(std::deque<Step> &from, std::deque<Step> &to, bool backwards) {
    in_open_step.clear();
    if (from.empty()) return;
    const Step &step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    for (size_t i = 0; i < step.size(); i++) {
        const Change &change = step[backwards ? step.size() - 1 - i : i];
        undo_show(*change.edit, (backwards ? change.after : change.before).live,
                  backwards ? change.before : change.after);
    }
}

} // namespace

void undo_note(const Change &change) {
    undone.clear();
    if (in_open_step.empty()) done.emplace_back();
    if (done.size() > STEPS_MAX) done.pop_front();
    Step &step = done.back();
    const auto [place, is_first] = in_open_step.try_emplace(change.edit, step.size());
    if (is_first) {
        step.push_back(change);
        return;
    }
    Change &merged = step[place->second];
    merged.before.live = overlaid(change.before.live, merged.before.live);
    merged.after = {overlaid(merged.after.live, change.after.live), change.after.wanted};
}

void undo_make(const Change &change) {
    undo_show(*change.edit, change.before.live, change.after);
    undo_note(change);
}

void undo_show(Edit &edit, const Leaves &live, const Side &side) {
    job_add([&edit, live, side] {
        const gr_id id = subject_find(*edit.subject);
        if (edit.slot.empty())
            show_existence(*edit.subject, id, says_exists(side.wanted));
        else if (gr_alive(id))
            write_leaves(id, with_present_ids(side.live));
        job_add([&edit, live, side] {
            ledger_note(edit, live, overlaid(before_keep(edit, side.live), side.wanted));
        });
    });
}

void undo_end_step() {
    if (job_is_waiting() || !in_open_step.empty()) job_add([] { in_open_step.clear(); });
}

void undo() {
    job_add([] { travel(done, undone, true); });
}

void redo() {
    job_add([] { travel(undone, done, false); });
}

bool can_undo() { return !done.empty(); }
bool can_redo() { return !undone.empty(); }

void undo_forget() {
    done.clear();
    undone.clear();
    in_open_step.clear();
}

#include "selection.h"

#include <algorithm>
#include <unordered_set>

static std::vector<gr_id> selected;
static std::unordered_set<uint64_t> bits;

gr_id selection() { return selected.empty() ? gr_no_id() : selected.back(); }

std::vector<gr_id> selected_objects() {
    std::vector<gr_id> living = selected;
    std::erase_if(living, [](gr_id id) { return !gr_alive(id) || !gr_read(id); });
    return living;
}

bool is_selected(gr_id id) { return bits.contains(id.bits); }

void select_only(gr_id id) {
    selected = {id};
    bits = {id.bits};
}

void select_too(gr_id id) {
    if (!gr_read(id) || (selected.size() == 1 && !gr_read(selection()))) select_only(id);
    if (!bits.insert(id.bits).second) std::erase(selected, id);
    selected.push_back(id);
}

void select_or_drop(gr_id id) {
    if (!bits.erase(id.bits))
        select_too(id);
    else
        std::erase(selected, id);
}

void reselect(gr_id old, gr_id now) {
    if (!bits.erase(old.bits)) return;
    if (!bits.insert(now.bits).second) std::erase(selected, now);
    std::replace(selected.begin(), selected.end(), old, now);
}

#include "survey.h"

#include <algorithm>
#include <utility>

namespace {

constexpr double SHARE_OF_TIME = 0.02; // in the long run
constexpr double SHARE_OF_PICTURE = 0.1, SLICE_LEAST = 1e-3, SLICE_MOST = 20e-3;
constexpr size_t BETWEEN_CLOCKS = 512; // objects

struct {
    Survey latest, coming;
    std::vector<gr_id> all; ///< `coming.count` of them
    size_t next;
    bool under_way;
    std::string search;
    double spent, due_at, sliced_at;
} state;

void begin() {
    size_t count = 0;
    do {
        if (count == state.all.size()) state.all.resize(static_cast<size_t>(gr_count({})) * 2 + 1);
        count = static_cast<size_t>(
            gr_find_all({}, state.all.data(), static_cast<int>(state.all.size())));
    } while (count == state.all.size());
    state.coming.count = count;
    state.coming.groups = 0;
    for (std::vector<gr_id> &each : state.coming.roots) each.clear();
    state.coming.found.clear();
    state.next = 0;
    state.spent = 0;
    state.under_way = true;
}

void look_at(gr_id id, gr_id sought) {
    const gr_object *object = gr_read(id);
    if (!object) return;
    const char *search = state.search.c_str();
    state.coming.groups |= GR_GROUP(object->group);
    if (!*search && is_root(*object))
        state.coming.roots[object->group].push_back(id);
    else if (*search && (id == sought || holds(gr_type_of(id), search) ||
                         holds(gr_variant_of(id), search) || holds(gr_name_of(id), search)))
        state.coming.found.push_back(id);
}

} // namespace

const Survey &survey_latest() { return state.latest; }
bool survey_is_under_way() { return state.under_way; }

void survey_restart(const char *search) {
    state.search = search;
    state.under_way = false;
    state.due_at = 0;
}

// A headless run takes no slices and no rests, so that its screenshots do not depend on the clock.
bool survey_advance() {
    const double began = gr_real_time();
    const double slice =
        std::clamp((began - std::exchange(state.sliced_at, began)) * SHARE_OF_PICTURE, SLICE_LEAST,
                   SLICE_MOST);
    if (!state.under_way && began < state.due_at) return false;
    if (!state.under_way) begin();
    const gr_id sought = subject_named(state.search);
    do {
        const size_t end = std::min(state.next + BETWEEN_CLOCKS, state.coming.count);
        while (state.next < end) look_at(state.all[state.next++], sought);
        state.under_way = state.next < state.coming.count;
    } while (state.under_way && (gr_headless() || gr_real_time() - began < slice));
    state.spent += gr_real_time() - began;
    if (state.under_way) return false;
    std::swap(state.latest, state.coming);
    state.due_at = gr_headless() ? 0 : began + state.spent / SHARE_OF_TIME;
    return true;
}

// A map owns all that was placed in it, which would leave the groups empty.
bool is_backdrop(gr_id id) { return strcmp(gr_type_of(id), BACKDROP_TYPE) == 0; }

gr_id map_of_file(const std::string &file) {
    gr_filter maps = {};
    maps.type = BACKDROP_TYPE;
    for (gr_id map : find_all(maps))
        if (file == gr_get_text(map, "file")) return map;
    return gr_no_id();
}

bool is_root(const gr_object &object) {
    return gr_is_null(object.owner) || is_backdrop(object.owner);
}

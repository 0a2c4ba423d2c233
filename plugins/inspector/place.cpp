#include "place.h"

#include "keep.h"
#include "survey.h"
#include "type_files.h"

#include <algorithm>
#include <cstdlib>

namespace {

std::map<const Edit *, std::pair<uint64_t, Prospect>> prospects; // each with the edit's serial

const Prospect &prospect_of(const Edit &edit) {
    const auto [at, is_new] = prospects.try_emplace(&edit);
    if (is_new || at->second.first != edit.serial)
        at->second = {edit.serial, prospect_in_type(edit)};
    return at->second.second;
}

// Each of these two gives null if that home is one for the edit's slot, and else the cause, if any.
const char *unfit_for_map(const Edit &edit) {
    const Subject &subject = *edit.subject;
    const std::string &slot = edit.slot;
    if (subject.role != GR_ROLE_TYPE) return "a map has only objects";
    if (subject.map.empty())
        return subject.is_new ? "there is no map for it" : "code has made this object, and no map";
    if (!slot.empty() && !field_in(slot) && slot != "pos" && slot != "scale" && slot != "name" &&
        slot != "object:angle")
        return "a map cannot say that";
    return nullptr;
}

const char *unfit_for_type(const Edit &edit) {
    const std::string &slot = edit.slot;
    const auto refers = [](const Leaf &leaf) {
        return leaf.value.kind == GR_KIND_ID && leaf.words != "null";
    };
    if (is_pose(slot) && edit.subject->is_part) return nullptr;
    if (!field_in(slot) && slot != "scale" && slot != "object:shape" &&
        !slot.starts_with("collider."))
        return "";
    if (edit.subject->type == BACKDROP_TYPE) return "that is the map's own state";
    if (std::any_of(edit.wanted.begin(), edit.wanted.end(), refers))
        return "a type cannot refer to an object";
    return nullptr;
}

std::string hindrance_in_map(const Edit &edit) {
    for (const Leaf &leaf : unkept_leaves(edit)) {
        if (leaf.value.kind != GR_KIND_ID || leaf.words == "null") continue;
        if (!leaf.refers || leaf.refers->map != edit.subject->map)
            return "it refers to what is not in assets/" + edit.subject->map;
    }
    const auto is_length = [](const Leaf &leaf) { return leaf.form == Form::Length; };
    if (std::none_of(edit.whole.begin(), edit.whole.end(), is_length)) return "";
    Lengths lengths = edit.lengths_in_map;
    const Lengths &defaults = prospect_of(edit).lengths;
    lengths.insert(defaults.begin(), defaults.end());
    return changed_length(edit, lengths);
}

// A map's property would hide a data file's value from this object, so that has to be asked for.
Home usual_home(const Edit &edit) {
    if (edit.is_set_by_map || !field_in(edit.slot)) return Home::Map;
    return edit.is_tuning || !prospect_of(edit).table.empty() ? Home::Type : Home::Map;
}

} // namespace

Place place_in(const Edit &edit, Home home) {
    const bool is_map = home == Home::Map;
    if (const char *cause = (is_map ? unfit_for_map : unfit_for_type)(edit))
        return {Home::None, cause};
    const std::string hindrance = is_map ? hindrance_in_map(edit) : prospect_of(edit).hindrance;
    if (!hindrance.empty()) return {Home::None, hindrance};
    return {home, is_map ? edit.subject->map : prospect_of(edit).file};
}

Place place_of(const Edit &edit) {
    const char *not_map = unfit_for_map(edit), *not_type = unfit_for_type(edit);
    if (not_type) return place_in(edit, not_map && *not_type ? Home::Type : Home::Map);
    if (not_map) return place_in(edit, Home::Type);
    return place_in(edit, edit.chosen != Home::None ? edit.chosen : usual_home(edit));
}

bool is_worth_keeping(const Edit &edit) {
    return field_in(edit.slot) || place_of(edit).home != Home::None;
}

std::string file_in(const Edit &edit, Home home) {
    if (home == Home::Map) return unfit_for_map(edit) ? "" : edit.subject->map;
    return unfit_for_type(edit) ? "" : TypeFiles(edit).file;
}

void place_look_again() {
    prospects.clear();
    declared_forget();
}

std::string changed_length(const Edit &edit, const Lengths &lengths) {
    const Leaves edited = unkept_leaves(edit);
    for (const auto &[path, in_files] : lengths) {
        const Leaf *now = find_leaf(edited, path), *before = find_leaf(edit.original, path);
        if (!before && !now) before = find_leaf(edit.whole, path);
        if (!before || before->value.as.i == in_files) continue;
        const std::string list = path.substr(0, path.rfind('.'));
        const auto is_beyond = [&list, length = in_files](const Leaf &leaf) {
            return leaf.path.starts_with(list + "[") &&
                   std::strtol(&leaf.path[list.size() + 1], nullptr, 10) >= length;
        };
        if ((now && now->value.as.i) || std::any_of(edited.begin(), edited.end(), is_beyond))
            return format("the game has changed the length of %s, which the files give %s",
                          short_path(list).c_str(), counted(in_files, "item", "items").c_str());
    }
    return "";
}

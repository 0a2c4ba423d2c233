#include "keep.h"

#include "../common/file_replace.h"
#include "jobs.h"
#include "survey.h"
#include "undo.h"

#include <algorithm>
#include <cstdlib>

namespace {

struct Expected {
    size_t digest;
    std::vector<const Edit *> by;
};

std::map<std::string, Expected> expected; // by file
Outcome outcome;

size_t digest_of(const std::string &file) {
    const asset named = asset_named(file.c_str());
    asset_bytes bytes;
    flaw why = {};
    if (!asset_read(&named, &bytes, &why)) return 0;
    const size_t digest = std::hash<std::string_view>()({bytes.at, bytes.size});
    std::free(bytes.at);
    return digest;
}

Place place_in_map(const Edit &edit) {
    const Subject &subject = *edit.subject;
    const std::string &slot = edit.slot;
    if (subject.role != GR_ROLE_TYPE) return {Home::None, "a map has only objects"};
    if (subject.map.empty())
        return {Home::None, subject.is_new ? "there is no map for it"
                                           : "code has made this object, and no map"};
    if (!slot.empty() && !field_in(slot) && slot != "pos" && slot != "scale" && slot != "name" &&
        slot != "object:angle")
        return {Home::None, "a map cannot say that"};
    return {Home::Map, subject.map};
}

Place place_in_type(const Edit &edit) {
    const std::string &slot = edit.slot, &type = edit.subject->type;
    const auto is_id = [](const Leaf &leaf) { return leaf.value.kind == GR_KIND_ID; };
    if (!field_in(slot) && slot != "scale" && slot != "object:shape" &&
        !slot.starts_with("collider."))
        return {Home::None, ""};
    if (type == BACKDROP_TYPE) return {Home::None, "that is the map's own state"};
    if (!edit.data_file.empty()) return {Home::None, "it comes from assets/" + edit.data_file};
    if (std::any_of(edit.wanted.begin(), edit.wanted.end(), is_id))
        return {Home::None, "a type cannot refer to an object"};
    const char *file = gr_type_file(type.c_str());
    return {Home::Type, *file ? file : type + ".type.json"};
}

std::string write(const Place &place, std::vector<Edit *> &edits) {
    const auto stamp = expected.find(place.file);
    if (stamp != expected.end() && stamp->second.digest != digest_of(place.file))
        return "assets/" + place.file +
               " has changed since these edits were made, so nothing is "
               "written to it. To put them on top of that change, apply them again, and then keep";
    std::sort(edits.begin(), edits.end(),
              [](const Edit *a, const Edit *b) { return a->serial < b->serial; });
    std::string refusal = (place.home == Home::Map ? keep_in_map : keep_in_type)(place.file, edits);
    if (refusal.empty()) expected[place.file].digest = digest_of(place.file);
    return refusal;
}

// A file cannot get back what it said of an object that has been taken out of it.
void settle(Edit &edit) {
    edit.kept = edit.wanted;
    if (edit.slot.empty() && !says_exists(edit.wanted)) undo_forget();
    if (edit.is_lost) undo_show(edit, edit.original, {edit.wanted, edit.wanted});
}

} // namespace

Place place_in(const Edit &edit, Home home) {
    return (home == Home::Map ? place_in_map : place_in_type)(edit);
}

Place place_of(const Edit &edit) {
    Place in_map = place_in_map(edit), in_type = place_in_type(edit);
    if (in_type.home == Home::None)
        return in_map.home == Home::Map || in_type.file.empty() ? in_map : in_type;
    if (in_map.home == Home::None) return in_type;
    const Home home = edit.chosen != Home::None ? edit.chosen
                      : edit.is_tuning          ? Home::Type
                                                : Home::Map;
    return home == Home::Map ? in_map : in_type;
}

std::string edit_in_words(const Edit &edit) {
    const Place place = place_of(edit);
    return label_of(*edit.subject) + ": " + describe(edit) +
           (place.home == Home::None ? ", which cannot be kept: " : ", for assets/") + place.file +
           (edit.is_lost ? " (not in the game)" : "");
}

void keep_expect_files(const Edit &edit) {
    outcome = {};
    for (Home home : {Home::Map, Home::Type}) {
        const Place place = place_in(edit, home);
        if (place.home == Home::None) continue;
        Expected &file = expected[place.file];
        while (!file.by.empty() &&
               !(is_dirty(*file.by.back()) && place_of(*file.by.back()).file == place.file))
            file.by.pop_back();
        if (file.by.empty()) file.digest = digest_of(place.file);
        file.by.push_back(&edit);
    }
}

void keep_accept_files() {
    outcome = {};
    for (auto &[file, stamp] : expected) stamp.digest = digest_of(file);
}

std::string keep_edits() {
    std::map<std::pair<Home, std::string>, std::vector<Edit *>> by_file;
    for (Edit *edit : unkept_edits()) {
        const Place place = place_of(*edit);
        by_file[{place.home, place.file}].push_back(edit);
    }
    std::string refusals, said;
    for (auto &[place, edits] : by_file) {
        const auto &[home, file] = place;
        const std::string count = counted(static_cast<int>(edits.size()), "edit", "edits");
        const std::string refusal = home == Home::None ? "" : write({home, file}, edits);
        if (!refusal.empty()) {
            refusals += (refusals.empty() ? "" : "; ") + refusal;
            continue;
        }
        const std::string line =
            format(home == Home::None ? "%s cannot be kept: %s" : "%s kept in assets/%s",
                   count.c_str(), file.c_str());
        gr_log("%s", line.c_str());
        said += line + ". ";
        if (home != Home::None)
            for (Edit *edit : edits) settle(*edit);
    }
    outcome = {by_file.empty() ? "There is nothing to keep." : said + refusals, !refusals.empty()};
    return refusals;
}

const Outcome &keep_outcome() { return outcome; }

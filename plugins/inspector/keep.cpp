#include "keep.h"

#include "jobs.h"
#include "survey.h"
#include "type_files.h"
#include "undo.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace {

struct Expected {
    size_t digest;
    std::vector<const Edit *> by;
};

std::map<std::string, Expected> expected; // by file
Outcome outcome;
std::string last_refusals;

size_t digest_of(const std::string &file) {
    const asset named =
        file.ends_with(".type.json") ? type_file_named(file) : asset_named(file.c_str());
    asset_bytes bytes;
    flaw why = {};
    if (!asset_read(&named, &bytes, &why)) return 0;
    const size_t digest = std::hash<std::string_view>()({bytes.at, bytes.size});
    std::free(bytes.at);
    return digest;
}

std::string write(const Place &place, std::vector<Edit *> &edits) {
    const auto stamp = expected.find(place.file);
    if (stamp != expected.end() && stamp->second.digest != digest_of(place.file))
        return "assets/" + place.file +
               " has changed since these edits were made, so nothing is "
               "written to it. To put them on top of that change, apply them again, and then keep";
    std::sort(edits.begin(), edits.end(),
              [](const Edit *a, const Edit *b) { return a->serial < b->serial; });
    std::vector<Leaves> former;
    former.reserve(edits.size());
    for (const Edit *edit : edits)
        former.push_back((place.home == Home::Map ? values_in_map : values_in_type)(*edit));
    std::string refusal = (place.home == Home::Map ? keep_in_map : keep_in_type)(place.file, edits);
    if (!refusal.empty()) return refusal;
    expected[place.file].digest = digest_of(place.file);
    for (size_t i = 0; i < edits.size(); i++) {
        const bool is_same_home = std::exchange(edits[i]->kept_in, place.home) == place.home;
        edits[i]->replaced = overlaid(former[i], is_same_home ? edits[i]->replaced : Leaves{});
    }
    return "";
}

// A file cannot get back what it said of an object that has been taken out of it.
void settle(Edit &edit, Home home) {
    if (home == Home::Type && edit.is_set_by_map)
        gr_log("%s has its own %s in assets/%s, which wins over its type's",
               label_of(*edit.subject).c_str(), short_path(edit.slot).c_str(),
               edit.subject->map.c_str());
    edit.kept = edit.wanted;
    if (edit.slot.empty() && !says_exists(edit.wanted)) undo_forget();
    if (edit.is_lost) undo_show(edit, edit.original, {edit.wanted, edit.wanted});
}

} // namespace

std::string edit_in_words(const Edit &edit) {
    const Place place = place_of(edit);
    return label_of(*edit.subject) + ": " + describe(edit) +
           (place.home == Home::None ? ", which cannot be kept: " : ", for assets/") + place.file +
           (edit.is_lost ? " (not in the game)" : "");
}

void keep_expect_files(const Edit &edit) {
    outcome = {};
    for (Home home : {Home::Map, Home::Type}) {
        const std::string name = file_in(edit, home);
        if (name.empty()) continue;
        Expected &file = expected[name];
        while (!file.by.empty() &&
               !(is_dirty(*file.by.back()) && place_of(*file.by.back()).file == name))
            file.by.pop_back();
        if (file.by.empty()) file.digest = digest_of(name);
        file.by.push_back(&edit);
    }
}

void keep_accept_files() {
    outcome = {};
    place_look_again();
    for (auto &[file, stamp] : expected) stamp.digest = digest_of(file);
}

std::string keep_edits() {
    std::map<std::pair<Home, std::string>, std::vector<Edit *>> by_file;
    gr_pause_watchdog();
    place_look_again();
    for (Edit *edit : unkept_edits()) {
        keep_consult_map(*edit);
        const Place place = place_of(*edit);
        by_file[{place.home, place.file}].push_back(edit);
    }
    std::string refusals, said;
    std::vector<std::string> missed;
    for (auto &[place, edits] : by_file) {
        const auto &[home, file] = place;
        const std::string count = counted(static_cast<int>(edits.size()), "edit", "edits");
        const std::string refusal = home == Home::None ? "" : write({home, file}, edits);
        if (!refusal.empty()) {
            refusals += (refusals.empty() ? "" : "; ") + refusal;
            if (home == Home::Map && gr_is_null(map_of_file(file))) missed.push_back(file);
            continue;
        }
        const std::string line =
            format(home == Home::None ? "%s cannot be kept: %s" : "%s kept in assets/%s",
                   count.c_str(), file.c_str());
        gr_log("%s", line.c_str());
        said += line + ". ";
        if (home != Home::None)
            for (Edit *edit : edits) settle(*edit, home);
    }
    place_look_again();
    gr_resume_watchdog();
    outcome = {by_file.empty() ? "There is nothing to keep." : said + refusals,
               !unkept_edits().empty(), missed};
    return last_refusals = refusals;
}

const Outcome &keep_outcome() {
    const auto is_back = [](const std::string &file) { return !gr_is_null(map_of_file(file)); };
    if (std::any_of(outcome.missed_maps.begin(), outcome.missed_maps.end(), is_back)) outcome = {};
    return outcome;
}

bool keep_was_refused_with(const std::string &failure) {
    return last_refusals.starts_with(failure);
}

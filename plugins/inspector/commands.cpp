// The script's command `inspector`.
#include "arrange.h"
#include "camera.h"
#include "edits.h"
#include "keep.h"
#include "undo.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace {

using Words = std::vector<std::string>;

/// Why a command has failed, or "".
using Failure = std::string;

struct Verb {
    const char *name, *usage;
    size_t least, most;
    bool needs_objects;
    Failure (*run)(const Words &given);
};

std::string lowered(std::string word) {
    for (char &c : word) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return word;
}

Failure read_numbers(const Words &given, size_t from, float *into) {
    for (size_t i = from; i < given.size(); i++) {
        char *end;
        *into = std::strtof(given[i].c_str(), &end);
        if (given[i].empty() || *end || !std::isfinite(*into++))
            return in_quotes(given[i]) + " is not a finite number";
    }
    return "";
}

std::string guess(const std::string &wrong, const std::vector<const char *> &names) {
    return gr_guess(wrong.c_str(), names.data(), static_cast<int>(names.size()));
}

template <void (*act)()> Failure just(const Words &) {
    act();
    return "";
}

void open_up() { open_inspector(true); }
void shut() { open_inspector(false); }
void discard_all() { edit_discard(nullptr); }

Failure run_show(const Words &given) {
    return show_panel(lowered(given[0]))
               ? ""
               : "the panels are events, plugins, profiler, console and edits";
}

Failure run_select(const Words &given) {
    for (const std::string &word : given)
        if (gr_is_null(subject_named(word)))
            return "no object or system has the name " + in_quotes(word);
    select_only(subject_named(given[0]));
    for (const std::string &word : given) select_too(subject_named(word));
    open_inspector(true);
    return "";
}

Failure run_view(const Words &given) {
    const std::string word = lowered(given[0]);
    if (given.size() == 1 && word != "game" && word != "selection")
        return "write inspector view X Y [ZOOM], selection or game";
    if (word == "selection" && selected_objects().empty()) return "no object is selected";
    float numbers[] = {0, 0, camera_now().zoom};
    if (Failure failure = read_numbers(given, given.size() == 1, numbers); !failure.empty())
        return failure;
    if (numbers[2] <= 0) return "the zoom must be above 0";
    open_inspector(true);
    if (given.size() > 1)
        camera_set({numbers[0], numbers[1]}, numbers[2]);
    else
        (word == "game" ? camera_release : camera_go_to_selection)();
    return "";
}

Failure run_snap(const Words &given) {
    float steps[] = {snap().grid, snap().degrees};
    const bool on = lowered(given[0]) != "off";
    if (Failure failure = read_numbers(given, on ? 0 : given.size(), steps); !failure.empty())
        return failure;
    if (steps[0] < 1 || steps[1] < 1) return "a step is at least 1";
    snap() = {on, steps[0], steps[1]};
    return "";
}

Failure run_move(const Words &given) {
    float by[2] = {};
    Failure failure = read_numbers(given, 0, by);
    if (failure.empty()) move_grasp(grasp_selection(), {by[0], by[1]}, false);
    return failure;
}

Failure run_turn(const Words &given) {
    float degrees = 0;
    Failure failure = read_numbers(given, 0, &degrees);
    if (failure.empty()) turn_grasp(grasp_selection(), degrees * GR_PI / 180);
    return failure;
}

Failure run_create(const Words &given) {
    std::vector<const char *> types;
    for (int i = 0; const char *type = gr_registered(GR_ROLE_TYPE, i); i++) types.push_back(type);
    if (std::find(types.begin(), types.end(), given[0]) == types.end())
        return "no object type " + in_quotes(given[0]) + guess(given[0], types);
    float at[2] = {};
    Failure failure = read_numbers(given, 1, at);
    if (failure.empty()) edit_create(given[0], {at[0], at[1]});
    return failure;
}

Failure check_path(const std::string &word) {
    if (!gr_alive(selection())) return "nothing is selected";
    if (!slot_of(selection(), full_path(selection(), word)).empty()) return "";
    std::vector<const char *> names = {"pos", "scale", "angle", "name"};
    for (int i = 0; const char *name = gr_field_name(selection(), "", i); i++)
        names.push_back(name);
    return label_of(selection()) + " has no value " + in_quotes(word) + guess(word, names);
}

Failure run_set(const Words &given) {
    if (Failure failure = check_path(given[0]); !failure.empty()) return failure;
    const std::string path = full_path(selection(), given[0]);
    const gr_field_info info =
        field_in(path) ? gr_field_info_of(selection(), field_in(path)) : gr_field_info{};
    std::string words;
    for (size_t i = 1; i < given.size(); i++) {
        const double number = std::strtod(given[i].c_str(), nullptr);
        if (info.has_range && !is_in_range(number, {info.min, info.max}))
            return format("%s goes from %g to %g", given[0].c_str(), info.min, info.max);
        words += (i > 1 ? " " : "") + in_quotes(given[i]);
    }
    set_selected(path, words);
    return "";
}

Failure run_for(const Words &given) {
    const std::string word = lowered(given[1]);
    if (word != "object" && word != "type") return "write inspector for PATH object, or type";
    if (Failure failure = check_path(given[0]); !failure.empty()) return failure;
    const Home home = word == "type" ? Home::Type : Home::Map;
    Edit &edit =
        edit_of(subject_for(selection()), slot_of(selection(), full_path(selection(), given[0])));
    const Place place = place_in(edit, home);
    if (place.home != home)
        return given[0] + " cannot be kept for the " + word +
               (place.file.empty() ? "" : ": " + place.file);
    edit.chosen = home;
    return "";
}

Failure run_edits(const Words &) {
    if (unkept_edits().empty()) gr_log("no edit is waiting to be kept");
    for (const Edit *edit : unkept_edits()) gr_log("%s", edit_in_words(*edit).c_str());
    return "";
}

constexpr size_t MANY = 64;

constexpr Verb verbs[] = {{"on", "", 0, 0, false, just<open_up>},
                          {"off", "", 0, 0, false, just<shut>},
                          {"show", " PANEL", 1, 1, false, run_show},
                          {"select", " NAME...", 1, MANY, false, run_select},
                          {"view", " X Y [ZOOM], selection or game", 1, 3, false, run_view},
                          {"snap", " GRID [DEGREES], or off", 1, 2, false, run_snap},
                          {"move", " DX DY", 2, 2, true, run_move},
                          {"turn", " DEGREES", 1, 1, true, run_turn},
                          {"set", " PATH VALUE", 2, MANY, false, run_set},
                          {"create", " TYPE X Y", 3, 3, false, run_create},
                          {"duplicate", "", 0, 0, true, just<duplicate_selection>},
                          {"delete", "", 0, 0, true, just<edit_delete>},
                          {"undo", "", 0, 0, false, just<undo>},
                          {"redo", "", 0, 0, false, just<redo>},
                          {"edits", "", 0, 0, false, run_edits},
                          {"for", " PATH object|type", 2, 2, false, run_for},
                          {"keep", "", 0, 0, false, [](const Words &) { return keep_edits(); }},
                          {"apply", "", 0, 0, false, just<edit_apply_again>},
                          {"discard", "", 0, 0, false, just<discard_all>}};

Failure run(const std::string &name, const Words &given) {
    std::vector<const char *> names;
    for (const Verb &verb : verbs) {
        names.push_back(verb.name);
        if (name != verb.name) continue;
        if (given.size() < verb.least || given.size() > verb.most)
            return format("write inspector %s%s", verb.name, verb.usage);
        if (verb.needs_objects && selected_objects().empty()) return "no object is selected";
        Failure failure = verb.run(given);
        undo_end_step();
        return failure;
    }
    if (!name.empty()) return "the inspector has no " + in_quotes(name) + guess(name, names);
    std::string all;
    for (const char *each : names) all += (all.empty() ? "" : "|") + std::string(each);
    return "write inspector " + all;
}

} // namespace

const char *run_command(int count, const char *const *words) {
    static Failure failure;
    if (!gr_tool()) return "this run has no tools";
    failure =
        run(count > 1 ? lowered(words[1]) : "", Words(words + std::min(count, 2), words + count));
    return failure.empty() ? nullptr : failure.c_str();
}

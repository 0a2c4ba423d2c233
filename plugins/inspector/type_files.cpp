#include "type_files.h"

#include <cstdlib>
#include <dirent.h>
#include <strings.h>

namespace {

constexpr int FOLDER_DEPTH_MAX = 16;

std::string file_of(const std::string &type) {
    const char *file = gr_type_file(type.c_str());
    return *file ? file : type + ".type.json";
}

Json read_file(const std::string &file) {
    const asset named = type_file_named(file);
    asset_bytes bytes = {};
    flaw why = {};
    if (!asset_read(&named, &bytes, &why)) return {};
    Json root = json_owned(asset_parse_json(bytes, &why));
    std::free(bytes.at);
    return root;
}

// The variant, its bases, and last the type in code.
std::vector<std::string> lineage_of(const std::string &type) {
    std::vector<std::string> all = {type};
    while (*gr_base_of(all.back().c_str())) all.emplace_back(gr_base_of(all.back().c_str()));
    return all;
}

// A value that is not JSON's object, such as a data file's name, stands for all inside it.
bool speaks_of(const json_t *node, const std::string &slot) {
    for (const PathStep &step : steps_of(slot))
        if (json_is_object(node)) node = json_follow(node, step);
    return node;
}

struct Part {
    std::string file;
    size_t index;
    Json entry;
};

// The entries of `owns` that the subject may have come from, in the order of their creation.
std::vector<Part> parts_like(const Subject &subject) {
    std::vector<Part> found;
    const std::vector<std::string> owners = lineage_of(subject.owner_type);
    for (auto owner = owners.rbegin(); owner != owners.rend(); ++owner) {
        const Json root = read_file(file_of(*owner));
        const json_t *owns = json_object_get(root.get(), "owns");
        for (size_t i = 0; i < json_array_size(owns); i++) {
            json_t *entry = json_array_get(owns, i);
            const json_t *name = json_object_get(entry, "name");
            if (json_string_of(json_object_get(entry, "type")) == subject.type &&
                (name ? json_string_of(name) : subject.type) == subject.name)
                found.push_back({file_of(*owner), i, Json(root, entry)});
        }
    }
    return found;
}

// Another file that has that name, or that Windows would take for the one at the top.
std::string find_rival(const std::string &folder, const std::string &file, int depth) {
    DIR *opened = depth > FOLDER_DEPTH_MAX ? nullptr : opendir(type_file_named(folder).name);
    if (!opened) return "";
    std::string found;
    for (const dirent *entry; found.empty() && (entry = readdir(opened));) {
        if (entry->d_name[0] == '.') continue;
        const std::string name = folder + entry->d_name;
        const bool is_rival =
            name != file && (file == entry->d_name || !strcasecmp(name.c_str(), file.c_str()));
        found = is_rival ? name : find_rival(name + "/", file, depth + 1);
    }
    closedir(opened);
    return found;
}

} // namespace

TypeFiles::TypeFiles(const Edit &edit)
    : file(file_of(edit.subject->type)), top(), data_file(edit.data_file) {
    const Subject &subject = *edit.subject;
    if (!subject.owner_type.empty() && !subject.is_new) add_part_of_owner(edit);
    const std::vector<std::string> types = subject.role == GR_ROLE_TYPE
                                               ? lineage_of(subject.type)
                                               : std::vector<std::string>{subject.type};
    for (const std::string &type : types) layers.push_back(read_file(file_of(type)));
    if (types.size() > 1 && !*gr_type_file(subject.type.c_str()))
        hindrance = "the file of the variant " + subject.type + " is gone";
    top.members.push_back(declared_fields(subject.role, types.back()));
    top.members.back().name = "fields";
}

void TypeFiles::add_part_of_owner(const Edit &edit) {
    const Subject &subject = *edit.subject;
    const std::vector<Part> parts = parts_like(subject);
    for (size_t i = 0; i < parts.size(); i++) {
        if (!is_pose(edit.slot) && !speaks_of(parts[i].entry.get(), edit.slot)) continue;
        if (parts.size() != subject.twins) {
            hindrance = format("assets/%s sets it, and its owner's parts cannot be told apart. "
                               "Give them names there",
                               parts[i].file.c_str());
        } else if (i == subject.rank) {
            file = parts[i].file;
            prefix = format("owns[%zu].", parts[i].index);
            layers.push_back(parts[i].entry);
        }
    }
    if (!is_pose(edit.slot)) return;
    if (parts.empty()) hindrance = "its owner's file no longer has it";
    layers.push_back(json_owned(json_pack("{s[ii]}", "pos", 0, 0)));
}

TypeFiles::Default TypeFiles::default_of(const std::string &path) const {
    const std::vector<PathStep> steps = steps_of(path);
    bool is_in_list = false; // which takes the place of the lists below it
    for (size_t i = 0; i < layers.size() && !is_in_list; i++) {
        const json_t *node = layers[i].get();
        const Declared *field = &top;
        for (const PathStep &step : steps) {
            if (json_is_string(node)) return {nullptr, json_string_value(node)};
            is_in_list |= node && field && field->is_list && step.key.empty();
            if (field && !step.key.empty()) field = field->member(step.key);
            const json_t *inner = json_follow(node, step);
            node = inner || !field ? inner : json_object_get(node, field->former_name.c_str());
        }
        if (json_is_string(node) && field && field->is_list && !steps.back().key.empty())
            return {nullptr, json_string_value(node)};
        if (node) return {node, ""};
    }
    if (!is_in_list && !data_file.empty()) return {nullptr, data_file};
    return {declared_default(top, path), ""};
}

std::string file_path_of(const Leaf &leaf) {
    std::string stem = leaf.path.substr(0, leaf.path.rfind('.'));
    const bool is_attachment = leaf.path.starts_with("object:attachment.");
    if (leaf.form == Form::Part)
        return (is_attachment ? "pos" : stem) + (leaf.path.back() == 'x' ? "[0]" : "[1]");
    if (leaf.form == Form::Length) return stem;
    if (is_attachment) return leaf.path.substr(stem.size() + 1);
    return leaf.path.starts_with("object:") ? short_path(leaf.path) : leaf.path;
}

bool is_listed_by_owner(const Subject &subject) { return !parts_like(subject).empty(); }

asset type_file_named(const std::string &file) {
    asset made = asset_named((gr_asset_path("") + file).c_str());
    made.is_path = true;
    return made;
}

// A second file would hide the first, or be hidden by it.
std::string obstacle_to_type_file(const std::string &file) {
    const std::string rival = find_rival("", file, 0);
    if (rival.empty()) return "";
    return "it is not made, since assets/" + rival + " is there. " +
           (rival.ends_with(file) ? "Mend that" : "Move that into a folder") + ", and then keep";
}

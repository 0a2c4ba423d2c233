// Edits as changes to the text of a type's file.
#include "../common/json_edit.h"
#include "keep.h"
#include "type_files.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>

namespace {

struct Text {
    asset_bytes bytes = {};
    Text() = default;
    Text(const Text &) = delete;
    ~Text() { std::free(bytes.at); }
    void assign(const std::string &words) {
        bytes = {static_cast<char *>(std::calloc(words.size() + 1, 1)), words.size()};
        words.copy(bytes.at, words.size());
    }
};

std::string json_of_shape(const std::string &words) {
    std::istringstream read(words);
    std::string kind, points;
    read >> kind;
    for (float x, y; read >> x >> y;)
        points += format("%s[%s, %s]", points.empty() ? "" : ", ", json_edit_number(x, true).text,
                         json_edit_number(y, true).text);
    return points.empty() ? in_quotes(kind) : "[" + points + "]";
}

// As the dump writes it; or "" for what a type file cannot hold.
std::string json_of(const Leaf &leaf) {
    const gr_value value = leaf.value;
    if (leaf.path == "object:shape") return json_of_shape(leaf.words);
    switch (value.kind) {
    case GR_KIND_F32:
    case GR_KIND_F64:
        if (std::isfinite(value.as.f))
            return json_edit_number(value.as.f, value.kind == GR_KIND_F32).text;
        return std::isnan(value.as.f) || leaf.form == Form::Part ? "" : in_quotes(leaf.words);
    case GR_KIND_COLOR:
        return format("[%d, %d, %d, %d]", value.as.color.r, value.as.color.g, value.as.color.b,
                      value.as.color.a);
    case GR_KIND_U64: return value.as.i < 0 ? "" : leaf.words;
    case GR_KIND_NONE: return "";
    case GR_KIND_ID: return "null";
    case GR_KIND_TEXT: return json_quoted(leaf.text);
    default: return leaf.form == Form::Nameless ? "" : leaf.words;
    }
}

// A part's place is measured from its owner. Rounding keeps the errors of floats out of the file.
Leaves leaves_to_write(const Edit &edit) {
    Leaves leaves = unkept_leaves(edit);
    if (edit.slot != "pos") return leaves;
    for (Leaf &leaf : leaves) {
        const float from = leaf.path.back() == 'x' ? edit.owner_pos.x : edit.owner_pos.y;
        leaf.value.as.f = std::round((leaf.value.as.f - from) * 1000) / 1000 + 0.0;
    }
    return leaves;
}

// Only what was edited changes. JSON cannot leave out a part of a vec2 or an earlier item, so where
// the file lacks those, they are written as their defaults.
class Writer {
  public:
    Writer(Text &to, const Edit &edit, const TypeFiles &of, flaw *cause)
        : text(to), files(of), ranges(edit.ranges), why(cause) {
        for (const Leaf &leaf : edit.whole) present[file_path_of(leaf)] = leaf;
        for (const Leaf &leaf : leaves_to_write(edit)) edited[file_path_of(leaf)] = leaf;
    }

    bool put(const Leaf &leaf) {
        const std::string path = file_path_of(leaf), value = json_of(leaf);
        if (value.empty()) return flawed(why, "a type's file cannot hold %s", leaf.words.c_str());
        for (const PathStep &step : steps_of(path))
            if (step.key.empty() && !lengthen(step.stem, step.index + 1)) return false;
        if (leaf.form != Form::Length) return is_allowed(path, value) && set(path, value);
        const size_t length = static_cast<size_t>(leaf.value.as.i);
        if (!lengthen(path, length)) return false;
        for (size_t i = json_array_size(in_text(path).get()); i > length; i--)
            if (!json_edit_remove(&text.bytes, (files.prefix + item_of(path, i - 1)).c_str(), why))
                return false;
        return true;
    }

  private:
    static std::string item_of(const std::string &path, size_t index) {
        return path + format("[%zu]", index);
    }

    bool set(const std::string &path, const std::string &value) {
        return json_edit_set(&text.bytes, (files.prefix + path).c_str(), value.c_str(), why);
    }

    Json in_text(const std::string &path) const {
        flaw ignored = {}; // To set a value names the cause.
        const Json root = json_owned(asset_parse_json(text.bytes, &ignored));
        return {root, const_cast<json_t *>(json_at(root.get(), files.prefix + path))};
    }

    bool is(const std::string &path, Form form) const {
        return present.contains(path) && present.at(path).form == form;
    }

    // The game would take no more of a file that has a number outside its range.
    bool is_allowed(const std::string &path, const std::string &json) {
        const auto range = ranges.find(present.contains(path) ? present.at(path).path : "");
        if (range == ranges.end()) return true;
        const double number = std::strtod(json.c_str() + (json[0] == '"'), nullptr);
        return is_in_range(number, range->second) ||
               flawed(why, "%s would be written as %s, and goes from %g to %g. Set that too",
                      short_path(range->first).c_str(), json.c_str(), range->second.min,
                      range->second.max);
    }

    // "" if it is not known, or not allowed.
    std::string filling_of(const std::string &path) {
        const auto member = present.lower_bound(path + ".");
        if (member != present.end() && member->first.starts_with(path + ".")) return "{}";
        if (edited.contains(path)) return json_of(edited.at(path));
        if (is(item_of(path, 0), Form::Part)) {
            const std::string x = filling_of(item_of(path, 0)), y = filling_of(item_of(path, 1));
            return x.empty() || y.empty() ? "" : "[" + x + ", " + y + "]";
        }
        if (const json_t *value = files.default_of(path).value)
            return is_allowed(path, json_spelt(value)) ? json_spelt(value) : "";
        const std::string &unknown = present.contains(path) ? present.at(path).path : path;
        flawed(why, "%s would be written with it, and its default is not known. Set that too",
               short_path(unknown).c_str());
        return "";
    }

    // Sees to it that the file has an array there, of at least so many items.
    bool lengthen(const std::string &path, size_t length) {
        if (!json_is_array(in_text(path).get())) {
            const json_t *list = is(path, Form::Length) ? files.default_of(path).value : nullptr;
            const std::string start = json_is_array(list)                ? json_spelt(list)
                                      : is(item_of(path, 0), Form::Part) ? filling_of(path)
                                                                         : "[]";
            if (start.empty() || !set(path, start)) return false;
        }
        const size_t had = json_array_size(in_text(path).get());
        std::string items;
        for (size_t i = had; i < length; i++) {
            const std::string item = filling_of(item_of(path, i));
            if (item.empty() || (had && !set(item_of(path, i), item))) return false;
            items += (i ? ", " : "") + item;
        }
        return had || !length || set(path, "[" + items + "]");
    }

    Text &text;
    const TypeFiles &files;
    const std::map<std::string, Range> &ranges;
    flaw *why;
    std::map<std::string, Leaf> present, edited; // by their paths in the file
};

bool put_edit(Text &text, const Edit &edit, const TypeFiles &files, flaw *why) {
    Writer writer(text, edit, files, why);
    for (const Leaf &leaf : leaves_to_write(edit))
        if (!writer.put(leaf)) return false;
    return true;
}

bool read_text(const std::string &file, Text &was, Text &now, flaw *why) {
    const asset named = type_file_named(file);
    if (asset_exists(&named) && !asset_read(&named, &was.bytes, why)) return false;
    now.assign(was.bytes.at ? std::string(was.bytes.at, was.bytes.size)
                            : "{\n  \"version\": 1\n}\n");
    return json_owned(asset_parse_json(now.bytes, why)) != nullptr;
}

bool rewrite(const std::string &file, const std::vector<Edit *> &edits, flaw *why) {
    Text was, now;
    const Subject &subject = *edits[0]->subject;
    const bool is_unused =
        !*gr_type_file(subject.type.c_str()) && file == subject.type + ".type.json";
    if (const std::string obstacle = is_unused ? obstacle_to_type_file(file) : "";
        !obstacle.empty())
        return flawed(why, "%s", obstacle.c_str());
    if (!read_text(file, was, now, why)) return false;
    for (const Edit *edit : edits)
        if (!put_edit(now, *edit, TypeFiles(*edit), why)) return false;
    return file_replace(type_file_named(file).name, was.bytes, now.bytes, why);
}

} // namespace

Prospect prospect_in_type(const Edit &edit) {
    const TypeFiles files(edit);
    Prospect made = {files.file, "", files.hindrance, {}};
    for (const Leaf &leaf : edit.whole)
        if (leaf.form == Form::Length)
            if (const json_t *list = files.default_of(file_path_of(leaf)).value)
                made.lengths[leaf.path] = static_cast<int>(json_array_size(list));
    for (const Leaf &leaf : field_in(edit.slot) ? unkept_leaves(edit) : Leaves{})
        if (made.table.empty()) made.table = files.default_of(file_path_of(leaf)).table;
    if (!made.table.empty())
        made.hindrance = "it comes from assets/" + made.table + ", so change it there";
    if (made.hindrance.empty()) made.hindrance = changed_length(edit, made.lengths);
    Text was, trial;
    flaw why = {};
    // A file that cannot be read hinders no one edit: Keep refuses it.
    if (made.hindrance.empty() && read_text(files.file, was, trial, &why) &&
        !put_edit(trial, edit, files, &why))
        made.hindrance = why.text;
    return made;
}

Leaves values_in_type(const Edit &edit) {
    const TypeFiles files(edit);
    Leaves found;
    for (const Leaf &leaf : field_in(edit.slot) ? unkept_leaves(edit) : Leaves{}) {
        const json_t *was = files.default_of(file_path_of(leaf)).value;
        const gr_value value = json_is_integer(was)   ? gr_value_i64(json_integer_value(was))
                               : json_is_real(was)    ? gr_value_f64(json_real_value(was))
                               : json_is_boolean(was) ? gr_value_bool(json_is_true(was))
                               : json_is_string(was)  ? gr_value_text(json_string_value(was))
                                                      : gr_value{};
        const std::optional<Leaf> made = leaf_with(leaf, value);
        if (made && value.kind != GR_KIND_NONE) found.push_back(*made);
    }
    return found;
}

std::string keep_in_type(const std::string &file, const std::vector<Edit *> &edits) {
    flaw why = {};
    return rewrite(file, edits, &why) ? "" : "assets/" + file + ": " + why.text;
}

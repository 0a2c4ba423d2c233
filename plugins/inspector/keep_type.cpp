// Edits as changes to the text of a type's file.
#include "../common/file_replace.h"
#include "../common/json_edit.h"
#include "keep.h"

#include <jansson.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <set>
#include <sstream>

namespace {

using ByPath = std::map<std::string, Leaf>;
using Json = std::unique_ptr<json_t, void (*)(json_t *)>;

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

// As the dump writes it.
std::string json_of(const Leaf &leaf) {
    const gr_value value = leaf.value;
    if (leaf.path == "object:shape") return json_of_shape(leaf.words);
    switch (value.kind) {
    case GR_KIND_F32:
    case GR_KIND_F64:
        return std::isfinite(value.as.f)
                   ? json_edit_number(value.as.f, value.kind == GR_KIND_F32).text
                   : in_quotes(leaf.words);
    case GR_KIND_COLOR:
        return format("[%d, %d, %d, %d]", value.as.color.r, value.as.color.g, value.as.color.b,
                      value.as.color.a);
    case GR_KIND_U64: return value.as.i < 0 ? in_quotes(leaf.words) : leaf.words;
    case GR_KIND_ID: return "null";
    case GR_KIND_TEXT: {
        const std::unique_ptr<char, decltype(&std::free)> quoted(json_edit_quote(leaf.text.c_str()),
                                                                 std::free);
        return quoted ? quoted.get() : "";
    }
    default: return leaf.words;
    }
}

// In the file a vec2 is an array, and a list has no member for its length.
std::string file_path_of(const Leaf &leaf) {
    const std::string stem = leaf.path.substr(0, leaf.path.rfind('.'));
    if (leaf.form == Form::Part) return stem + (leaf.path.back() == 'x' ? "[0]" : "[1]");
    return leaf.form == Form::Length ? stem : leaf.path == "object:shape" ? "shape" : leaf.path;
}

bool has_any(const ByPath &all, const std::string &prefix) {
    const auto found = all.lower_bound(prefix);
    return found != all.end() && found->first.starts_with(prefix);
}

std::string json_at(const ByPath &all, const std::string &path) {
    if (all.contains(path) && all.at(path).form != Form::Length) return json_of(all.at(path));
    std::string words;
    std::set<std::string> members;
    for (int i = 0; has_any(all, path + format("[%d]", i)); i++)
        words += (i ? ", " : "") + json_at(all, path + format("[%d]", i));
    if (!words.empty() || all.contains(path)) return "[" + words + "]";
    const std::string stem = path + ".";
    for (auto at = all.lower_bound(stem); at != all.end() && at->first.starts_with(stem); ++at) {
        const std::string member = at->first.substr(0, at->first.find_first_of(".[", stem.size()));
        if (members.insert(member).second)
            words += (words.empty() ? "" : ", ") + in_quotes(member.substr(stem.size())) + ": " +
                     json_at(all, member);
    }
    return "{" + words + "}";
}

bool append_items(Text &text, const ByPath &all, const std::string &path, size_t from, size_t to,
                  flaw *why) {
    for (size_t i = from; i < to; i++) {
        const std::string item = path + format("[%zu]", i);
        if (!json_edit_set(&text.bytes, item.c_str(), json_at(all, item).c_str(), why))
            return false;
    }
    return true;
}

// Only the leaf changes, as far as the file has the arrays that it lies in. A missing one, or a
// missing item, cannot be written in part.
bool put(Text &text, const ByPath &all, const Leaf &leaf, flaw *why) {
    const Json root(asset_parse_json(text.bytes, why), json_decref);
    if (!root) return false;
    const std::string path = file_path_of(leaf);
    const json_t *node = root.get();
    for (size_t at = 0; at < path.size();) {
        const size_t end = std::min(path.find_first_of(".[", at + 1), path.size());
        const std::string stem = path.substr(0, at);
        if (path[at] != '[') {
            const size_t start = at ? at + 1 : 0;
            node = json_object_get(node, path.substr(start, end - start).c_str());
        } else if (!json_is_array(node)) {
            return json_edit_set(&text.bytes, stem.c_str(), json_at(all, stem).c_str(), why);
        } else {
            const size_t index = std::strtoul(&path[at + 1], nullptr, 10);
            if (index >= json_array_size(node))
                return append_items(text, all, stem, json_array_size(node), index + 1, why);
            node = json_array_get(node, index);
        }
        at = end;
    }
    if (leaf.form != Form::Length || !json_is_array(node))
        return json_edit_set(&text.bytes, path.c_str(), json_at(all, path).c_str(), why);
    const size_t length = static_cast<size_t>(leaf.value.as.i);
    for (size_t i = json_array_size(node); i > length; i--)
        if (!json_edit_remove(&text.bytes, (path + format("[%zu]", i - 1)).c_str(), why))
            return false;
    return append_items(text, all, path, json_array_size(node), length, why);
}

bool put_edit(Text &text, const Edit &edit, flaw *why) {
    ByPath all;
    for (const Leaf &leaf : overlaid(edit.whole, edit.wanted)) all[file_path_of(leaf)] = leaf;
    for (const Leaf &leaf : differing(edit.wanted, edit.kept))
        if (leaf.path.starts_with(edit.slot) && !put(text, all, leaf, why)) return false;
    return true;
}

bool rewrite(const std::string &file, const std::vector<Edit *> &edits, flaw *why) {
    const asset named = asset_named(file.c_str());
    Text was, now;
    if (asset_exists(&named) && !asset_read(&named, &was.bytes, why)) return false;
    now.assign(was.bytes.at ? std::string(was.bytes.at, was.bytes.size)
                            : "{\n  \"version\": 1\n}\n");
    for (const Edit *edit : edits)
        if (!put_edit(now, *edit, why)) return false;
    const std::string path = gr_asset_path(file.c_str());
    std::error_code ignored; // The write names the cause.
    std::filesystem::create_directory(
        std::filesystem::path(std::u8string(path.begin(), path.end())).parent_path(), ignored);
    return file_replace(path.c_str(), was.bytes, now.bytes, why);
}

} // namespace

std::string keep_in_type(const std::string &file, const std::vector<Edit *> &edits) {
    flaw why = {};
    return rewrite(file, edits, &why) ? "" : "assets/" + file + ": " + why.text;
}

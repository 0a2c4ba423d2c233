// A tool learns the defaults in code only from a plugin's declarations, whose lines are such as
//
//     object type Foe, group 4
//       home (was base): vec2 = {0, 0}, tuning
#include "declared.h"

#include <cctype>
#include <cstring>
#include <map>
#include <sstream>

namespace {

std::map<std::string, Declared> known; // by their headings

// From the C initializer that the text starts with. A struct's members are items.
Json read_initializer(const std::string &text) {
    std::string json;
    int depth = 0;
    for (size_t at = 0, end; at < text.size() && (depth || json.empty()); at = end) {
        end = at + 1;
        if (text[at] == '"') {
            while (end < text.size() && text[end] != '"') end += 1 + (text[end] == '\\');
            end++;
        } else if (!std::strchr("{}, ", text[at])) {
            end = text.find_first_of("}, ", at);
        }
        const std::string word = text.substr(at, end - at);
        const bool is_name = std::isalpha(static_cast<unsigned char>(word[0])) || word[0] == '_';
        depth += (word == "{") - (word == "}");
        if (word == "...")
            json += "null";
        else if (is_name && word != "true" && word != "false" && word != "null")
            json += word == "inf" || word == "nan" ? "null" : json_quoted(word);
        else
            json += word == "{" ? "[" : word == "}" ? "]" : word;
    }
    return json_owned(json_loads(json.c_str(), JSON_DECODE_ANY, nullptr));
}

void add_line(Declared &fields, const std::string &line) {
    const size_t indent = line.find_first_not_of(' '), colon = line.find(": ");
    if (colon == std::string::npos || colon < indent) return;
    Declared *holder = &fields;
    for (size_t i = 2; i < indent && !holder->members.empty(); i += 2)
        holder = &holder->members.back();
    Declared &made = holder->members.emplace_back();
    std::string was;
    std::istringstream(line.substr(0, colon)) >> made.name >> was >> made.former_name;
    if (!made.former_name.empty()) made.former_name.pop_back();
    const std::string kind = line.substr(colon + 2);
    made.is_list = kind.starts_with("list(");
    made.is_array = kind.starts_with("array(");
    if (const size_t at = kind.find(" = "); at != std::string::npos && !kind.starts_with("struct"))
        made.value = read_initializer(kind.substr(at + 3));
}

} // namespace

const Declared *Declared::member(const std::string &key) const {
    for (const Declared &each : members)
        if (each.name == key) return &each;
    return nullptr;
}

const Declared &declared_fields(gr_role role, const std::string &name) {
    const std::string heading = (role == GR_ROLE_TYPE    ? "object type "
                                 : role == GR_ROLE_SCENE ? "scene "
                                                         : "system ") +
                                name;
    if (known.contains(heading)) return known.at(heading);
    Declared &fields = known[heading];
    for (int i = 0; const char *text = gr_tool()->declarations(i); i++) {
        std::istringstream lines(text);
        bool is_inside = false;
        for (std::string line; std::getline(lines, line) && !(is_inside && line.empty());) {
            if (is_inside && line.starts_with("  ")) add_line(fields, line);
            is_inside |= line == heading || line.starts_with(heading + ", ");
        }
        if (is_inside) break;
    }
    return fields;
}

void declared_forget() { known.clear(); }

const json_t *declared_default(const Declared &fields, const std::string &path) {
    const Declared *field = &fields;
    const json_t *value = nullptr; // of the array or the item that the path has entered
    for (const PathStep &step : steps_of(path)) {
        const Declared *inner = step.key.empty() ? field : field->member(step.key);
        if (!inner) return nullptr;
        if (step.key.empty() && field->is_list) {
            value = nullptr;
        } else if (step.key.empty() || value) {
            const size_t index =
                step.key.empty() ? step.index : static_cast<size_t>(inner - field->members.data());
            value = json_array_get(value, index);
            if (!value || json_is_null(value)) return nullptr;
        } else {
            value = inner->value.get();
        }
        field = inner;
    }
    return value;
}

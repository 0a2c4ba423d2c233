#include "declared.h"

#include "../common/json_edit.h"

#include <cstdlib>
#include <map>

namespace {

std::map<std::pair<gr_role, std::string>, Declared> known;

// A dump has a float 0.1 as the double that it is, 0.10000000149011612.
void shorten_floats(json_t *value, const Declared &field) {
    if (json_is_real(value) && field.kind != "f64")
        json_real_set(value,
                      std::strtod(json_edit_number(json_real_value(value), true).text, nullptr));
    for (size_t i = 0; i < json_array_size(value); i++)
        shorten_floats(json_array_get(value, i), field);
    for (const Declared &member : field.members)
        shorten_floats(json_object_get(value, member.name.c_str()), member);
}

Json default_in(const json_t *node, const Declared &field) {
    json_t *value = json_object_get(node, "default");
    shorten_floats(value, field);
    return json_owned(json_incref(value));
}

Declared read_field(const json_t *node) {
    const json_t *item = json_object_get(node, "item"), *members = json_object_get(node, "members");
    const std::string kind = json_string_of(json_object_get(node, "kind"));
    Declared made = item ? read_field(item) : Declared{};
    made.name = json_string_of(json_object_get(node, "name"));
    made.former_name = json_string_of(json_object_get(node, "was"));
    made.is_list = kind == "list";
    if (!item) made.kind = kind;
    for (size_t i = 0; i < json_array_size(members); i++)
        made.members.push_back(read_field(json_array_get(members, i)));
    made.item = made.value;
    made.value = default_in(node, made);
    return made;
}

} // namespace

const Declared *Declared::member(const std::string &key) const {
    for (const Declared &each : members)
        if (each.name == key) return &each;
    return nullptr;
}

const Declared &declared_fields(gr_role role, const std::string &name) {
    const auto [at, is_new] = known.try_emplace({role, name});
    if (is_new) {
        const char *text = gr_tool_editing()->declared_fields(role, name.c_str());
        at->second = read_field(json_owned(json_loads(text, 0, nullptr)).get());
    }
    return at->second;
}

void declared_forget() { known.clear(); }

const json_t *declared_default(const Declared &fields, const std::string &path) {
    const Declared *field = &fields;
    const json_t *value = field->value.get();
    for (const PathStep &step : steps_of(path)) {
        if (!step.key.empty()) field = field->member(step.key);
        if (!field) return nullptr;
        const Json &own = step.key.empty() ? field->item : field->value;
        value = own ? own.get() : json_follow(value, step);
    }
    // A type's file can hold no NaN, nor an infinite part of a vec2.
    const bool is_real = field->kind == "f32" || field->kind == "f64";
    const bool is_unfit =
        is_real ? json_string_of(value) == "NaN" : field->kind == "vec2" && json_is_string(value);
    return is_unfit ? nullptr : value;
}

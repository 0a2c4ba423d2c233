#include "json_path.h"

#include "../common/json_edit.h"
#include "../common/path_step.h"

#include <cstdlib>

Json json_owned(json_t *value) {
    return {value, [](json_t *each) { json_decref(each); }};
}

std::vector<PathStep> steps_of(const std::string &path) {
    std::vector<PathStep> steps;
    for (const char *at = path.c_str(); at && *at;) {
        const path_step step = path_step_of(at);
        steps.push_back({step.key, step.index, {path.c_str(), at}});
        at = step.rest;
    }
    return steps;
}

const json_t *json_follow(const json_t *from, const PathStep &step) {
    return step.key.empty() ? json_array_get(from, step.index)
                            : json_object_get(from, step.key.c_str());
}

const json_t *json_at(const json_t *from, const std::string &path) {
    for (const PathStep &step : steps_of(path)) from = json_follow(from, step);
    return from;
}

std::string json_string_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

std::string json_quoted(const std::string &text) {
    const std::unique_ptr<char, decltype(&std::free)> made(json_edit_quote(text.c_str()),
                                                           std::free);
    return made ? made.get() : "";
}

// Jansson would write 0.1 with seventeen digits.
std::string json_spelt(const json_t *value) {
    if (json_is_string(value)) return json_quoted(json_string_value(value));
    if (json_is_integer(value)) return std::to_string(json_integer_value(value));
    if (json_is_real(value)) return json_edit_number(json_real_value(value), false).text;
    if (json_is_boolean(value)) return json_is_true(value) ? "true" : "false";
    std::string inside;
    for (size_t i = 0; i < json_array_size(value); i++)
        inside += (i ? ", " : "") + json_spelt(json_array_get(value, i));
    json_t *object = const_cast<json_t *>(value);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        inside += (inside.empty() ? "" : ", ") + json_quoted(json_object_iter_key(at)) + ": " +
                  json_spelt(json_object_iter_value(at));
    return json_is_array(value)    ? "[" + inside + "]"
           : json_is_object(value) ? "{" + inside + "}"
                                   : "null";
}

// Reading JSON by paths such as "fields.bag[2].name".
#ifndef INSPECTOR_JSON_PATH_H
#define INSPECTOR_JSON_PATH_H

#include <jansson.h>

#include <memory>
#include <string>
#include <vector>

using Json = std::shared_ptr<json_t>;

/// Takes over the reference, which may be null.
Json json_owned(json_t *value);

struct PathStep {
    std::string key; ///< "" for an index
    size_t index;
    std::string stem; ///< the path before it
};

std::vector<PathStep> steps_of(const std::string &path);

// Each gives null if there is nothing there.
const json_t *json_follow(const json_t *from, const PathStep &step);
const json_t *json_at(const json_t *from, const std::string &path);

/// "" for anything but a string.
std::string json_string_of(const json_t *value);

/// As JSON, on one line. "" for text that is not UTF-8.
std::string json_quoted(const std::string &text);
std::string json_spelt(const json_t *value);

#endif

#include "json_edit.h"

#include "json_place.h"
#include "path_step.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>

enum { ANY_JSON = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES };

static bool is_json(const char *text, size_t size, const char *what, flaw *why) {
    json_error_t error;
    json_t *parsed = json_loadb(text, size, ANY_JSON, &error);
    const bool is_sound = parsed != NULL;
    json_decref(parsed);
    return is_sound ||
           flawed(why, "%sline %d, column %d: %s", what, error.line, error.column, error.text);
}

static bool can_edit(asset_bytes text, const char *path, flaw *why) {
    char *quoted = json_edit_quote(path);
    const bool is_path = quoted && path_is_sound(path);
    free(quoted);
    if (!is_path) return flawed(why, "\"%.64s\" is no path", path);
    const size_t mark = strncmp(text.at, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return is_json(text.at + mark, text.size - mark, "", why);
}

static json_place follow(const char *text, size_t holder, const path_step *step) {
    return *step->key ? json_place_member(text, holder, step->key)
                      : json_place_item(text, holder, step->index);
}

static bool set(asset_bytes *text, const char *path, const char *value, flaw *why) {
    text_span at = json_place_top(text->at);
    for (const char *rest = path; *rest;) {
        const path_step step = path_step_of(rest);
        const int done = (int)(rest - path);
        if (text->at[at.start] != (*step.key ? '{' : '['))
            return flawed(why, "%s%.*s is not an %s", done ? "" : "the top", done, path,
                          *step.key ? "object" : "array");
        if (!follow(text->at, at.start, &step).start) {
            if (step.index && !json_place_item(text->at, at.start, step.index - 1).start)
                return flawed(why, "%.*s has fewer than %lu items", done, path,
                              (unsigned long)step.index);
            json_place_append(text, at.start, *step.key ? step.key : NULL,
                              *step.rest == '[' ? "[]" : "{}");
        }
        at = follow(text->at, at.start, &step).value;
        rest = step.rest;
    }
    splice(text, at, "%s", value);
    return true;
}

bool json_edit_set(asset_bytes *text, const char *path, const char *value, flaw *why) {
    if (!can_edit(*text, path, why) || !is_json(value, strlen(value), "the value, ", why))
        return false;
    asset_bytes changed = splice_copy(*text, (text_span){0, text->size});
    const bool is_done = set(&changed, path, value, why);
    free(is_done ? text->at : changed.at);
    if (is_done) *text = changed;
    return is_done;
}

bool json_edit_remove(asset_bytes *text, const char *path, flaw *why) {
    if (!can_edit(*text, path, why)) return false;
    if (!*path) return flawed(why, "the top cannot be removed");
    json_place found = {.value = json_place_top(text->at)};
    do {
        const path_step step = path_step_of(path);
        found = follow(text->at, found.value.start, &step);
        path = step.rest;
    } while (found.start && *path);
    json_place_remove(text, found);
    return true;
}

char *json_edit_quote(const char *text) {
    json_t *string = json_string(text);
    const size_t size = string ? json_dumpb(string, NULL, 0, JSON_ENCODE_ANY) : 0;
    // On Windows, what Jansson allocates may be of another heap.
    char *quoted = size ? calloc(size + 1, 1) : NULL;
    if (quoted) json_dumpb(string, quoted, size, JSON_ENCODE_ANY);
    json_decref(string);
    return quoted;
}

number_text json_edit_number(double number, bool is_float) {
    number_text made = {0};
    // With fewer digits than its whole part has, 100 would be written 1e+02.
    int digits = fabs(number) < 1e15 ? snprintf(NULL, 0, "%.0f", floor(fabs(number))) : 1;
    for (; digits <= 17; digits++) {
        if (snprintf(made.text, sizeof made.text, "%.*g", digits, number) < 0) break;
        const double read = strtod(made.text, NULL);
        if (is_float ? (float)read == (float)number : read == number) break;
    }
    return made;
}

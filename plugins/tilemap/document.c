#include "document.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double FARTHEST = 1e9;

bool document_open(document *d, const char *kind) {
    asset_bytes bytes;
    flaw cause = {0};
    if (asset_read(&d->file, &bytes, &cause)) {
        bool is_json = bytes.at[strcspn(bytes.at, "<{")] == '{';
        d->root = is_json ? asset_parse_json(bytes, &cause) : document_parse_xml(d, bytes, &cause);
    }
    free(bytes.at);
    const char *found = node_text(d->root, "@element", node_text(d->root, "type", kind));
    if (strcmp(found, kind) != 0) flawed(&cause, "it holds a %.32s, and not a %s", found, kind);
    return !cause.text[0] || node_fail(d, NULL, "%s", cause.text);
}

static flaw place_of(const json_t *node) {
    flaw place = {0};
    const json_t *line = json_object_get(node, "@line"), *id = json_object_get(node, "id");
    if (line)
        flawed(&place, "line %lld: ", (long long)json_integer_value(line));
    else if (*node_text(node, "name", ""))
        flawed(&place, "\"%.64s\": ", node_text(node, "name", ""));
    else if (json_is_integer(id))
        flawed(&place, "id %lld: ", (long long)json_integer_value(id));
    return place;
}

bool node_fail(const document *d, const json_t *node, const char *format, ...) {
    flaw cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return flawed(d->why, "%s%s: %s%s", asset_folder(&d->file), d->file.name, place_of(node).text,
                  cause.text);
}

void node_unsupported(const document *d, const json_t *node, const char *format, ...) {
    flaw what;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what.text, sizeof what.text, format, arguments);
    va_end(arguments);
    asset_warn(&d->file, "%s%s is not supported, and is left out", place_of(node).text, what.text);
}

const char *node_text(const json_t *node, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : otherwise;
}

bool node_flag(const json_t *node, const char *key, bool otherwise) {
    const json_t *value = json_object_get(node, key);
    const char *text = json_string_value(value);
    if (text) return strcmp(text, "1") == 0 || strcmp(text, "true") == 0;
    return value ? json_is_true(value) || json_number_value(value) != 0 : otherwise;
}

double node_number(const document *d, const json_t *node, const char *key, double otherwise) {
    const json_t *value = json_object_get(node, key);
    const char *text = json_string_value(value);
    char *end = NULL;
    double number = text ? strtod(text, &end) : json_number_value(value);
    if (text ? end != text && !*end && isfinite(number) : json_is_number(value)) return number;
    if (value) node_fail(d, node, "\"%s\" must be a number", key);
    return otherwise;
}

float node_real(const document *d, const json_t *node, const char *key, float otherwise) {
    double number = node_number(d, node, key, otherwise);
    if (fabs(number) <= FARTHEST) return (float)number;
    node_fail(d, node, "\"%s\" is %g, and the limit is %g", key, number, FARTHEST);
    return otherwise;
}

int64_t node_whole(const document *d, const json_t *node, const char *key, int64_t otherwise,
                   int64_t low, int64_t high) {
    double number = node_number(d, node, key, (double)otherwise);
    if (number >= (double)low && number <= (double)high && number == floor(number))
        return (int64_t)number;
    if (json_object_get(node, key))
        node_fail(d, node, "\"%s\" is %.15g, and must be a whole number from %lld to %lld", key,
                  number, (long long)low, (long long)high);
    else
        node_fail(d, node, "\"%s\" is missing", key);
    return low;
}

bool color_parse(const char *text, gr_color *color) {
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    uint32_t bits = (uint32_t)strtoull(text, NULL, 16);
    *color = gr_rgba(bits, digits == 6 ? 255 : (uint8_t)(bits >> 24));
    return !text[digits] && (digits == 0 || digits == 6 || digits == 8);
}

gr_color node_color(const document *d, const json_t *node, const char *key, gr_color otherwise) {
    const char *text = node_text(node, key, NULL);
    if (text && !color_parse(text, &otherwise)) node_fail(d, node, "\"%s\" is no colour", key);
    return otherwise;
}

int node_choice(const document *d, const json_t *node, const char *key,
                const char *const *choices) {
    const char *text = node_text(node, key, "");
    for (int i = 0; choices[i]; i++)
        if (strcmp(text, choices[i]) == 0) return i;
    if (*text) node_fail(d, node, "the %s \"%.32s\" is not supported", key, text);
    return 0;
}

const char *node_class(const json_t *node) {
    return node_text(node, "class", node_text(node, "type", ""));
}

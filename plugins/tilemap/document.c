#include "document.h"

#include "folder.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static const double FARTHEST = 1e9;

uint64_t document_digest(asset_bytes bytes) {
    return bytes.at ? XXH64(bytes.at, bytes.size, 0) : 0;
}

static bool is_ldtk(const document *d) {
    return folder_has_suffix(d->file.name, ".ldtk") || folder_has_suffix(d->file.name, ".ldtkl") ||
           json_object_get(d->root, "__header__") || json_object_get(d->root, "jsonVersion") ||
           json_object_get(d->root, "layerInstances");
}

// Nothing in a project says what it is, nor need anything in a world.
static const char *kind_of(const document *d, const char *otherwise) {
    if (json_object_get(d->root, "folders")) return "project";
    if (folder_has_suffix(d->file.name, ".world")) otherwise = "world";
    return node_text(d->root, "@element", node_text(d->root, "type", otherwise));
}

bool document_is_world(const document *d) { return strcmp(kind_of(d, ""), "world") == 0; }

// Object types in JSON are an array, with nothing around it.
static json_t *parse_object_types(asset_bytes bytes, flaw *why) {
    const char *start = strchr(bytes.at, '[');
    json_error_t error;
    json_t *types = json_loads(start, JSON_REJECT_DUPLICATES, &error);
    if (!types) flawed(why, "line %d: %s", error.line, error.text);
    return json_pack("{s:o*}", "propertyTypes", types);
}

static json_t *parse(const document *d, asset_bytes bytes, const char *kind, flaw *why) {
    char first = bytes.at[strcspn(bytes.at, strcmp(kind, "objecttypes") == 0 ? "<{[" : "<{")];
    if (first == '[') return parse_object_types(bytes, why);
    return first == '{' || strcmp(kind, "project") == 0 ? asset_parse_json(bytes, why)
                                                        : document_parse_xml(d, bytes, why);
}

bool document_open(document *d, const char *kind) {
    asset_bytes bytes;
    flaw cause = {0};
    if (asset_read(&d->file, &bytes, &cause)) d->root = parse(d, bytes, kind, &cause);
    if (d->root) d->digest = document_digest(bytes);
    free(bytes.at);
    const char *found = kind_of(d, kind);
    if (is_ldtk(d))
        flawed(&cause, "it is a file of LDtk, and only Tiled's are read. Turn on the export of "
                       "Tiled files in LDtk's project settings, and load the .tmx that it writes");
    if (strcmp(found, kind) != 0 && !(strcmp(kind, "map") == 0 && document_is_world(d)))
        flawed(&cause, "it holds a %.32s, and not a %s", found, kind);
    if (!cause.text[0] && strcmp(kind, "project") != 0) asset_check_shipping(&d->file);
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

void node_warn(const document *d, const json_t *node, const char *format, ...) {
    flaw key = {"@"};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key.text + 1, sizeof key.text - 1, format, arguments);
    va_end(arguments);
    if (json_object_get(d->root, key.text)) return;
    json_object_set_new_nocheck(d->root, key.text, json_true());
    asset_warn(&d->file, "%s%s", place_of(node).text, key.text + 1);
}

void node_unsupported(const document *d, const json_t *node, const char *format, ...) {
    flaw what;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what.text, sizeof what.text, format, arguments);
    va_end(arguments);
    node_warn(d, node, "%s is not supported, and is left out", what.text);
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
    const char *text = node_text(node, key, "");
    if (*text && !color_parse(text, &otherwise)) node_fail(d, node, "\"%s\" is no colour", key);
    return otherwise;
}

static int index_among(const char *text, const char *const *choices) {
    for (int i = 0; choices[i]; i++)
        if (strcmp(text, choices[i]) == 0) return i;
    return *text ? -1 : 0;
}

int node_choice(const document *d, const json_t *node, const char *key,
                const char *const *choices) {
    const char *text = node_text(node, key, "");
    int index = index_among(text, choices);
    if (index < 0) node_fail(d, node, "the %s \"%.32s\" is not supported", key, text);
    return index < 0 ? 0 : index;
}

int node_option(const document *d, const json_t *node, const char *key,
                const char *const *choices) {
    const char *text = node_text(node, key, "");
    int index = index_among(text, choices);
    if (index < 0)
        node_unsupported(d, node, "the %s \"%.32s\"", strcmp(key, "mode") ? key : "blend mode",
                         text);
    return index < 0 ? 0 : index;
}

const char *node_custom_type(const json_t *node) {
    return node_text(node, "propertytype", node_text(node, "propertyType", ""));
}

const char *node_class(const json_t *node) {
    const char *class = node_text(node, "class", "");
    return *class ? class : node_text(node, "type", "");
}

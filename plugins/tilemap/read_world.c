// Worlds: the maps that one lists, and those whose names match its patterns.
#include "folder.h"
#include "read.h"

#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { REACH_MAX = 1000000000, STEPS_MAX = 10000 }; // pixels, and steps to match one name

static void add_part(map *m, const document *d, const json_t *node, const char *name, double x,
                     double y) {
    if (m->part_count == MAP_PARTS_MAX)
        node_fail(d, node, "it has over %d maps", MAP_PARTS_MAX);
    else if (!(x >= -REACH_MAX && x <= REACH_MAX && y >= -REACH_MAX && y <= REACH_MAX))
        node_fail(d, node, "%s would lie at (%g, %g), and the limit is %d", name, x, y, REACH_MAX);
    else
        m->parts[m->part_count++] = (world_part){
            map_keep_text(m, folder_beside(&d->file, name).name), {(float)x, (float)y}};
}

// A group that took no part, or is no number, is 0.
static double number_in(pcre2_match_data *match, uint32_t group) {
    PCRE2_UCHAR digits[32];
    PCRE2_SIZE size = sizeof digits;
    char *end;
    if (pcre2_substring_copy_bynumber(match, group, digits, &size) != 0) return 0;
    long long number = strtoll((const char *)digits, &end, 10);
    return *end ? 0 : (double)number;
}

static pcre2_code *compile(const document *d, const char *text) {
    int error;
    PCRE2_SIZE offset;
    uint32_t groups = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, PCRE2_UTF, &error, &offset, NULL);
    if (!code) {
        PCRE2_UCHAR cause[128];
        pcre2_get_error_message(error, cause, sizeof cause);
        node_fail(d, NULL, "the pattern \"%.128s\", at byte %zu: %s", text, (size_t)offset,
                  (const char *)cause);
        return NULL;
    }
    pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups);
    if (groups != 2)
        node_fail(d, NULL, "the pattern \"%.128s\" must have two groups in brackets, for x and y",
                  text);
    return code;
}

static void read_pattern(map *m, const document *d, const json_t *node, const json_t *names) {
    const char *text = node_text(node, "regexp", "");
    double across = node_number(d, node, "multiplierX", 1), x = node_number(d, node, "offsetX", 0),
           down = node_number(d, node, "multiplierY", 1), y = node_number(d, node, "offsetY", 0);
    pcre2_code *code = compile(d, text);
    pcre2_match_data *match = pcre2_match_data_create(3, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    pcre2_set_match_limit(limits, STEPS_MAX);
    int before = m->part_count;
    for (size_t i = 0; i < json_array_size(names) && !d->why->text[0]; i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (folder_has_suffix(name, "/")) continue;
        int found = pcre2_match(code, (PCRE2_SPTR)name, PCRE2_ZERO_TERMINATED, 0, 0, match, limits);
        if (found == PCRE2_ERROR_MATCHLIMIT)
            node_fail(d, NULL, "the pattern \"%.128s\" takes too long to match %s", text, name);
        // An editor's backup matches a pattern that is open at its end, and would double the map.
        if (found > 0 && !folder_has_suffix(name, "~") && !folder_has_suffix(name, ".bak"))
            add_part(m, d, NULL, name, number_in(match, 1) * across + x,
                     number_in(match, 2) * down + y);
    }
    if (m->part_count == before && !d->why->text[0])
        node_warn(d, NULL, "no file beside it matches the pattern \"%.128s\"", text);
    pcre2_match_context_free(limits);
    pcre2_match_data_free(match);
    pcre2_code_free(code);
}

void read_world(map *m, const document *d) {
    const json_t *maps = json_object_get(d->root, "maps"),
                 *patterns = json_object_get(d->root, "patterns");
    m->parts = map_alloc(m, MAP_PARTS_MAX, sizeof *m->parts);
    if ((maps && !json_is_array(maps)) || (patterns && !json_is_array(patterns)))
        node_fail(d, NULL, "\"maps\" and \"patterns\" must be arrays");
    if (!json_array_size(maps) && !json_array_size(patterns)) node_warn(d, NULL, "it has no maps");
    for (size_t i = 0; i < json_array_size(maps) && !d->why->text[0]; i++) {
        const json_t *node = json_array_get(maps, i);
        const char *name = node_text(node, "fileName", "");
        if (!*name) node_fail(d, NULL, "its map number %zu has no \"fileName\"", i + 1);
        add_part(m, d, node, name, node_number(d, node, "x", 0), node_number(d, node, "y", 0));
    }
    asset folder = folder_beside(&d->file, "");
    json_t *names = json_array_size(patterns) ? folder_list(&folder) : NULL;
    for (size_t i = 0; i < json_array_size(patterns) && !d->why->text[0]; i++)
        read_pattern(m, d, json_array_get(patterns, i), names);
    json_decref(names);
    read_with_class(m, d, d->root, "world", &m->properties);
    for (int i = 0; i < m->part_count; i++) m->digest = m->digest * 31 + part_digest(&m->parts[i]);
}

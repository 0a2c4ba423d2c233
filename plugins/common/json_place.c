#include "json_place.h"

#include "json_edit.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t skip_blanks(const char *text, size_t at) { return at + strspn(text + at, " \t\r\n"); }

static size_t end_of_string(const char *text, size_t at) {
    for (at++; text[at] != '"'; at++) at += text[at] == '\\';
    return at + 1;
}

static size_t end_of(const char *text, size_t at) {
    if (!strchr("\"{[", text[at])) return at + strcspn(text + at, ",]} \t\r\n");
    int depth = 0;
    do {
        at += strcspn(text + at, "\"{}[]");
        depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
        at = text[at] == '"' ? end_of_string(text, at) : at + 1;
    } while (depth);
    return at;
}

text_span json_place_top(const char *text) {
    const size_t start = skip_blanks(text, strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    return (text_span){start, end_of(text, start)};
}

static json_place place_from(const char *text, size_t at) {
    const size_t start = skip_blanks(text, at);
    if (text[start] == '}' || text[start] == ']') return (json_place){0};
    const size_t end = end_of(text, start), after = skip_blanks(text, end);
    if (text[after] != ':') return (json_place){start, {start, end}};
    const size_t value = skip_blanks(text, after + 1);
    return (json_place){start, {value, end_of(text, value)}};
}

json_place json_place_first(const char *text, size_t holder) {
    return text[holder] == '{' || text[holder] == '[' ? place_from(text, holder + 1)
                                                      : (json_place){0};
}

json_place json_place_next(const char *text, json_place before) {
    const size_t at = skip_blanks(text, before.value.end);
    return place_from(text, at + (text[at] == ','));
}

char *json_place_string(const char *text, size_t at) {
    if (text[at] != '"') return NULL;
    json_t *string = json_loadb(text + at, end_of_string(text, at) - at, JSON_DECODE_ANY, NULL);
    if (!string) return NULL;
    const size_t size = json_string_length(string);
    char *made =
        splice_copy((asset_bytes){(char *)json_string_value(string), size}, (text_span){0, size})
            .at;
    json_decref(string);
    return made;
}

static bool has_key(const char *text, json_place member, const char *key) {
    const size_t length = end_of_string(text, member.start) - member.start - 2;
    const char *written = text + member.start + 1;
    if (!memchr(written, '\\', length))
        return length == strlen(key) && memcmp(written, key, length) == 0;
    char *own = json_place_string(text, member.start);
    const bool is_same = own && strcmp(own, key) == 0;
    free(own);
    return is_same;
}

json_place json_place_member(const char *text, size_t object, const char *key) {
    json_place each = text[object] == '{' ? json_place_first(text, object) : (json_place){0};
    while (each.start && !has_key(text, each, key)) each = json_place_next(text, each);
    return each;
}

json_place json_place_item(const char *text, size_t array, size_t index) {
    json_place each = text[array] == '[' ? json_place_first(text, array) : (json_place){0};
    for (; each.start && index; index--) each = json_place_next(text, each);
    return each;
}

// How a value is laid out, as far as those around it show.
typedef struct style {
    text_span line;  ///< the line end and the indentation before it; empty if it shares a line
    text_span step;  ///< what that has more than the line of its holder
    text_span colon; ///< between a key and its value
} style;

static style style_of(const char *text, size_t sought) {
    const text_span top = json_place_top(text);
    style found = {0};
    text_span outer = blanks_last_line(text, blanks_before(text, top.end - 1));
    for (json_place each = json_place_first(text, top.start); each.start && each.start <= sought;) {
        if (each.value.end <= sought) {
            each = json_place_next(text, each);
            continue;
        }
        found.line = blanks_last_line(text, blanks_before(text, each.start));
        if (span_length(outer) && span_length(found.line) > span_length(outer))
            found.step = (text_span){found.line.start + (size_t)span_length(outer), found.line.end};
        if (span_length(found.line)) outer = found.line;
        if (each.start != each.value.start)
            found.colon = (text_span){end_of_string(text, each.start), each.value.start};
        each = json_place_first(text, each.value.start);
    }
    return found;
}

static flaw part_of(const char *text, text_span part, const char *otherwise) {
    flaw made = {0};
    flawed(&made, "%.*s", span_length(part), text + part.start);
    flawed(&made, "%s", otherwise);
    return made;
}

size_t json_place_append(asset_bytes *text, size_t holder, const char *key, const char *value) {
    const char *at = text->at;
    json_place last = {0};
    for (json_place each = json_place_first(at, holder); each.start;
         each = json_place_next(at, each))
        last = each;
    const style near = style_of(at, last.start ? last.start : holder);
    const bool is_alone = !last.start && holder == json_place_top(at).start;
    const flaw colon = part_of(at, near.colon, ": "), step = part_of(at, near.step, "  "),
               line = part_of(at, near.line,
                              !is_alone          ? ""
                              : strchr(at, '\r') ? "\r\n"
                                                 : "\n");
    char *quoted = key ? json_edit_quote(key) : NULL;
    flaw before = {0};
    if (last.start)
        flawed(&before, ",%s", *line.text ? line.text : strchr(colon.text, ' ') ? " " : "");
    else if (*line.text)
        flawed(&before, "%s%s", line.text, step.text);
    const text_span room = last.start ? (text_span){last.value.end, last.value.end}
                                      : (text_span){holder + 1, skip_blanks(at, holder + 1)};
    splice(text, room, "%s%s%s%s%s", before.text, quoted ? quoted : "", quoted ? colon.text : "",
           value, last.start ? "" : line.text);
    const size_t place =
        room.start + strlen(before.text) + (quoted ? strlen(quoted) + strlen(colon.text) : 0);
    free(quoted);
    return skip_blanks(text->at, place);
}

size_t json_place_set(asset_bytes *text, size_t object, const char *key, const char *value) {
    const json_place member = json_place_member(text->at, object, key);
    if (!member.start) return json_place_append(text, object, key, value);
    splice(text, member.value, "%s", value);
    return member.value.start;
}

void json_place_remove(asset_bytes *text, json_place removed) {
    if (!removed.start) return;
    const char *at = text->at;
    const json_place next = json_place_next(at, removed);
    const size_t before = blanks_before(at, removed.start).start;
    text_span cut = {removed.start, next.start};
    if (!next.start && at[before - 1] == ',')
        cut = (text_span){blanks_before(at, before - 1).start, removed.value.end};
    else if (!next.start)
        cut = (text_span){before, skip_blanks(at, removed.value.end)};
    splice(text, cut, "%s", "");
}

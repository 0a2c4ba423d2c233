#include "support/dump.h"

#include <stdlib.h>

json_t *dump_parse(const char *text) {
    json_error_t error;
    size_t flags = JSON_DECODE_ANY | JSON_REJECT_DUPLICATES;
    json_t *value = json_loads(text, flags, &error);
    if (!value && json_error_code(&error) == json_error_numeric_overflow)
        value = json_loads(text, flags | JSON_DECODE_INT_AS_REAL, &error);
    if (!value) cr_assert_fail("not JSON (%s): %s", error.text, text_tail(text));
    return keep(value);
}

json_t *dump_at(const child *run, int index) {
    const char *const *lines = lines_of(run->out);
    int count = (int)g_strv_length((char **)lines), at = index < 0 ? count + index : index;
    if (at < 0 || at >= count)
        cr_assert_fail("no dump %d in %d lines; the status is %d, and the log:\n%s", index, count,
                       run->status, text_tail(run->err));
    return dump_parse(lines[at]);
}

json_t *dump_find(const json_t *dump, const char *name) {
    const json_t *objects = dump_get(dump, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++)
        if (strcmp(dump_text(json_array_get(objects, i), "name"), name) == 0)
            return json_array_get(objects, i);
    return NULL;
}

json_t *dump_object(const json_t *dump, const char *name) {
    json_t *object = dump_find(dump, name);
    if (!object) cr_assert_fail("no object \"%s\" among: %s", name, text_tail(dump_names(dump)));
    return object;
}

int dump_count(const json_t *dump, const char *type) {
    const json_t *objects = dump_get(dump, "objects");
    int count = 0;
    for (size_t i = 0; i < json_array_size(objects); i++)
        count += !type || strcmp(dump_text(json_array_get(objects, i), "type"), type) == 0;
    return count;
}

const char *dump_names(const json_t *dump) {
    const json_t *objects = dump_get(dump, "objects");
    GString *names = keep(g_string_new(""));
    for (size_t i = 0; i < json_array_size(objects); i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               dump_text(json_array_get(objects, i), "name"));
    return names->str;
}

json_t *dump_get(const json_t *from, const char *path) {
    const json_t *at = from;
    for (const char *rest = path; at && *rest; rest += *rest == '.') {
        char key[256];
        size_t length = strcspn(rest, ".");
        g_strlcpy(key, rest, MIN(length + 1, sizeof key));
        at = json_is_array(at) && g_ascii_isdigit(*key) ? json_array_get(at, strtoul(key, NULL, 10))
                                                        : json_object_get(at, key);
        rest += length;
    }
    if (!at) cr_assert_fail("no %s in %s", path, text_tail(dump_show(from)));
    return (json_t *)at;
}

// A passing cr_assert reports to the runner, which is slow in a loop.
static void require_kind(bool right, const json_t *value, const char *path, const char *kind) {
    if (!right) cr_assert_fail("%s is %s, not %s", path, text_tail(dump_show(value)), kind);
}

double dump_number(const json_t *from, const char *path) {
    const json_t *value = dump_get(from, path);
    require_kind(json_is_number(value), value, path, "a number");
    return json_number_value(value);
}

long long dump_integer(const json_t *from, const char *path) {
    const json_t *value = dump_get(from, path);
    require_kind(json_is_integer(value), value, path, "an integer");
    return json_integer_value(value);
}

bool dump_bool(const json_t *from, const char *path) {
    const json_t *value = dump_get(from, path);
    require_kind(json_is_boolean(value), value, path, "a bool");
    return json_is_true(value);
}

const char *dump_text(const json_t *from, const char *path) {
    const json_t *value = dump_get(from, path);
    require_kind(json_is_string(value), value, path, "text");
    return json_string_value(value);
}

const char *dump_show(const json_t *value) {
    return value ? keep(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT)) : "nothing";
}

bool dump_equal(const json_t *a, const json_t *b) {
    if (json_is_number(a) && json_is_number(b) && json_typeof(a) != json_typeof(b))
        return json_number_value(a) == json_number_value(b);
    if (json_is_array(a) && json_is_array(b)) {
        for (size_t i = 0; i < json_array_size(a); i++)
            if (!dump_equal(json_array_get(a, i), json_array_get(b, i))) return false;
        return json_array_size(a) == json_array_size(b);
    }
    if (json_is_object(a) && json_is_object(b)) {
        const char *key;
        json_t *value;
        json_object_foreach((json_t *)a, key, value) {
            if (!dump_equal(value, json_object_get(b, key))) return false;
        }
        return json_object_size(a) == json_object_size(b);
    }
    return json_equal(a, b);
}

// Reading what `dump` prints.
//
// A path names a value by keys and indices, with dots between: "objects.0.fields.home.1". The
// empty path names the value itself.
#ifndef TESTS_SUPPORT_DUMP_H
#define TESTS_SUPPORT_DUMP_H

#include "support/child.h"

#include <jansson.h>

/// Parses JSON text. An integer that is too big for Jansson makes all of its numbers reals.
json_t *dump_parse(const char *text);

/// The dump on that line of a child's standard output, from 0; -1 is the last.
json_t *dump_at(const child *run, int index);

/// The first object with that name; dump_find gives null where dump_object fails the test.
json_t *dump_object(const json_t *dump, const char *name);
json_t *dump_find(const json_t *dump, const char *name);

/// How many objects are of that type, dead ones included. With null, of any type.
int dump_count(const json_t *dump, const char *type);

/// The names of the objects, in their order, with spaces between.
const char *dump_names(const json_t *dump);

/// The value at a path. The test fails if there is none, or if it is of another kind.
json_t *dump_get(const json_t *from, const char *path);
double dump_number(const json_t *from, const char *path);
long long dump_integer(const json_t *from, const char *path);
bool dump_bool(const json_t *from, const char *path);
const char *dump_text(const json_t *from, const char *path);

/// Any value as compact JSON text.
const char *dump_show(const json_t *value);

/// Whether two values are equal, where 5 equals 5.0.
bool dump_equal(const json_t *a, const json_t *b);

/// Asserts the value at a path, given as JSON text: assert_json(boss, "pos", "[640, 50]").
#define assert_json(from, path, expected)                                             \
    do {                                                                              \
        const json_t *found_ = dump_get(from, path);                                  \
        cr_assert(dump_equal(found_, dump_parse(expected)), "%s is %s, not %s", path, \
                  text_tail(dump_show(found_)), expected);                            \
    } while (0)

/// Asserts the number at a path, give or take `tolerance`.
#define assert_near(from, path, expected, tolerance)                                          \
    do {                                                                                      \
        double found_ = dump_number(from, path), wanted_ = (expected);                        \
        cr_assert(ABS(found_ - wanted_) <= (tolerance), "%s is %.9g, not %.9g", path, found_, \
                  wanted_);                                                                   \
    } while (0)

#endif

// Making text, and asserting on it.
#ifndef TESTS_SUPPORT_TEXT_H
#define TESTS_SUPPORT_TEXT_H

#include <criterion/criterion.h>
#include <glib.h>

#include <stdbool.h>
#include <string.h>

/// A list of text that ends in null: WORDS("--seed", "7").
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/// Returns `block`, which now lives until the test ends and counts as no leak.
void *keep(void *block);

/// As printf, into new text.
G_GNUC_PRINTF(1, 2) const char *format(const char *pattern, ...);

/// The words of both lists in one. Either may be null.
const char *const *words_join(const char *const *first, const char *const *second);

/// The lines of `text`, without their ends, in a list that ends in null.
const char *const *lines_of(const char *text);

/// How many lines of `text` hold every one of `parts`.
int lines_with(const char *text, const char *const *parts);

/// Asserts that exactly `count` lines of `text` hold all of the further arguments.
#define assert_lines(text, count, ...)                                                          \
    cr_assert(lines_with(text, WORDS(__VA_ARGS__)) == (count), "want %d lines with %s in:\n%s", \
              (int)(count), #__VA_ARGS__, text_tail(text))

/// Asserts that some line of `text` holds all of the further arguments.
#define assert_line(text, ...)                                                         \
    cr_assert(lines_with(text, WORDS(__VA_ARGS__)) > 0, "want a line with %s in:\n%s", \
              #__VA_ARGS__, text_tail(text))

/// Asserts that two texts are equal, and shows both if they are not.
#define assert_text(actual, expected)                                                         \
    do {                                                                                      \
        const char *actual_ = (actual), *expected_ = (expected);                              \
        cr_assert(strcmp(actual_, expected_) == 0, "got:\n%s\nwant:\n%s", text_tail(actual_), \
                  text_tail(expected_));                                                      \
    } while (0)

/// As much of the end of `text` as suits a message, in valid UTF-8.
const char *text_tail(const char *text);

#endif

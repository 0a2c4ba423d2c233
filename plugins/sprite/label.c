#include "label.h"

#include "sheet.h"

#include <SDL_stdinc.h>
#include <string.h>

enum { EXTENSION_MAX = 8 }; // "aseprite"

span span_of(const char *text) { return (span){text, strlen(text)}; }

bool span_is(span part, span other) {
    return part.length == other.length && (!part.length || !memcmp(part.at, other.at, part.length));
}

static bool is_letter(char c) { return (unsigned char)c >= 0x80 || SDL_isalpha(c); }

span span_find_word(span text, span word) {
    for (size_t i = 0, end = word.length; word.length && end <= text.length; i++, end++)
        if (text.at[i] == *word.at && !memcmp(text.at + i, word.at, word.length) &&
            !(i && is_letter(text.at[i - 1])) && !(end < text.length && is_letter(text.at[end])))
            return (span){text.at + i, word.length};
    return (span){text.at, 0};
}

static bool cut_extension(span *rest) {
    const char *dot = strrchr(rest->at, '.');
    size_t length = dot ? strlen(dot + 1) : 0;
    if (!length || length > EXTENSION_MAX || !SDL_isalpha(dot[1]) || strpbrk(dot, " _-()/"))
        return false;
    rest->length -= length + 1;
    return true;
}

// Cuts off all from the first `mark` on, and returns what follows that.
static span cut_at(span *rest, const char *mark) {
    const char *found = strstr(rest->at, mark), *end = rest->at + rest->length;
    if (!found || found + strlen(mark) > end) return (span){end, 0};
    rest->length = (size_t)(found - rest->at);
    return (span){found + strlen(mark), (size_t)(end - found) - strlen(mark)};
}

static int number_of(span digits) {
    int number = digits.length ? 0 : -1;
    for (size_t i = 0; i < digits.length && number <= SHEET_MOMENT_MAX; i++)
        number = number * 10 + digits.at[i] - '0';
    return number <= SHEET_MOMENT_MAX ? number : -1;
}

label label_read(const char *name) {
    span rest = span_of(name);
    bool has_extension = cut_extension(&rest);
    size_t start = rest.length;
    while (start && SDL_isdigit(name[start - 1])) start--;
    label made = {.digits = {name + start, rest.length - start}};
    bool spaced = made.digits.length && start && name[start - 1] == ' ';
    // A single frame gets no number, so the digits of "fox #hit2.aseprite" are the tag's.
    if (has_extension && !spaced && strstr(name, " #")) made.digits.length = 0;
    rest.length -= made.digits.length + spaced;
    made.usual = has_extension && spaced && (made.digits.length == 1 || name[start] != '0');
    made.tag = cut_at(&rest, " #");
    if (rest.length && name[rest.length - 1] == ')') made.layer = cut_at(&rest, " (");
    made.layer.length -= made.layer.length > 0;
    made.title = rest;
    if (!made.digits.length && !has_extension)
        made.digits = (span){name, strspn(name, "0123456789")};
    made.number = number_of(made.digits);
    return made;
}

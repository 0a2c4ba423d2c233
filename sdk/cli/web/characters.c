#include "cli/web/characters.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum { CODE_MAX = 0x10ffff, WORD_LENGTH = 3 };

typedef struct reader {
    const unsigned char *at, *end;
} reader;

static reader reader_of(const byte_array *bytes) {
    return (reader){bytes->at, bytes->count ? bytes->at + bytes->count : bytes->at};
}

static bool take(reader *r, const char *text) {
    const size_t size = strlen(text);
    if ((size_t)(r->end - r->at) < size || memcmp(r->at, text, size) != 0) return false;
    r->at += size;
    return true;
}

// Negative for a byte that is not UTF-8.
static int32_t take_character(reader *r) {
    int32_t code;
    const utf8proc_ssize_t size = utf8proc_iterate(r->at, r->end - r->at, &code);
    r->at += size > 0 ? size : 1;
    return size > 0 ? code : -1;
}

static int32_t take_number(reader *r, int base, int most_digits) {
    int32_t code = 0;
    for (; most_digits-- > 0 && r->at < r->end && code <= CODE_MAX; r->at++) {
        if (!(base == 16 ? isxdigit(*r->at) : isdigit(*r->at))) break;
        code = code * base + (isdigit(*r->at) ? *r->at - '0' : tolower(*r->at) - 'a' + 10);
    }
    return code;
}

// As C, JSON or XML writes it.
static int32_t take_escaped(reader *r) {
    if (*r->at != '\\' && *r->at != '&') return take_character(r);
    if (take(r, "&#")) return take_number(r, take(r, "x") || take(r, "X") ? 16 : 10, 8);
    if (take(r, "\\U")) return take_number(r, 16, 8);
    if (!take(r, "\\u")) return take_character(r);
    const int32_t code = take_number(r, 16, 4);
    if (code < 0xd800 || code >= 0xdc00 || !take(r, "\\u")) return code;
    return 0x10000 + (code - 0xd800) * 0x400 + (take_number(r, 16, 4) & 0x3ff);
}

static void note(hb_set_t *found, int32_t code) {
    if (code >= 0x80 && code <= CODE_MAX) hb_set_add(found, (hb_codepoint_t)code);
}

static void note_all(hb_set_t *found, reader r) {
    while (r.at < r.end) note(found, take_escaped(&r));
}

static hb_script_t script_of(int32_t code) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), (hb_codepoint_t)code);
}

// Images and sounds are full of single characters, and of one repeated, but seldom have a word.
static void note_words(hb_set_t *found, reader r) {
    int32_t before = 0;
    for (int length = 0; r.at < r.end;) {
        const int32_t code = take_character(&r);
        if (code == ' ' && length) continue;
        if (code < 0x80 || code == before)
            length = 0;
        else
            length = length && script_of(code) == script_of(before) ? length + 1 : 1;
        if (length >= WORD_LENGTH) note(found, code);
        before = code;
    }
}

void characters_of_asset(hb_set_t *found, const byte_array *bytes) {
    const bool is_text = !bytes->count || !memchr(bytes->at, '\0', bytes->count);
    (is_text ? note_all : note_words)(found, reader_of(bytes));
}

static void skip_past(reader *r, const char *end) {
    while (r->at < r->end && !take(r, end)) r->at++;
}

void characters_of_source(hb_set_t *found, const byte_array *bytes) {
    int32_t quote = 0;
    for (reader r = reader_of(bytes); r.at < r.end;) {
        if (!quote && take(&r, "//")) {
            skip_past(&r, "\n");
        } else if (!quote && take(&r, "/*")) {
            skip_past(&r, "*/");
        } else if (!take(&r, "\\\\") && !take(&r, "\\\"") && !take(&r, "\\'")) {
            const int32_t code = take_escaped(&r);
            if (code == quote || code == '\n')
                quote = 0;
            else if (!quote && (code == '"' || code == '\''))
                quote = code;
            note(found, code);
        }
    }
}

// A string ends in a zero, but may follow data of any kind.
void characters_of_data(hb_set_t *found, const byte_array *bytes) {
    reader r = reader_of(bytes);
    const unsigned char *start = r.at;
    while (r.at < r.end) {
        const int32_t code = take_character(&r);
        if (code >= ' ' || code == '\n' || code == '\r' || code == '\t') continue;
        if (code == 0) note_all(found, (reader){start, r.at});
        start = r.at;
    }
    note_all(found, (reader){start, r.end});
}

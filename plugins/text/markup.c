#include "markup.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TAG_MAX = GR_TEXT_MAX / 3, // "[/]" is the shortest
    DEPTH_MAX = 16,
    TEXT_ROOM = GR_TEXT_MAX + TAG_MAX + 2, // One too many, so that text is refused and not cut.
};

typedef struct tag {
    int at; ///< the byte before which it stood
    gr_color color;
    bool closes;
} tag;

static struct {
    char text[TEXT_ROOM], twin[TEXT_ROOM], format[GR_TEXT_MAX + 1];
    tag tags[TAG_MAX];
    int tag_count;
    gr_text_span spans[TAG_MAX];
} markup;

// The length of the tag that starts here, or 0.
static size_t read_tag(const char *text, tag *into) {
    if (text[0] != '[') return 0;
    *into = (tag){.closes = text[1] == '/' && text[2] == ']'};
    if (into->closes) return 3;
    if (text[1] != '#') return 0;
    const size_t digits = strspn(text + 2, "0123456789abcdefABCDEF");
    if (text[2 + digits] != ']' || (digits != 3 && digits != 4 && digits != 6 && digits != 8))
        return 0;
    uint8_t channels[] = {0, 0, 0, 255};
    const size_t each = digits < 6 ? 1 : 2;
    for (size_t i = 0; i < digits / each; i++) {
        const char pair[] = {text[2 + i * each], text[1 + (i + 1) * each], 0};
        channels[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    into->color = (gr_color){channels[0], channels[1], channels[2], channels[3]};
    return digits + 3;
}

// Copies the text with `mark` in the place of each tag, or with nothing if that is 0.
static int strip(const char *text, char mark, char *into) {
    int length = 0;
    markup.tag_count = 0;
    while (*text) {
        tag found;
        const size_t taken = read_tag(text, &found);
        if (taken) {
            found.at = length;
            markup.tags[markup.tag_count++] = found;
            if (mark) into[length++] = mark;
            text += taken;
        } else {
            into[length++] = *text;
            text += text[0] == '[' && text[1] == '[' ? 2 : 1;
        }
    }
    into[length] = 0;
    return length;
}

static marked_text with_spans(int length) {
    gr_color open[DEPTH_MAX];
    int depth = 0, count = 0;
    for (int i = 0; i < markup.tag_count; i++) {
        const tag *it = &markup.tags[i];
        if (it->closes && !depth) gr_warn("text has a [/] that closes no tag");
        depth += it->closes ? -(depth > 0) : 1;
        if (!depth) continue;
        gr_color *top = &open[(depth < DEPTH_MAX ? depth : DEPTH_MAX) - 1];
        if (!it->closes) *top = it->color;
        const int end = i + 1 < markup.tag_count ? it[1].at : length;
        markup.spans[count++] = (gr_text_span){it->at, end - it->at, *top};
    }
    return (marked_text){markup.text, markup.spans, count};
}

marked_text markup_read(const char *text) { return with_spans(strip(text, 0, markup.text)); }

static int print_marked(const char *format, va_list list, char mark, char *into) {
    strip(format, mark, markup.format);
    va_list copy;
    va_copy(copy, list);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it does not follow va_copy
    int length = vsnprintf(into, TEXT_ROOM, markup.format, copy);
    va_end(copy);
    return length;
}

// It is printed with two different marks. Whatever the arguments hold, the results then differ
// exactly where the tags are.
marked_text markup_format(const char *format, va_list list) {
    const int printed = print_marked(format, list, 1, markup.text);
    if (printed < 0 || print_marked(format, list, 2, markup.twin) != printed)
        return (marked_text){0};
    int length = 0, found = 0;
    for (int i = 0; markup.text[i]; i++) {
        if (markup.text[i] == markup.twin[i])
            markup.text[length++] = markup.text[i];
        else if (found < markup.tag_count)
            markup.tags[found++].at = length;
    }
    markup.text[length] = 0;
    markup.tag_count = found;
    return with_spans(length);
}

#include "xml_place.h"

#include <SDL_stdinc.h>

#include <expat.h>
#include <stdio.h>

#define BLANKS " \t\r\n"

typedef struct finder {
    XML_Parser parser;
    element_pile all;
    int open;
} finder;

static text_span current_tag(const finder *f) {
    const size_t start = (size_t)XML_GetCurrentByteIndex(f->parser);
    return (text_span){start, start + (size_t)XML_GetCurrentByteCount(f->parser)};
}

static void XMLCALL on_start(void *context, const char *tag, const char **attributes) {
    finder *f = context;
    const text_span at = current_tag(f);
    element *e = pile_push(&f->all);
    *e = (element){.whole = at, .content = {at.end, at.end}, .parent = f->open};
    f->open = f->all.count - 1;
    SDL_strlcpy(e->tag, tag, sizeof e->tag);
    for (const char **each = attributes; *each; each += 2) {
        if (strcmp(*each, "name") == 0) SDL_strlcpy(e->name, each[1], sizeof e->name);
        if (strcmp(*each, "type") == 0) SDL_strlcpy(e->type, each[1], sizeof e->type);
        if (strcmp(*each, "id") == 0) e->id = strtol(each[1], NULL, 10);
    }
}

static void XMLCALL on_end(void *context, const char *tag) {
    (void)tag;
    finder *f = context;
    const text_span at = current_tag(f);
    element *e = &f->all.at[f->open];
    if (at.end > e->whole.end) e->content.end = at.start, e->whole.end = at.end;
    f->open = e->parent;
}

static void XMLCALL on_declaration(void *context, const char *version, const char *encoding,
                                   int standalone) {
    (void)version, (void)standalone;
    if (encoding && SDL_strcasecmp(encoding, "UTF-8") != 0)
        XML_StopParser(((finder *)context)->parser, XML_FALSE);
}

element_pile xml_elements(const passage *p) {
    finder f = {.parser = XML_ParserCreate(NULL), .open = -1};
    XML_SetUserData(f.parser, &f);
    XML_SetElementHandler(f.parser, on_start, on_end);
    XML_SetXmlDeclHandler(f.parser, on_declaration);
    if (strlen(p->text.at) != p->text.size ||
        XML_Parse(f.parser, p->text.at, (int)p->text.size, true) != XML_STATUS_OK)
        pile_free(&f.all);
    XML_ParserFree(f.parser);
    return f.all;
}

int xml_index(const element_pile *all, size_t at) {
    int index = all->count - 1;
    while (index > 0 && all->at[index].whole.start != at) index--;
    return index;
}

int xml_child(const element_pile *all, int parent, const char *tag, int after) {
    for (int i = after + 1; i < all->count; i++)
        if (all->at[i].parent == parent && strcmp(all->at[i].tag, tag) == 0) return i;
    return 0;
}

static element element_at(const passage *p, size_t at, text_span *last_child) {
    element_pile all = xml_elements(p);
    const int index = xml_index(&all, at);
    const element found = index < 0 ? (element){0} : all.at[index];
    for (int i = index + 1; last_child && i < all.count; i++)
        if (all.at[i].parent == index) *last_child = all.at[i].whole;
    pile_free(&all);
    return found;
}

// A parser turns line ends and tabs in an attribute into spaces.
static char *escape(const char *value, char quote) {
    char *made = shelf_alloc(strlen(value) + 1, 6), *end = made;
    for (; *value; value++) {
        const char *entity = *value == '&'     ? "amp"
                             : *value == '<'   ? "lt"
                             : *value == '>'   ? "gt"
                             : *value == '\n'  ? "#10"
                             : *value == '\r'  ? "#13"
                             : *value == '\t'  ? "#9"
                             : *value != quote ? NULL
                             : quote == '"'    ? "quot"
                                               : "apos";
        if (entity)
            end += snprintf(end, 7, "&%s;", entity);
        else
            *end++ = *value;
    }
    return made;
}

// Expat does not tell where an attribute lies. One that is missing is empty, and after the last.
static text_span find_attribute(const char *text, size_t tag, const char *key, size_t *quote) {
    for (size_t at = tag + strcspn(text + tag, BLANKS "/>");;) {
        const size_t name = at + strspn(text + at, BLANKS);
        if (strchr("/>", text[name])) return (text_span){at, at};
        *quote = name + strcspn(text + name, "\"'");
        const size_t end = (size_t)(strchr(text + *quote + 1, text[*quote]) - text) + 1;
        if (strcspn(text + name, BLANKS "=") == strlen(key) &&
            strncmp(text + name, key, strlen(key)) == 0)
            return (text_span){at, end};
        at = end;
    }
}

void xml_set(passage *p, size_t at, const char *key, const char *value) {
    size_t quote_at = 0;
    const text_span old = find_attribute(p->text.at, at, key, &quote_at);
    const char *quote = quote_at && p->text.at[quote_at] == '\'' ? "'" : "\"";
    char *escaped = escape(value ? value : "", *quote);
    if (!value)
        splice(&p->text, old, "%s", "");
    else if (span_length(old))
        splice(&p->text, (text_span){quote_at + 1, old.end - 1}, "%s", escaped);
    else
        splice(&p->text, old, " %s=%s%s%s", key, quote, escaped, quote);
    free(escaped);
}

static text_span line_before(const passage *p, size_t at) {
    return blanks_last_line(p->text.at, blanks_before(p->text.at, at));
}

size_t xml_add(passage *p, size_t parent, const char *tag, bool is_first) {
    text_span last = {0};
    const element e = element_at(p, parent, &last);
    const char *text = p->text.at;
    const text_span line = line_before(p, last.end ? last.start : e.whole.start);
    const int length = span_length(line);
    const char *step = last.end || !length ? "" : p->step;
    size_t at = is_first || !last.end ? e.content.start : last.end;
    if (e.content.end == e.whole.end)
        splice(&p->text, (text_span){at - 2, at}, ">%.*s%s<%s/>%.*s</%s>", length,
               text + line.start, step, tag, length, text + line.start, e.tag);
    else
        splice(&p->text, (text_span){at, at}, "%.*s%s<%s/>%.*s", length, text + line.start, step,
               tag, span_length(e.content) ? 0 : length, text + line.start);
    at -= e.content.end == e.whole.end;
    return at + (size_t)length + strlen(step);
}

size_t xml_add_before(passage *p, size_t next, const char *tag) {
    const text_span line = line_before(p, next);
    splice(&p->text, (text_span){next, next}, "<%s/>%.*s", tag, span_length(line),
           p->text.at + line.start);
    return next;
}

void xml_remove(passage *p, size_t at) {
    splice(&p->text, (text_span){line_before(p, at).start, element_at(p, at, NULL).whole.end}, "%s",
           "");
}

void xml_empty(passage *p, size_t at) {
    const element e = element_at(p, at, NULL);
    if (e.content.end != e.whole.end)
        splice(&p->text, (text_span){e.content.start - 1, e.whole.end}, "/>");
}

#include "data/document.h"

#include "backends/files/encoding.h"
#include "backends/files/files.h"
#include "backends/files/store.h"
#include "core/base/text.h"

#include <ctype.h>
#include <string.h>

// Jansson says what it wanted, but not which habit from other languages was there instead.
static const char *syntax_hint(const char *text, int position) {
    if (position < 1) return "";
    const char *at = text + position - 1;
    if (*at == '/' || *at == '#') return " (JSON has no comments)";
    if (*at == '\'') return " (JSON has double quotes only)";
    if (*at != '}' && *at != ']') return "";
    while (at > text && isspace((unsigned char)at[-1])) at--;
    return at > text && at[-1] == ',' ? " (JSON has no comma after the last item)" : "";
}

static bool check_text(const char *label, const char *text, size_t size, problem *why) {
    return strlen(text) == size ||
           fail(why, "%s: it is in UTF-16 or is not text; save it as UTF-8", label);
}

json_t *document_parse_json(const char *label, const char *text, size_t size, problem *why) {
    if (!check_text(label, text, size, why)) return NULL;
    text += text_bom_size(text, size);
    json_error_t error;
    json_t *top = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!top)
        fail(why, "%s:%d:%d: %s%s", label, error.line, error.column, error.text,
             json_error_code(&error) == json_error_invalid_utf8
                 ? " (save the file as UTF-8)"
                 : syntax_hint(text, error.position));
    return top;
}

static void terminate(byte_array *text) {
    *array_push(text) = 0;
    text->count--;
}

// Looking for another spelling lists folders, which is slow.
static char *find_file(const char *folder, const char *name) {
    char *assets = text_format("%s/assets", folder), *path = text_format("%s/%s", assets, name);
    if (!files_exists(path)) {
        char *actual = files_true_spelling(assets, name);
        free(path);
        path = text_format("%s/%s", assets, actual);
        free(actual);
    }
    free(assets);
    return path;
}

document document_read(const char *folder, const char *name) {
    document doc = {.label = text_format("assets/%s", name)};
    char *path = find_file(folder, name);
    problem why;
    bool sound = store_read(path, DOCUMENT_BYTES_MAX, &doc.text, &why) ||
                 fail(&why, "%s: %s", doc.label, why.text);
    terminate(&doc.text);
    const char *text = (const char *)doc.text.at;
    if (sound && (text_ends_with(name, ".csv") || text_ends_with(name, ".tsv")))
        sound = check_text(doc.label, text, doc.text.count, &why);
    else if (sound)
        sound = (doc.root = document_parse_json(doc.label, text, doc.text.count, &why)) != NULL;
    doc.is_missing = !sound && !files_exists(path);
    if (!sound) doc.error = text_copy(why.text);
    free(path);
    return doc;
}

document document_copy(const document *from) {
    document doc = {.label = text_copy(from->label), .root = json_incref(from->root)};
    bytes_assign(&doc.text, &from->text);
    terminate(&doc.text);
    text_assign(&doc.error, from->error);
    return doc;
}

bool document_equal(const document *a, const document *b) {
    return !a->label == !b->label && !a->error == !b->error && bytes_equal(&a->text, &b->text);
}

void document_free(document *doc) {
    free(doc->label);
    array_free(&doc->text);
    json_decref(doc->root);
    free(doc->error);
    *doc = (document){0};
}

static const char *skip_between(const char *at) { return at + strspn(at, " \t\r\n,:"); }

// Jansson keeps no places, but tells where a value ends. The text is known to be sound.
static const char *skip_value(const char *at, const char *end) {
    json_error_t error;
    json_decref(
        json_loadb(at, (size_t)(end - at), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error));
    return skip_between(at + error.position);
}

// Where a value starts, or its key if it has one.
static const char *locate(const char *top, const char *end, const spot *at) {
    if (!at) return skip_between(top);
    const char *outer = locate(top, end, at->outer);
    if (at->outer && at->outer->key) outer = skip_value(outer, end);
    const char *found = skip_between(outer + 1);
    for (size_t i = at->index * (at->key ? 2 : 1); i; i--) found = skip_value(found, end);
    return found;
}

static void append_path(char **text, const spot *at) {
    if (at->outer) append_path(text, at->outer);
    if (at->key)
        text_append(text, "%s%.64s", at->outer ? "." : "", at->key);
    else
        text_append(text, "[%zu]", at->index);
}

char *document_place(const document *doc, const spot *at) {
    if (!at) return text_copy(doc->label);
    const char *text = (const char *)doc->text.at, *end = text + doc->text.count;
    text += text_bom_size(text, doc->text.count);
    int line = 1, column = 1;
    for (const char *found = locate(text, end, at); text < found; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + ((*text & 0xc0) != 0x80);
    }
    char *place = text_format("%s:%d:%d: ", doc->label, line, column);
    append_path(&place, at);
    return place;
}

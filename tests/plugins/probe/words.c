// Words into values, and values into words.
#include "probe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { LABEL_MAX = 4096 };

static struct {
    char text[32];
    gr_id id;
} labels[LABEL_MAX];
static int label_count;

void label_set(const char *label, gr_id id) {
    int at = 0;
    while (at < label_count && strcmp(labels[at].text, label) != 0) at++;
    if (at == LABEL_MAX) abort();
    label_count += at == label_count;
    snprintf(labels[at].text, sizeof labels[at].text, "%s", label);
    labels[at].id = id;
}

const char *label_of(gr_id id) {
    if (gr_is_null(id)) return "null";
    for (int at = label_count - 1; at >= 0; at--)
        if (gr_same(labels[at].id, id)) return labels[at].text;
    return gr_type_of(id);
}

gr_id word_id(const char *word) {
    if (strcmp(word, "null") == 0) return gr_no_id();
    if (strcmp(word, "self") == 0) return gr_self();
    if (strcmp(word, "other") == 0) return now.other;
    if (strcmp(word, "scene") == 0) return gr_scene_id();
    if (*word == '@') return (gr_id){strtoull(word + 1, NULL, 0)};
    for (int at = label_count - 1; at >= 0; at--)
        if (strcmp(labels[at].text, word) == 0) return labels[at].id;
    gr_log("WRONG: nothing has the label \"%s\"", word);
    return gr_no_id();
}

const char *word_option(const order *o, const char *key, const char *otherwise) {
    size_t length = strlen(key);
    for (int i = 1; i < o->count; i++)
        if (strncmp(o->words[i], key, length) == 0 && o->words[i][length] == '=')
            return o->words[i] + length + 1;
    return otherwise;
}

int word_int(const char *word) { return (int)strtol(word, NULL, 0); }

float word_float(const char *word) { return strtof(word, NULL); }

gr_vec2 word_vec2(const char *word) {
    char *rest;
    float x = strtof(word, &rest);
    return gr_xy(x, *rest == ',' ? strtof(rest + 1, NULL) : x);
}

const char *word_text(const char *word) {
    static char xs[8192];
    if (strcmp(word, "null") == 0) return NULL;
    if (strcmp(word, "empty") == 0) return "";
    if (strcmp(word, "broken") == 0) return "a\xff";
    if (strncmp(word, "x*", 2) != 0) return word;
    memset(xs, 'x', sizeof xs - 1);
    return xs + sizeof xs - 1 - word_int(word + 2);
}

static const char *const kinds[] = {"none", "bool", "i8",  "i16", "i32",  "i64",   "u8", "u16",
                                    "u32",  "u64",  "f32", "f64", "vec2", "color", "id", "text"};

gr_kind word_kind(const char *word) {
    size_t length = strcspn(word, ":");
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++)
        if (strlen(kinds[kind]) == length && strncmp(word, kinds[kind], length) == 0)
            return (gr_kind)kind;
    return (gr_kind)word_int(word);
}

static gr_kind plain_kind(const char *word) {
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0) return GR_KIND_BOOL;
    if (!strchr("-0123456789", *word)) return GR_KIND_TEXT;
    return strchr(word, ',') ? GR_KIND_VEC2 : strchr(word, '.') ? GR_KIND_F64 : GR_KIND_I32;
}

gr_value word_value(const char *word) {
    const char *colon = strchr(word, ':'), *rest = colon ? colon + 1 : word;
    gr_kind kind = colon ? word_kind(word) : plain_kind(word);
    switch (kind) {
    case GR_KIND_BOOL: return GR_VALUE((bool)(*rest == 't'));
    case GR_KIND_I32: return GR_VALUE(word_int(rest));
    case GR_KIND_I64: return GR_VALUE(strtoll(rest, NULL, 0));
    case GR_KIND_U32: return GR_VALUE((unsigned)strtoul(rest, NULL, 0));
    case GR_KIND_U64: return GR_VALUE(strtoull(rest, NULL, 0));
    case GR_KIND_F32: return GR_VALUE(word_float(rest));
    case GR_KIND_F64: return GR_VALUE(strtod(rest, NULL));
    case GR_KIND_VEC2: return GR_VALUE(word_vec2(rest));
    case GR_KIND_COLOR: return GR_VALUE(gr_rgb((uint32_t)strtoul(rest, NULL, 16)));
    case GR_KIND_ID: return GR_VALUE(word_id(rest));
    case GR_KIND_TEXT: return GR_VALUE(word_text(rest));
    default: return (gr_value){.kind = kind};
    }
}

void answer(order *o, const char *format, ...) {
    char word[TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word, sizeof word, format, arguments);
    va_end(arguments);
    size_t length = strlen(o->answer);
    snprintf(o->answer + length, TEXT_MAX - length, "%s%.900s", length ? " " : "", word);
}

void answer_bool(order *o, bool value) { answer(o, "%s", value ? "true" : "false"); }

void answer_id(order *o, gr_id id) { answer(o, "%s", label_of(id)); }

static void answer_text(order *o, const char *text) {
    size_t length = strlen(text);
    if (length > 8 && strspn(text, "x") == length)
        answer(o, "x*%zu", length);
    else
        answer(o, "%s", length ? text : "empty");
}

void answer_value(order *o, gr_value value) {
    gr_color c = value.as.color;
    switch (value.kind) {
    case GR_KIND_NONE: answer(o, "none"); break;
    case GR_KIND_BOOL: answer_bool(o, value.as.i); break;
    case GR_KIND_U8:
    case GR_KIND_U16:
    case GR_KIND_U32:
    case GR_KIND_U64: answer(o, "%" PRIu64, value.as.u); break;
    case GR_KIND_F32:
    case GR_KIND_F64: answer(o, "%g", value.as.f); break;
    case GR_KIND_VEC2: answer(o, "%g,%g", value.as.vec2.x, value.as.vec2.y); break;
    case GR_KIND_COLOR: answer(o, "%02x%02x%02x%02x", c.r, c.g, c.b, c.a); break;
    case GR_KIND_ID: answer_id(o, value.as.id); break;
    case GR_KIND_TEXT: answer_text(o, value.as.text); break;
    default: answer(o, "%" PRId64, value.as.i);
    }
}

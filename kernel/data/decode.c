#include "data/decode.h"

#include "core/base/text.h"
#include "core/world/value.h"
#include "data/catalog.h"
#include "data/table.h"

#include <math.h>
#include <string.h>

enum { MISTAKES_NAMED = 5 };

bool decode_mistake(decoder *d, const spot *at, const char *format, ...) {
    if (d->count++ >= MISTAKES_NAMED || !d->mistakes) return false;
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_format_list(format, arguments);
    va_end(arguments);
    char *line = d->cell ? text_copy(d->cell) : document_place(d->doc, at);
    text_append(&line, ": %s", cause);
    catalog_add_line(d->mistakes, line);
    free(line);
    free(cause);
    return false;
}

static bool wrong_kind(decoder *d, const spot *at, const json_t *value, const char *wanted) {
    if (json_is_array(value) || json_is_object(value))
        return decode_mistake(d, at, "it must be %s", wanted);
    char *given = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    decode_mistake(d, at, "it must be %s, not %.64s", wanted, given);
    free(given);
    return false;
}

static bool check_range(decoder *d, const spot *at, double number, decode_target into) {
    const layout_member *ranged = into.ranged;
    // An end may have been rounded to a float, and 0.1 must lie in a range that starts at 0.1f.
    const double slack =
        kind_is_integer(into.form->kind) || isinf(number) ? 0 : fabs(number) * 1e-7;
    return !ranged || (number + slack >= ranged->min && number - slack <= ranged->max) ||
           decode_mistake(d, at, "it must be from %.9g to %.9g, not %.9g", ranged->min, ranged->max,
                          number);
}

static bool read_number(decoder *d, const spot *at, const json_t *value, decode_target into,
                        gr_value *made) {
    const double number = json_number_value(value);
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    const bool is_float = kind_is_float(into.form->kind);
    *made = json_is_integer(value) ? gr_value_i64(json_integer_value(value)) : gr_value_f64(number);
    if (is_float && !strcmp(text + (*text == '-'), "Infinity"))
        made->as.f = *text == '-' ? -HUGE_VAL : HUGE_VAL;
    else if (!json_is_number(value) || (!is_float && number != floor(number)))
        return wrong_kind(d, at, value, is_float ? "a number" : "a whole number");
    return check_range(d, at, *text ? made->as.f : number, into);
}

static bool read_vec2(decoder *d, const spot *at, const json_t *value, decode_target into,
                      gr_value *made) {
    const json_t *x = json_array_get(value, 0), *y = json_array_get(value, 1);
    if (json_array_size(value) != 2 || !json_is_number(x) || !json_is_number(y))
        return wrong_kind(d, at, value, "two numbers, as in [10, 20]");
    gr_value parts[] = {gr_value_f64(json_number_value(x)), gr_value_f64(json_number_value(y))};
    for (int i = 0; i < 2; i++) {
        if (!check_range(d, at, parts[i].as.f, into)) return false;
        if (!value_convert(&parts[i], GR_KIND_F32))
            return decode_mistake(d, at, "the number does not fit in f32");
    }
    *made = gr_value_vec2((gr_vec2){(float)parts[0].as.f, (float)parts[1].as.f});
    return true;
}

static bool read_color(decoder *d, const spot *at, const json_t *value, gr_value *made) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    const size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    const size_t count = digits ? digits / 2 : json_array_size(value);
    bool valid = (count == 3 || count == 4) && (!digits || strlen(text) == 1 + 2 * count);
    uint8_t parts[4] = {0, 0, 0, 255};
    for (size_t i = 0; valid && i < count; i++) {
        const json_t *part = json_array_get(value, i);
        const json_int_t level =
            digits ? strtol((char[]){text[1 + 2 * i], text[2 + 2 * i], 0}, NULL, 16)
                   : json_integer_value(part);
        valid = (digits || json_is_integer(part)) && level >= 0 && level <= UINT8_MAX;
        parts[i] = (uint8_t)level;
    }
    *made = gr_value_color((gr_color){parts[0], parts[1], parts[2], parts[3]});
    return valid || wrong_kind(d, at, value, "a colour, as in \"#ff8000\" or [255, 128, 0, 255]");
}

static bool read_single(decoder *d, const spot *at, const json_t *value, decode_target into,
                        gr_value *made) {
    switch (into.form->kind) {
    case GR_KIND_BOOL:
        *made = gr_value_bool(json_is_true(value));
        return json_is_boolean(value) || wrong_kind(d, at, value, "true or false");
    case GR_KIND_VEC2: return read_vec2(d, at, value, into, made);
    case GR_KIND_COLOR: return read_color(d, at, value, made);
    case GR_KIND_ID:
        *made = gr_value_id(gr_no_id());
        return json_is_null(value) || wrong_kind(d, at, value, "null, as no file can know an id");
    case GR_KIND_TEXT:
    case GR_KIND_ENUM:
        *made = gr_value_text(json_string_value(value));
        return json_is_string(value) ||
               wrong_kind(d, at, value,
                          into.form->kind == GR_KIND_TEXT ? "text in double quotes"
                                                          : "a constant's name in double quotes");
    default: return read_number(d, at, value, into, made);
    }
}

decode_target decode_member(decode_target whole, const layout_member *member) {
    return (decode_target){member->layout, (char *)whole.at + member->offset,
                           member->flags & GR_FIELD_RANGE ? member : whole.ranged};
}

const layout_member *decode_find_member(decoder *d, const spot *at, const layout *form,
                                        const char *name) {
    const layout_member *found = layout_member_named(form, name);
    guess best = {.wrong = name};
    for (size_t i = 0; !found && i < form->members.count; i++) {
        const layout_member *m = &form->members.at[i];
        // A spreadsheet's headings are often in capitals.
        if ((m->former_name && !strcmp(m->former_name, name)) ||
            (d->cell && text_is(m->name, name)))
            found = m;
        guess_offer(&best, m->name);
    }
    if (!found) decode_mistake(d, at, "no field \"%.64s\"%s", name, best.hint);
    return found;
}

static void decode_struct(decoder *d, const spot *at, const json_t *value, decode_target into) {
    spot inner = {at, NULL, 0};
    json_t *each;
    json_object_foreach((json_t *)value, inner.key, each) {
        const layout_member *m = decode_find_member(d, &inner, into.form, inner.key);
        if (m) decode_value(d, &inner, each, decode_member(into, m));
        inner.index++;
    }
}

static list *list_of(const decoder *d, decode_target items) {
    return items.form->kind == GR_KIND_LIST ? list_in(d->lists, items.form, items.at) : NULL;
}

void decode_clear(decoder *d, decode_target items) {
    const list *found = list_of(d, items);
    if (found) list_splice(d->lists, *(gr_list *)items.at, 0, list_count(found), 0);
}

decode_target decode_item(decoder *d, const spot *at, decode_target items, size_t index) {
    const layout *item = items.form->item;
    const bool is_list = list_of(d, items);
    const size_t room = is_list ? LIST_BYTES_MAX / item->size : items.form->length;
    if (index >= room) {
        decode_mistake(d, at, "there is room for %zu items", room);
        return (decode_target){0};
    }
    if (is_list) list_splice(d->lists, *(gr_list *)items.at, index, 0, 1);
    unsigned char *first = is_list ? list_of(d, items)->bytes.at : items.at;
    return (decode_target){item, first + index * item->size, items.ranged};
}

static void decode_items(decoder *d, const spot *at, const json_t *value, decode_target into) {
    decode_clear(d, into);
    for (spot inner = {at, NULL, 0}; inner.index < json_array_size(value); inner.index++) {
        const decode_target item = decode_item(d, &inner, into, inner.index);
        if (!item.form) return;
        decode_value(d, &inner, json_array_get(value, inner.index), item);
    }
}

static bool names_file(const json_t *value) {
    const char *name = json_string_value(value);
    return name && (text_ends_with(name, ".json") || text_ends_with(name, ".csv") ||
                    text_ends_with(name, ".tsv"));
}

static void decode_named_file(decoder *d, const spot *at, const char *name, decode_target into) {
    if (!d->is_one_off) {
        if (!catalog_decode_file(d->catalog, name, d->lists, into))
            decode_mistake(d, at, "there is no file \"%.128s\" in assets/", name);
        return;
    }
    document doc = document_read(d->catalog->folder, name);
    decoder inner = {d->catalog, &doc, d->lists, d->mistakes, .is_one_off = true};
    d->count += !decode_document(&inner, into);
    document_free(&doc);
}

bool decode_value(decoder *d, const spot *at, const json_t *value, decode_target into) {
    const int before = d->count;
    const bool is_struct = into.form->kind == GR_KIND_STRUCT;
    gr_value made = {0};
    problem why;
    if (into.form->kind < GR_KIND_STRUCT) {
        if (read_single(d, at, value, into, &made) && !value_set(into.form, into.at, made, &why))
            decode_mistake(d, at, "%s", why.text);
    } else if ((at || d->cell) && names_file(value)) {
        decode_named_file(d, at, json_string_value(value), into);
    } else if (is_struct ? json_is_object(value) : json_is_array(value)) {
        (is_struct ? decode_struct : decode_items)(d, at, value, into);
    } else {
        wrong_kind(d, at, value, is_struct ? "fields in { }" : "items in [ ]");
    }
    return d->count == before;
}

bool decode_plain(decoder *d, const spot *at, const json_t *value, gr_kind kind, void *into) {
    const layout form = {.kind = kind, .size = kind_size(kind)};
    return decode_value(d, at, value, (decode_target){&form, into, NULL});
}

bool decode_document(decoder *d, decode_target into) {
    if (d->doc->error) {
        if (d->mistakes) catalog_add_line(d->mistakes, d->doc->error);
        d->count++;
    } else if (d->doc->root) {
        decode_value(d, NULL, d->doc->root, into);
    } else {
        table_decode(d, into);
    }
    return !d->count;
}

bool decode_check_keys(decoder *d, const spot *at, const json_t *value, const char *const *known) {
    if (!json_is_object(value)) return wrong_kind(d, at, value, "keys and values in { }");
    spot inner = {at, NULL, 0};
    json_t *each;
    json_object_foreach((json_t *)value, inner.key, each) {
        guess best = {.wrong = inner.key};
        const char *const *name = known;
        for (; *name && strcmp(*name, inner.key) != 0; name++) guess_offer(&best, *name);
        if (!*name) decode_mistake(d, &inner, "no key \"%.64s\"%s", inner.key, best.hint);
        inner.index++;
    }
    return true;
}

const json_t *decode_key(const json_t *value, const spot *at, const char *key, spot *inner) {
    *inner = (spot){at, NULL, 0};
    json_t *each;
    json_object_foreach((json_t *)value, inner->key, each) {
        if (!strcmp(inner->key, key)) return each;
        inner->index++;
    }
    return NULL;
}

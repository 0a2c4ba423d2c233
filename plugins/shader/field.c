#include "field.h"

#include "../common/shelf.h"

#include <stdio.h>
#include <stdlib.h>

// The caller's header may have a longer or a shorter gr_field than this one. Null past the last.
static const gr_field *member_at(const gr_field_table *table, int index) {
    if (!table) return NULL;
    const gr_field *member =
        (const void *)((const char *)table->fields + (size_t)index * table->stride);
    return member->name ? member : NULL;
}

static const gr_field *member_named(const gr_field_table *table, const char *name, size_t length) {
    const gr_field *member;
    for (int i = 0; (member = member_at(table, i)); i++)
        if (strncmp(member->name, name, length) == 0 && !member->name[length]) break;
    return member;
}

static bool enter_item(field_search *s, int index) {
    field_place *p = &s->place;
    if (s->field.container == GR_KIND_ARRAY) {
        if ((uint32_t)index >= s->field.length) s->outcome = FIELD_BEYOND;
        p->offset += (uint32_t)index * s->field.item_size;
    } else if (s->field.container == GR_KIND_LIST && p->list_count < FIELD_LISTS_MAX) {
        p->lists[p->list_count].offset = p->offset;
        p->lists[p->list_count].item_size = s->field.item_size;
        p->lists[p->list_count++].index = index;
        p->offset = 0;
    } else {
        return false;
    }
    return true;
}

field_search field_find(const gr_field_table *table, const char *path) {
    field_search s = {.holder = table, .name = path};
    for (;;) {
        const char *rest = s.name + strcspn(s.name, ".[");
        const gr_field *member = member_named(s.holder, s.name, (size_t)(rest - s.name));
        if (!member) {
            s.outcome = FIELD_UNKNOWN;
            return s;
        }
        gr_copy_struct(&s.field, sizeof s.field, member, s.holder->stride);
        s.place.offset += member->offset;
        if (*rest == '[') {
            char *bracket;
            if (!enter_item(&s, (int)strtol(rest + 1, &bracket, 10))) break;
            rest = bracket + 1;
            s.field.container = 0;
        }
        if (!*rest) return s;
        if (*rest != '.' || s.field.container || member->kind != GR_KIND_STRUCT) {
            gr_copy_struct(&s.field, sizeof s.field, member, s.holder->stride);
            break;
        }
        s.holder = member->fields();
        s.name = rest + 1;
    }
    s.outcome = FIELD_UNLIKE;
    return s;
}

const char *field_guess(const field_search *search) {
    char wrong[GR_NAME_MAX + 1];
    snprintf(wrong, sizeof wrong, "%.*s", (int)strcspn(search->name, ".["), search->name);
    int count = 0;
    while (member_at(search->holder, count)) count++;
    const char **names = shelf_alloc((size_t)count, sizeof *names);
    for (int i = 0; i < count; i++) names[i] = member_at(search->holder, i)->name;
    const char *hint = gr_guess(wrong, names, count);
    free(names);
    return hint;
}

void field_describe(const gr_field *field, char kind[FIELD_KIND_BYTES]) {
    static const char *const names[] = {"?",    "bool",  "i8",  "i16",  "i32",  "i64",
                                        "u8",   "u16",   "u32", "u64",  "f32",  "f64",
                                        "vec2", "color", "id",  "text", "enum", "struct"};
    const char *item = names[field->kind <= GR_KIND_STRUCT ? field->kind : 0];
    if (field->container == GR_KIND_ARRAY)
        snprintf(kind, FIELD_KIND_BYTES, "array(%s, %u)", item, (unsigned)field->length);
    else
        snprintf(kind, FIELD_KIND_BYTES, field->container ? "list(%s)" : "%s", item);
}

const char *field_items(const char *field, size_t item_size, int *count) {
    const gr_list *list = (const void *)field;
    *count = list->handle ? gr_list_count(*list) : 0; // A struct on the stack has no list.
    const char *items = *count ? gr_list_at_(*list, 0, item_size) : NULL;
    if (!items) *count = 0;
    return items;
}

#include "backends/libraries/layout_table.h"

#include "core/base/text.h"
#include "core/world/value.h"

#include <graft/service.h>

#include <string.h>

static layout *struct_from(const gr_field_table *table, int depth, problem *why);

static layout *layout_new(gr_kind kind, size_t size) {
    return memory_copy(&(layout){.kind = kind, .size = size}, sizeof(layout));
}

static layout *enum_from(const gr_field *field) {
    layout *form = layout_new(GR_KIND_ENUM, field->item_size);
    for (const char *at = (const char *)field->names->items;; at += field->names->stride) {
        const gr_enum_item *item = (const void *)at;
        if (!item->name) return form;
        *array_push(&form->constants) = (layout_constant){text_copy(item->name), item->value};
    }
}

static bool item_is_valid(const gr_field *field) {
    uint32_t size = field->item_size;
    switch (field->kind) {
    case GR_KIND_TEXT: return size > 0;
    case GR_KIND_ENUM: return field->names && (size == 1 || size == 2 || size == 4 || size == 8);
    case GR_KIND_STRUCT: return field->fields && field->fields()->struct_size == size;
    default: return field->kind && field->kind < GR_KIND_TEXT && size == kind_size(field->kind);
    }
}

static bool field_check(const gr_field *field, problem *why) {
    enum { CONTAINER_IN_CONTAINER = 100 };
    uint32_t container = field->container;
    if (container > CONTAINER_IN_CONTAINER)
        return fail(why, "an array or a list cannot hold another; put the inner one in a struct");
    if (!item_is_valid(field) || (container == GR_KIND_ARRAY && !field->length) ||
        (container && container != GR_KIND_ARRAY && container != GR_KIND_LIST))
        return fail(why, "its kind is not one that Graft " GR_VERSION " knows");
    if (!(field->flags & GR_FIELD_RANGE)) return true;
    if (!kind_is_number(field->kind) && field->kind != GR_KIND_VEC2)
        return fail(why, "only a number or a vec2 can have a range");
    return field->min <= field->max || fail(why, "its range ends before it begins");
}

static layout *field_from(const gr_field *field, int depth, problem *why) {
    if (!field_check(field, why)) return NULL;
    layout *item = field->kind == GR_KIND_STRUCT ? struct_from(field->fields(), depth + 1, why)
                   : field->kind == GR_KIND_ENUM ? enum_from(field)
                                                 : layout_new(field->kind, field->item_size);
    if (!item || !field->container) return item;
    bool is_list = field->container == GR_KIND_LIST;
    layout *form =
        layout_new(field->container, is_list ? sizeof(gr_list) : item->size * field->length);
    form->item = item;
    form->length = is_list ? 0 : field->length;
    form->has_lists = is_list || item->has_lists;
    return form;
}

static bool is_zero(const unsigned char *bytes, size_t size) {
    return !bytes[0] && memcmp(bytes, bytes + 1, size - 1) == 0;
}

// Writes a value's default: `given`, or where that is zero, what the struct around it has in
// `inner`. Padding and lists stay zero. Fails for text without room for its terminator.
static bool write_default(const layout *form, unsigned char *to, const unsigned char *given,
                          const unsigned char *inner) {
    bool fits = true;
    if (form->kind == GR_KIND_STRUCT) {
        if (!inner) inner = form->defaults;
        for (size_t i = 0; i < form->members.count; i++) {
            size_t at = form->members.at[i].offset;
            fits &= write_default(form->members.at[i].layout, to + at, given + at, inner + at);
        }
    } else if (form->kind == GR_KIND_ARRAY && form->item->kind == GR_KIND_STRUCT) {
        for (size_t at = 0; at < form->size; at += form->item->size)
            fits &= write_default(form->item, to + at, given + at, inner ? inner + at : NULL);
    } else if (form->kind != GR_KIND_LIST) {
        memcpy(to, inner && is_zero(given, form->size) ? inner : given, form->size);
        const layout *item = form->item ? form->item : form;
        for (size_t at = 0; item->kind == GR_KIND_TEXT && at < form->size; at += item->size)
            fits &= memchr(to + at, 0, item->size) != NULL;
    }
    return fits;
}

static bool fill_struct(layout *form, const gr_field_table *table, int depth, problem *why) {
    for (const char *at = (const char *)table->fields;; at += table->stride) {
        gr_field copy;
        gr_copy_struct(&copy, sizeof copy, at, table->stride);
        const gr_field *field = &copy;
        if (!field->name) break;
        layout *member = field_from(field, depth, why);
        if (!member) return depth ? false : fail(why, "field \"%s\": %s", field->name, why->text);
        *array_push(&form->members) = (layout_member){text_copy(field->name),
                                                      text_copy(field->former_name),
                                                      field->offset,
                                                      member,
                                                      text_copy(field->description),
                                                      text_copy(field->file),
                                                      field->min,
                                                      field->max,
                                                      field->flags};
    }
    if (!layout_finish_struct(form, why)) return false;
    const unsigned char *given = table->defaults;
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *m = &form->members.at[i];
        if (!write_default(m->layout, form->defaults + m->offset, given + m->offset, NULL))
            return fail(why, "field \"%s\": its default leaves no room for the text's terminator",
                        m->name);
    }
    return true;
}

static bool table_check(const gr_field_table *table, int depth, problem *why) {
    if (depth >= LAYOUT_DEPTH_MAX / 2)
        return fail(why, "its struct contains itself, or is nested over %d deep",
                    LAYOUT_DEPTH_MAX / 2);
    if (table->struct_size > LAYOUT_SIZE_MAX)
        return fail(why, "the fields take %u bytes, and the limit is %d; use a list",
                    table->struct_size, LAYOUT_SIZE_MAX);
    if (table->struct_align > sizeof(uint64_t))
        return fail(why, "the fields ask for an alignment above 8 bytes");
    return true;
}

static layout *struct_from(const gr_field_table *table, int depth, problem *why) {
    if (table && !table_check(table, depth, why)) return NULL;
    layout *form = layout_new(GR_KIND_STRUCT, table ? table->struct_size : 0);
    form->defaults = memory_alloc(form->size);
    if (!table || fill_struct(form, table, depth, why)) return form;
    layout_free(form);
    return NULL;
}

static size_t count_parts(const layout *form) {
    size_t count = 1 + (form->item ? count_parts(form->item) : 0);
    for (size_t i = 0; i < form->members.count; i++)
        count += count_parts(form->members.at[i].layout);
    return count;
}

layout *layout_from_table(const gr_field_table *table, problem *why) {
    layout *form = struct_from(table, 0, why);
    const size_t parts = form ? count_parts(form) : 0;
    if (parts <= LAYOUT_PARTS_MAX) return form;
    fail(why, "it has %zu fields, with those of nested structs, and the limit is %d; use an array",
         parts - 1, LAYOUT_PARTS_MAX - 1);
    layout_free(form);
    return NULL;
}

#include "data/defaults.h"

#include "core/base/text.h"
#include "core/state/wire_layout.h"

loose_value loose_new(const layout *form) {
    loose_value made = {.at = memory_alloc(form->size + 1)};
    fields_create(&made.lists, form, made.at);
    return made;
}

void loose_free(loose_value *value) {
    list_store_free(&value->lists);
    free(value->at);
    *value = (loose_value){0};
}

void defaults_create(list_store *lists, const layout *form, void *fields) {
    if (form->filled.count < form->size) // as a damaged save may have it
        lists_create(lists, form, fields);
    else
        wire_fields(&(wire){form->filled.at, form->filled.count, NULL}, lists, form, fields);
}

layout *defaults_copy_layout(const layout *form) {
    layout made = {.kind = form->kind,
                   .size = form->size,
                   .has_lists = form->has_lists,
                   .defaults = form->defaults ? memory_copy(form->defaults, form->size) : NULL,
                   .item = form->item ? defaults_copy_layout(form->item) : NULL,
                   .length = form->length,
                   .base = text_copy(form->base),
                   .body = form->body};
    bytes_assign(&made.filled, &form->filled);
    for (size_t i = 0; i < form->members.count; i++) {
        layout_member m = form->members.at[i];
        m.name = text_copy(m.name);
        m.former_name = text_copy(m.former_name);
        m.description = text_copy(m.description);
        m.file = text_copy(m.file);
        m.layout = defaults_copy_layout(m.layout);
        *array_push(&made.members) = m;
    }
    for (size_t i = 0; i < form->constants.count; i++)
        *array_push(&made.constants) =
            (layout_constant){text_copy(form->constants.at[i].name), form->constants.at[i].value};
    layout_finish_struct(&made, &(problem){0});
    return memory_copy(&made, sizeof made);
}

typedef struct clearing {
    const list_store *lists;
    bool has_items;
} clearing;

static void clear_list(void *context, const layout *form, void *field) {
    clearing *c = context;
    const list *items = list_in(c->lists, form, field);
    c->has_items |= items && items->bytes.count;
    memset(field, 0, form->size);
}

void defaults_replace(layout *form, const loose_value *value) {
    clearing c = {&value->lists, false};
    memcpy(form->defaults, value->at, form->size);
    lists_visit(form, form->defaults, clear_list, &c);
    form->filled.count = 0;
    if (c.has_items) wire_put_fields(&form->filled, &value->lists, form, value->at);
}

static value_pair within(value_pair both, size_t offset) {
    return (value_pair){both.lists, both.other_lists, both.at + offset, both.other + offset};
}

// Moves the pair to the first items of two lists or arrays, and gives how many each has.
static void enter_items(const layout *form, value_pair *both, size_t counts[2]) {
    counts[0] = counts[1] = form->length;
    if (form->kind != GR_KIND_LIST) return;
    const list *items = list_in(both->lists, form, both->at),
               *others = list_in(both->other_lists, form, both->other);
    counts[0] = items ? list_count(items) : 0;
    counts[1] = others ? list_count(others) : 0;
    if (items) both->at = items->bytes.at;
    if (others) both->other = others->bytes.at;
}

bool values_are_equal(const layout *form, value_pair both) {
    if (form->kind == GR_KIND_TEXT)
        return strncmp((char *)both.at, (char *)both.other, form->size) == 0;
    if (form->kind < GR_KIND_STRUCT) return memcmp(both.at, both.other, form->size) == 0;
    for (size_t i = 0; i < form->members.count; i++)
        if (!values_are_equal(form->members.at[i].layout, within(both, form->members.at[i].offset)))
            return false;
    size_t counts[2];
    enter_items(form, &both, counts);
    for (size_t i = 0; i < counts[0] && counts[0] == counts[1]; i++)
        if (!values_are_equal(form->item, within(both, i * form->item->size))) return false;
    return counts[0] == counts[1];
}

void values_assign(const layout *form, value_pair both) {
    if (!form->has_lists) {
        memcpy(both.at, both.other, form->size);
        return;
    }
    for (size_t i = 0; i < form->members.count; i++)
        values_assign(form->members.at[i].layout, within(both, form->members.at[i].offset));
    size_t counts[2];
    enter_items(form, &(value_pair){both.lists, both.other_lists, both.at, both.other}, counts);
    if (form->kind == GR_KIND_LIST && list_in(both.lists, form, both.at))
        list_splice(both.lists, *(gr_list *)(void *)both.at, 0, counts[0], counts[1]);
    enter_items(form, &both, counts);
    for (size_t i = 0; i < counts[0]; i++)
        values_assign(form->item, within(both, i * form->item->size));
}

bool layout_has_flag(const layout *form, uint32_t flags) {
    for (size_t i = 0; i < form->members.count; i++)
        if (form->members.at[i].flags & flags || layout_has_flag(form->members.at[i].layout, flags))
            return true;
    return form->item && layout_has_flag(form->item, flags);
}

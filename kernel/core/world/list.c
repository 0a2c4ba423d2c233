#include "core/world/list.h"

#include "core/data_layer.h"

#include <string.h>
#include <xxhash.h>

list *list_get(const list_store *store, gr_list field) {
    size_t index = (uint32_t)field.handle - 1U;
    list *found = index < store->lists.count ? &store->lists.at[index] : NULL;
    return found && found->item && found->handle == field.handle ? found : NULL;
}

list *list_in(const list_store *store, const layout *form, const void *field) {
    gr_list handle;
    memcpy(&handle, field, sizeof handle);
    list *found = list_get(store, handle);
    return found && found->item == form->item ? found : NULL;
}

void lists_visit(const layout *form, void *fields,
                 void (*visit)(void *context, const layout *form, void *field), void *context) {
    if (!form->has_lists) return;
    unsigned char *at = fields;
    if (form->kind == GR_KIND_LIST) visit(context, form, at);
    for (size_t i = 0; i < form->length; i++)
        lists_visit(form->item, at + i * form->item->size, visit, context);
    for (size_t i = 0; i < form->members.count; i++)
        lists_visit(form->members.at[i].layout, at + form->members.at[i].offset, visit, context);
}

static void create_list(void *context, const layout *form, void *field) {
    list_store *store = context;
    list *made;
    if (store->unused.count) {
        made = &store->lists.at[store->unused.at[--store->unused.count]];
    } else {
        made = array_push(&store->lists);
        *made = (list){.handle = store->lists.count};
    }
    made->item = form->item;
    memcpy(field, &made->handle, sizeof made->handle);
}

static void destroy_list(void *context, const layout *form, void *field) {
    list_store *store = context;
    list *items = list_in(store, form, field);
    if (!items) return;
    for (size_t at = 0; form->item->has_lists && at < items->bytes.count; at += form->item->size)
        fields_destroy(store, form->item, items->bytes.at + at);
    array_free(&items->bytes);
    items->item = NULL;
    items->handle += 1ULL << 32;
    *array_push(&store->unused) = (uint32_t)(items - store->lists.at);
}

void lists_create(list_store *store, const layout *form, void *fields) {
    lists_visit(form, fields, create_list, store);
}

void fields_create(list_store *store, const layout *form, void *fields) {
    if (form->defaults)
        memcpy(fields, form->defaults, form->size);
    else
        memset(fields, 0, form->size);
    if (form->has_lists)
        (form->filled.count ? the_data->defaults_create : lists_create)(store, form, fields);
}

bool fields_are_fresh(const list_store *store, const layout *form, const void *at,
                      const void *fresh) {
    if (form->kind == GR_KIND_LIST) {
        const list *items = list_in(store, form, at);
        return !items || !items->bytes.count;
    }
    if (form->kind != GR_KIND_STRUCT) return memcmp(at, fresh, form->size) == 0;
    for (const layout_member *m = form->members.at; m && m < form->members.at + form->members.count;
         m++)
        if (!fields_are_fresh(store, m->layout, (const char *)at + m->offset,
                              (const char *)fresh + m->offset))
            return false;
    return true;
}

void fields_destroy(list_store *store, const layout *form, void *fields) {
    lists_visit(form, fields, destroy_list, store);
}

static uint64_t checksum(const byte_array *bytes) { return XXH3_64bits(bytes->at, bytes->count); }

static void make_room(list_store *store, list *items, size_t size) {
    if (!fence_holds(&items->bytes)) store->overrun = items->handle;
    byte_array former = items->bytes, moved = {0};
    if (size + FENCE_SIZE <= former.capacity || !former.at || !store->keeps_outgrown) {
        array_reserve(&items->bytes, size + FENCE_SIZE);
        return;
    }
    array_reserve(&store->outgrown, store->outgrown.count + 1);
    array_reserve(&moved, size + FENCE_SIZE);
    bytes_assign(&moved, &former);
    *array_push(&store->outgrown) = (outgrown_block){items->handle, checksum(&former), former};
    items->bytes = moved;
}

void list_splice(list_store *store, gr_list field, size_t index, size_t removed, size_t added) {
    if (!removed && !added) return;
    list *items = list_get(store, field);
    const layout *item = items->item;
    size_t start = index * item->size, old_end = start + removed * item->size;
    size_t new_end = start + added * item->size, tail = items->bytes.count - old_end;
    for (size_t at = start; item->has_lists && at < old_end; at += item->size)
        fields_destroy(store, item, items->bytes.at + at);
    make_room(store, items, new_end + tail);
    items->bytes.count = new_end + tail;
    unsigned char *bytes = items->bytes.at; // `items` moves if the new ones hold lists.
    memmove(bytes + new_end, bytes + old_end, tail);
    fence_write(bytes + new_end + tail);
    for (size_t at = start; at < new_end; at += item->size) fields_create(store, item, bytes + at);
}

uint64_t list_store_find_damage(const list_store *store, bool *stale) {
    *stale = true;
    for (size_t i = 0; i < store->outgrown.count; i++)
        if (checksum(&store->outgrown.at[i].bytes) != store->outgrown.at[i].checksum)
            return store->outgrown.at[i].handle;
    *stale = false;
    for (size_t i = 0; i < store->lists.count; i++)
        if (!fence_holds(&store->lists.at[i].bytes)) return store->lists.at[i].handle;
    return store->overrun;
}

void list_store_tidy(list_store *store) {
    while (store->outgrown.count) free(store->outgrown.at[--store->outgrown.count].bytes.at);
    store->overrun = 0;
}

void list_store_free(list_store *store) {
    list_store_tidy(store);
    array_free(&store->outgrown);
    for (size_t i = 0; i < store->lists.count; i++) array_free(&store->lists.at[i].bytes);
    array_free(&store->lists);
    array_free(&store->unused);
}

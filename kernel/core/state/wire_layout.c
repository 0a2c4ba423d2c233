#include "core/state/wire_layout.h"

#include "core/base/text.h"

enum { NAME_MAX_BYTES = 4096, HAS_DATA = 0x80 }; // the latter is added to a class's kind

void wire_put_layout(byte_array *out, const layout *form) {
    const bool has_data = form->base || form->body.given || form->filled.count;
    wire_put(out, uint8_t, form->kind | (has_data ? HAS_DATA : 0));
    wire_put(out, uint32_t, form->size);
    if (has_data) {
        wire_put_text(out, form->base ? form->base : "");
        bytes_append(out, &form->body, sizeof form->body);
        wire_put_array(out, &form->filled);
    }
    if (form->item) wire_put_layout(out, form->item);
    if (form->kind == GR_KIND_ENUM) wire_put(out, uint32_t, form->constants.count);
    for (size_t i = 0; i < form->constants.count; i++) {
        wire_put_text(out, form->constants.at[i].name);
        wire_put(out, int64_t, form->constants.at[i].value);
    }
    if (form->kind != GR_KIND_STRUCT) return;
    bytes_append(out, form->defaults, form->size);
    wire_put(out, uint32_t, form->members.count);
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *member = &form->members.at[i];
        wire_put_text(out, member->name);
        wire_put_text(out, member->former_name ? member->former_name : "");
        wire_put(out, uint32_t, member->offset);
        wire_put_layout(out, member->layout);
    }
}

static const char *const bad_layout = "a table of fields is invalid";

static layout *read_layout(wire *in, int depth, size_t *parts_left);

static void read_struct(wire *in, layout *form, int depth, size_t *parts_left) {
    const unsigned char *defaults = wire_take(in, form->size);
    if (defaults) form->defaults = memory_copy(defaults, form->size);
    for (uint32_t count = wire_count(in, 11); count && !in->error; count--) {
        const char *name = wire_text(in, NAME_MAX_BYTES), *former = wire_text(in, NAME_MAX_BYTES);
        size_t offset = wire_u32(in);
        layout *inner = read_layout(in, depth + 1, parts_left);
        *array_push(&form->members) = (layout_member){
            text_copy(name), former[0] ? text_copy(former) : NULL, offset, .layout = inner};
    }
    problem why;
    wire_check(in, !in->error && layout_finish_struct(form, &why), bad_layout);
}

static void read_container(wire *in, layout *form, int depth, size_t *parts_left) {
    const layout *item = form->item = read_layout(in, depth + 1, parts_left);
    if (in->error) return;
    bool is_list = form->kind == GR_KIND_LIST;
    form->length = is_list ? 0 : form->size / item->size;
    form->has_lists = is_list || item->has_lists;
    wire_check(in, !item->item && (is_list || form->size % item->size == 0), bad_layout);
}

static void read_enum(wire *in, layout *form) {
    wire_check(in, form->size <= 8 && !(form->size & (form->size - 1)), bad_layout);
    for (uint32_t count = wire_count(in, 9); count && !in->error; count--) {
        char *name = text_copy(wire_text(in, NAME_MAX_BYTES));
        *array_push(&form->constants) = (layout_constant){name, (int64_t)wire_u64(in)};
    }
}

_Static_assert(sizeof(layout_body) == 100, "the format is fixed");

static void read_data(wire *in, layout *form) {
    const char *base = wire_text(in, GR_NAME_MAX);
    form->base = *base ? text_copy(base) : NULL;
    wire_get(in, &form->body, sizeof form->body);
    const uint32_t size = wire_count(in, 1);
    bytes_append(&form->filled, wire_take(in, size), size);
}

// Never null, so that a layout with an error in it can be freed whole.
static layout *read_layout(wire *in, int depth, size_t *parts_left) {
    layout *form = memory_alloc(sizeof *form);
    const uint8_t marked = wire_u8(in);
    const gr_kind kind = form->kind = depth ? marked : marked & ~HAS_DATA;
    form->size = wire_u32(in);
    if (kind != marked) read_data(in, form);
    bool valid = kind > GR_KIND_NONE && kind <= GR_KIND_LIST && depth <= LAYOUT_DEPTH_MAX &&
                 (*parts_left)-- && form->size <= LAYOUT_SIZE_MAX &&
                 (depth ? form->size > 0 : kind == GR_KIND_STRUCT) &&
                 (!kind_size(kind) || kind_size(kind) == form->size);
    if (!wire_check(in, valid, bad_layout)) return form;
    if (kind == GR_KIND_STRUCT)
        read_struct(in, form, depth, parts_left);
    else if (kind == GR_KIND_ENUM)
        read_enum(in, form);
    else if (kind > GR_KIND_STRUCT)
        read_container(in, form, depth, parts_left);
    return form;
}

layout *wire_layout(wire *in) {
    size_t parts_left = LAYOUT_PARTS_MAX;
    layout *form = read_layout(in, 0, &parts_left);
    if (!in->error) return form;
    layout_free(form);
    return NULL;
}

typedef struct list_walk {
    list_store *lists;
    byte_array *out;
    wire *in;
} list_walk;

static void put_list(void *context, const layout *form, void *field) {
    list_walk *walk = context;
    const list *items = list_in(walk->lists, form, field);
    wire_put(walk->out, uint32_t, items ? list_count(items) : 0);
    if (!items) return;
    bytes_append(walk->out, items->bytes.at, items->bytes.count);
    for (size_t at = 0; form->item->has_lists && at < items->bytes.count; at += form->item->size)
        lists_visit(form->item, items->bytes.at + at, put_list, walk);
}

void wire_put_fields(byte_array *out, const list_store *lists, const layout *form,
                     const void *fields) {
    bytes_append(out, fields, form->size);
    if (form->has_lists)
        lists_visit(form, (void *)fields, put_list, &(list_walk){(list_store *)lists, out, NULL});
}

static void read_list(void *context, const layout *form, void *field) {
    list_walk *walk = context;
    lists_create(walk->lists, form, field);
    size_t size = wire_count(walk->in, form->item->size) * form->item->size;
    byte_array *bytes = &list_in(walk->lists, form, field)->bytes;
    if (!wire_check(walk->in, size <= LIST_BYTES_MAX, "a list is too long")) return;
    bytes_append(bytes, wire_take(walk->in, size), size);
    fence_set(bytes);
    unsigned char *items = bytes->at; // `bytes` moves as the items' own lists are made.
    for (size_t at = 0; form->item->has_lists && at < size; at += form->item->size)
        lists_visit(form->item, items + at, read_list, walk);
}

void wire_fields(wire *in, list_store *lists, const layout *form, void *fields) {
    wire_get(in, fields, form->size);
    if (form->has_lists && !in->error)
        lists_visit(form, fields, read_list, &(list_walk){lists, NULL, in});
}

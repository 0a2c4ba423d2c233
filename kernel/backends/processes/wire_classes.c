#include "backends/processes/wire_classes.h"

#include "core/state/wire_layout.h"

#include <graft/object.h>

static void put_addresses(byte_array *out, const layout *form) {
    if (!form->has_lists) return;
    if (form->kind == GR_KIND_LIST) wire_put(out, uint64_t, (uintptr_t)form->item);
    if (form->item) put_addresses(out, form->item);
    for (size_t i = 0; i < form->by_name.count; i++) put_addresses(out, form->by_name.at[i].layout);
}

void wire_put_classes(byte_array *out, const class_table *classes, const layout_set *set) {
    wire_put(out, uint32_t, set->count);
    for (size_t i = 0; i < set->count; i++) {
        wire_put(out, uint8_t, classes->all.at[i].role);
        wire_put_text(out, classes->all.at[i].name);
        wire_put_layout(out, set->at[i]);
        put_addresses(out, set->at[i]);
    }
}

static void read_aliases(wire *in, const layout *form, layout_set *set) {
    if (!form->has_lists) return;
    if (form->kind == GR_KIND_LIST)
        *array_push(&set->aliases) = (layout_alias){(uintptr_t)wire_u64(in), form->item};
    if (form->item) read_aliases(in, form->item, set);
    for (size_t i = 0; i < form->by_name.count; i++)
        read_aliases(in, form->by_name.at[i].layout, set);
}

static void read_class(wire *in, class_table *classes, size_t index, layout_set *set) {
    gr_role role = wire_u8(in);
    const char *name = wire_text(in, GR_NAME_MAX);
    layout *form = wire_check(in, (int)role < ROLE_COUNT, "no such role") ? wire_layout(in) : NULL;
    if (!form) return;
    class_info *class = class_obtain(classes, role, name);
    wire_check(in, class_index(classes, class) == index, "the classes are out of order");
    if (!class->layout || !layout_equal(class->layout, form))
        class_set_layout(classes, class, form);
    layout_free(form);
    set->at[index] = layout_share(class->layout);
    read_aliases(in, class->layout, set);
}

layout_set *wire_classes(wire *in, class_table *classes) {
    layout_set *set = layout_set_new(wire_count(in, 2));
    for (size_t i = 0; i < set->count && !in->error; i++) read_class(in, classes, i, set);
    class_table_sort(classes);
    if (!in->error) return set;
    layout_set_free(set);
    return NULL;
}

// Sets of properties, in which a later one replaces an earlier one.
#include "read.h"

#include <math.h>

// The room doubles whenever the count reaches a power of two.
void properties_add(map *m, properties *all, property added) {
    if (!(all->count & (all->count - 1))) {
        property *larger = map_alloc(m, all->count ? 2 * (size_t)all->count : 1, sizeof *larger);
        if (all->count) memcpy(larger, all->at, (size_t)all->count * sizeof *larger);
        all->at = larger;
    }
    all->at[all->count++] = added;
}

const property *property_named(properties all, const char *name) {
    for (int i = all.count; name && i--;)
        if (!all.at[i].is_replaced && strcmp(all.at[i].name, name) == 0) return &all.at[i];
    return NULL;
}

static bool is_true(const property *p) {
    return p->value.kind == GR_KIND_TEXT ? strcmp(p->value.as.text, "true") == 0
                                         : p->value.as.u != 0;
}

bool property_flag(properties all, const char *name, bool otherwise) {
    const property *found = property_named(all, name);
    return found ? is_true(found) : otherwise;
}

bool property_is_shapes(const property *p) {
    return p->value.kind == GR_KIND_BOOL && strcmp(p->name, "shapes") == 0;
}

bool property_shapes(properties all, bool otherwise) {
    const property *found = property_named(all, "shapes");
    return found && property_is_shapes(found) ? is_true(found) : otherwise;
}

flaw property_list_of(gr_id id, const char *name) {
    const char *last = strrchr(name, '.');
    flaw list = {0};
    if (!last || strcmp(last, ".count") != 0) return list;
    flawed(&list, "%.*s", (int)(last - name), name);
    return gr_field_kind(id, list.text) == GR_KIND_LIST ? list : (flaw){0};
}

float property_number(properties all, const char *name) {
    const property *found = property_named(all, name);
    const gr_value value = found ? found->value : (gr_value){.kind = GR_KIND_NONE};
    if (value.kind == GR_KIND_I64) return (float)value.as.i;
    return value.kind == GR_KIND_F64 && isfinite((float)value.as.f) ? (float)value.as.f : 0;
}

bool property_is_within(const char *name, const char *outer) {
    size_t length = strlen(outer);
    return strncmp(name, outer, length) == 0 && strchr(".[", name[length]);
}

// Whether `later`, which has the names that follow it, has it or a list that it is a part of.
static bool is_replaced(const property *p, const json_t *later) {
    for (const char *at = p->name; (at = strchr(at, '[')); at++) {
        flaw list = {0};
        flawed(&list, "%.*s", (int)(at - p->name), p->name);
        if (json_object_get(later, list.text)) return true;
    }
    return json_object_get(later, p->name);
}

void properties_settle(properties all) {
    json_t *later = all.count > 1 ? json_object() : NULL;
    for (int i = all.count; later && i--;) {
        property *p = &all.at[i];
        p->is_replaced |= is_replaced(p, later);
        if (!p->is_replaced) json_object_set_new_nocheck(later, p->name, json_true());
    }
    json_decref(later);
}

solidity read_solidity(properties all, solidity otherwise) {
    const property *solid = property_named(all, "solid"), *one_way = property_named(all, "one_way");
    if (one_way && is_true(one_way)) return SOLID_ONE_WAY;
    return !solid ? otherwise : is_true(solid) ? SOLID_WHOLE : SOLID_NOT;
}

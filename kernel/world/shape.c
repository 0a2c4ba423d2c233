#include "world/shape.h"

#include "base/text.h"

#include <string.h>

static const struct {
    const char *name;
    size_t size;
} kinds[] = {
    [GR_KIND_NONE] = {"nothing", 0}, [GR_KIND_BOOL] = {"bool", 1},
    [GR_KIND_I8] = {"i8", 1},        [GR_KIND_I16] = {"i16", 2},
    [GR_KIND_I32] = {"i32", 4},      [GR_KIND_I64] = {"i64", 8},
    [GR_KIND_U8] = {"u8", 1},        [GR_KIND_U16] = {"u16", 2},
    [GR_KIND_U32] = {"u32", 4},      [GR_KIND_U64] = {"u64", 8},
    [GR_KIND_F32] = {"f32", 4},      [GR_KIND_F64] = {"f64", 8},
    [GR_KIND_VEC2] = {"vec2", 8},    [GR_KIND_COLOR] = {"color", 4},
    [GR_KIND_ID] = {"id", 8},        [GR_KIND_TEXT] = {"text", 0},
    [GR_KIND_ENUM] = {"enum", 0},    [GR_KIND_STRUCT] = {"struct", 0},
    [GR_KIND_ARRAY] = {"array", 0},  [GR_KIND_LIST] = {"list", 8},
};

const char *kind_name(gr_kind kind) {
    return (unsigned)kind <= GR_KIND_LIST ? kinds[kind].name : "an unknown kind";
}

size_t kind_size(gr_kind kind) { return kinds[kind].size; }

static int compare_members(const void *a, const void *b) {
    return strcmp(((const shape_member *)a)->name, ((const shape_member *)b)->name);
}

bool shape_finish_struct(shape *form, problem *why) {
    size_t end = 0;
    for (size_t i = 0; i < form->members.count; i++) {
        const shape_member *member = &form->members.at[i];
        if (member->offset < end || member->offset + member->shape->size > form->size)
            return fail(why, "field \"%s\" does not lie in its struct", member->name);
        end = member->offset + member->shape->size;
        form->has_lists |= member->shape->has_lists;
        *array_push(&form->by_name) = *member;
    }
    array_sort(&form->by_name, compare_members);
    for (size_t i = 1; i < form->by_name.count; i++)
        if (compare_members(&form->by_name.at[i - 1], &form->by_name.at[i]) == 0)
            return fail(why, "field \"%s\" is there twice", form->by_name.at[i].name);
    return true;
}

shape *shape_share(shape *form) {
    form->shares++;
    return form;
}

static void free_one(shape *form) {
    for (size_t i = 0; i < form->members.count; i++) {
        free(form->members.at[i].name);
        free(form->members.at[i].former_name);
        shape_free(form->members.at[i].shape);
    }
    for (size_t i = 0; i < form->constants.count; i++) free(form->constants.at[i].name);
    array_free(&form->members);
    array_free(&form->by_name);
    array_free(&form->constants);
    free(form->defaults);
    shape_free(form->item);
    free(form);
}

void shape_free(shape *form) {
    while (form && !form->shares--) {
        shape *successor = form->successor;
        free_one(form);
        form = successor;
    }
}

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

bool shape_equal(const shape *a, const shape *b) {
    if (a == b) return true;
    if (a->kind != b->kind || a->size != b->size || a->members.count != b->members.count ||
        a->constants.count != b->constants.count)
        return false;
    for (size_t i = 0; i < a->members.count; i++) {
        const shape_member *x = &a->members.at[i], *y = &b->members.at[i];
        if (!same_text(x->name, y->name) || !same_text(x->former_name, y->former_name) ||
            x->offset != y->offset || !shape_equal(x->shape, y->shape))
            return false;
    }
    for (size_t i = 0; i < a->constants.count; i++) {
        const shape_constant *x = &a->constants.at[i], *y = &b->constants.at[i];
        if (!same_text(x->name, y->name) || x->value != y->value) return false;
    }
    if (a->item) return shape_equal(a->item, b->item);
    return !a->defaults || memcmp(a->defaults, b->defaults, a->size) == 0;
}

const shape_member *shape_member_named(const shape *form, const char *name) {
    for (size_t i = 0; i < form->members.count; i++)
        if (strcmp(form->members.at[i].name, name) == 0) return &form->members.at[i];
    return NULL;
}

const char *shape_constant_name(const shape *form, int64_t value) {
    for (size_t i = 0; i < form->constants.count; i++)
        if (form->constants.at[i].value == value) return form->constants.at[i].name;
    return NULL;
}

const shape_constant *shape_constant_named(const shape *form, const char *name) {
    for (size_t i = 0; i < form->constants.count; i++)
        if (strcmp(form->constants.at[i].name, name) == 0) return &form->constants.at[i];
    return NULL;
}

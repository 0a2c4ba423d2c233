#include "core/world/layout.h"

#include "core/base/text.h"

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
    return strcmp(((const layout_member *)a)->name, ((const layout_member *)b)->name);
}

bool layout_finish_struct(layout *form, problem *why) {
    size_t end = 0;
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *member = &form->members.at[i];
        if (member->offset < end || member->offset + member->layout->size > form->size)
            return fail(why, "field \"%s\" is not inside its struct", member->name);
        end = member->offset + member->layout->size;
        form->has_lists |= member->layout->has_lists;
        *array_push(&form->by_name) = *member;
    }
    array_sort(&form->by_name, compare_members);
    for (size_t i = 1; i < form->by_name.count; i++)
        if (compare_members(&form->by_name.at[i - 1], &form->by_name.at[i]) == 0)
            return fail(why, "field \"%s\" appears twice", form->by_name.at[i].name);
    return true;
}

layout *layout_share(layout *form) {
    form->shares++;
    return form;
}

static void free_one(layout *form) {
    for (size_t i = 0; i < form->members.count; i++) {
        free(form->members.at[i].name);
        free(form->members.at[i].former_name);
        free(form->members.at[i].description);
        free(form->members.at[i].file);
        layout_free(form->members.at[i].layout);
    }
    for (size_t i = 0; i < form->constants.count; i++) free(form->constants.at[i].name);
    array_free(&form->members);
    array_free(&form->by_name);
    array_free(&form->constants);
    free(form->defaults);
    free(form->base);
    array_free(&form->filled);
    layout_free(form->item);
    free(form);
}

void layout_free(layout *form) {
    while (form && !form->shares--) {
        layout *successor = form->successor;
        free_one(form);
        form = successor;
    }
}

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

bool layout_equal(const layout *a, const layout *b) {
    if (a == b) return true;
    if (a->kind != b->kind || a->size != b->size || a->members.count != b->members.count ||
        a->constants.count != b->constants.count || !same_text(a->base, b->base) ||
        !bytes_equal(&a->filled, &b->filled) ||
        memcmp((const char *)&a->body, (const char *)&b->body, sizeof a->body) != 0)
        return false;
    for (size_t i = 0; i < a->members.count; i++) {
        const layout_member *x = &a->members.at[i], *y = &b->members.at[i];
        if (!same_text(x->name, y->name) || !same_text(x->former_name, y->former_name) ||
            !same_text(x->description, y->description) || !same_text(x->file, y->file) ||
            x->min != y->min || x->max != y->max || x->flags != y->flags ||
            x->offset != y->offset || !layout_equal(x->layout, y->layout))
            return false;
    }
    for (size_t i = 0; i < a->constants.count; i++) {
        const layout_constant *x = &a->constants.at[i], *y = &b->constants.at[i];
        if (!same_text(x->name, y->name) || x->value != y->value) return false;
    }
    if (a->item) return layout_equal(a->item, b->item);
    return !a->defaults || memcmp(a->defaults, b->defaults, a->size) == 0;
}

const layout_member *layout_member_named(const layout *form, const char *name) {
    for (size_t i = 0; i < form->members.count; i++)
        if (strcmp(form->members.at[i].name, name) == 0) return &form->members.at[i];
    return NULL;
}

const char *layout_constant_name(const layout *form, int64_t value) {
    for (size_t i = 0; i < form->constants.count; i++)
        if (form->constants.at[i].value == value) return form->constants.at[i].name;
    return NULL;
}

const layout_constant *layout_constant_named(const layout *form, const char *name) {
    for (size_t i = 0; i < form->constants.count; i++)
        if (strcmp(form->constants.at[i].name, name) == 0) return &form->constants.at[i];
    return NULL;
}

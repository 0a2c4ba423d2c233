#include "data/migration.h"

#include "core/base/text.h"
#include "core/world/value.h"
#include "data/match.h"

#include <string.h>

typedef enum step_kind {
    STEP_COPY,
    STEP_CONVERT,
    STEP_REPEAT, ///< `inner`, for each of `count` items of an array
    STEP_LIST,   ///< `inner`, for each item of a list
    STEP_FREE_LISTS,
    STEP_MAKE_LISTS,
    STEP_RESET, ///< the kinds do not convert, so the default stays
} step_kind;

/// A part of a value: its offset, and its default.
typedef struct part {
    const layout *form;
    size_t offset;
    const unsigned char *preset;
} part;

typedef struct step {
    step_kind kind;
    part from, to;
    size_t count; ///< bytes to copy, or items
    migration *inner;
    char *path;
    bool lossy; ///< it has lost or changed a value
} step;

struct migration {
    const layout *to;
    migration_mode mode;
    unsigned char *zeros; ///< the default of a list's item that is no struct
    ARRAY(step) steps;
};

static void plan_part(migration *plan, part from, part to, const char *path);

static part part_within(part whole, const layout *form, size_t offset) {
    return (part){form, whole.offset + offset, whole.preset + offset};
}

static void plan_copy(migration *plan, part from, part to, size_t size) {
    if (plan->steps.count) {
        step *last = &plan->steps.at[plan->steps.count - 1];
        if (last->kind == STEP_COPY && last->from.offset + last->count == from.offset &&
            last->to.offset + last->count == to.offset) {
            last->count += size;
            return;
        }
    }
    *array_push(&plan->steps) = (step){STEP_COPY, from, to, .count = size};
}

static void plan_loss(migration *plan, part from) {
    if (from.form->has_lists) *array_push(&plan->steps) = (step){STEP_FREE_LISTS, .from = from};
}

static void plan_init(migration *plan, part to) {
    if (to.form->has_lists) *array_push(&plan->steps) = (step){STEP_MAKE_LISTS, .to = to};
}

static void plan_struct(migration *plan, part from, part to, const char *path) {
    match_side old = {0}, fresh = {0};
    match_structs(from.form, to.form, &old, &fresh);
    for (int i = 1; i < (int)fresh.count; i++) {
        const match_node *node = &fresh.at[i];
        part target = part_within(to, node->member.layout, node->member.offset);
        char *inner_path = match_path(&fresh, i, path);
        if (node->same_name != MATCH_NONE && old.at[node->same_name].partner == MATCH_NONE &&
            node->partner == MATCH_NONE)
            *array_push(&plan->steps) = (step){STEP_RESET,
                                               {old.at[node->same_name].member.layout, 0, NULL},
                                               target,
                                               .path = text_copy(inner_path)};
        if (target.form->kind != GR_KIND_STRUCT && node->partner == MATCH_NONE) {
            plan_init(plan, target);
        } else if (target.form->kind != GR_KIND_STRUCT) {
            const layout_member *source = &old.at[node->partner].member;
            plan_part(plan, part_within(from, source->layout, source->offset), target, inner_path);
        }
        free(inner_path);
    }
    for (size_t i = 1; i < old.count; i++) {
        const layout_member *member = &old.at[i].member;
        if (old.at[i].partner == MATCH_NONE && member->layout->kind != GR_KIND_STRUCT)
            plan_loss(plan, part_within(from, member->layout, member->offset));
    }
    array_free(&old);
    array_free(&fresh);
}

static migration *plan_new(const layout *to, migration_mode mode) {
    return memory_copy(&(migration){.to = to, .mode = mode}, sizeof(migration));
}

static part item_of(part array, size_t index) {
    return part_within(array, array.form->item, index * array.form->item->size);
}

// The number of items from `first` on, below `end`, that have the same default.
static size_t alike_items(part array, size_t first, size_t end) {
    size_t last = first + 1, size = array.form->item->size;
    while (last < end && memcmp(array.preset + first * size, array.preset + last * size, size) == 0)
        last++;
    return last - first;
}

static void plan_array(migration *plan, part from, part to, const char *path) {
    size_t shared = from.form->length < to.form->length ? from.form->length : to.form->length;
    char *item_path = text_format("%s[]", path);
    for (size_t i = 0, count; i < shared; i += count) {
        count = alike_items(to, i, i + alike_items(from, i, shared));
        part source = item_of(from, i), target = item_of(to, i);
        migration *inner = plan_new(target.form, plan->mode);
        plan_part(inner, (part){source.form, 0, source.preset},
                  (part){target.form, 0, target.preset}, item_path);
        *array_push(&plan->steps) = (step){STEP_REPEAT, source, target, count, .inner = inner};
    }
    for (size_t i = shared; i < from.form->length; i++) plan_loss(plan, item_of(from, i));
    for (size_t i = shared; i < to.form->length; i++) plan_init(plan, item_of(to, i));
    free(item_path);
}

static bool converts(const layout *from, const layout *to) {
    if (from->kind != to->kind) return kind_is_number(from->kind) && kind_is_number(to->kind);
    return !from->item || converts(from->item, to->item);
}

static void plan_part(migration *plan, part from, part to, const char *path) {
    if (!from.form->has_lists && layout_equal(from.form, to.form) &&
        (plan->mode == MIGRATE_KEEPING || memcmp(from.preset, to.preset, to.form->size) == 0)) {
        plan_copy(plan, from, to, to.form->size);
    } else if (!converts(from.form, to.form)) {
        *array_push(&plan->steps) = (step){STEP_RESET, from, to, .path = text_copy(path)};
        plan_loss(plan, from);
        plan_init(plan, to);
    } else if (to.form->kind == GR_KIND_STRUCT) {
        plan_struct(plan, from, to, path);
    } else if (to.form->kind == GR_KIND_ARRAY) {
        plan_array(plan, from, to, path);
    } else if (to.form->kind == GR_KIND_LIST) {
        char *item_path = text_format("%s[]", path);
        migration *inner = migration_plan(from.form->item, to.form->item, item_path, plan->mode);
        *array_push(&plan->steps) = (step){STEP_LIST, from, to, .inner = inner};
        free(item_path);
    } else {
        *array_push(&plan->steps) = (step){STEP_CONVERT, from, to, .path = text_copy(path)};
    }
}

migration *migration_plan(const layout *from, const layout *to, const char *name,
                          migration_mode mode) {
    // A list's plain items have no default that could have been tuned.
    migration *plan = plan_new(to, to->defaults ? mode : MIGRATE_KEEPING);
    if (!to->defaults) plan->zeros = memory_alloc(from->size > to->size ? from->size : to->size);
    plan_part(plan, (part){from, 0, to->defaults ? from->defaults : plan->zeros},
              (part){to, 0, to->defaults ? to->defaults : plan->zeros}, name);
    return plan;
}

// Each of these returns whether the value was kept without loss.

static bool convert_text(const step *s, const char *from, void *to) {
    const char *end = memchr(from, 0, s->from.form->size);
    size_t length = end ? (size_t)(end - from) : s->from.form->size;
    char *ended = end ? NULL : memcpy(memory_alloc(length + 1), from, length);
    value_store(s->to.form, to, (gr_value){.kind = GR_KIND_TEXT, .as.text = end ? from : ended});
    free(ended);
    return length < s->to.form->size;
}

static bool convert(const step *s, const void *from, void *to) {
    if (s->to.form->kind == GR_KIND_TEXT) return convert_text(s, from, to);
    gr_value value = value_load(s->from.form, from);
    bool whole = true;
    if (s->to.form->kind == GR_KIND_ENUM) {
        const char *name = layout_constant_name(s->from.form, value.as.i);
        const layout_constant *constant = name ? layout_constant_named(s->to.form, name) : NULL;
        if (!constant) return false;
        value.as.i = constant->value;
    } else if (value.kind != s->to.form->kind) {
        whole = value_convert(&value, s->to.form->kind);
    }
    value_store(s->to.form, to, value);
    return whole;
}

static bool is_preset(const part *from, const void *value) {
    if (from->form->kind != GR_KIND_TEXT) return memcmp(value, from->preset, from->form->size) == 0;
    return strncmp(value, (const char *)from->preset, from->form->size) == 0;
}

static void move_list(const step *s, list_store *lists, const void *from, void *to) {
    list *items = list_in(lists, s->from.form, from);
    if (!items) {
        lists_create(lists, s->to.form, to);
        return;
    }
    size_t count = list_count(items), index = (size_t)(items - lists->lists.at);
    const layout *old_item = items->item, *item = s->to.form->item;
    byte_array old = items->bytes, moved = {0};
    array_resize(&moved, count * item->size);
    for (size_t i = 0; i < count; i++)
        migration_run(s->inner, lists, old.at + i * old_item->size, moved.at + i * item->size);
    array_free(&old);
    fence_set(&moved);
    lists->lists.at[index].item = item;
    lists->lists.at[index].bytes = moved;
    memcpy(to, from, sizeof(gr_list));
}

static void run_steps(migration *plan, list_store *lists, unsigned char *old,
                      unsigned char *fresh) {
    for (size_t i = 0; i < plan->steps.count; i++) {
        step *s = &plan->steps.at[i];
        unsigned char *from = old + s->from.offset, *to = fresh + s->to.offset;
        switch (s->kind) {
        case STEP_COPY: memcpy(to, from, s->count); break;
        case STEP_CONVERT:
            if (plan->mode == MIGRATE_KEEPING || !is_preset(&s->from, from))
                s->lossy |= !convert(s, from, to);
            break;
        case STEP_REPEAT:
            for (size_t j = 0; j < s->count; j++)
                run_steps(s->inner, lists, from + j * s->from.form->size,
                          to + j * s->to.form->size);
            break;
        case STEP_LIST: move_list(s, lists, from, to); break;
        case STEP_FREE_LISTS: fields_destroy(lists, s->from.form, from); break;
        case STEP_MAKE_LISTS: lists_create(lists, s->to.form, to); break;
        case STEP_RESET: s->lossy = true; break;
        }
    }
}

void migration_run(migration *plan, list_store *lists, void *from, void *to) {
    // NOLINTNEXTLINE(*NonNullParamChecker): a list that has items has memory
    memcpy(to, plan->zeros ? plan->zeros : plan->to->defaults, plan->to->size);
    run_steps(plan, lists, from, to);
}

static char *kind_words(const layout *form) {
    if (!form->item) return text_copy(kind_name(form->kind));
    return text_format("%s(%s)", kind_name(form->kind), kind_name(form->item->kind));
}

static char *warning_of(const step *s) {
    gr_kind kind = s->to.form->kind;
    if (s->kind == STEP_RESET) {
        char *from = kind_words(s->from.form), *to = kind_words(s->to.form);
        char *text =
            text_format("%s changed from %s to %s, so it takes its default", s->path, from, to);
        free(from);
        free(to);
        return text;
    }
    if (kind == GR_KIND_ENUM)
        return text_format("%s held a constant that is gone, so it takes its default", s->path);
    if (kind == GR_KIND_TEXT)
        return text_format("%s held text that is cut to %zu bytes", s->path, s->to.form->size - 1);
    return text_format(
        "%s held a number that does not fit in %s, so it takes the nearest that does", s->path,
        kind_name(kind));
}

void migration_report(const migration *plan, void (*warn)(void *context, const char *text),
                      void *context) {
    for (size_t i = 0; i < plan->steps.count; i++) {
        const step *s = &plan->steps.at[i];
        if (s->inner) migration_report(s->inner, warn, context);
        if (!s->lossy) continue;
        char *text = warning_of(s);
        warn(context, text);
        free(text);
    }
}

void migration_free(migration *plan) {
    if (!plan) return;
    for (size_t i = 0; i < plan->steps.count; i++) {
        migration_free(plan->steps.at[i].inner);
        free(plan->steps.at[i].path);
    }
    array_free(&plan->steps);
    free(plan->zeros);
    free(plan);
}

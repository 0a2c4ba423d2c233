#include "data/path.h"

#include "core/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool step_to_part(field_ref *ref, const char *name) {
    static const layout coordinate = {.kind = GR_KIND_F32, .size = sizeof(float)};
    static const layout channel = {.kind = GR_KIND_U8, .size = 1};
    gr_kind kind = ref->form->kind;
    const char *parts = kind == GR_KIND_VEC2 ? "xy" : kind == GR_KIND_COLOR ? "rgba" : "";
    const char *part = name[0] && !name[1] ? strchr(parts, name[0]) : NULL;
    if (!part) return false;
    ref->form = kind == GR_KIND_VEC2 ? &coordinate : &channel;
    ref->at = (char *)ref->at + (size_t)(part - parts) * ref->form->size;
    return true;
}

static bool step_to_member(field_ref *ref, const char **path, problem *why) {
    char name[256];
    size_t length = strcspn(*path, ".[");
    size_t kept = length < sizeof name ? length : sizeof name - 1;
    memcpy(name, *path, kept);
    name[kept] = '\0';
    *path += length;
    const layout_member *member = layout_member_named(ref->form, name);
    if (member) *ref = (field_ref){member->layout, (char *)ref->at + member->offset};
    if (member || step_to_part(ref, name)) return true;
    guess best = {.wrong = name};
    for (size_t i = 0; i < ref->form->members.count; i++)
        guess_offer(&best, ref->form->members.at[i].name);
    return fail(why, "no field \"%s\"%s", name, best.hint);
}

static bool step_to_item(const list_store *store, field_ref *ref, const char **path, problem *why) {
    const layout *form = ref->form;
    if (!form->item) return fail(why, "it holds %s, which has no items", kind_name(form->kind));
    char *end;
    unsigned long long index = strtoull(*path + 1, &end, 10);
    if (!isdigit((unsigned char)(*path)[1]) || *end != ']')
        return fail(why, "an index is a number in brackets, as in [2]");
    *path = end + 1;
    const list *items = form->kind == GR_KIND_LIST ? list_in(store, form, ref->at) : NULL;
    if (index >= (items ? list_count(items) : form->length))
        return fail(why, "the %s has no item %llu", kind_name(form->kind), index);
    unsigned char *first = items ? items->bytes.at : ref->at;
    *ref = (field_ref){form->item, first + index * form->item->size};
    return true;
}

bool path_follow(const list_store *store, field_ref *ref, const char *path, problem *why) {
    bool found = step_to_member(ref, &path, why);
    while (found && *path) {
        if (*path == '[')
            found = step_to_item(store, ref, &path, why);
        else if (*path++ == '.')
            found = step_to_member(ref, &path, why);
        else
            found = fail(why, "a dot or a bracket must follow an index");
    }
    return found;
}

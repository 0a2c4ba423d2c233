#include "data/match.h"

#include "core/base/text.h"

#include <string.h>

static void flatten(match_side *side, layout_member member, int parent) {
    int index = (int)side->count;
    *array_push(side) = (match_node){member, parent, MATCH_NONE, MATCH_NONE};
    for (size_t i = 0; i < member.layout->members.count; i++) {
        layout_member inner = member.layout->members.at[i];
        inner.offset += member.offset;
        flatten(side, inner, index);
    }
}

static bool is_struct(const match_node *node) {
    return node->member.layout->kind == GR_KIND_STRUCT;
}

static int child_named(const match_side *side, int parent, const char *name) {
    for (int i = parent + 1; name && i < (int)side->count; i++)
        if (side->at[i].parent == parent && strcmp(side->at[i].member.name, name) == 0) return i;
    return MATCH_NONE;
}

static void join(match_side *old, int from, match_side *fresh, int to);

static void try_join(match_side *old, int from, match_side *fresh, int to) {
    if (from == MATCH_NONE || old->at[from].partner != MATCH_NONE) return;
    if (is_struct(&old->at[from]) == is_struct(&fresh->at[to]))
        join(old, from, fresh, to);
    else
        fresh->at[to].same_name = from;
}

static void join(match_side *old, int from, match_side *fresh, int to) {
    old->at[from].partner = to;
    fresh->at[to].partner = from;
    if (!is_struct(&fresh->at[to])) return;
    // Renamed fields go first, since a new field may have taken the name that one gave up.
    for (int i = to + 1; i < (int)fresh->count; i++) {
        const layout_member *member = &fresh->at[i].member;
        if (fresh->at[i].parent == to && child_named(old, from, member->name) == MATCH_NONE)
            try_join(old, child_named(old, from, member->former_name), fresh, i);
    }
    for (int i = to + 1; i < (int)fresh->count; i++)
        if (fresh->at[i].parent == to && fresh->at[i].partner == MATCH_NONE)
            try_join(old, child_named(old, from, fresh->at[i].member.name), fresh, i);
}

static bool is_within(const match_side *side, int node, int outer) {
    while (node != outer && node != MATCH_NONE) node = side->at[node].parent;
    return node == outer;
}

static bool has_name(const layout_member *member, const char *name) {
    return strcmp(member->name, name) == 0 ||
           (member->former_name && strcmp(member->former_name, name) == 0);
}

// The one old field of the same name that is left over further out or further in, if there is one.
static int find_moved(const match_side *old, const match_side *fresh, int to) {
    int parent = fresh->at[to].parent, known = parent, found = MATCH_NONE;
    while (fresh->at[known].partner == MATCH_NONE) known = fresh->at[known].parent;
    int anchor = fresh->at[known].partner;
    for (int i = 1; i < (int)old->count; i++) {
        const match_node *node = &old->at[i];
        if (node->partner != MATCH_NONE || is_struct(node) != is_struct(&fresh->at[to]) ||
            !has_name(&fresh->at[to].member, node->member.name))
            continue;
        bool moved_in = is_within(old, anchor, node->parent);
        bool moved_out = known == parent && is_within(old, i, anchor);
        if (!moved_in && !moved_out) continue;
        if (found != MATCH_NONE) return MATCH_NONE;
        found = i;
    }
    return found;
}

void match_structs(const layout *from, const layout *to, match_side *old, match_side *fresh) {
    flatten(old, (layout_member){.layout = (layout *)from}, MATCH_NONE);
    flatten(fresh, (layout_member){.layout = (layout *)to}, MATCH_NONE);
    join(old, 0, fresh, 0);
    for (int i = 1; i < (int)fresh->count; i++)
        if (fresh->at[i].partner == MATCH_NONE) try_join(old, find_moved(old, fresh, i), fresh, i);
}

char *match_path(const match_side *side, int node, const char *prefix) {
    if (!node) return text_copy(prefix);
    char *path = match_path(side, side->at[node].parent, prefix);
    text_append(&path, ".%s", side->at[node].member.name);
    return path;
}

#include "focus.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct mark {
    uint64_t whole; ///< a hash of the kind and the label
    uint64_t stem;  ///< likewise up to the first digit or colon, where labels tend to change
} mark;

static struct {
    mark rows[GR_MENU_ROW_MAX];
    int count, focus;
    bool claimed;
    bool changed; ///< a new row so far is unlike the one that was in its place
} seen;

static mark mark_of(const Menu *m, int index) {
    const Row *row = menu_row(m, index);
    if (!row) return (mark){0};
    const char *end = memchr(row->label, '\0', sizeof row->label);
    size_t length = end ? (size_t)(end - row->label) : 0, stem = 0;
    while (stem < length && !strchr("0123456789:", row->label[stem])) stem++;
    return (mark){XXH64(row->label, length, row->kind), XXH64(row->label, stem, row->kind)};
}

static int count_seen(uint64_t whole) {
    int count = 0;
    for (int i = 0; i < seen.count; i++) count += seen.rows[i].whole == whole;
    return count;
}

void focus_begin(const Menu *m) {
    const int count = gr_list_count(m->rows);
    seen.count = count < GR_MENU_ROW_MAX ? count : GR_MENU_ROW_MAX;
    for (int i = 0; i < seen.count; i++) seen.rows[i] = mark_of(m, i);
    seen.focus = m->focus;
    seen.claimed = m->focus < 0 || m->focus >= seen.count;
    seen.changed = false;
}

// The rows below are not known yet. So a row that has a twin or a new label must have kept its
// place and its stem, as must all above it.
bool focus_claims(const Menu *m, int index) {
    if (seen.claimed) return false;
    const mark now = mark_of(m, index), was = seen.rows[seen.focus];
    seen.changed |= index >= seen.count || now.stem != seen.rows[index].stem;
    const bool stays = index == seen.focus && !seen.changed;
    return seen.claimed = now.whole == was.whole ? stays || count_seen(was.whole) == 1
                                                 : stays && !count_seen(now.whole);
}

int focus_end(const Menu *m) {
    if (seen.focus < 0 || seen.focus >= seen.count) return m->focus;
    const int count = gr_list_count(m->rows), added = count - seen.count;
    int matches = 0, match = 0;
    for (int i = 0; i < count; i++)
        if (mark_of(m, i).whole == seen.rows[seen.focus].whole) matches++, match = i;
    if (matches == 1 && count_seen(seen.rows[seen.focus].whole) == 1) return match;

    // With a twin or a new label, it keeps its place from whichever end has not changed.
    bool same_above = seen.focus < count, same_below = seen.focus + added >= 0;
    for (int i = 0; same_above && i <= seen.focus; i++)
        same_above = mark_of(m, i).stem == seen.rows[i].stem;
    for (int i = seen.focus; same_below && i < seen.count; i++)
        same_below = mark_of(m, i + added).stem == seen.rows[i].stem;
    return seen.focus + (!same_above && same_below ? added : 0);
}

#include "focus.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct mark {
    uint64_t whole; ///< a hash of the kind and the label
    uint64_t stem;  ///< likewise up to the first digit or colon, where labels tend to change
    int index, parent;
} mark;

typedef struct marks {
    mark at[GR_MENU_PART_MAX];
    int count;
} marks;

static marks seen, fresh;

static struct {
    int focus; ///< among `seen`, or -1
    bool claimed;
    bool changed; ///< a new row so far is unlike the one that was in its place
} search;

// Returns whether the row counts.
static bool add_mark(marks *to, const Row *row, const Part *part, int index) {
    const int parent = part ? part->parent : -1;
    const uint64_t seed = (uint64_t)row->kind + (part ? part->key : 0);
    const bool counts = row_is_choosable(row) || (row->kind == ROW_LABEL && parent < 0);
    if (!counts || to->count == GR_MENU_PART_MAX) return false;
    const char *end = memchr(row->label, '\0', sizeof row->label);
    size_t length = end ? (size_t)(end - row->label) : 0, stem = 0;
    while (stem < length && !strchr("0123456789:", row->label[stem])) stem++;
    to->at[to->count++] =
        (mark){XXH64(row->label, length, seed), XXH64(row->label, stem, seed), index, parent};
    return true;
}

static int count_seen(uint64_t whole) {
    int count = 0;
    for (int i = 0; i < seen.count; i++) count += seen.at[i].whole == whole;
    return count;
}

void focus_begin(const Menu *m) {
    seen.count = fresh.count = 0;
    search.focus = -1;
    for (int i = 0; i < gr_list_count(m->rows); i++)
        if (add_mark(&seen, menu_row(m, i), menu_part(m, i), i) && i == m->focus)
            search.focus = seen.count - 1;
    search.claimed = search.focus < 0;
    search.changed = false;
}

// The rows below are not known yet. So a row that has a twin or a new label must have kept its
// place and its stem, as must all above it.
bool focus_claims(const Row *row, const Part *part, int index) {
    const int place = fresh.count;
    if (!add_mark(&fresh, row, part, index) || search.claimed) return false;
    const mark now = fresh.at[place], was = seen.at[search.focus];
    search.changed |= place >= seen.count || now.stem != seen.at[place].stem;
    const bool stays = place == search.focus && !search.changed;
    return search.claimed = now.whole == was.whole ? stays || count_seen(was.whole) == 1
                                                   : stays && !count_seen(now.whole);
}

static bool was_last_of_several_in_box(int place) {
    const int parent = seen.at[place].parent;
    return parent >= 0 && place > 0 && seen.at[place - 1].parent == parent &&
           (place + 1 == seen.count || seen.at[place + 1].parent != parent);
}

static int new_place_of(int place) {
    const int added = fresh.count - seen.count;
    int matches = 0, match = 0;
    for (int i = 0; i < fresh.count; i++)
        if (fresh.at[i].whole == seen.at[place].whole) matches++, match = i;
    if (matches == 1 && count_seen(seen.at[place].whole) == 1) return match;

    // With a twin or a new label, it keeps its place from whichever end has not changed.
    bool same_above = place < fresh.count, same_below = place + added >= 0;
    for (int i = 0; same_above && i <= place; i++) same_above = fresh.at[i].stem == seen.at[i].stem;
    for (int i = place; same_below && i < seen.count; i++)
        same_below = fresh.at[i + added].stem == seen.at[i].stem;
    if (same_above || same_below) return place + (same_above ? 0 : added);
    return added < 0 && was_last_of_several_in_box(place) ? place - 1 : place;
}

bool focus_end(Menu *m) {
    if (search.focus < 0) return false;
    const int place = new_place_of(search.focus);
    m->focus = place < fresh.count ? fresh.at[place].index : gr_list_count(m->rows);
    return place != search.focus;
}

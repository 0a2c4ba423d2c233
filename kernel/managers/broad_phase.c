// No one grid suits boxes of every size, and a crowd of bullets that do not meet each other should
// not be tested against itself. So the entries are split into tiers by size, and each tier into its
// quiet groups and the rest. Each part is then searched against all the parts before it.
//
// A sample guides these choices. They decide the speed alone, since the pairs are sorted.
#include "managers/broad_phase.h"

#include "base/sort.h"
#include "managers/broad_phase_grid.h"

enum { SAMPLES = 64, TIER_RATIO = 64 };

static float larger(float a, float b) { return a > b ? a : b; }

static gr_vec2 size_of(const broad_entry *e) {
    return (gr_vec2){e->box.right - e->box.left, e->box.bottom - e->box.top};
}

static size_t sample_count(size_t count) { return count < SAMPLES ? count : SAMPLES; }

// Steps by the golden ratio, so as not to fall in with a pattern in the order of creation.
static const broad_entry *sample(const broad_entry *entries, size_t count, size_t n) {
    return &entries[count <= SAMPLES ? n : (uint64_t)((uint32_t)n * 0x9e3779b9U) * count >> 32];
}

static gr_vec2 mean_size(const broad_entry *entries, size_t count) {
    gr_vec2 mean = {0, 0};
    const size_t samples = sample_count(count);
    for (size_t n = 0; n < samples; n++) {
        gr_vec2 size = size_of(sample(entries, count, n));
        mean.x += size.x / (float)samples;
        mean.y += size.y / (float)samples;
    }
    return mean;
}

// The longer side of a box that is among the smallest, but no rare exception.
static float small_size(const broad_entry *entries, size_t count) {
    float sizes[SAMPLES] = {0};
    const size_t samples = sample_count(count);
    for (size_t n = 0; n < samples; n++) {
        gr_vec2 size = size_of(sample(entries, count, n));
        size_t at = n;
        for (; at && sizes[at - 1] > larger(size.x, size.y); at--) sizes[at] = sizes[at - 1];
        sizes[at] = larger(size.x, size.y);
    }
    return sizes[samples / 16];
}

// Groups of which none meets itself or another, favouring the populous.
static uint32_t quiet_groups(const broad_entry *entries, size_t count, const uint32_t *matrix) {
    int seen[GR_GROUP_COUNT] = {0};
    for (size_t n = 0; n < sample_count(count); n++)
        seen[sample(entries, count, n)->tag >> SLOT_BITS]++;
    for (uint32_t quiet = 0;;) {
        int best = 0;
        for (int i = 1; i < GR_GROUP_COUNT; i++)
            if (seen[i] > seen[best]) best = i;
        if (!seen[best]) return quiet;
        seen[best] = 0;
        if (!(matrix[best] & (quiet | GR_GROUP(best)))) quiet |= GR_GROUP(best);
    }
}

static void swap(broad_entry *a, broad_entry *b) {
    broad_entry held = *a;
    *a = *b;
    *b = held;
}

// Moves the boxes with a side over `limit` to the end. Counts and measures the others.
static size_t split_by_size(broad_entry *entries, size_t count, float limit, gr_vec2 *greatest) {
    gr_vec2 most = {0, 0};
    for (size_t i = 0; i < count;) {
        gr_vec2 size = size_of(&entries[i]);
        if (size.x <= most.x && size.y <= most.y) {
            i++;
        } else if (size.x > limit || size.y > limit) {
            swap(&entries[i], &entries[--count]);
        } else {
            most = (gr_vec2){larger(most.x, size.x), larger(most.y, size.y)};
        }
    }
    *greatest = (gr_vec2){larger(most.x, greatest->x), larger(most.y, greatest->y)};
    return count;
}

// Moves the boxes of other groups to the end, and counts those of `groups`.
static size_t split_by_group(broad_entry *entries, size_t count, uint32_t groups) {
    if (!groups) return 0;
    for (size_t i = 0; i < count;) {
        if (groups >> (entries[i].tag >> SLOT_BITS) & 1) {
            i++;
        } else {
            swap(&entries[i], &entries[--count]);
        }
    }
    return count;
}

static bool any_meet(const broad_entry *entries, size_t count, const uint32_t *matrix) {
    uint32_t present = 0;
    for (size_t i = 0; i < count; i++) {
        present |= GR_GROUP(entries[i].tag >> SLOT_BITS);
        if (matrix[entries[i].tag >> SLOT_BITS] & present) return true;
    }
    return false;
}

// Searches the `count` entries after those that `search` has covered.
static void search_next(broad_phase *broad, broad_search *search, size_t count, bool quiet,
                        pair_array *pairs) {
    const broad_entry *entries = broad->entries.at;
    search->first = search->end;
    search->end += count;
    search->mutual = !quiet && any_meet(entries + search->first, count, search->matrix);
    if (!count || (!search->first && !search->mutual)) return;
    gr_vec2 passive = mean_size(entries, search->first);
    gr_vec2 active = mean_size(entries + search->first, count);
    search->usual = (gr_vec2){larger(passive.x, active.x), larger(passive.y, active.y)};
    broad_grid_search(broad, search, pairs);
}

static void sort_pairs(broad_phase *broad, pair_array *pairs) {
    uint64_t used = 0;
    for (size_t i = 0; i < pairs->count; i++) used |= pairs->at[i];
    array_reserve(&broad->spare, pairs->count);
    sort_keys(pairs->at, broad->spare.at, pairs->count, sort_width((uint32_t)(used >> 32)),
              sort_width((uint32_t)used));
    pairs->count = sort_unique(pairs->at, pairs->count);
}

void broad_phase_run(broad_phase *broad, const uint32_t matrix[GR_GROUP_COUNT], pair_array *pairs) {
    if (!broad->filter) broad->filter = lanes_choose();
    pairs->count = 0;
    for (broad_search search = {.matrix = matrix}; search.end < broad->entries.count;) {
        broad_entry *rest = broad->entries.at + search.end;
        size_t count = broad->entries.count - search.end;
        count = split_by_size(rest, count, small_size(rest, count) * TIER_RATIO, &search.greatest);
        size_t quiet = split_by_group(rest, count, quiet_groups(rest, count, matrix));
        search_next(broad, &search, quiet, true, pairs);
        search_next(broad, &search, count - quiet, false, pairs);
    }
    sort_pairs(broad, pairs);
}

void broad_phase_free(broad_phase *broad) {
    array_free(&broad->entries);
    array_free(&broad->active.starts);
    array_free(&broad->active.members);
    array_free(&broad->passive.starts);
    array_free(&broad->passive.members);
    array_free(&broad->active_strip.sides);
    array_free(&broad->active_strip.numbers);
    array_free(&broad->passive_strip.sides);
    array_free(&broad->passive_strip.numbers);
    array_free(&broad->spare);
}

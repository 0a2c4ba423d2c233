// No one grid suits boxes of every size, and a crowd of bullets that do not meet each other should
// not be tested against itself. So the entries are split into tiers by size, and each tier into its
// quiet groups and the rest. Each part is then searched against all the parts before it.
//
// A sample guides these choices. They decide the speed alone, since the pairs are sorted.
#include "backends/broad_phase/search.h"

#include "backends/broad_phase/grid.h"
#include "backends/sort/sort.h"

enum { SAMPLES = 64, TIER_RATIO = 64 };

static float larger(float a, float b) { return a > b ? a : b; }

// Some of the entries.
typedef struct part {
    sides *boxes;
    uint32_t *tags;
    size_t count;
} part;

static part part_of(const broad_phase *broad, size_t first, size_t end) {
    return (part){broad->boxes.at + first, broad->tags.at + first, end - first};
}

static gr_vec2 size_of(sides b) { return (gr_vec2){b[2] - b[0], b[3] - b[1]}; }

static size_t sample_count(size_t count) { return count < SAMPLES ? count : SAMPLES; }

// Steps by the golden ratio, so as not to fall in with a pattern in the order of creation.
static size_t sample(size_t count, size_t n) {
    return count <= SAMPLES ? n : (uint64_t)((uint32_t)n * 0x9e3779b9U) * count >> 32;
}

static gr_vec2 mean_size(part p) {
    gr_vec2 mean = {0, 0};
    const size_t samples = sample_count(p.count);
    for (size_t n = 0; n < samples; n++) {
        gr_vec2 size = size_of(p.boxes[sample(p.count, n)]);
        mean.x += size.x / (float)samples;
        mean.y += size.y / (float)samples;
    }
    return mean;
}

// The longer side of a box that is among the smallest, but no rare exception.
static float small_size(part p) {
    float sizes[SAMPLES] = {0};
    const size_t samples = sample_count(p.count);
    for (size_t n = 0; n < samples; n++) {
        gr_vec2 size = size_of(p.boxes[sample(p.count, n)]);
        size_t at = n;
        for (; at && sizes[at - 1] > larger(size.x, size.y); at--) sizes[at] = sizes[at - 1];
        sizes[at] = larger(size.x, size.y);
    }
    return sizes[samples / 16];
}

// Groups of which none meets itself or another, favouring the populous.
static uint32_t quiet_groups(part p, const uint32_t *matrix) {
    int seen[GR_GROUP_COUNT] = {0};
    for (size_t n = 0; n < sample_count(p.count); n++)
        seen[p.tags[sample(p.count, n)] >> SLOT_BITS]++;
    for (uint32_t quiet = 0;;) {
        int best = 0;
        for (int i = 1; i < GR_GROUP_COUNT; i++)
            if (seen[i] > seen[best]) best = i;
        if (!seen[best]) return quiet;
        seen[best] = 0;
        if (!(matrix[best] & (quiet | GR_GROUP(best)))) quiet |= GR_GROUP(best);
    }
}

// Swaps an entry with the last, which then no longer belongs to the part.
static void put_aside(part *p, size_t index) {
    const sides held = p->boxes[index];
    const uint32_t tag = p->tags[index];
    p->count--;
    p->boxes[index] = p->boxes[p->count];
    p->tags[index] = p->tags[p->count];
    p->boxes[p->count] = held;
    p->tags[p->count] = tag;
}

// Puts aside the boxes with a side over `limit`, and measures the others.
static part split_by_size(part p, float limit, gr_vec2 *greatest) {
    gr_vec2 most = {0, 0};
    for (size_t i = 0; i < p.count;) {
        const gr_vec2 size = size_of(p.boxes[i]);
        if (size.x <= most.x && size.y <= most.y)
            i++;
        else if (size.x > limit || size.y > limit)
            put_aside(&p, i);
        else
            most = (gr_vec2){larger(most.x, size.x), larger(most.y, size.y)};
    }
    *greatest = (gr_vec2){larger(most.x, greatest->x), larger(most.y, greatest->y)};
    return p;
}

// Puts aside the boxes of other groups, and counts those of `groups`.
static size_t split_by_group(part p, uint32_t groups) {
    if (!groups) return 0;
    for (size_t i = 0; i < p.count;) {
        if (groups >> (p.tags[i] >> SLOT_BITS) & 1)
            i++;
        else
            put_aside(&p, i);
    }
    return p.count;
}

static bool any_meet(part p, const uint32_t *matrix) {
    uint32_t present = 0;
    for (size_t i = 0; i < p.count; i++) {
        present |= GR_GROUP(p.tags[i] >> SLOT_BITS);
        if (matrix[p.tags[i] >> SLOT_BITS] & present) return true;
    }
    return false;
}

// Searches the `count` entries after those that `search` has covered.
static void search_next(broad_phase *broad, broad_search *search, size_t count, bool quiet,
                        pair_array *pairs) {
    search->first = search->end;
    search->end += count;
    const part next = part_of(broad, search->first, search->end);
    search->mutual = !quiet && any_meet(next, search->matrix);
    if (!count || (!search->first && !search->mutual)) return;
    gr_vec2 passive = mean_size(part_of(broad, 0, search->first)), active = mean_size(next);
    search->usual = (gr_vec2){larger(passive.x, active.x), larger(passive.y, active.y)};
    broad_grid_search(broad, search, pairs);
}

static void sort_pairs(broad_phase *broad, pair_array *pairs) {
    uint64_t used = 0;
    for (size_t i = 0; i < pairs->count; i++) used |= pairs->at[i];
    array_reserve(&broad->memory->spare, pairs->count);
    sort_keys(pairs->at, broad->memory->spare.at, pairs->count, sort_width((uint32_t)(used >> 32)),
              sort_width((uint32_t)used));
    pairs->count = sort_unique(pairs->at, pairs->count);
}

void broad_phase_run(broad_phase *broad, const uint32_t *matrix) {
    if (!broad->memory) {
        broad->memory = memory_alloc(sizeof *broad->memory);
        broad->memory->lanes = lanes_choose();
    }
    pair_array *pairs = &broad->pairs;
    pairs->count = 0;
    for (broad_search search = {.matrix = matrix}; search.end < broad->boxes.count;) {
        part tier = part_of(broad, search.end, broad->boxes.count);
        const float limit = small_size(tier) * TIER_RATIO;
        if (larger(broad->greatest.x, broad->greatest.y) <= limit)
            search.greatest = broad->greatest;
        else
            tier = split_by_size(tier, limit, &search.greatest);
        const size_t quiet = split_by_group(tier, quiet_groups(tier, matrix));
        search_next(broad, &search, quiet, true, pairs);
        search_next(broad, &search, tier.count - quiet, false, pairs);
    }
    sort_pairs(broad, pairs);
}

static void free_side(broad_bands *bands, broad_strip *strip) {
    array_free(&bands->ends);
    array_free(&bands->chunks);
    array_free(&bands->members);
    array_free(&strip->edges);
    array_free(&strip->numbers);
}

void broad_phase_free(broad_phase *broad) {
    array_free(&broad->boxes);
    array_free(&broad->tags);
    array_free(&broad->pairs);
    if (!broad->memory) return;
    free_side(&broad->memory->active, &broad->memory->active_strip);
    free_side(&broad->memory->passive, &broad->memory->passive_strip);
    array_free(&broad->memory->gathered);
    array_free(&broad->memory->spare);
    free(broad->memory);
}

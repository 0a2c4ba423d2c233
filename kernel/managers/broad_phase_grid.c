// The plane is cut into horizontal bands, and a box is listed in each band that it crosses. A band
// is small enough for the processor's nearest cache. There its boxes are sorted into columns by
// their left sides, and each is tested against those that start between its own two sides.
//
// The numbers of bands and columns wrap around, so the world needs no bounds, and a far box costs
// what a near one does. Boxes that share a cell only through wrapping fail the exact test.
#include "managers/broad_phase_grid.h"

#include "base/sort.h"

#include <math.h>
#include <string.h>

enum {
    BAND_HEIGHT = 8,  // in usual heights
    BAND_BOXES = 512, // what a band should hold
    // A box is at most BAND_SPAN bands tall, so it cannot wrap around to meet itself.
    BAND_SPAN = 16,
    BANDS_MIN = 64,
    // A side is at most 2^24 of its box's sizes from the origin, so this keeps columns in an int.
    COLUMN_SPAN = 64,
    PASSIVE_BATCH = 1024,
    TEST_BATCH = 512,
};

// A band's member is an entry's index, under how many bands above this one the box starts.
static const uint32_t INDEX_MASK = GR_OBJECT_MAX;
// Marks the tag of a box that starts in a band above. Two such have already met there.
static const uint32_t GUEST = 1U << 31;

typedef struct grid {
    broad_phase *broad;
    const uint32_t *matrix;
    pair_array *pairs;
    double x_scale, y_scale;
    uint32_t band_mask;
    uint32_t columns; ///< of the present band: a power of two
} grid;

// One band's boxes, in the order of their columns.
typedef struct strip {
    lanes_boxes boxes;
    uint32_t *tags;
    uint32_t *starts; ///< for each column and one more, its first box
    uint32_t *reach;  ///< for each box, the column after that of its right side, not wrapped
    uint32_t *column;
    uint32_t count;
} strip;

static uint32_t cell(float place, double scale) { return (uint32_t)(int32_t)(place * scale); }

static double scale_for(double wanted, float greatest, int span) {
    double least = (isinf(greatest) ? 0x1p129 : greatest) / span;
    return 1 / fmin(fmax(wanted, least), 0x1p129);
}

static uint32_t power_of_two_from(size_t count) {
    return 1U << sort_width(count ? (uint32_t)count - 1 : 0);
}

// Lists entries by band. Band n then runs from starts[n] to starts[n + 1].
static void list_by_band(const grid *g, size_t first, size_t end, broad_bands *bands) {
    const broad_entry *entries = g->broad->entries.at;
    const uint32_t mask = g->band_mask;
    const double scale = g->y_scale;
    array_resize(&bands->starts, (size_t)mask + 2);
    uint32_t *starts = memset(bands->starts.at, 0, bands->starts.count * sizeof *starts);
    uint32_t *next = starts + 1;

    // Count the changes from band to band, which takes no loop over a box's bands.
    uint32_t inside = 0, total = 0;
    for (size_t i = first; i < end; i++) {
        uint32_t top = cell(entries[i].box.top, scale) & mask;
        uint32_t after = (cell(entries[i].box.bottom, scale) + 1) & mask;
        next[top]++;
        next[after]--;
        inside += after < top;
    }
    for (uint32_t band = 0; band <= mask; band++) {
        inside += next[band];
        next[band] = total;
        total += inside;
    }

    array_resize(&bands->members, (size_t)total + 1);
    uint32_t *members = bands->members.at;
    for (size_t i = first; i < end; i++) {
        uint32_t top = cell(entries[i].box.top, scale);
        uint32_t more = cell(entries[i].box.bottom, scale) - top;
        members[next[top & mask]++] = (uint32_t)i;
        // Whether there is a second band cannot be predicted, so without one, write to a spare.
        uint32_t *second = &next[(top + 1) & mask], crosses = more != 0;
        members[total + ((*second - total) & -crosses)] = 1U << SLOT_BITS | (uint32_t)i;
        *second += crosses;
        for (uint32_t down = 2; down <= more; down++)
            members[next[(top + down) & mask]++] = down << SLOT_BITS | (uint32_t)i;
    }
}

static strip strip_make(broad_strip *memory, uint32_t count, uint32_t columns) {
    const size_t room = (size_t)count + LANES;
    array_resize(&memory->sides, 4 * room);
    array_resize(&memory->numbers, 3 * room + columns + 1);
    float *sides = memory->sides.at;
    uint32_t *numbers = memory->numbers.at;
    for (size_t side = 0; side < 4; side++)
        memset(sides + side * room + count, 0, LANES * sizeof *sides);
    memset(numbers + 3 * room, 0, (columns + 1) * sizeof *numbers);
    return (strip){.boxes = {sides, sides + room, sides + 2 * room, sides + 3 * room},
                   .tags = numbers,
                   .reach = numbers + room,
                   .column = numbers + 2 * room,
                   .starts = numbers + 3 * room,
                   .count = count};
}

static strip sort_by_column(const grid *g, const broad_bands *bands, size_t first, uint32_t count,
                            broad_strip *memory) {
    const uint32_t *members = bands->members.at + first, *coming = members;
    // The next members are scattered over the entries, so they are fetched while these are sorted.
    if (first + 2 * (size_t)count < bands->members.count) coming += count;
    const broad_entry *entries = g->broad->entries.at;
    const strip s = strip_make(memory, count, g->columns);
    const uint32_t mask = g->columns - 1;
    const double x_scale = g->x_scale, y_scale = g->y_scale;
    uint32_t *next = s.starts + 1;
    for (uint32_t i = 0; i < count; i++) {
        const box *b = &entries[members[i] & INDEX_MASK].box;
        // Each band's columns start somewhere else, or a tall stack would wrap onto one cell.
        uint32_t band = cell(b->top, y_scale) + (members[i] >> SLOT_BITS);
        s.column[i] = (cell(b->left, x_scale) + (band * 0x9e3779b1U >> 8)) & mask;
        next[s.column[i]]++;
    }
    for (uint32_t column = 0, total = 0; column <= mask; column++) {
        uint32_t here = next[column];
        next[column] = total;
        total += here;
    }
    for (uint32_t i = 0; i < count; i++) {
        __builtin_prefetch(&entries[coming[i] & INDEX_MASK].box);
        __builtin_prefetch(&entries[coming[i] & INDEX_MASK].tag);
        const broad_entry e = entries[members[i] & INDEX_MASK];
        const uint32_t column = s.column[i], at = next[column]++;
        s.boxes.left[at] = e.box.left;
        s.boxes.top[at] = e.box.top;
        s.boxes.right[at] = e.box.right;
        s.boxes.bottom[at] = e.box.bottom;
        s.tags[at] = e.tag | (members[i] > INDEX_MASK) * GUEST;
        s.reach[at] = column + 1 + cell(e.box.right, x_scale) - cell(e.box.left, x_scale);
    }
    return s;
}

static void run_tests(const grid *g, const strip *ones, const strip *others, lanes_test *tests,
                      size_t count) {
    count = g->broad->filter(&ones->boxes, &others->boxes, tests, count);
    if (!count) return;
    array_reserve(g->pairs, g->pairs->count + count * LANES);
    uint64_t *out = g->pairs->at + g->pairs->count;
    // Each round takes one hit from every test, so that no branch depends on how many it has.
    while (count) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            lanes_test test = tests[i];
            uint32_t a = ones->tags[test.one];
            uint32_t b = others->tags[test.first + (uint32_t)__builtin_ctz(test.mask)];
            uint32_t meets = g->matrix[(a & ~GUEST) >> SLOT_BITS] >> ((b & ~GUEST) >> SLOT_BITS);
            *out = pair_make(a & INDEX_MASK, b & INDEX_MASK);
            out += meets & !(a & b & GUEST);
            test.mask &= test.mask - 1;
            tests[kept] = test;
            kept += test.mask != 0;
        }
        count = kept;
    }
    g->pairs->count = (size_t)(out - g->pairs->at);
}

typedef struct batch {
    const grid *grid;
    const strip *ones, *others;
    lanes_test tests[TEST_BATCH];
} batch;

// Adds the tests of one box against a range of others to the `count` that wait.
static inline size_t add_tests(batch *b, size_t count, uint32_t one, uint32_t first, uint32_t end) {
    for (;; first += LANES) {
        if (count == TEST_BATCH) {
            run_tests(b->grid, b->ones, b->others, b->tests, count);
            count = 0;
        }
        if (end - first <= LANES) break;
        b->tests[count++] = (lanes_test){one, first, (1U << LANES) - 1};
    }
    b->tests[count] = (lanes_test){one, first, (1U << (end - first)) - 1};
    return count + (first != end);
}

typedef enum sweep_start { AFTER_ITSELF, IN_ITS_COLUMN, AFTER_ITS_COLUMN } sweep_start;

// Tests each of `ones` against the `others` that start from there up to its right side.
static inline void sweep(const grid *g, const strip *ones, const strip *others, sweep_start start) {
    batch b;
    b.grid = g, b.ones = ones, b.others = others;
    const uint32_t columns = g->columns, *starts = others->starts;
    size_t count = 0;
    for (uint32_t one = 0; one < ones->count; one++) {
        uint32_t reach = ones->reach[one], first = one + 1;
        if (start != AFTER_ITSELF) {
            uint32_t width =
                cell(ones->boxes.right[one], g->x_scale) - cell(ones->boxes.left[one], g->x_scale);
            first = starts[reach - width - (start == IN_ITS_COLUMN)];
        }
        if (reach > columns) {
            uint32_t limit = start == AFTER_ITSELF ? one : first;
            uint32_t end = reach - columns < columns ? starts[reach - columns] : limit;
            count = add_tests(&b, count, one, 0, end < limit ? end : limit);
            reach = columns;
        }
        count = add_tests(&b, count, one, first, starts[reach]);
    }
    run_tests(g, ones, others, b.tests, count);
}

static void search_band(grid *g, uint32_t band, bool mutual) {
    broad_phase *broad = g->broad;
    const uint32_t *own = broad->active.starts.at + band, *rest = broad->passive.starts.at + band;
    const uint32_t count = own[1] - own[0];
    uint32_t passive = rest[1] - rest[0];
    if (!count || (!passive && (!mutual || count == 1))) return;

    // Passive boxes need not see each other, so any number of them can pass through the cache.
    uint32_t part = count > PASSIVE_BATCH ? count : PASSIVE_BATCH;
    if (part > passive) part = passive;
    g->columns = power_of_two_from(count > part ? count : part);
    strip actives = sort_by_column(g, &broad->active, own[0], count, &broad->active_strip);
    if (mutual) sweep(g, &actives, &actives, AFTER_ITSELF);
    for (size_t first = rest[0]; passive;) {
        if (part > passive) part = passive;
        strip passives = sort_by_column(g, &broad->passive, first, part, &broad->passive_strip);
        sweep(g, &actives, &passives, IN_ITS_COLUMN);
        sweep(g, &passives, &actives, AFTER_ITS_COLUMN);
        first += part;
        passive -= part;
    }
}

void broad_grid_search(broad_phase *broad, const broad_search *search, pair_array *pairs) {
    uint32_t bands = power_of_two_from(search->end / BAND_BOXES);
    grid g = {
        .broad = broad,
        .matrix = search->matrix,
        .pairs = pairs,
        .x_scale = scale_for(search->usual.x, search->greatest.x, COLUMN_SPAN),
        .y_scale = scale_for((double)search->usual.y * BAND_HEIGHT, search->greatest.y, BAND_SPAN),
        .band_mask = (bands > BANDS_MIN ? bands : BANDS_MIN) - 1,
    };
    list_by_band(&g, 0, search->first, &broad->passive);
    list_by_band(&g, search->first, search->end, &broad->active);
    for (uint32_t band = 0; band <= g.band_mask; band++) search_band(&g, band, search->mutual);
}

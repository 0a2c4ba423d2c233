// The plane is cut into horizontal bands, and a box is listed in each band that it crosses. A band
// is small enough for the processor's nearest cache. There its boxes are sorted into columns by
// their left sides, and each is tested against those that start between its own two sides.
//
// The numbers of bands and columns wrap around, so the world needs no bounds, and a far box costs
// what a near one does. Boxes that share a cell only through wrapping fail the exact test.
#include "backends/broad_phase/grid.h"

#include "backends/broad_phase/band.h"
#include "backends/sort/sort.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    BAND_HEIGHT = 8,  // in usual heights
    BAND_BOXES = 512, // what a band should hold
    // A box is at most BAND_SPAN bands tall, and rounding adds as many, so it cannot wrap around to
    // meet itself.
    BAND_SPAN = 16,
    BANDS_MIN = 64,
    // A side is at most 2^24 of its box's sizes from the origin, so this keeps columns in an int.
    COLUMN_SPAN = 64,
    PASSIVE_BATCH = 1024,
    TEST_BATCH = 512,
};

typedef struct grid {
    broad_phase *broad;
    const uint32_t *matrix;
    pair_array *pairs;
    sides scale;      ///< from a box to its cells
    uint32_t columns; ///< of the current band: a power of two
} grid;

// One band's boxes, in the order of their columns.
typedef struct strip {
    lanes_boxes boxes;
    uint32_t *members;
    uint32_t *starts; ///< for each column and one more, its first box
    uint32_t count;
} strip;

static float scale_for(float wanted, float greatest, float span) {
    return 1 / fminf(fmaxf(fmaxf(wanted, greatest / span), FLT_MIN), FLT_MAX);
}

static uint32_t power_of_two_from(size_t count) {
    return 1U << sort_width(count ? (uint32_t)count - 1 : 0);
}

static strip strip_make(broad_strip *memory, uint32_t count, uint32_t columns) {
    const size_t room = (size_t)count + LANES_PADDING;
    array_resize(&memory->edges, 4 * room);
    array_resize(&memory->numbers, 2 * room + columns + 1);
    float *edges = memory->edges.at;
    uint32_t *numbers = memory->numbers.at;
    const strip s = {.boxes = {edges, edges + room, edges + 2 * room, edges + 3 * room, numbers},
                     .members = numbers + room,
                     .starts = numbers + 2 * room,
                     .count = count};
    for (size_t i = count; i < room; i++) {
        s.boxes.left[i] = s.boxes.top[i] = s.boxes.right[i] = s.boxes.bottom[i] = 0;
        s.boxes.column[i] = columns;
    }
    memset(s.starts, 0, (columns + 1) * sizeof *s.starts);
    return s;
}

// Copies the members' boxes, which lie anywhere among the entries, and finds their columns.
static void gather(const grid *g, const uint32_t *members, size_t count, broad_gathered *out) {
    const sides *boxes = g->broad->boxes.at, scale = g->scale;
    const uint32_t mask = g->columns - 1;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&boxes[member_index(members[i + BAND_PADDING])]);
        const uint32_t member = members[i];
        const cells c = cells_of(out[i].box = boxes[member_index(member)], scale);
        // Each band's columns start somewhere else, or a tall stack would wrap onto one cell.
        const uint32_t band = c.top + member_depth(member);
        out[i].column = (c.left + (band * 0x9e3779b1U >> 8)) & mask;
    }
}

static strip sort_by_column(const grid *g, const uint32_t *members, uint32_t count,
                            broad_strip *memory) {
    const strip s = strip_make(memory, count, g->columns);
    array_resize(&g->broad->memory->gathered, count);
    broad_gathered *from = g->broad->memory->gathered.at;
    gather(g, members, count, from);
    for (size_t i = 0; i < count; i++) from[i].rank = s.starts[from[i].column]++;
    for (uint32_t *at = s.starts, *last = at + g->columns, total = 0; at <= last; at++) {
        const uint32_t here = *at;
        *at = total;
        total += here;
    }
    for (size_t i = 0; i < count; i++) {
        const broad_gathered one = from[i];
        const uint32_t at = s.starts[one.column] + one.rank;
        s.boxes.left[at] = one.box[0];
        s.boxes.top[at] = one.box[1];
        s.boxes.right[at] = one.box[2];
        s.boxes.bottom[at] = one.box[3];
        s.boxes.column[at] = one.column;
        s.members[at] = members[i];
    }
    return s;
}

// The member that a test's first remaining bit stands for.
static uint32_t first_hit(const strip *others, lanes_test test) {
    return others->members[test.first + (uint32_t)__builtin_ctz(test.mask)];
}

static void run_tests(const grid *g, const strip *ones, const strip *others, lanes_test *tests,
                      size_t count) {
    count = g->broad->memory->lanes->filter(&ones->boxes, &others->boxes, tests, count);
    if (!count) return;
    array_reserve(g->pairs, g->pairs->count + count * LANES);
    uint64_t *out = g->pairs->at + g->pairs->count;
    const uint32_t *tags = g->broad->tags.at;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&tags[member_index(ones->members[tests[i].one])]);
        __builtin_prefetch(&tags[member_index(first_hit(others, tests[i]))]);
    }
    // Each round takes one hit from every test, so that no branch depends on how many it has.
    while (count) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            lanes_test test = tests[i];
            const uint32_t one = ones->members[test.one], other = first_hit(others, test);
            const uint32_t a = tags[member_index(one)], b = tags[member_index(other)];
            // Two that both start in a band above have already met there.
            const bool fresh = !member_depth(one < other ? one : other);
            *out = pair_make(a & GR_OBJECT_MAX, b & GR_OBJECT_MAX);
            out += g->matrix[a >> SLOT_BITS] >> (b >> SLOT_BITS) & fresh;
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

// Adds the tests of one box against the others that start from `start` up to its right side.
static inline size_t sweep_from(batch *b, size_t count, uint32_t one, sweep_start start) {
    const lanes_boxes *own = &b->ones->boxes;
    const uint32_t columns = b->grid->columns, *starts = b->others->starts;
    const uint32_t first =
        start == AFTER_ITSELF ? one + 1 : starts[own->column[one] + (start == AFTER_ITS_COLUMN)];
    uint32_t reach = lanes_reach(own, one, b->grid->scale[0]);
    if (reach > columns) {
        uint32_t limit = start == AFTER_ITSELF ? one : first;
        uint32_t end = reach - columns < columns ? starts[reach - columns] : limit;
        count = add_tests(b, count, one, 0, end < limit ? end : limit);
        reach = columns;
    }
    return add_tests(b, count, one, first, starts[reach]);
}

static void sweep_across(const grid *g, const strip *ones, const strip *others, sweep_start start) {
    batch b;
    b.grid = g, b.ones = ones, b.others = others;
    size_t count = 0;
    for (uint32_t one = 0; one < ones->count; one++) count = sweep_from(&b, count, one, start);
    run_tests(g, ones, others, b.tests, count);
}

// Most boxes touch nothing, and sifting those out is far cheaper than testing them one by one.
static void sweep_within(const grid *g, const strip *s) {
    batch b;
    b.grid = g, b.ones = b.others = s;
    size_t count = 0;
    for (uint32_t first = 0; first < s->count; first += LANES_SIFTED) {
        const uint32_t rest = s->count - first < LANES_SIFTED ? s->count - first : LANES_SIFTED;
        uint64_t busy = g->broad->memory->lanes->sift(&s->boxes, first, rest, g->scale[0]);
        for (busy &= UINT64_MAX >> (LANES_SIFTED - rest); busy; busy &= busy - 1)
            count = sweep_from(&b, count, first + (uint32_t)__builtin_ctzll(busy), AFTER_ITSELF);
    }
    run_tests(g, s, s, b.tests, count);
}

static void search_band(grid *g, uint32_t band, bool mutual) {
    broad_phase *broad = g->broad;
    if (!bands_any_in(&broad->memory->active, band) ||
        (!mutual && !bands_any_in(&broad->memory->passive, band)))
        return;
    const uint32_t count = bands_open(&broad->memory->active, band);
    uint32_t passive = bands_open(&broad->memory->passive, band);
    if (!passive && count == 1) return;

    // Passive boxes need not see each other, so any number of them can pass through the cache.
    uint32_t part = count > PASSIVE_BATCH ? count : PASSIVE_BATCH;
    if (part > passive) part = passive;
    g->columns = power_of_two_from(count > part ? count : part);
    strip actives =
        sort_by_column(g, broad->memory->active.members.at, count, &broad->memory->active_strip);
    if (mutual) sweep_within(g, &actives);
    for (const uint32_t *first = broad->memory->passive.members.at; passive;) {
        if (part > passive) part = passive;
        strip passives = sort_by_column(g, first, part, &broad->memory->passive_strip);
        sweep_across(g, &actives, &passives, IN_ITS_COLUMN);
        sweep_across(g, &passives, &actives, AFTER_ITS_COLUMN);
        first += part;
        passive -= part;
    }
}

void broad_grid_search(broad_phase *broad, const broad_search *search, pair_array *pairs) {
    uint32_t bands = power_of_two_from(search->end / BAND_BOXES);
    if (bands < BANDS_MIN) bands = BANDS_MIN;
    const float x_scale = scale_for(search->usual.x, search->greatest.x, COLUMN_SPAN);
    const float y_scale = scale_for(search->usual.y * BAND_HEIGHT, search->greatest.y, BAND_SPAN);
    grid g = {
        .broad = broad,
        .matrix = search->matrix,
        .pairs = pairs,
        .scale = {x_scale, y_scale, x_scale, y_scale},
    };
    bands_list(&broad->memory->passive, bands, broad->boxes.at, 0, search->first, g.scale);
    bands_list(&broad->memory->active, bands, broad->boxes.at, search->first, search->end, g.scale);
    for (uint32_t band = 0; band < bands; band++) search_band(&g, band, search->mutual);
}

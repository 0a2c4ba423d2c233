#include "shadows.h"

#include "../common/pile.h"

enum { CELLS = WEDGES * RINGS, LIST_MAX = CELL_DARK - 1, TEXELS_MAX = TABLE_WIDTH * 8192 };

// Doing a few more than are needed takes less time than guessing wrong where a loop ends.
enum { FIRST_WEDGES = 3, COPIED_AT_ONCE = 8 };

typedef struct entry {
    int from, to;
} entry;

// The wedges of one light, as they are being filled from the inside out.
typedef struct wheel {
    const Beam *beam;
    entry *lists; ///< one for each wedge, `room` apart
    unsigned room, counts[WEDGES];
    uint32_t dark[RINGS + 1]; ///< a bit for each wedge that is wholly hidden from that ring on
} wheel;

static PILE(uint32_t) table;
static PILE(entry) lists;
static PILE(int) by_ring;
static gr_vec2 borders[WEDGES + 1]; // the direction in which each wedge begins

void shadows_clear(void) {
    table.count = 0;
    for (int i = 0; i <= WEDGES; i++) {
        const float x = fabsf((float)i * 4 / WEDGES - 2) - 1;
        borders[i] = gr_normalize(gr_xy(x, (1 - fabsf(x)) * (i < WEDGES / 2 ? 1.0f : -1.0f)));
    }
}

// Light that leaves a caster through an edge is gone, so the wedges that it spans end there.
static void close_wedges(wheel *w, edge e, unsigned first, unsigned count) {
    const Beam *b = w->beam;
    const gr_vec2 way = gr_sub(e.to, e.from);
    const float moment = cross(e.from, way), clear = b->source + 2 * b->unit,
                rings = moment * RINGS / b->radius;
    if (b->buried != 0 || moment <= 0 || moment * moment <= clear * clear * gr_dot(way, way))
        return;
    for (unsigned i = first; i < first + count; i++) {
        const unsigned wedge = i % WEDGES;
        const float slant = gr_min(cross(borders[wedge], way), cross(borders[wedge + 1], way));
        w->dark[(int)gr_min(rings / gr_max(slant, 0) + 1.01f, RINGS)] |= 1u << wedge;
    }
}

static inline void append(wheel *w, unsigned wedge, entry e, bool counts) {
    const unsigned count = w->counts[wedge];
    w->lists[wedge * w->room + count] = e;
    w->counts[wedge] = count + (counts & (count < LIST_MAX));
}

static void enter_edge(wheel *w, const seen_bundle *s, unsigned lane, uint32_t dark) {
    const unsigned first = (unsigned)s->first[lane] % WEDGES,
                   more = (unsigned)(s->last[lane] - s->first[lane]);
    const uint32_t open = (uint32_t)(~((uint64_t)dark << WEDGES | dark) >> first),
                   wanted = more < WEDGES ? open & ((2u << more) - 1) : open;
    const entry e = {s->from[lane], s->to[lane]};
    for (unsigned i = 0; i < FIRST_WEDGES; i++) append(w, (first + i) % WEDGES, e, wanted >> i & 1);
    if (!(wanted >> FIRST_WEDGES) && (s->hidden[lane] <= 0 || !wanted)) return;
    for (unsigned i = FIRST_WEDGES; i < WEDGES && wanted >> i; i++)
        append(w, (first + i) % WEDGES, e, wanted >> i & 1);
    if (s->hidden[lane] > 0)
        close_wedges(w, bundle_edge(&s->edges, (int)lane), (unsigned)s->first_hidden[lane],
                     (unsigned)s->hidden[lane]);
}

// A ring's edges are the first of its wedge's, since those are in order. This writes their counts.
static void fill_wheel(wheel *w, sight around, uint32_t *cells) {
    const int edges = around.count * LANES;
    int *ends[RINGS + 1];
    pile_reserve(&by_ring, (RINGS + 1) * edges);
    for (int ring = 0; ring <= RINGS; ring++) ends[ring] = by_ring.at + (ptrdiff_t)ring * edges;
    for (int i = 0; i < around.count; i++)
        for (int lane = 0; lane < LANES; lane++)
            *ends[around.at[i].ring[lane]]++ = i * LANES + lane;
    uint32_t dark = 0;
    for (int ring = 0; ring < RINGS; ring++, cells += WEDGES) {
        dark |= w->dark[ring];
        for (const int *it = by_ring.at + (ptrdiff_t)ring * edges; it < ends[ring]; it++)
            enter_edge(w, &around.at[(unsigned)*it / LANES], (unsigned)*it % LANES, dark);
        for (int wedge = 0; wedge < WEDGES; wedge++)
            cells[wedge] = w->counts[wedge] | (dark >> wedge & 1) * CELL_DARK;
    }
}

// Puts the lists after the cells, and tells those where they are. Returns the size of the part.
static int write_lists(const wheel *w, uint32_t *part) {
    uint32_t starts[WEDGES], end = CELLS;
    for (unsigned wedge = 0; wedge < WEDGES; wedge++) {
        const entry *list = &w->lists[(size_t)wedge * w->room];
        size_t done = 0;
        do memcpy(part + end + 2 * done, list + done, COPIED_AT_ONCE * sizeof *list);
        while ((done += COPIED_AT_ONCE) < w->counts[wedge]);
        starts[wedge] = end << CELL_BITS;
        end += 2 * w->counts[wedge];
    }
    for (uint32_t *ring = part; ring < part + CELLS; ring += WEDGES)
        for (int wedge = 0; wedge < WEDGES; wedge++) ring[wedge] |= starts[wedge];
    return (int)end;
}

// No arc bulges past its ends along an axis, since each axis is the border of a wedge.
static box bounds_of_lit(const Beam *b, const uint32_t *cells) {
    int rings[WEDGES + 1] = {0};
    for (const uint32_t *ring = cells; ring < cells + CELLS; ring += WEDGES)
        for (int wedge = 0; wedge < WEDGES; wedge++) rings[wedge] += ring[wedge] != CELL_DARK;
    rings[WEDGES] = rings[0];
    box around = {{0, 0}, {0, 0}};
    for (int i = 1; i <= WEDGES; i++) {
        const gr_vec2 end =
            gr_mul(borders[i], (float)(rings[i] > rings[i - 1] ? rings[i] : rings[i - 1]));
        around = box_join(around, (box){end, end});
    }
    const float width = b->radius / RINGS;
    return (box){gr_add(b->centre, gr_mul(around.min, width)),
                 gr_add(b->centre, gr_mul(around.max, width))};
}

void shadows_add(lamp *l) {
    const sight around = sight_of(l);
    if (!around.count) return;
    const int longest = around.count < LIST_MAX / LANES ? around.count * LANES : LIST_MAX,
              room = longest + COPIED_AT_ONCE, most = table.count + CELLS + 2 * WEDGES * room;
    if (most > TEXELS_MAX) {
        gr_warn("the lights have too many edges around them, so some cast no shadows");
        return;
    }
    pile_reserve(&lists, WEDGES * room);
    pile_reserve(&table, most + TABLE_WIDTH);
    wheel w = {.beam = &l->beam, .lists = lists.at, .room = (unsigned)room};
    fill_wheel(&w, around, table.at + table.count);
    l->lit = box_overlap(l->lit, bounds_of_lit(&l->beam, table.at + table.count));
    if (box_is_empty(l->lit)) return;
    l->beam.table = table.count;
    table.count += write_lists(&w, table.at + table.count);
}

shadow_table shadows_table(void) {
    return (shadow_table){table.at, (table.count + TABLE_WIDTH - 1) / TABLE_WIDTH};
}

void shadows_free(void) {
    pile_free(&table);
    pile_free(&lists);
    pile_free(&by_ring);
    sight_free();
}

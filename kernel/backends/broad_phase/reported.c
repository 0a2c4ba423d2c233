#include "backends/broad_phase/reported.h"

#include "backends/sort/sort.h"

static void join(gr_contact *all, const gr_contact *one) {
    const float impulse = all->impulse + one->impulse;
    if (!all->touching || one->impulse > all->impulse) *all = *one;
    all->impulse = impulse;
}

// In place, from the ends of both.
static void merge(const report_list *reports, pair_array *pairs) {
    size_t found = pairs->count, said = reports->sorted.count;
    array_resize(pairs, found + said);
    while (said) {
        const uint64_t next = reports->sorted.at[said - 1].pair,
                       other = found ? pairs->at[found - 1] : 0;
        pairs->at[found + said - 1] = other > next ? other : next;
        found -= other > next;
        said -= other <= next;
    }
    pairs->count = sort_unique(pairs->at, pairs->count);
}

void broad_phase_add_reports(report_list *reports, const world *w, broad_phase *broad) {
    pair_array *pairs = &broad->pairs;
    const size_t count = reports->given.count;
    const int bits = sort_width((uint32_t)w->slots.count);
    if (!count) return;
    array_resize(&reports->keys, count);
    array_reserve(&reports->spare, count);
    // A key has room for one slot beside its index, so they are sorted by one and then the other.
    uint64_t *keys = reports->keys.at;
    for (size_t i = 0; i < count; i++) keys[i] = reports->given.at[i].pair << 32 | i;
    sort_keys(keys, reports->spare.at, count, bits, 0);
    for (size_t i = 0; i < count; i++)
        keys[i] = reports->given.at[(uint32_t)keys[i]].pair >> 32 << 32 | (uint32_t)keys[i];
    sort_keys(keys, reports->spare.at, count, bits, 0);
    for (size_t i = 0; i < count; i++) {
        const contact_report *next = &reports->given.at[(uint32_t)keys[i]];
        if (i && reports->sorted.at[reports->sorted.count - 1].pair == next->pair)
            join(&reports->sorted.at[reports->sorted.count - 1].contact, &next->contact);
        else
            *array_push(&reports->sorted) = *next;
    }
    merge(reports, pairs);
}

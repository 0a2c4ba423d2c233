#include "core/managers/collision/report.h"

#include "core/base/sort.h"

#include <graft/math.h>

static contact_report in_order(const object *a, const object *b, gr_contact contact) {
    const uint64_t first = id_slot(a->public.id), second = id_slot(b->public.id);
    if (first < second) return (contact_report){first << 32 | second, contact};
    contact.normal = gr_sub(gr_xy(0, 0), contact.normal);
    return (contact_report){second << 32 | first, contact};
}

void report_open(report_list *reports) {
    reports->is_open = true;
    reports->given.count = reports->sorted.count = 0;
}

void report_add(report_list *reports, const object *a, const object *b, gr_contact contact) {
    *array_push(&reports->given) = in_order(a, b, contact.touching ? contact : (gr_contact){0});
}

static void join(gr_contact *all, const gr_contact *one) {
    const float impulse = all->impulse + one->impulse;
    if (!all->touching || one->impulse > all->impulse) *all = *one;
    all->impulse = impulse;
}

void report_close(report_list *reports, const world *w, pair_array *pairs) {
    const size_t count = reports->given.count;
    const int bits = sort_width((uint32_t)w->slots.count);
    reports->is_open = false;
    if (!count) return;
    array_resize(&reports->keys, count);
    array_reserve(&reports->spare, count + pairs->count);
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
            *array_push(pairs) = (*array_push(&reports->sorted) = *next).pair;
    }
    sort_keys(pairs->at, reports->spare.at, pairs->count, bits, bits);
    pairs->count = sort_unique(pairs->at, pairs->count);
}

static int compare_pairs(const void *a, const void *b) {
    const uint64_t first = ((const contact_report *)a)->pair,
                   second = ((const contact_report *)b)->pair;
    return (first > second) - (first < second);
}

bool report_find(const report_list *reports, const object *a, const object *b, gr_contact *found) {
    const contact_report wanted = in_order(a, b, (gr_contact){0}), *all = reports->sorted.at;
    const contact_report *match =
        all ? bsearch(&wanted, all, reports->sorted.count, sizeof *all, compare_pairs) : NULL;
    if (match) *found = in_order(a, b, match->contact).contact;
    return match;
}

void report_free(report_list *reports) {
    array_free(&reports->given);
    array_free(&reports->sorted);
    array_free(&reports->keys);
    array_free(&reports->spare);
}

#include "core/managers/collision/report.h"

#include <graft/math.h>

static uint64_t pair_of(const object *a, const object *b) {
    const uint64_t first = id_slot(a->public.id), second = id_slot(b->public.id);
    return first < second ? first << 32 | second : second << 32 | first;
}

static void copy_turned(gr_contact *to, const gr_contact *from, const object *a, const object *b) {
    *to = *from;
    if (id_slot(a->public.id) > id_slot(b->public.id))
        to->normal = gr_sub(gr_xy(0, 0), from->normal);
}

void report_open(report_list *reports) {
    reports->is_open = true;
    reports->given.count = reports->sorted.count = 0;
}

void report_add(report_list *reports, const object *a, const object *b, const gr_contact *contact) {
    static const gr_contact apart;
    contact_report *made = array_push(&reports->given);
    made->pair = pair_of(a, b);
    copy_turned(&made->contact, contact->touching ? contact : &apart, a, b);
}

static int compare_pairs(const void *a, const void *b) {
    const uint64_t first = ((const contact_report *)a)->pair,
                   second = ((const contact_report *)b)->pair;
    return (first > second) - (first < second);
}

bool report_find(const report_list *reports, const object *a, const object *b, gr_contact *found) {
    const contact_report wanted = {.pair = pair_of(a, b)}, *all = reports->sorted.at;
    const contact_report *match =
        all ? bsearch(&wanted, all, reports->sorted.count, sizeof *all, compare_pairs) : NULL;
    if (match) copy_turned(found, &match->contact, a, b);
    return match;
}

void report_free(report_list *reports) {
    array_free(&reports->given);
    array_free(&reports->sorted);
    array_free(&reports->keys);
    array_free(&reports->spare);
}

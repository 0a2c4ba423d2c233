// Reports: what plugins have said of this frame's contacts; see gr_report_contact. They last from
// the updates to the end of the collision step, and so are not state.
#ifndef KERNEL_CORE_MANAGERS_COLLISION_REPORT_H
#define KERNEL_CORE_MANAGERS_COLLISION_REPORT_H

#include "core/managers/collision/broad_phase.h"

#include <graft/collision.h>

typedef struct contact_report {
    uint64_t pair;
    gr_contact contact; ///< as the lower slot meets the higher
} contact_report;

typedef struct report_list {
    bool is_open;
    ARRAY(contact_report) given;
    ARRAY(contact_report) sorted; ///< one for each pair; empty outside the collision step
    pair_array keys, spare;
} report_list;

/// Step 1 of the frame.
void report_open(report_list *reports);

void report_add(report_list *reports, const object *a, const object *b, const gr_contact *contact);

/// Writes how `a` meets `b`, if that has been reported.
bool report_find(const report_list *reports, const object *a, const object *b, gr_contact *found);

void report_free(report_list *reports);

#endif

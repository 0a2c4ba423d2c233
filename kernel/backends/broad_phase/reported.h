// The pairs that plugins have reported, which need no search.
#ifndef KERNEL_BACKENDS_BROAD_PHASE_REPORTED_H
#define KERNEL_BACKENDS_BROAD_PHASE_REPORTED_H

#include "core/managers/collision/report.h"

/// Fills the list's `sorted` from its `given`, and adds their pairs to those that may touch.
void broad_phase_add_reports(report_list *reports, const world *w, broad_phase *broad);

#endif

// Plots: values that a tool follows through the whole of history.
#ifndef KERNEL_DEV_TOOLS_PLOTS_H
#define KERNEL_DEV_TOOLS_PLOTS_H

#include "timeline/timeline.h"

typedef struct plot {
    gr_id id;
    char *path;
    uint64_t first;         ///< the frame of the first sample, as timeline_now counts
    ARRAY(gr_vec2) samples; ///< one for each frame from there to the current one
    double asked_at;
} plot;

typedef ARRAY(plot) plot_array;

/// The plot of that value, which is made if it is new.
const plot *plots_ask(plot_array *plots, gr_id id, const char *path);

/// Samples the current frame. Before each frame runs, at least.
void plots_sample(plot_array *plots, const timeline *t);

/// Between frames: drops those that are no longer asked for, and takes the others a little further
/// into the past. Returns whether it has.
bool plots_extend(plot_array *plots, timeline *t);

void plots_free(plot_array *plots);

#endif

#include "dev/tools/plots.h"

#include "backends/window/window.h"
#include "core/world/value.h"
#include "dev/script/place.h"

#include <math.h>

static const double KEPT_SECONDS = 5;      // after the last time that a plot was asked for
static const double EXTEND_SECONDS = 0.01; // of work between two pictures

const plot *plots_ask(plot_array *plots, gr_id id, const char *path) {
    size_t i = 0;
    while (i < plots->count && !(gr_same(plots->at[i].id, id) && !strcmp(plots->at[i].path, path)))
        i++;
    if (i == plots->count) *array_push(plots) = (plot){.id = id, .path = text_copy(path)};
    plots->at[i].asked_at = clock_seconds();
    return &plots->at[i];
}

static gr_vec2 sample(const plot *p, const session *s) {
    place found;
    if (!place_find_in(s, p->id, p->path, &found)) return (gr_vec2){NAN, NAN};
    gr_value value = value_load(&found.form, found.at);
    if (value.kind == GR_KIND_VEC2) return value.as.vec2;
    if (!kind_is_number(value.kind)) return (gr_vec2){NAN, NAN};
    value_convert(&value, GR_KIND_F32);
    return (gr_vec2){(float)value.as.f, 0};
}

// Makes `first` the frame of the first sample. Those that it adds have no value yet.
static void start_at(plot *p, uint64_t first) {
    if (first == p->first) return;
    const size_t dropped = first > p->first ? (size_t)(first - p->first) : 0;
    const size_t added = first < p->first ? (size_t)(p->first - first) : 0;
    const size_t kept = p->samples.count - dropped;
    array_reserve(&p->samples, added + kept);
    memmove(p->samples.at + added, p->samples.at + dropped, kept * sizeof(gr_vec2));
    p->samples.count = added + kept;
    p->first = first;
}

void plots_sample(plot_array *plots, const timeline *t) {
    const uint64_t now = timeline_now(t);
    for (size_t i = 0; i < plots->count; i++) {
        plot *p = &plots->at[i];
        if (now < p->first || now > p->first + p->samples.count) p->first = now;
        p->samples.count = (size_t)(now - p->first);
        *array_push(&p->samples) = sample(p, t->session);
        if (p->first < timeline_oldest(t)) start_at(p, timeline_oldest(t));
    }
}

typedef struct extension {
    plot *plot;
    const session *session;
} extension;

static void sample_past(void *context, uint64_t at) {
    const extension *e = context;
    if (at < e->plot->first) start_at(e->plot, at);
    e->plot->samples.at[at - e->plot->first] = sample(e->plot, e->session);
}

static void plot_free(plot *p) {
    free(p->path);
    array_free(&p->samples);
}

// One at a time is soon enough.
static void drop_unasked(plot_array *plots, double now) {
    plot *last = &plots->at[plots->count - 1], *p = plots->at;
    while (p <= last && now <= p->asked_at + KEPT_SECONDS) p++;
    if (p > last) return;
    plot dropped = *p;
    *p = *last;
    *last = (plot){0};
    plots->count--;
    plot_free(&dropped);
}

bool plots_extend(plot_array *plots, timeline *t) {
    if (!plots->count) return false;
    const double began = clock_seconds();
    drop_unasked(plots, began);
    plots_sample(plots, t);
    snapshot current = {0};
    bool extended = false;
    for (size_t i = 0; i < plots->count; i++) {
        plot *p = &plots->at[i];
        while (p->first > timeline_oldest(t) &&
               (!extended || clock_seconds() < began + EXTEND_SECONDS)) {
            if (!extended) session_capture(t->session, &current);
            extended = true;
            timeline_look_back(t, p->first, sample_past, &(extension){p, t->session});
        }
    }
    if (extended) session_restore(t->session, &current);
    snapshot_free(&current);
    return extended;
}

void plots_free(plot_array *plots) {
    for (size_t i = 0; i < plots->count; i++) plot_free(&plots->at[i]);
    array_free(plots);
}

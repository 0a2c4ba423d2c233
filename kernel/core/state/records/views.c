// The views, as bytes: a gr_view has no padding, and render_set_view clears what means nothing.
#include "core/state/record.h"

// The first view's camera is older than views, and has a record of its own.
static void views_of(const game *g, gr_view views[GR_VIEW_COUNT]) {
    memcpy(views, g->render.views, sizeof g->render.views);
    views[0].camera = (gr_camera){0};
}

static bool has_views(const game *g) {
    for (int i = 0; i < GR_VIEW_COUNT; i++)
        if (g->render.views[i].size.x > 0) return true;
    return false;
}

static void copy_views(copier *c, game *g) { copy_value(c, &g->render.views); }

static void hash_views(hasher *h, const game *g) {
    gr_view views[GR_VIEW_COUNT];
    views_of(g, views);
    hash_bytes(h, views, sizeof views);
}

static void write_views(save_writer *w, const game *g) {
    _Static_assert(sizeof(gr_view) == 44, "saves hold a view in these 44 bytes");
    gr_view views[GR_VIEW_COUNT];
    views_of(g, views);
    bytes_append(w->out, views, sizeof views);
}

static void read_views(save_reader *r, game *saved) {
    for (int i = 0; i < GR_VIEW_COUNT; i++) {
        gr_view view;
        wire_get(r->in, &view, sizeof view);
        memset(&view.camera.cut, 0, sizeof view.camera.cut);
        const bool valid = draw_is_finite(view.pos, view.size, view.camera.zoom) &&
                           draw_is_finite(view.camera.pos, view.size, 0) && view.camera.zoom >= 0;
        if (wire_check(r->in, valid, "a view is invalid")) render_set_view(&saved->render, i, view);
    }
}

const state_record views_record = {.tag = "VIEW",
                                   .is_used = has_views,
                                   .copy = copy_views,
                                   .hash = hash_views,
                                   .write = write_views,
                                   .read = read_views};

// The first view's camera. The record of the views copies it.
#include "core/state/record.h"

#include <math.h>

static void hash_camera(hasher *h, const game *g) {
    hash_vec2(h, g->render.views->camera.pos);
    hash_real(h, g->render.views->camera.zoom);
}

static void write_camera(save_writer *w, const game *g) {
    bytes_append(w->out, &g->render.views->camera.pos, sizeof(gr_vec2));
    wire_put(w->out, float, g->render.views->camera.zoom);
}

static void read_camera(save_reader *r, game *saved) {
    gr_camera *camera = &saved->render.views->camera;
    wire_get(r->in, &camera->pos, sizeof camera->pos);
    wire_get(r->in, &camera->zoom, sizeof camera->zoom);
    bool finite = isfinite(camera->pos.x) && isfinite(camera->pos.y) && isfinite(camera->zoom);
    wire_check(r->in, finite && camera->zoom > 0, "the camera is invalid");
}

const state_record camera_record = {
    .tag = "CAMR", .hash = hash_camera, .write = write_camera, .read = read_camera};

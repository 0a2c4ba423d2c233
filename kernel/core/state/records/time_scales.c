// The groups' scales of time.
#include "core/state/record.h"

static bool has_scales(const game *g) { return time_is_scaled(&g->scene.scales); }
static void copy_scales(copier *c, game *g) { copy_value(c, &g->scene.scales); }

static void hash_scales(hasher *h, const game *g) {
    hash_bytes(h, &g->scene.scales, sizeof g->scene.scales);
}

static void write_scales(save_writer *w, const game *g) {
    bytes_append(w->out, &g->scene.scales, sizeof g->scene.scales);
}

static void read_scales(save_reader *r, game *saved) {
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        float scale;
        wire_get(r->in, &scale, sizeof scale);
        wire_check(r->in, time_set_scale(&saved->scene.scales, i, scale),
                   "a scale of time is invalid");
    }
}

const state_record time_scales_record = {.tag = "RATE",
                                         .is_used = has_scales,
                                         .copy = copy_scales,
                                         .hash = hash_scales,
                                         .write = write_scales,
                                         .read = read_scales};

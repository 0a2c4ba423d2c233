// What the state has from the code that made it: the pairs that were wired, and the game's version.
// They are in no hash, so that a new version replays the recordings that it plays alike.
#include "core/state/record.h"

static bool has_wired_pairs(const game *g) {
    static const uint32_t none[GR_GROUP_COUNT];
    return memcmp(g->events.wired_pairs, none, sizeof none) != 0;
}

static void copy_wiring(copier *c, game *g) {
    copy_value(c, &g->events.wired_pairs);
    copy_value(c, &g->events.wired_code);
}

static void write_wiring(save_writer *w, const game *g) {
    bytes_append(w->out, g->events.wired_pairs, sizeof g->events.wired_pairs);
}

static void read_wiring(save_reader *r, game *saved) {
    matrix_read(r->in, saved->events.wired_pairs);
}

const state_record wiring_record = {.tag = "WIRE",
                                    .is_used = has_wired_pairs,
                                    .copy = copy_wiring,
                                    .write = write_wiring,
                                    .read = read_wiring};

static bool has_version(const game *g) { return g->state_version; }
static void copy_version(copier *c, game *g) { copy_value(c, &g->state_version); }

static void write_version(save_writer *w, const game *g) {
    wire_put(w->out, int32_t, g->state_version);
}

static void read_version(save_reader *r, game *saved) {
    saved->state_version = (int32_t)wire_u32(r->in);
}

const state_record version_record = {.tag = "VERS",
                                     .is_used = has_version,
                                     .copy = copy_version,
                                     .write = write_version,
                                     .read = read_version};

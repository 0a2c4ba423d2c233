// The states of the devices, the players of a match, and the input that a save leaves for its next
// frame.
#include "core/state/record.h"

static void copy_input(copier *c, game *g) { copy_value(c, &g->input.state); }

static void hash_devices(hasher *h, const input_state *input) {
    for (uint64_t key = 0; key < KEY_COUNT; key++)
        if (input->keys[key] || input->flips[key])
            hash_word(h, key << 16 | (uint64_t)input->keys[key] << 8 | input->flips[key]);
    hash_vec2(h, input->mouse);
    for (uint64_t axis = 0; axis < AXIS_COUNT; axis++) {
        if (input->axes[axis] == 0) continue;
        hash_word(h, axis);
        hash_real(h, input->axes[axis]);
    }
    hash_word(h, (uint64_t)input->pads << 8 | input->wants_text);
}

static void write_devices(byte_array *out, const input_state *input) {
    wire_put(out, uint32_t, KEY_COUNT);
    bytes_append(out, input->keys, KEY_COUNT);
    bytes_append(out, input->flips, KEY_COUNT);
    wire_put(out, uint32_t, AXIS_COUNT);
    bytes_append(out, input->axes, sizeof input->axes);
    bytes_append(out, &input->mouse, sizeof input->mouse);
    wire_put(out, uint8_t, input->pads);
    wire_put(out, uint8_t, input->wants_text);
}

static void read_devices(wire *in, input_state *input) {
    const char *error = "the state of the keys is invalid";
    uint32_t keys = wire_u32(in);
    if (!wire_check(in, keys <= KEY_COUNT, error)) return;
    wire_get(in, input->keys, keys);
    wire_get(in, input->flips, keys);
    for (uint32_t key = 0; key < keys; key++)
        wire_check(in, input->keys[key] <= GR_AWAY && input->flips[key] <= FLIPS_MAX, error);
    uint32_t axes = wire_u32(in);
    if (!wire_check(in, axes <= AXIS_COUNT, error)) return;
    wire_get(in, input->axes, axes * sizeof *input->axes);
    wire_get(in, &input->mouse, sizeof input->mouse);
    input->pads = wire_u8(in);
    input->wants_text = wire_u8(in);
}

static void hash_input(hasher *h, const game *g) { hash_devices(h, &g->input.state); }
static void write_input(save_writer *w, const game *g) { write_devices(w->out, &g->input.state); }
static void read_input(save_reader *r, game *saved) { read_devices(r->in, &saved->input.state); }

const state_record input_record = {.tag = "KEYS",
                                   .copy = copy_input,
                                   .hash = hash_input,
                                   .write = write_input,
                                   .read = read_input};

static bool has_waiting(const game *g) { return g->input.waiting.count; }

static void write_waiting(save_writer *w, const game *g) {
    wire_put_events(w->out, &g->input.waiting);
}

static void read_waiting(save_reader *r, game *saved) { wire_events(r->in, &saved->input.waiting); }

const state_record waiting_input_record = {
    .tag = "WAIT", .is_used = has_waiting, .write = write_waiting, .read = read_waiting};

static bool is_online(const game *g) { return g->input.players.seats; }

static void copy_players(copier *c, game *g) {
    players *p = &g->input.players;
    const size_t had = p->seats;
    copy_value(c, &p->seats);
    copy_value(c, &p->presence);
    copy_bytes(c, p->devices, p->seats * sizeof *p->devices);
    if (had > p->seats) memset(p->devices + p->seats, 0, (had - p->seats) * sizeof *p->devices);
    copy_array(c, &p->settings);
}

// Settings are in no hash.
static void hash_players(hasher *h, const game *g) {
    const players *p = &g->input.players;
    hash_bytes(h, p->presence, p->seats);
    for (int i = 0; i < p->seats; i++) hash_devices(h, &p->devices[i]);
}

static void write_players(save_writer *w, const game *g) {
    const players *p = &g->input.players;
    wire_put(w->out, uint8_t, p->seats);
    for (int i = 0; i < p->seats; i++) {
        wire_put(w->out, uint8_t, p->presence[i]);
        write_devices(w->out, &p->devices[i]);
    }
    wire_put_array(w->out, &p->settings);
}

static void read_players(save_reader *r, game *saved) {
    players *p = &saved->input.players;
    const char *error = "the players are invalid";
    const uint8_t seats = wire_u8(r->in);
    if (!wire_check(r->in, seats && seats <= GR_PLAYER_COUNT, error)) return;
    p->seats = seats;
    for (int i = 0; i < seats; i++) {
        wire_check(r->in, (p->presence[i] = wire_u8(r->in)) <= GR_DROPPED, error);
        read_devices(r->in, &p->devices[i]);
    }
    const uint32_t size = wire_count(r->in, 1);
    bytes_append(&p->settings, wire_take(r->in, size), size);
    wire_check(r->in, user_data_is_valid(&p->settings), error);
}

const state_record players_record = {.tag = "PLAY",
                                     .is_used = is_online,
                                     .copy = copy_players,
                                     .hash = hash_players,
                                     .write = write_players,
                                     .read = read_players};

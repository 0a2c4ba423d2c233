// Which groups meet, and the contacts.
#include "core/state/record.h"

static void copy_contacts(copier *c, game *g) {
    copy_value(c, &g->collision.matrix);
    copy_array(c, &g->collision.contacts);
}

static void hash_contacts(hasher *h, const game *g) {
    hash_bytes(h, g->collision.matrix, sizeof g->collision.matrix);
    hash_array(h, &g->collision.contacts);
}

static void write_contacts(save_writer *w, const game *g) {
    bytes_append(w->out, g->collision.matrix, sizeof g->collision.matrix);
    wire_put_array(w->out, &g->collision.contacts);
}

void matrix_read(wire *in, uint32_t *matrix) {
    wire_get(in, matrix, GR_GROUP_COUNT * sizeof *matrix);
    for (int a = 0; a < GR_GROUP_COUNT; a++)
        for (int b = 0; b < a; b++)
            wire_check(in, (matrix[a] >> b & 1) == (matrix[b] >> a & 1),
                       "a pair of groups is invalid");
}

static void read_contacts(save_reader *r, game *saved) {
    wire *in = r->in;
    const world *w = &saved->world;
    matrix_read(in, saved->collision.matrix);
    uint64_t previous = 0;
    for (uint32_t count = wire_count(in, 8); count; count--) {
        uint64_t pair = wire_u64(in), a = pair >> 32, b = (uint32_t)pair;
        bool valid =
            pair > previous && a < b && b < w->slots.count && w->slots.at[a] && w->slots.at[b];
        if (!wire_check(in, valid, "a contact is invalid")) return;
        w->slots.at[a]->public.contacts++;
        w->slots.at[b]->public.contacts++;
        *array_push(&saved->collision.contacts) = previous = pair;
    }
}

const state_record collision_record = {.tag = "COLL",
                                       .copy = copy_contacts,
                                       .hash = hash_contacts,
                                       .write = write_contacts,
                                       .read = read_contacts};

#include "core/state/record.h"

enum { TAG_SIZE = 4 };

// The hash and a save take them in this order, so a new one goes at the end, unless
// reading an earlier one depends on it.
static const state_record *const records[] = {&time_record,
                                              &input_record,
                                              &waiting_input_record,
                                              &classes_record,
                                              &scene_record,
                                              &rooms_record,
                                              &objects_record,
                                              &collision_record,
                                              &events_record,
                                              &camera_record,
                                              &user_data_record,
                                              &tracks_record,
                                              &views_record,
                                              &poses_record,
                                              &time_scales_record,
                                              &players_record,
                                              &wiring_record,
                                              &version_record,
                                              NULL};

// A save of version 1 has these, with no tags or sizes between them.
static const state_record *const untagged[] = {
    &time_record,  &camera_record,  &input_record,     &waiting_input_record, &classes_record,
    &scene_record, &objects_record, &collision_record, &events_record,        NULL};

static bool is_used(const state_record *record, const game *g) {
    return !record->is_used || record->is_used(g);
}

static void copy_all(copier *c, game *g) {
    for (const state_record *const *each = records; *each; each++) {
        if (!(*each)->copy) continue;
        copy_begin_part(c);
        (*each)->copy(c, g);
    }
}

void state_capture(game *g, snapshot *into) {
    layout_set_free(into->layouts);
    into->layouts = class_table_layouts(&g->world.classes);
    copy_all(&(copier){.taking = into}, g);
}

void state_restore(game *g, const snapshot *from) {
    copy_all(&(copier){.restoring = from}, g);
    state_rebuild(g, from->layouts, MIGRATE_TUNING);
}

void state_rebuild(game *g, const layout_set *former, migration_mode mode) {
    call_unwind(&g->calls);
    if (!the_data->migrate_game(g, former, mode)) world_reindex(&g->world);
    event_rebuild(&g->events);
}

void state_copy(game *from, game *to) {
    snapshot between = {0};
    copy_all(&(copier){.taking = &between}, from);
    copy_all(&(copier){.restoring = &between}, to);
    snapshot_free(&between);
}

uint64_t state_hash(const game *g, bool with_boxes) {
    hasher h = {.lists = &g->world.lists, .with_boxes = with_boxes};
    XXH3_64bits_reset(&h.state);
    for (const state_record *const *each = records; *each; each++)
        if ((*each)->hash && is_used(*each, g)) (*each)->hash(&h, g);
    hasher_flush(&h);
    return XXH3_64bits_digest(&h.state);
}

void state_write(const game *g, byte_array *out) {
    save_writer w = {out, memory_alloc(g->world.classes.all.count * sizeof(uint32_t))};
    for (const state_record *const *each = records; *each; each++) {
        if (!(*each)->tag || !is_used(*each, g)) continue;
        bytes_append(out, (*each)->tag, TAG_SIZE);
        size_t size_at = wire_begin_count(out);
        (*each)->write(&w, g);
        wire_end_count(out, size_at, (uint32_t)(out->count - size_at - sizeof(uint32_t)));
    }
    free(w.class_numbers);
}

static bool has_tag(const state_record *record, wire in) {
    return record->tag && in.left >= TAG_SIZE && memcmp(in.at, record->tag, TAG_SIZE) == 0;
}

static wire take_section(wire *in) {
    wire_take(in, TAG_SIZE);
    size_t size = wire_u32(in);
    const unsigned char *contents = wire_take(in, size);
    return in->error ? *in : (wire){contents, size, NULL};
}

// Skipping a section would lose what it holds with the next save.
static bool check_tags(wire in, problem *why) {
    for (wire start = in; in.left && !take_section(&in).error; start = in) {
        const state_record *const *each = records;
        while (*each && !has_tag(*each, start)) each++;
        if (!*each)
            return fail(why, "it has a section \"%.4s\", from a newer Graft",
                        (const char *)start.at);
    }
    return true;
}

static void read_sections(save_reader *r, game *saved) {
    wire *in = r->in;
    for (const state_record *const *each = records; *each && !in->error; each++) {
        if (!has_tag(*each, *in)) {
            wire_check(in, !(*each)->tag || (*each)->is_used, "a section is missing");
            continue;
        }
        wire section = take_section(in);
        (*each)->read(&(save_reader){&section, r->version, r->known}, saved);
        wire_check(&section, !section.left, "a section goes on past its end");
        wire_check(in, !section.error, section.error);
    }
}

bool state_read(const byte_array *contents, uint32_t version, const class_table *known, game *saved,
                problem *why) {
    wire in = {contents->at, contents->count, NULL};
    save_reader r = {&in, version, known};
    if (version == 1)
        for (const state_record *const *each = untagged; *each; each++) (*each)->read(&r, saved);
    else if (check_tags(in, why))
        read_sections(&r, saved);
    else
        return false;
    if (!in.error) poses_check(&in, &saved->world);
    return wire_check(&in, !in.left, "its contents go on past their end") ||
           fail(why, "it is damaged: %s", in.error);
}

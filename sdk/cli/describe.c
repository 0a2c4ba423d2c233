#include "cli/describe.h"

#include "backends/files/store.h"
#include "core/state/state.h"
#include "core/world/shape.h"
#include "dev/saved_game.h"
#include "dev/script/dump.h"
#include "timeline/manifest.h"
#include "timeline/save.h"

#include <inttypes.h>

static bool begins_with(const void *bytes, size_t size, const char *magic) {
    return size >= FORMAT_MAGIC_SIZE && memcmp(bytes, magic, FORMAT_MAGIC_SIZE) == 0;
}

bool describe_recognises(const char *path) {
    if (text_ends_with(path, ".save") || text_ends_with(path, ".recording")) return true;
    byte_array start = {0};
    bool known = store_read_start(path, FORMAT_MAGIC_SIZE, &start, &(problem){0}) &&
                 (begins_with(start.at, start.count, SAVE_MAGIC) ||
                  begins_with(start.at, start.count, RECORDING_MAGIC));
    array_free(&start);
    return known;
}

static void print_poses(const world *w) {
    size_t turned = 0, attached = 0, shapes[GR_SHAPE_POLYGON + 1] = {0};
    for (const object *self = world_next(w, NULL); self; self = world_next(w, self)) {
        turned += pose_of(w, self).angle != 0;
        attached += pose_attachment(w, self) != NULL;
        shapes[object_shape(self)]++;
    }
    const size_t circles = shapes[GR_SHAPE_CIRCLE], capsules = shapes[GR_SHAPE_CAPSULE],
                 polygons = shapes[GR_SHAPE_POLYGON];
    if (turned + attached + circles + capsules + polygons)
        printf("turned %zu, attached %zu, circles %zu, capsules %zu, polygons %zu\n", turned,
               attached, circles, capsules, polygons);
}

static void print_state(const game *saved) {
    const world *w = &saved->world;
    printf("frame %" PRIu64 ", %.2f s into the game, hash %016" PRIx64 "\n", saved->time.frame,
           (double)saved->time.frame * saved->time.step, state_hash(saved, !saved->without_boxes));
    size_t *counts = memory_alloc(w->classes.all.count * sizeof *counts), total = 0;
    for (const object *self = world_next(w, NULL); self; self = world_next(w, self), total++)
        counts[self->public.key_ & KEY_TYPE]++;
    if (saved->state_version) printf("version %d of the game\n", saved->state_version);
    if (saved->events.rooms.count) printf("rooms away %zu\n", saved->events.rooms.count);
    printf("scene %s\n", w->classes.all.at[saved->scene.current.class_index].name);
    for (size_t i = 0; i < saved->scene.systems.count; i++)
        printf("system %s\n", w->classes.all.at[saved->scene.systems.at[i].class_index].name);
    printf("objects %zu\n", total);
    for (size_t i = 0; i < w->classes.all.count; i++)
        if (counts[i]) printf("  %s %zu\n", w->classes.all.at[i].name, counts[i]);
    print_poses(w);
    printf("contacts %zu, connections %zu, timers %zu\n", saved->collision.contacts.count,
           saved->events.connections.count, saved->events.timers.count);
    free(counts);
}

static void print_recording(const recording *read, double step) {
    printf("frames %" PRIu64 " (%.2f s), edits %" PRIu64 ", jumps %" PRIu64 "\n", read->frames,
           (double)read->frames * step, read->edits, read->jumps);
    if (read->cut) puts("it is cut short, as by a crash");
    if (read->unfinished) puts("its last frame did not finish");
    puts("made with");
    wire listed = read->manifest;
    for (manifest_entry each; manifest_next(&listed, &each);)
        printf("  %016" PRIx64 " %s\n", each.hash, each.name);
    fputs("starts at ", stdout);
}

static bool describe(const byte_array *file, bool is_recording, bool as_json, problem *why) {
    recording read = {.start = {file->at, file->count, NULL}};
    if (is_recording && !recording_read(file->at, file->count, &read, why)) return false;
    game *saved = saved_game_read(read.start.at, read.start.left, why);
    bool valid = saved && (!as_json || dump_save(saved, stdout, why));
    if (valid && !as_json) {
        wire version = {file->at + FORMAT_MAGIC_SIZE, file->count - FORMAT_MAGIC_SIZE, NULL};
        printf("%s, version %" PRIu32 ", %zu bytes\n", is_recording ? "recording" : "save",
               wire_u32(&version), file->count);
        if (is_recording) print_recording(&read, saved->time.step);
        print_state(saved);
    }
    game_free(saved);
    return valid;
}

bool describe_stored(const char *path, bool as_json, problem *why) {
    byte_array file = {0};
    bool valid = store_read(path, SAVE_BYTES_MAX, &file, why);
    bool is_recording =
        begins_with(file.at, file.count, RECORDING_MAGIC) ||
        (text_ends_with(path, ".recording") && !begins_with(file.at, file.count, SAVE_MAGIC));
    valid = valid && describe(&file, is_recording, as_json, why);
    array_free(&file);
    return valid;
}

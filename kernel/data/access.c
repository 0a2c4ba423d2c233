#include "data/access.h"

#include "backends/files/store.h"
#include "data/catalog.h"
#include "data/defaults.h"
#include "data/path.h"

#include <string.h>

enum { ASSET_BYTES_MAX = 1 << 30 };

static void add_marks(gr_field_info *into, const layout_member *m) {
    if (m->description) into->description = m->description;
    if (m->file) into->file = m->file;
    into->tuning |= (m->flags & GR_FIELD_TUNING) != 0;
    into->transient |= (m->flags & GR_FIELD_TRANSIENT) != 0;
    if (!(m->flags & GR_FIELD_RANGE)) return;
    into->has_range = true;
    into->min = m->min;
    into->max = m->max;
}

void access_field_info(game *g, gr_id id, const char *path, gr_field_info *into) {
    const entity found = scene_entity(&g->scene, id);
    const layout *form = found.class ? found.class->layout : NULL;
    if (!form ||
        !path_follow(&g->world.lists, &(field_ref){form, found.fields}, path, &(problem){0}))
        return;
    for (size_t length; *path; path += length + (path[length] == '.')) {
        length = *path == '[' ? strcspn(path, "]") + 1 : strcspn(path, ".[");
        char *name = text_format("%.*s", (int)length, path);
        const layout_member *m = layout_member_named(form, name);
        free(name);
        if (m) add_marks(into, m);
        form = m ? m->layout : form->item ? form->item : form;
    }
}

static bool read_checked(game *g, field_ref field, const char *file) {
    document doc = document_read(g->folder, file);
    loose_value trial = loose_new(field.form);
    char *mistakes = NULL;
    const bool is_sound = decode_document(
        &(decoder){catalog_of(g), &doc, &trial.lists, .mistakes = &mistakes, .is_one_off = true},
        (decode_target){field.form, trial.at, NULL});
    if (is_sound)
        decode_document(&(decoder){g->catalog, &doc, .lists = &g->world.lists, .is_one_off = true},
                        (decode_target){field.form, field.at, NULL});
    for (const char *line = mistakes; line && *line; line += strcspn(line, "\n") + 1)
        call_mistake(&g->calls, "%.*s", (int)strcspn(line, "\n"), line);
    free(mistakes);
    loose_free(&trial);
    document_free(&doc);
    return is_sound;
}

bool access_read_data(game *g, gr_id id, const char *path, const char *file) {
    const entity found = scene_entity(&g->scene, id);
    if (!found.class) return false;
    field_ref field = {found.class->layout, found.fields};
    problem why;
    if (*path && !path_follow(&g->world.lists, &field, path, &why))
        return call_mistake(&g->calls, "cannot read into \"%.128s\" of %s: %s", path,
                            found.class->name, why.text);
    the_platform->guard_pause_watchdog(true);
    const bool read = read_checked(g, field, file);
    the_platform->guard_pause_watchdog(false);
    call_note(&g->calls, NOTE_RESIZED, .text = NULL);
    return read;
}

const void *access_asset_bytes(game *g, const char *path, size_t *size, problem *why) {
    byte_array *bytes = &catalog_of(g)->bytes;
    array_free(bytes);
    the_platform->guard_pause_watchdog(true);
    const bool read = store_read(path, ASSET_BYTES_MAX, bytes, why);
    the_platform->guard_pause_watchdog(false);
    if (!read) return NULL;
    *size = bytes->count;
    bytes->at = memory_resize(bytes->at, bytes->capacity = bytes->count + 1);
    bytes->at[bytes->count] = 0;
    return bytes->at;
}

bool group_named(const game *g, const char *name, uint64_t *index, problem *why) {
    guess best = {.wrong = name};
    for (*index = 0; *index < GR_GROUP_COUNT; ++*index) {
        const char *each = g->group_names[*index];
        if (*each && !strcmp(each, name)) return true;
        if (*each) guess_offer(&best, each);
    }
    return fail(why, "no group \"%.64s\"; groups run from 0 to %d%s", name, GR_GROUP_COUNT - 1,
                best.hint);
}

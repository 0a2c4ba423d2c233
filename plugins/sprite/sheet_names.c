#include "sheet_names.h"

#include "../common/shelf.h"
#include "label.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

static shelf sequences; ///< the tags that no sheet has as such, by the sheet's name and theirs

static void index_name(sheet *made, const char *name, int frame) {
    if (!json_object_get(made->numbers, name))
        json_object_set_new(made->numbers, name, json_integer(frame));
}

void sheet_names_index(sheet *made) {
    made->numbers = json_object();
    for (int i = 0; i < made->frame_count; i++) index_name(made, made->frames[i].name, i);
    for (int i = 0; i < made->frame_count; i++) {
        asset bare = asset_named(made->frames[i].name);
        char *dot = strrchr(bare.name, '.');
        if (dot) *dot = '\0';
        index_name(made, bare.name, i);
    }
}

// `known` is an object with the names as its keys.
static void warn_of_unknown(const sheet *from, const char *what, const char *name, json_t *known) {
    const char **names = shelf_alloc(json_object_size(known), sizeof *names);
    int count = 0;
    for (void *at = json_object_iter(known); at; at = json_object_iter_next(known, at))
        names[count++] = json_object_iter_key(at);
    asset_warn(&from->file, "no %s \"%s\"%s", what, name, gr_guess(name, names, count));
    free(names);
}

static void warn_of_unlisted(const sheet *from, const char *what, const char *name,
                             const char *list) {
    json_t *known = json_object();
    const json_t *items = json_object_get(sheet_meta(from), list);
    if (strcmp(what, "tag") == 0)
        json_object_update(known, json_object_get(json_array_get(from->sources, 0), "animations"));
    for (size_t i = 0; i < json_array_size(items); i++)
        json_object_set(known, json_string_value(json_object_get(json_array_get(items, i), "name")),
                        json_null());
    warn_of_unknown(from, what, name, known);
    json_decref(known);
}

int sheet_frame_named(const sheet *from, const char *name) {
    const json_t *number = json_object_get(from->numbers, name);
    if (!number && from->frame_count) warn_of_unknown(from, "frame", name, from->numbers);
    return number ? (int)json_integer_value(number) : -1;
}

static void gather_listed(const sheet *from, const json_t *names, sheet_tag *into) {
    into->frames = shelf_alloc(json_array_size(names), sizeof *into->frames);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        int frame = sheet_frame_named(from, name ? name : "");
        if (frame >= 0) into->frames[into->count++] = frame;
    }
}

// The number in a name such as "walk_01.png" or "walk/1" for "walk", or -1.
static int number_after(const char *name, span stem) {
    if (strncmp(name, stem.at, stem.length) != 0) return -1;
    label parts = label_read(name);
    const char *rest = name + stem.length;
    return parts.digits.at == rest + strspn(rest, " _-/.") ? parts.number : -1;
}

// Packers list frames by size or by letter, where 10 comes before 2.
static void gather_numbered(const sheet *from, span stem, sheet_tag *into) {
    into->frames = shelf_alloc((size_t)from->frame_count, sizeof *into->frames);
    for (int i = 0; i < from->frame_count; i++) {
        int number = number_after(from->frames[i].name, stem), at = into->count;
        if (number < 0) continue;
        for (; at && number_after(from->frames[into->frames[at - 1]].name, stem) > number; at--)
            into->frames[at] = into->frames[at - 1];
        into->frames[at] = i;
        into->count++;
    }
}

static const sheet_tag *sequence_named(const sheet *from, const char *name) {
    char key[2 * ASSET_NAME_MAX];
    snprintf(key, sizeof key, "%s\n%s", from->file.name, name);
    bool is_new;
    sheet_tag *found = shelf_obtain(&sequences, key, 0, sizeof *found, &is_new);
    if (!is_new) return found;
    const json_t *listed = NULL;
    for (size_t i = 0; !listed && i < json_array_size(from->sources); i++)
        listed =
            json_object_get(json_object_get(json_array_get(from->sources, i), "animations"), name);
    if (listed)
        gather_listed(from, listed, found);
    else if (*name)
        gather_numbered(from, span_of(name), found);
    if (!found->count) warn_of_unlisted(from, "tag", name, "frameTags");
    return found;
}

const sheet_tag *sheet_tag_named(const sheet *from, const char *name) {
    bool is_tag = false;
    for (const sheet_tag *tag = from->tags; tag < from->tags + from->tag_count; tag++) {
        if (strcmp(tag->name, name) != 0) continue;
        if (tag->count) return tag;
        is_tag = true;
    }
    if (is_tag) asset_warn(&from->file, "tag \"%s\": none of its frames has been exported", name);
    const sheet_tag *sequence = is_tag ? NULL : sequence_named(from, name);
    return sequence && sequence->count ? sequence : NULL;
}

static bool is_of_layer(const sheet_frame *frame, span layer) {
    span marked = label_read(frame->name).layer;
    return marked.length ? span_is(marked, layer)
                         : span_find_word(span_of(frame->name), layer).length > 0;
}

const sheet_frame *sheet_layer_named(const sheet *from, const sheet_frame *frame,
                                     const char *name) {
    const span layer = span_of(name);
    const sheet_frame *found = NULL, *each = frame;
    do {
        // In a format of the artist's own, a layer cannot be told from a sprite.
        bool same_sprite = each->sprite == frame->sprite;
        if (is_of_layer(each, layer) && (same_sprite || !label_read(each->name).layer.length))
            found = each;
        if (found && same_sprite) break;
        each = &from->frames[each->neighbor];
    } while (each != frame);
    for (int i = 0; !found && i < from->frame_count; i++)
        if (is_of_layer(&from->frames[i], layer)) return NULL;
    if (!found) warn_of_unlisted(from, "frames of a layer", name, "layers");
    return found;
}

static gr_vec2 pair_of(const json_t *from, const char *first, const char *second) {
    return gr_xy((float)json_number_value(json_object_get(from, first)),
                 (float)json_number_value(json_object_get(from, second)));
}

// A key holds from its frame on. Its other points count from the top left of its bounds.
static gr_slice slice_at(const json_t *keys, const sheet_frame *frame) {
    const json_t *key = NULL;
    for (size_t i = 0; i < json_array_size(keys); i++)
        if (json_integer_value(json_object_get(json_array_get(keys, i), "frame")) <= frame->moment)
            key = json_array_get(keys, i);
    const json_t *bounds = json_object_get(key, "bounds"), *pivot = json_object_get(key, "pivot");
    gr_vec2 size = pair_of(bounds, "w", "h");
    if (!(size.x > 0 && size.y > 0)) return (gr_slice){0};
    gr_vec2 corner = gr_sub(pair_of(bounds, "x", "y"), gr_mul(frame->size, 0.5f));
    gr_vec2 centre = gr_add(corner, gr_mul(size, 0.5f));
    return (gr_slice){centre, size, pivot ? gr_add(corner, pair_of(pivot, "x", "y")) : centre};
}

gr_slice sheet_slice_named(const sheet *from, const sheet_frame *frame, const char *name) {
    const json_t *slices = json_object_get(sheet_meta(from), "slices");
    for (size_t i = 0; i < json_array_size(slices); i++) {
        const json_t *slice = json_array_get(slices, i);
        const char *its_name = json_string_value(json_object_get(slice, "name"));
        if (its_name && strcmp(its_name, name) == 0)
            return slice_at(json_object_get(slice, "keys"), frame);
    }
    warn_of_unlisted(from, "slice", name, "slices");
    return (gr_slice){0};
}

static bool release(const char *name, void *item) {
    (void)name;
    free(((sheet_tag *)item)->frames);
    return true;
}

void sheet_names_forget_all(void) { shelf_sweep(&sequences, release); }

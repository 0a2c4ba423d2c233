#include "sheet.h"

#include "../common/shelf.h"
#include "moments.h"
#include "sheet_frame.h"
#include "sheet_json.h"
#include "sheet_names.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum { PACKS_MAX = 256 };

static shelf sheets;

json_t *sheet_meta(const sheet *from) {
    return json_object_get(json_array_get(from->sources, 0), "meta");
}

// A file is one page, or in the form for Phaser has a list of them. Null past the last.
static json_t *page_of(json_t *source, size_t index) {
    json_t *pages = json_object_get(source, "textures");
    return json_array_size(pages) ? json_array_get(pages, index) : index ? NULL : source;
}

// Exporters have written the image's whole path on the artist's machine, or the path from where
// they were run. With only the data exported they write none, and people rename the pair.
static asset image_of(const asset *file, const json_t *page, bool is_only) {
    const json_t *given = json_object_get(json_object_get(page, "meta"), "image");
    const char *name = json_string_value(given ? given : json_object_get(page, "image"));
    asset twin = *file;
    char *ending = strrchr(twin.name, '.');
    if (ending) snprintf(ending, strlen(ending) + 1, ".png");
    if (!name) return twin;
    asset named = asset_beside(file, name);
    if (!named.is_path && asset_exists(&named)) return named;
    for (const char *slash; (slash = strpbrk(name, "/\\"));) name = slash + 1;
    asset beside = asset_beside(file, name);
    if (asset_exists(&beside)) return beside;
    return is_only && asset_exists(&twin) ? twin : named.is_path ? beside : named;
}

static bool read_page(sheet *made, json_t *page, bool is_only, flaw *why) {
    json_t *frames = json_object_get(page, "frames");
    if (!json_array_size(frames))
        return flawed(why,
                      "it has no \"frames\", so it is not a sheet from Aseprite or TexturePacker");
    for (size_t i = 0; i < json_array_size(frames); i++) {
        json_t *from = json_array_get(frames, i);
        const char *name = json_string_value(json_object_get(from, "filename"));
        sheet_frame *frame = &made->frames[made->frame_count++];
        *frame = (sheet_frame){.name = name ? name : "", .page = made->page_count};
        if (!sheet_frame_read(frame, from, made->frame_count - 1, why)) return false;
    }
    made->pages[made->page_count++] = image_of(&made->file, page, is_only);
    return true;
}

static bool read_pages(sheet *made, flaw *why) {
    size_t pages = 0, frames = 0;
    json_t *page;
    for (size_t s = 0; s < json_array_size(made->sources); s++)
        for (size_t p = 0; (page = page_of(json_array_get(made->sources, s), p)); p++, pages++)
            frames += json_array_size(json_object_get(page, "frames"));
    made->pages = shelf_alloc(pages, sizeof *made->pages);
    made->frames = shelf_alloc(frames, sizeof *made->frames);
    for (size_t s = 0; s < json_array_size(made->sources); s++) {
        for (size_t p = 0; (page = page_of(json_array_get(made->sources, s), p)); p++)
            if (!read_page(made, page, pages == 1, why)) return false;
        if (!s) made->own_frame_count = made->frame_count;
    }
    return true;
}

// The animations of a multipack's first file may have frames in the others. Its own frames are
// of use without those.
static void read_related_packs(sheet *made) {
    const json_t *names = json_object_get(sheet_meta(made), "related_multi_packs");
    for (size_t i = 0; i < json_array_size(names) && i < PACKS_MAX; i++) {
        const char *name = json_string_value(json_array_get(names, i));
        asset file = asset_beside(&made->file, name ? name : "");
        flaw why = {0};
        if (json_array_append_new(made->sources, sheet_json_read(&file, &why)) != 0)
            asset_warn(&file, "%s (%s names it)", why.text, made->file.name);
    }
}

static bool read_direction(sheet_tag *tag, const char *name, flaw *why) {
    bool bounces_back = strcmp(name, "pingpong_reverse") == 0;
    tag->reversed = bounces_back || strcmp(name, "reverse") == 0;
    tag->bounces = bounces_back || strcmp(name, "pingpong") == 0;
    return tag->reversed || tag->bounces || strcmp(name, "forward") == 0 ||
           flawed(why, "tag \"%s\": no direction \"%s\"", tag->name, name);
}

static bool read_tag(sheet *made, json_t *from, flaw *why) {
    sheet_tag tag = {0};
    const char *direction = "forward";
    json_t *repeat = NULL;
    json_int_t first, last;
    json_error_t error;
    if (json_unpack_ex(from, &error, 0, "{s:s,s:I,s:I,s?s,s?o}", "name", &tag.name, "from", &first,
                       "to", &last, "direction", &direction, "repeat", &repeat) != 0)
        return flawed(why, "tag %d: %s", made->tag_count, error.text);
    // A tag whose frames were all empty has come out as ending just before its start.
    if (first < 0 || last < first - 1 || last > SHEET_MOMENT_MAX)
        return flawed(why, "tag \"%s\": it cannot run from frame %lld to %lld", tag.name,
                      (long long)first, (long long)last);
    if (!read_direction(&tag, direction, why)) return false;
    // Aseprite writes the number as text.
    long long repeats = json_is_string(repeat) ? strtoll(json_string_value(repeat), NULL, 10)
                                               : json_integer_value(repeat);
    tag.repeats = repeats > 0 && repeats <= UINT16_MAX ? (int)repeats : 0;
    tag.from = (int)first;
    tag.to = (int)last;
    made->tags[made->tag_count++] = tag;
    return true;
}

static bool read_sheet(sheet *made, flaw *why) {
    made->sources = json_array();
    if (json_array_append_new(made->sources, sheet_json_read(&made->file, why)) != 0) return false;
    read_related_packs(made);
    if (!read_pages(made, why)) return false;
    const json_t *tags = json_object_get(sheet_meta(made), "frameTags");
    made->tags = shelf_alloc(json_array_size(tags), sizeof *made->tags);
    for (size_t i = 0; i < json_array_size(tags); i++)
        if (!read_tag(made, json_array_get(tags, i), why)) return false;
    moments_resolve(made);
    sheet_names_index(made);
    return true;
}

static bool release(const char *name, void *item) {
    (void)name;
    sheet *old = item;
    for (int i = 0; i < old->frame_count; i++) free(old->frames[i].vertices);
    for (int i = 0; i < old->tag_count; i++) free(old->tags[i].frames);
    free(old->pages);
    free(old->frames);
    free(old->tags);
    json_decref(old->sources);
    json_decref(old->numbers);
    *old = (sheet){0};
    return true;
}

const sheet *sheet_get(const char *name) {
    bool is_new;
    sheet *found = shelf_obtain(&sheets, name, 0, sizeof *found, &is_new);
    if (!is_new) return found;
    found->file = asset_named(name);
    flaw why = {0};
    gr_pause_watchdog();
    if (!read_sheet(found, &why)) {
        asset_warn(&found->file, "%s", why.text);
        release(name, found);
    }
    gr_resume_watchdog();
    return found;
}

void sheet_forget_all(void) { shelf_sweep(&sheets, release); }

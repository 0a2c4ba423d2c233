#include "sheet.h"

#include "../common/image.h"
#include "../common/shelf.h"

#include <jansson.h>
#include <stdlib.h>

static shelf sheets;

// Numbers are read at their full width, since Jansson would cut one down to an int in silence.
static bool are_sides(json_int_t a, json_int_t b) {
    return a >= 0 && a <= IMAGE_SIDE_MAX && b >= 0 && b <= IMAGE_SIDE_MAX;
}

static bool read_frame(sheet *made, json_t *from, flaw *why) {
    int index = made->frame_count, rotated = 0;
    json_int_t x, y, w, h, left = 0, top = 0, width = -1, height = -1;
    double milliseconds = 100;
    json_error_t error;
    if (json_unpack_ex(from, &error, 0, "{s:{s:I,s:I,s:I,s:I}, s?{s:I,s:I}, s?{s:I,s:I}, s?b, s?F}",
                       "frame", "x", &x, "y", &y, "w", &w, "h", &h, "spriteSourceSize", "x", &left,
                       "y", &top, "sourceSize", "w", &width, "h", &height, "rotated", &rotated,
                       "duration", &milliseconds) != 0)
        return flawed(why, "frame %d: %s", index, error.text);
    if (width < 0) {
        width = w;
        height = h;
    }
    if (rotated) return flawed(why, "frame %d: rotated frames are not supported", index);
    if (!are_sides(x, y) || !are_sides(w, h) || !are_sides(width, height) || !are_sides(left, top))
        return flawed(why, "frame %d: a place or a size is not from 0 to %d", index,
                      IMAGE_SIDE_MAX);
    if (!(milliseconds >= 1 && milliseconds <= 1e9))
        return flawed(why, "frame %d: its duration must be at least 1 ms", index);
    const gr_region r = {(int)x, (int)y, (int)w, (int)h};
    gr_vec2 shift = {(float)(2 * left + w - width) / 2, (float)(2 * top + h - height) / 2};
    made->frames[made->frame_count++] =
        (sheet_frame){r, {(float)width, (float)height}, shift, (float)(milliseconds / 1000)};
    return true;
}

// Jansson keeps the members of a hash in the file's order, which is that of the frames.
static bool read_frames(sheet *made, json_t *frames, flaw *why) {
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (!count) return flawed(why, "it has no \"frames\", so it is not a sheet from Aseprite");
    made->frames = shelf_alloc(count, sizeof *made->frames);
    for (size_t i = 0; i < json_array_size(frames); i++)
        if (!read_frame(made, json_array_get(frames, i), why)) return false;
    for (void *at = json_object_iter(frames); at; at = json_object_iter_next(frames, at))
        if (!read_frame(made, json_object_iter_value(at), why)) return false;
    return true;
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
    if (first < 0 || last < first || last >= made->frame_count)
        return flawed(why, "tag \"%s\": it runs from frame %lld to %lld, and there are %d",
                      tag.name, (long long)first, (long long)last, made->frame_count);
    if (!read_direction(&tag, direction, why)) return false;
    // Aseprite writes the number as text.
    long long repeats = json_is_string(repeat) ? strtoll(json_string_value(repeat), NULL, 10)
                                               : json_integer_value(repeat);
    tag.repeats = repeats > 0 && repeats <= UINT16_MAX ? (int)repeats : 0;
    tag.first = (int)first;
    tag.count = (int)(last - first + 1);
    made->tags[made->tag_count++] = tag;
    return true;
}

// Older versions of Aseprite write the image's whole path on the artist's machine.
static asset image_of(const asset *file, const char *name) {
    asset named = asset_beside(file, name);
    if (!named.is_path) return named;
    for (const char *slash; (slash = strpbrk(name, "/\\"));) name = slash + 1;
    return asset_beside(file, name);
}

static bool read_sheet(sheet *made, const asset *file, flaw *why) {
    asset_bytes bytes;
    if (!asset_read(file, &bytes, why)) return false;
    made->source = asset_parse_json(bytes, why);
    free(bytes.at);
    if (!made->source || !read_frames(made, json_object_get(made->source, "frames"), why))
        return false;
    const json_t *meta = json_object_get(made->source, "meta"),
                 *tags = json_object_get(meta, "frameTags");
    const char *name = json_string_value(json_object_get(meta, "image"));
    if (!name) return flawed(why, "\"meta\" names no \"image\"");
    made->image = image_of(file, name);
    made->tags = shelf_alloc(json_array_size(tags), sizeof *made->tags);
    for (size_t i = 0; i < json_array_size(tags); i++)
        if (!read_tag(made, json_array_get(tags, i), why)) return false;
    return true;
}

const sheet *sheet_get(const char *name) {
    bool is_new;
    sheet *found = shelf_obtain(&sheets, name, 0, sizeof *found, &is_new);
    if (!is_new) return found;
    asset file = asset_named(name);
    flaw why = {0};
    if (read_sheet(found, &file, &why)) return found;
    asset_warn(&file, "%s", why.text);
    found->frame_count = found->tag_count = 0;
    return found;
}

const sheet_tag *sheet_tag_named(const sheet *from, const char *sheet_name, const char *name) {
    for (int i = 0; i < from->tag_count; i++)
        if (strcmp(from->tags[i].name, name) == 0) return &from->tags[i];
    const char **names = shelf_alloc((size_t)from->tag_count, sizeof *names);
    for (int i = 0; i < from->tag_count; i++) names[i] = from->tags[i].name;
    gr_warn("assets/%s: no tag \"%s\"%s", sheet_name, name, gr_guess(name, names, from->tag_count));
    free(names);
    return NULL;
}

static bool release(const char *name, void *item) {
    (void)name;
    sheet *old = item;
    free(old->frames);
    free(old->tags);
    json_decref(old->source);
    return true;
}

void sheet_forget_all(void) { shelf_sweep(&sheets, release); }

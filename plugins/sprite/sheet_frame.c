#include "sheet_frame.h"

#include "../common/image.h"
#include "../common/shelf.h"

#include <jansson.h>
#include <math.h>

typedef struct box {
    double x, y, w, h;
} box;

static bool are_sides(double a, double b) {
    return a >= 0 && a <= IMAGE_SIDE_MAX && b >= 0 && b <= IMAGE_SIDE_MAX;
}

static bool read_corner(const json_t *corners, const json_t *index, gr_vec2 *corner) {
    const json_t *pair = json_array_get(corners, (size_t)json_integer_value(index));
    const json_t *x = json_array_get(pair, 0), *y = json_array_get(pair, 1);
    if (!json_is_integer(index) || !json_is_number(x) || !json_is_number(y) ||
        !are_sides(fabs(json_number_value(x)), fabs(json_number_value(y))))
        return false;
    *corner = gr_xy((float)json_number_value(x), (float)json_number_value(y));
    return true;
}

// The boxes of such frames overlap, so a box would show parts of the neighbours.
static bool read_polygon(sheet_frame *frame, const json_t *from, int index, flaw *why) {
    const json_t *triangles = json_object_get(from, "triangles");
    if (!json_array_size(triangles)) return true;
    frame->vertex_count = 3 * (int)json_array_size(triangles);
    frame->vertices = shelf_alloc((size_t)frame->vertex_count, sizeof *frame->vertices);
    for (int i = 0; i < frame->vertex_count; i++) {
        const json_t *corner =
            json_array_get(json_array_get(triangles, (size_t)i / 3), (size_t)i % 3);
        gr_vertex *vertex = &frame->vertices[i];
        if (!read_corner(json_object_get(from, "vertices"), corner, &vertex->pos) ||
            !read_corner(json_object_get(from, "verticesUV"), corner, &vertex->uv))
            return flawed(why, "frame %d: triangle %d has a corner that is not among the vertices",
                          index, i / 3);
        vertex->pos = gr_sub(vertex->pos, gr_mul(frame->size, 0.5f));
    }
    return true;
}

static void read_pivot(sheet_frame *frame, json_t *from) {
    json_t *pivot = json_object_get(from, "pivot");
    double x, y;
    if (json_unpack(pivot ? pivot : json_object_get(from, "anchor"), "{s:F,s:F}", "x", &x, "y",
                    &y) == 0 &&
        are_sides(fabs(x), fabs(y)))
        frame->pivot = gr_xy((float)(x - 0.5) * frame->size.x, (float)(y - 0.5) * frame->size.y);
}

// `kept` is the part of the whole frame that is left. Inner padding makes `in` larger all round.
static gr_vec2 shift_of(box in, box kept, box whole) {
    if (kept.w < 0) kept.w = in.w;
    if (kept.h < 0) kept.h = in.h;
    // Of a cell from "Split Grid", Aseprite gives the size, but its place in the whole sprite.
    if (kept.w == whole.w && kept.h == whole.h) return gr_xy(0, 0);
    return gr_xy((float)(2 * kept.x + kept.w - whole.w) / 2,
                 (float)(2 * kept.y + kept.h - whole.h) / 2);
}

bool sheet_frame_read(sheet_frame *frame, json_t *from, int index, flaw *why) {
    int rotated = 0;
    box in, kept = {.w = -1, .h = -1}, whole = {.w = -1};
    json_t *duration = NULL;
    json_error_t error;
    if (json_unpack_ex(from, &error, 0,
                       "{s:{s:F,s:F,s:F,s:F}, s?{s:F,s:F,s?F,s?F}, s?{s:F,s:F}, s?b, s?o}", "frame",
                       "x", &in.x, "y", &in.y, "w", &in.w, "h", &in.h, "spriteSourceSize", "x",
                       &kept.x, "y", &kept.y, "w", &kept.w, "h", &kept.h, "sourceSize", "w",
                       &whole.w, "h", &whole.h, "rotated", &rotated, "duration", &duration) != 0)
        return flawed(why, "frame %d: %s", index, error.text);
    if (whole.w < 0) whole = in;
    if (!are_sides(in.x, in.y) || !are_sides(in.w, in.h) || !are_sides(whole.w, whole.h) ||
        !are_sides(fabs(kept.x), fabs(kept.y)) || !are_sides(fabs(kept.w), fabs(kept.h)))
        return flawed(why, "frame %d: a place or a size is not from 0 to %d", index,
                      IMAGE_SIDE_MAX);
    double milliseconds = json_number_value(duration);
    if (duration && !(milliseconds >= 1 && milliseconds <= 1e9))
        return flawed(why, "frame %d: its duration must be at least 1 ms", index);

    int w = (int)lround(in.w), h = (int)lround(in.h);
    frame->region =
        (gr_region){(int)lround(in.x), (int)lround(in.y), rotated ? h : w, rotated ? w : h};
    frame->rotated = rotated;
    frame->size = gr_xy((float)whole.w, (float)whole.h);
    frame->shift = shift_of(in, kept, whole);
    frame->seconds = (float)(milliseconds / 1000);
    read_pivot(frame, from);
    return read_polygon(frame, from, index, why);
}

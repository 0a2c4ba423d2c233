// The pen: where and how the next shapes are drawn.
#include "core/managers/render/draw.h"
#include "core/platform.h"

#include <string.h>

static bool area_is(area a, area b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

// Objects that set the same clip, each for itself, share it, and so a batch.
static uint32_t add_clip(picture *made, area clip, uint32_t inside) {
    const area most = made->clips.at[inside];
    const uint32_t count = (uint32_t)made->clips.count;
    const uint32_t last = count - 1 == CLIP_NOTHING ? CLIP_SCREEN : count - 1;
    clip = (area){fmaxf(clip.left, most.left), fmaxf(clip.top, most.top),
                  fminf(clip.right, most.right), fminf(clip.bottom, most.bottom)};
    if (clip.left >= clip.right || clip.top >= clip.bottom) return CLIP_NOTHING;
    if (area_is(clip, made->clips.at[last])) return last;
    *array_push(&made->clips) = clip;
    return count;
}

static void confine(draw_queue *queue) {
    draw_pen *pen = &queue->pen;
    pen->style.clip =
        pen->has_clip ? add_clip(&queue->picture, pen->clip, pen->bounds) : pen->bounds;
}

static float nudge_of(float centre, float half, float zoom, float density) {
    const double pixels = (half - (double)centre * zoom) * density;
    return density > 0 && isfinite(pixels)
               ? (float)((floor(pixels + 1 - PIXEL_MIDDLE) - pixels) / density)
               : 0;
}

void draw_through(draw_queue *queue, int pass, float density, int view_index, gr_view view) {
    const gr_camera camera = view.camera;
    const gr_vec2 from = gr_sub(view.pos, gr_mul(view.size, 0.5f)), to = gr_add(from, view.size);
    const area box = {from.x, from.y, to.x, to.y}, screen = queue->picture.clips.at[CLIP_SCREEN];
    const bool whole = from.x <= 0 && from.y <= 0 && to.x >= screen.right && to.y >= screen.bottom;
    const uint32_t bounds = whole ? CLIP_SCREEN : add_clip(&queue->picture, box, CLIP_SCREEN);
    queue->view_layers[view_index] = view.layer;
    queue->has_views |= view_index > 0;
    queue->pen = queue->world_pen = (draw_pen){
        .style = {0, DEPTH_PLAIN, (uint32_t)pass, bounds, 0, (uint16_t)view_index, GR_BLEND_ALPHA},
        .origin = camera.pos,
        .shift = view.pos,
        .nudge = {nudge_of(camera.pos.x, view.pos.x, camera.zoom, density),
                  nudge_of(camera.pos.y, view.pos.y, camera.zoom, density)},
        .zoom = camera.zoom,
        .density = density,
        .bounds = bounds};
}

// What no camera moves would be the same in each view, so only the pass's first view draws it.
static uint32_t bounds_of(draw_queue *queue, bool on_screen) {
    picture *made = &queue->picture;
    const draw_pass *pass = &made->passes.at[queue->pen.style.pass];
    const uint32_t view = queue->world_pen.bounds;
    if (on_screen) return queue->pen.style.view == pass->view ? pass->bounds : CLIP_NOTHING;
    if (!pass->target) return view;
    if (view == CLIP_SCREEN || pass->options.spills) return pass->bounds;
    return add_clip(made, made->clips.at[view], pass->bounds);
}

void draw_on_screen(draw_queue *queue, bool on) {
    draw_pen *pen = &queue->pen;
    const draw_pen through = on ? (draw_pen){.zoom = 1} : queue->world_pen;
    const uint32_t bounds = bounds_of(queue, on), before = pen->bounds;
    pen->bounds = bounds;
    if (bounds != before) confine(queue);
    pen->origin = through.origin;
    pen->shift = through.shift;
    pen->nudge = through.nudge;
    pen->zoom = through.zoom;
}

bool draw_clip(draw_queue *queue, gr_vec2 centre, gr_vec2 size) {
    if (!draw_is_finite(centre, size, 0)) return false;
    draw_pen *pen = &queue->pen;
    const gr_vec2 half = {fabsf(size.x) / 2, fabsf(size.y) / 2};
    const gr_vec2 from = draw_held_still(pen, draw_place(pen, gr_sub(centre, half)));
    const gr_vec2 to = draw_held_still(pen, draw_place(pen, gr_add(centre, half)));
    pen->clip = (area){from.x, from.y, to.x, to.y};
    pen->has_clip = true;
    confine(queue);
    return true;
}

void draw_unclip(draw_queue *queue) {
    queue->pen.has_clip = false;
    confine(queue);
}

// A float's bits are in the order of its values once a negative one's are turned over.
bool draw_sort_y(draw_queue *queue, float y) {
    if (!isfinite(y)) return false;
    uint32_t bits;
    memcpy(&bits, &y, sizeof bits);
    queue->pen.style.depth = y < 0 ? ~bits : bits | 0x80000000u;
    queue->has_depths = true;
    return true;
}

static uint32_t pass_into(draw_queue *queue, const draw_texture *texture, gr_target options) {
    picture *made = &queue->picture;
    for (uint32_t i = SCREEN_PASSES; i < made->passes.count; i++)
        if (made->passes.at[i].target == texture->pixels) return i;
    if (options.density == 0) options.density = 1;
    *array_push(&made->clips) = (area){0, 0, (float)texture->width / options.density,
                                       (float)texture->height / options.density};
    *array_push(&made->passes) = (draw_pass){.bounds = (uint32_t)made->clips.count - 1,
                                             .inset = NO_INSET,
                                             .target = texture->pixels,
                                             .options = options,
                                             .view = queue->pen.style.view};
    return (uint32_t)made->passes.count - 1;
}

void draw_target(draw_queue *queue, const draw_texture *texture, gr_target options) {
    draw_pen *pen = &queue->pen;
    const bool leaves = !texture->pixels;
    pen->style.pass = leaves ? queue->world_pen.style.pass : pass_into(queue, texture, options);
    pen->density = leaves ? queue->world_pen.density
                          : queue->picture.passes.at[pen->style.pass].options.density;
    draw_unclip(queue);
    draw_on_screen(queue, !leaves || pen->style.pass != PASS_GAME);
}

void draw_material(draw_queue *queue, shading *with, const void *values, size_t word_count) {
    picture *made = &queue->picture;
    draw_pen *pen = &queue->pen;
    pen->style.shading = 0;
    pen->anywhere = with->shader && with->shader->moves;
    if (!with->shader) return;
    with->corner = draw_place(pen, gr_xy(0, 0));
    with->zoom = pen->zoom;
    with->bounds = pen->bounds;
    if (!shading_is(with, &made->shadings.at[made->shadings.count - 1]))
        *array_push(&made->shadings) = *with;

    const size_t first = made->values.count, room = (size_t)with->shader->word_count;
    const size_t given = word_count < room ? word_count : room;
    array_resize(&made->values, first + room);
    if (given) memcpy(made->values.at + first, values, given * sizeof *made->values.at);
    for (size_t i = given; i < room; i++) made->values.at[first + i] = 0;
    pen->style.shading = (uint32_t)made->shadings.count - 1;
    pen->values = (uint32_t)first;
}

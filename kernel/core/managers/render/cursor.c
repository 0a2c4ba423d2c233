// The cursor's picture, which a plugin paints with the usual calls.
#include "core/managers/render/render.h"

enum { REACH = 256 }; ///< from the hot spot, in the display's pixels

// What has been drawn, and the hot spot, which the system wants inside.
static area bounds_of(const picture *drawn) {
    area all = {REACH, REACH, REACH + 1, REACH + 1};
    for (const instance *it = drawn->instances.at;
         it && it < drawn->instances.at + drawn->instances.count; it++) {
        const gr_vec2 reach = instance_reach(it);
        all = (area){
            fminf(all.left, it->centre.x - reach.x), fminf(all.top, it->centre.y - reach.y),
            fmaxf(all.right, it->centre.x + reach.x), fmaxf(all.bottom, it->centre.y + reach.y)};
    }
    return (area){fmaxf(floorf(all.left), 0), fmaxf(floorf(all.top), 0),
                  fminf(ceilf(all.right), 2 * REACH), fminf(ceilf(all.bottom), 2 * REACH)};
}

static void rasterize(render_manager *render, draw_queue *queue) {
    const area all = bounds_of(&queue->picture);
    render->painter->order(queue);
    queue->picture.passes.at[PASS_GAME].inset.corner = gr_xy(-all.left, -all.top);
    const int width = (int)(all.right - all.left), height = (int)(all.bottom - all.top);
    array_resize(&render->cursor_pixels, (size_t)width * (size_t)height);
    render->painter->paint_offscreen(&queue->picture,
                                     (canvas){render->cursor_pixels.at, width, height});
    render->cursor = (cursor_look){render->cursor.mode,   render->cursor_pixels.at, width, height,
                                   REACH - (int)all.left, REACH - (int)all.top};
}

static void swap_queues(render_manager *render) {
    const draw_queue outer = render->queue;
    render->queue = render->cursor_queue;
    render->cursor_queue = outer;
    render->paints_cursor = !render->paints_cursor;
}

void render_cursor(render_manager *render, gr_cursor cursor) {
    render->cursor = (cursor_look){.mode = cursor.mode};
    if (!cursor.paint) return;
    const gr_view magnifier = {.pos = {REACH, REACH},
                               .size = {2 * REACH, 2 * REACH},
                               .camera.zoom = render->painter->density(render->painter)};
    swap_queues(render);
    draw_begin(&render->queue, magnifier.size);
    draw_through(&render->queue, PASS_GAME, 1, 0, magnifier);
    cursor.paint(cursor.context);
    swap_queues(render);
    rasterize(render, &render->cursor_queue);
}

// A picture's beginning, and the freeing of its memory.
#include "core/managers/render/draw.h"

void draw_begin(draw_queue *queue, gr_vec2 screen_size) {
    picture *made = &queue->picture;
    made->background = gr_rgb(0);
    made->instances.count = made->spans.count = made->vertices.count = made->clips.count = 0;
    made->passes.count = made->shadings.count = made->values.count = 0;
    *array_push(&made->shadings) = (shading){.zoom = 1};
    *array_push(&made->clips) = (area){0, 0, screen_size.x, screen_size.y};
    *array_push(&made->clips) = (area){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < SCREEN_PASSES; i++)
        *array_push(&made->passes) = (draw_pass){.bounds = CLIP_SCREEN, .inset = NO_INSET};
    queue->has_depths = queue->has_views = false;
}

void draw_free(draw_queue *queue) {
    array_free(&queue->picture.passes);
    array_free(&queue->picture.spans);
    array_free(&queue->picture.order);
    array_free(&queue->picture.instances);
    array_free(&queue->picture.vertices);
    array_free(&queue->picture.clips);
    array_free(&queue->picture.shadings);
    array_free(&queue->picture.values);
    array_free(&queue->spare);
}

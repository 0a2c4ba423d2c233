#include "core/managers/render/render.h"

#include <graft/math.h>

#include <string.h>

// A dormant class has no plugin.
bool render_allows(const render_manager *render, const char *plugin) {
    for (size_t i = 0; plugin && i < render->muted.count; i++)
        if (strcmp(render->muted.at[i], plugin) == 0) return false;
    return plugin != NULL;
}

static void call_draw(render_manager *render, const class_info *class, gr_id id,
                      const gr_object *self, const void *fields) {
    draw_fresh_pen(&render->queue);
    render->queue.pen.still = self && self->flags_ & OBJECT_STILL;
    render->queue.pen.moving = self && !(self->flags_ & OBJECT_STILL);
    call outer = call_begin(render->calls, class->plugin, "draw", id);
    class->code.draw(self, fields);
    call_end(render->calls, outer);
}

static void draw_singleton(render_manager *render, const singleton *one) {
    if (gr_is_null(one->id)) return;
    const class_info *class = &render->world->classes.all.at[one->class_index];
    if (class->code.draw && render_allows(render, class->plugin))
        call_draw(render, class, one->id, NULL, singleton_fields(one));
}

static bool is_shown(const object *self) {
    return self->public.enabled && !self->public.dead && !object_is_freed(self) &&
           isfinite(self->public.pos.x) && isfinite(self->public.pos.y);
}

static void draw_group(render_manager *render, const group *in) {
    const class_info *checked = NULL;
    bool allowed = false;
    for (object *o = group_first(in), *end = group_end(in); o != end;
         o = world_step(render->world, o)) {
        const class_info *type = world_type(render->world, o);
        if (type != checked) allowed = render_allows(render, type->plugin);
        checked = type;
        if (!allowed || !is_shown(o)) continue;
        gr_object drawn = o->public;
        drawn.pos = render_position(render, o);
        if (type->code.draw) {
            call_draw(render, type, drawn.id, &drawn, object_fields(o));
        } else {
            draw_fresh_pen(&render->queue);
            draw_rect(&render->queue, drawn.pos, drawn.scale, gr_rgb(0xffffff));
        }
    }
}

static void draw_overlay(render_manager *render, const overlay *over) {
    if (!render_allows(render, over->plugin)) return;
    draw_fresh_pen(&render->queue);
    draw_on_screen(&render->queue, true);
    call outer = call_begin(render->calls, over->plugin, "overlay", gr_no_id());
    over->draw();
    call_end(render->calls, outer);
}

static void draw_tools(render_manager *render, float density) {
    draw_queue *queue = &render->queue;
    queue->density = density;
    for (size_t i = 0; i < render->tools.count; i++) draw_overlay(render, &render->tools.at[i]);
    draw_set_view(queue, render->view); // A tool may have changed it just now.
    draw_end_pass(queue);
}

// A fault may leave this at any callback, so it trusts nothing that an earlier picture left.
const picture *render_compose(render_manager *render, float fraction, float density) {
    draw_queue *queue = &render->queue;
    call_mode outer = render->calls->mode;
    render->calls->mode = MODE_DRAWING;
    render->fraction = fraction;
    render->cursor = (cursor_look){0};
    render->paints_cursor = false;
    texture_sweep(&render->textures, render->painter);
    draw_begin(queue, render->screen_size, render_camera(render), density * render->view.scale);

    draw_singleton(render, &render->scene->current);
    for (int i = 0; i < GR_GROUP_COUNT; i++) draw_group(render, &render->world->groups[i]);
    for (size_t i = 0; i < render->scene->systems.count; i++)
        draw_singleton(render, &render->scene->systems.at[i]);
    draw_end_pass(queue);

    for (size_t i = 0; i < render->overlays.count; i++)
        draw_overlay(render, &render->overlays.at[i]);
    draw_end_pass(queue);
    draw_tools(render, density);

    render->calls->mode = outer;
    return &queue->picture;
}

void render_present(render_manager *render, float fraction) {
    painter *p = render->painter;
    const picture *composed = render_compose(render, gr_clamp(fraction, 0, 1), p->density(p));
    if (!render->window) return;
    call_note(render->calls, NOTE_STEP, .text = "present");
    the_platform->window_show_cursor(render->window, &render->cursor);
    p->present(p, composed);
}

bool render_screenshot(render_manager *render, bitmap *into, problem *why) {
    painter *p = render->painter;
    return p->screenshot(p, render_compose(render, 1, 1), into, why);
}

void render_offscreen(render_manager *render, canvas into, gr_painter paint, void *context) {
    draw_queue *queue = &render->queue;
    gr_vec2 size = {(float)into.width, (float)into.height};
    call_mode outer = render->calls->mode;
    render->calls->mode = MODE_DRAWING;
    render->fraction = 1;
    draw_begin(queue, size, (gr_camera){.pos = gr_mul(size, 0.5f), .zoom = 1}, 1);
    paint(context);
    draw_end_pass(queue);
    render->calls->mode = outer;
    the_platform->guard_pause_watchdog(true);
    render->painter->paint_offscreen(&queue->picture, into);
    the_platform->guard_pause_watchdog(false);
}

void render_free(render_manager *render) {
    texture_table_free(&render->textures, render->painter);
    draw_free(&render->queue);
    draw_free(&render->cursor_queue);
    array_free(&render->cursor_pixels);
    array_free(&render->before);
    array_free(&render->overlays);
    array_free(&render->tools);
    array_free(&render->muted);
}

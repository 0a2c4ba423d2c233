#include "core/managers/render/render.h"

#include <limits.h>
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

// For a type without `draw`: its shape, at its scale.
static void draw_plainly(render_manager *render, const object *self, pose at) {
    draw_queue *queue = &render->queue;
    const gr_color white = gr_rgb(0xffffff);
    draw_fresh_pen(queue);
    if (object_is_upright_box(self)) {
        draw_rect(queue, at.pos, self->public.scale, white);
        return;
    }
    const gr_shape shape = shape_of(render->world, self);
    gr_hull h;
    the_platform->geometry_hull(
        &shape, &(placement){at.pos, gr_mul(self->public.scale, 0.5f), pose_axis(at.angle)}, &h);
    const float width = 2 * h.radius;
    gr_vertex corners[GR_POLYGON_MAX];
    for (int i = 0; i < h.count; i++) {
        corners[i] = (gr_vertex){.pos = h.points[i], .color = white};
        if (width > 0) draw_ellipse(queue, corners[i].pos, gr_xy(width, width), white);
    }
    if (h.count == 2) draw_line(queue, corners[0].pos, corners[1].pos, width, white);
    static const int fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7};
    const gr_mesh mesh = {.vertices = corners,
                          .indices = fan,
                          .vertex_count = h.count,
                          .index_count = 3 * (h.count - 2)};
    if (h.count > 2) draw_mesh(queue, &mesh, sizeof *corners, &(draw_texture){0});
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
        const pose at = render_pose(render, o);
        drawn.pos = at.pos;
        if (type->code.draw)
            call_draw(render, type, drawn.id, &drawn, object_fields(o));
        else
            draw_plainly(render, o, at);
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

static void draw_view(render_manager *render, int index, float density) {
    draw_queue *queue = &render->queue;
    const gr_view view = render_view(render, index);
    if (view.size.x == 0 || (index && render_is_private(render, index))) return;
    draw_through(queue, PASS_GAME, density, index, view);
    queue->pen.style.layer = INT_MIN;
    if (view.background.a)
        draw_rect(queue, view.camera.pos, gr_mul(view.size, 2 / view.camera.zoom), view.background);
    draw_singleton(render, &render->scene->current);
    for (int i = 0; i < GR_GROUP_COUNT; i++) draw_group(render, &render->world->groups[i]);
    for (size_t i = 0; i < render->scene->systems.count; i++)
        draw_singleton(render, &render->scene->systems.at[i]);
}

static void begin_picture(render_manager *render, gr_vec2 size, float fraction) {
    const time_manager *time = render->scene->time;
    render->calls->mode = MODE_DRAWING;
    render->fraction = fraction;
    render->pictures++;
    render_follow(render);
    draw_begin(&render->queue, size);
    render->queue.picture.time = (float)(fmax((double)time->frame - 1 + fraction, 0) * time->step);
}

// A fault may leave this at any callback, so it trusts nothing that an earlier picture left.
const picture *render_compose(render_manager *render, float fraction, float density) {
    draw_queue *queue = &render->queue;
    const call_mode outer = render->calls->mode;
    const float inset_density = density * render->inset.scale;
    render->cursor = (cursor_look){0};
    render->paints_cursor = false;
    resource_sweep(&render->resources, render->painter);
    begin_picture(render, render->screen_size, fraction);
    for (int i = 0; i < GR_VIEW_COUNT; i++)
        draw_view(render, i, render->painter->pixel_art ? 1 : inset_density);

    draw_through(queue, PASS_OVERLAYS, inset_density, 0, render_view(render, 0));
    for (size_t i = 0; i < render->overlays.count; i++)
        draw_overlay(render, &render->overlays.at[i]);
    draw_through(queue, PASS_TOOLS, density, 0, render_view(render, 0));
    for (size_t i = 0; i < render->tools.count; i++) draw_overlay(render, &render->tools.at[i]);

    // A tool may have changed it just now.
    for (int i = 0; i < PASS_TOOLS; i++) queue->picture.passes.at[i].inset = render->inset;
    render->painter->order(queue);
    render->calls->mode = outer;
    return &queue->picture;
}

void render_present(render_manager *render, float fraction) {
    painter *p = render->painter;
    render->is_kept = false;
    const picture *composed = render_compose(render, gr_clamp(fraction, 0, 1), p->density(p));
    if (!render->window) return;
    call_note(render->calls, NOTE_STEP, .text = "present");
    the_platform->window_show_cursor(render->window, &render->cursor);
    p->present(p, composed);
}

bool render_screenshot(render_manager *render, bitmap *into, problem *why) {
    painter *p = render->painter;
    render->is_kept = true;
    return p->screenshot(p, render_compose(render, 1, 1), into, why);
}

void render_offscreen(render_manager *render, canvas into, gr_painter paint, void *context) {
    draw_queue *queue = &render->queue;
    const gr_vec2 size = {(float)into.width, (float)into.height}, middle = gr_mul(size, 0.5f);
    const call_mode outer = render->calls->mode;
    render->is_kept = true;
    begin_picture(render, size, 1);
    draw_through(queue, PASS_GAME, 1, 0,
                 (gr_view){.pos = middle, .size = size, .camera = {.pos = middle, .zoom = 1}});
    paint(context);
    render->painter->order(queue);
    render->calls->mode = outer;
    the_platform->guard_pause_watchdog(true);
    render->painter->paint_offscreen(&queue->picture, into);
    the_platform->guard_pause_watchdog(false);
}

void render_free(render_manager *render) {
    resource_table_free(&render->resources, render->painter);
    draw_free(&render->queue);
    draw_free(&render->cursor_queue);
    array_free(&render->cursor_pixels);
    array_free(&render->before);
    array_free(&render->attached);
    array_free(&render->overlays);
    array_free(&render->tools);
    array_free(&render->muted);
}

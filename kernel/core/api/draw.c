// The calls of draw.h, but for the camera's.
#include "core/api/api.h"

static bool is_drawing(void) { return api_game->calls.mode == MODE_DRAWING; }

bool api_gr_may_draw(const char *call_name) {
    return api_queue(call_name ? call_name : "the call");
}

void api_gr_draw_background(gr_color color) {
    draw_queue *queue = api_queue("gr_draw_background");
    if (queue) queue->picture.background = color;
}

void api_gr_draw_layer(int layer) {
    draw_queue *queue = api_queue("gr_draw_layer");
    if (queue) queue->pen.style.layer = layer;
}

void api_gr_draw_still(bool on) {
    draw_queue *queue = api_queue("gr_draw_still");
    if (queue) queue->pen.still = on && !queue->pen.moving;
}

void api_gr_draw_on_screen(bool on) {
    draw_queue *queue = api_queue("gr_draw_on_screen");
    if (queue) draw_on_screen(queue, on);
}

void api_gr_draw_additive(bool on) {
    draw_queue *queue = api_queue("gr_draw_additive");
    if (queue) queue->pen.style.blend = on ? GR_BLEND_ADD : GR_BLEND_ALPHA;
}

void api_gr_draw_blend_(int blend) {
    draw_queue *queue = api_queue("gr_draw_blend");
    if (blend < 0 || blend > GR_BLEND_MULTIPLY)
        api_mistake("gr_draw_blend is given a blend that is no gr_blend");
    else if (queue)
        queue->pen.style.blend = (uint16_t)blend;
}

void api_gr_draw_sort_y(float y) {
    draw_queue *queue = api_queue("gr_draw_sort_y");
    if (queue && !draw_sort_y(queue, y)) api_not_finite("gr_draw_sort_y");
}

void api_gr_draw_target_(const gr_target *given, size_t size) {
    draw_queue *queue = api_queue("gr_draw_target");
    gr_target target;
    if (!queue || !api_take(&target, sizeof target, given, size, "gr_draw_target")) return;
    const draw_texture *texture = api_texture(target.texture, "gr_draw_target");
    if (!isfinite(target.density) || target.density < 0)
        api_mistake("gr_draw_target is given a density that is negative, NaN or infinite");
    else if (texture)
        draw_target(queue, texture, target);
}

gr_vec2 api_gr_draw_target_size(void) {
    const draw_queue *queue = api_queue("gr_draw_target_size");
    if (!queue || queue->pen.style.pass < SCREEN_PASSES) return gr_xy(0, 0);
    const area all =
        queue->picture.clips.at[queue->picture.passes.at[queue->pen.style.pass].bounds];
    return gr_xy(all.right, all.bottom);
}

void api_gr_draw_push(void) {
    draw_queue *queue = api_queue("gr_draw_push");
    if (!queue) return;
    if (queue->pen.kept < PENS_KEPT_MAX) {
        queue->kept[queue->pen.kept] = queue->pen;
        queue->pen.kept++;
    } else {
        api_mistake("gr_draw_push is nested more than %d deep", PENS_KEPT_MAX);
    }
}

void api_gr_draw_pop(void) {
    draw_queue *queue = api_queue("gr_draw_pop");
    if (queue && queue->pen.kept)
        queue->pen = queue->kept[queue->pen.kept - 1];
    else if (queue)
        api_mistake("gr_draw_pop has no gr_draw_push before it in this callback");
}

void api_gr_draw_clip(gr_vec2 centre, gr_vec2 size) {
    draw_queue *queue = api_queue("gr_draw_clip");
    if (queue && !draw_clip(queue, centre, size)) api_not_finite("gr_draw_clip");
}

void api_gr_draw_unclip(void) {
    draw_queue *queue = api_queue("gr_draw_unclip");
    if (queue) draw_unclip(queue);
}

void api_gr_draw_rect(gr_vec2 centre, gr_vec2 size, gr_color color) {
    draw_queue *queue = api_queue("gr_draw_rect");
    if (queue && !draw_rect(queue, centre, size, color)) api_not_finite("gr_draw_rect");
}

void api_gr_draw_rect_outline(gr_vec2 centre, gr_vec2 size, float width, gr_color color) {
    draw_queue *queue = api_queue("gr_draw_rect_outline");
    if (queue && !draw_rect_outline(queue, centre, size, width, color))
        api_not_finite("gr_draw_rect_outline");
}

void api_gr_draw_ellipse(gr_vec2 centre, gr_vec2 size, gr_color color) {
    draw_queue *queue = api_queue("gr_draw_ellipse");
    if (queue && !draw_ellipse(queue, centre, size, color)) api_not_finite("gr_draw_ellipse");
}

void api_gr_draw_ellipse_outline(gr_vec2 centre, gr_vec2 size, float width, gr_color color) {
    draw_queue *queue = api_queue("gr_draw_ellipse_outline");
    if (queue && !draw_ellipse_outline(queue, centre, size, width, color))
        api_not_finite("gr_draw_ellipse_outline");
}

void api_gr_draw_line(gr_vec2 from, gr_vec2 to, float width, gr_color color) {
    draw_queue *queue = api_queue("gr_draw_line");
    if (queue && !draw_line(queue, from, to, width, color)) api_not_finite("gr_draw_line");
}

static bool span_fits(int start, int length, int side) {
    return start >= 0 && start < side && length >= 0 && length <= side - start;
}

void api_gr_draw_quad_(const gr_quad *quad, size_t size, gr_color tint) {
    draw_queue *queue = api_queue("gr_draw_quad");
    if (!queue) return;
    gr_quad resized;
    if (size != sizeof resized) {
        if (!api_take(&resized, sizeof resized, quad, size, "gr_draw_quad")) return;
        quad = &resized;
    }
    const draw_texture *texture = api_texture(quad->texture, "gr_draw_quad");
    if (!texture) return;
    if (texture->pixels && !(span_fits(quad->region.x, quad->region.width, texture->width) &&
                             span_fits(quad->region.y, quad->region.height, texture->height)))
        api_mistake("gr_draw_quad: the region is not inside the texture of %d by %d",
                    texture->width, texture->height);
    else if (!draw_quad(queue, quad, texture, tint))
        api_not_finite("gr_draw_quad");
}

static bool check_mesh(const gr_mesh *mesh, size_t stride) {
    int corners = mesh->indices ? mesh->index_count : mesh->vertex_count;
    if (mesh->vertex_count < 0 || corners < 0 || corners % 3)
        return api_mistake("gr_draw_mesh needs three %s for each triangle",
                           mesh->indices ? "indices" : "vertices");
    if (corners && (!mesh->vertices || stride < sizeof(gr_vertex)))
        return api_mistake("gr_draw_mesh was given no vertices");
    for (int i = 0; mesh->indices && i < corners; i++)
        if (mesh->indices[i] < 0 || mesh->indices[i] >= mesh->vertex_count)
            return api_mistake("gr_draw_mesh: an index is negative, or not below vertex_count");
    return true;
}

void api_gr_draw_mesh_(const gr_mesh *given, size_t size, size_t stride) {
    draw_queue *queue = api_queue("gr_draw_mesh");
    gr_mesh mesh;
    if (!queue || !api_take(&mesh, sizeof mesh, given, size, "gr_draw_mesh") ||
        !check_mesh(&mesh, stride))
        return;
    const draw_texture *texture = api_texture(mesh.texture, "gr_draw_mesh");
    if (texture && !draw_mesh(queue, &mesh, stride, texture)) api_not_finite("gr_draw_mesh");
}

void api_gr_draw_cursor_(const gr_cursor *given, size_t size) {
    gr_cursor cursor;
    if (!api_queue("gr_draw_cursor") ||
        !api_take(&cursor, sizeof cursor, given, size, "gr_draw_cursor"))
        return;
    if ((unsigned)cursor.mode > GR_CURSOR_CAPTURED)
        api_mistake("gr_draw_cursor is given a mode that is no gr_cursor_mode");
    else if (api_game->render.paints_cursor)
        api_mistake("gr_draw_cursor is called while the cursor is being painted");
    else
        render_cursor(&api_game->render, cursor);
}

bool api_gr_draw_offscreen(gr_color *pixels, int width, int height, gr_painter paint,
                           void *context) {
    call_mode mode = api_game->calls.mode;
    if (mode == MODE_DRAWING || mode == MODE_DECLARING)
        return api_mistake("gr_draw_offscreen does not work while drawing, or inside GR_PLUGIN");
    if (!pixels || !paint || width < 1 || height < 1 || width > INT16_MAX || height > INT16_MAX)
        return api_mistake("gr_draw_offscreen needs pixels, a painter, and sides from 1 to %d",
                           INT16_MAX);
    render_offscreen(&api_game->render, (canvas){pixels, width, height}, paint, context);
    return true;
}

float api_gr_draw_fraction(void) { return is_drawing() ? api_game->render.fraction : 1; }

uint64_t api_gr_picture_number(void) { return api_game->render.pictures; }

bool api_gr_picture_is_kept(void) { return is_drawing() && api_game->render.is_kept; }

gr_vec2 api_gr_drawn_pos(gr_id id) {
    const object *found = world_get(&api_game->world, id);
    return found ? render_pose(&api_game->render, found).pos : gr_xy(0, 0);
}

float api_gr_draw_density(void) {
    const draw_queue *queue = api_queue("gr_draw_density");
    return queue ? queue->pen.density * queue->pen.zoom : 1;
}

static bool take_image(gr_image *image, const gr_image *given, size_t size, const char *call_name) {
    if (api_game->calls.mode == MODE_DECLARING)
        return api_mistake("%s does not work inside GR_PLUGIN; use gr_on_load", call_name);
    return api_take(image, sizeof *image, given, size, call_name);
}

gr_texture api_gr_texture_create_(const gr_image *given, size_t size) {
    render_manager *render = &api_game->render;
    gr_image image = {0};
    if (!take_image(&image, given, size, "gr_texture_create")) return (gr_texture){0};
    problem why;
    gr_texture made = resource_create_texture(&render->resources, render->painter, image, &why);
    if (!made.bits) api_mistake("gr_texture_create: %s", why.text);
    return made;
}

bool api_gr_texture_update_(gr_texture texture, int x, int y, const gr_image *given, size_t size) {
    render_manager *render = &api_game->render;
    gr_image image = {0};
    if (!take_image(&image, given, size, "gr_texture_update")) return false;
    problem why;
    return resource_update_texture(&render->resources, render->painter, texture, x, y, image,
                                   &why) ||
           api_mistake("gr_texture_update: %s", why.text);
}

void api_gr_texture_destroy(gr_texture texture) {
    resource_destroy(&api_game->render.resources, texture.bits);
    if (!is_drawing()) resource_sweep(&api_game->render.resources, api_game->render.painter);
}

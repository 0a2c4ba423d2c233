// The service gr.sprite. Its contract is in include/graft/sprite.h.
#include "../common/argument.h"
#include "../common/normal_map.h"
#include "../common/shelf.h"
#include "animation.h"
#include "sheet_names.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

static const gr_vec2 PLACEHOLDER_SIZE = {32, 32};

static bool is_sheet(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && SDL_strcasecmp(ending, ".json") == 0;
}

static const sheet_frame *frame_of(const sheet *from, int number) {
    if (number >= 0 && number < from->frame_count) return &from->frames[number];
    if (from->frame_count)
        asset_warn(&from->file, "a frame is asked for that is not among its %d", from->frame_count);
    return NULL;
}

// A frame whose region has no width is drawn as a placeholder. Null if there is nothing to draw.
static const image *find_in_sheet(const gr_sprite *s, sheet_frame *frame) {
    static const image none;
    const sheet *from = sheet_get(s->image);
    const sheet_frame *found = frame_of(from, s->frame);
    if (!found) return &none;
    if (s->layer) found = sheet_layer_named(from, found, s->layer);
    if (!found) return NULL;
    *frame = *found;
    return image_get(&from->pages[found->page], s->smooth ? IMAGE_SMOOTH : 0);
}

static const image *find_in_grid(const gr_sprite *s, sheet_frame *frame) {
    asset file = asset_named(s->image);
    const image *found = image_get(&file, s->smooth ? IMAGE_SMOOTH : 0);
    gr_region r = s->region;
    if (r.x < 0 || r.y < 0 || r.x > IMAGE_SIDE_MAX || r.y > IMAGE_SIDE_MAX) return found;
    if (!r.width) r.width = found->width - r.x;
    if (!r.height) r.height = found->height - r.y;
    int width = s->frame_width ? s->frame_width : r.width,
        height = s->frame_height ? s->frame_height : r.height;
    if (width <= 0 || height <= 0) return found;
    frame->size = gr_xy((float)width, (float)height);
    int columns = SDL_min(r.width, IMAGE_SIDE_MAX) / width,
        rows = SDL_min(r.height, IMAGE_SIDE_MAX) / height;
    if (s->frame >= 0 && columns > 0 && s->frame / columns < rows)
        frame->region = (gr_region){r.x + s->frame % columns * width,
                                    r.y + s->frame / columns * height, width, height};
    return found;
}

static const image *find_frame(const gr_sprite *s, sheet_frame *frame) {
    *frame = (sheet_frame){.size = PLACEHOLDER_SIZE};
    const image *found = (is_sheet(s->image) ? find_in_sheet : find_in_grid)(s, frame);
    gr_region r = frame->region;
    if (found && found->texture.bits &&
        (!r.width || r.x + r.width > found->width || r.y + r.height > found->height))
        gr_warn("assets/%s: a frame or a region lies outside its image of %d by %d", s->image,
                found->width, found->height);
    return found;
}

static gr_vec2 stretch_of(const gr_sprite *s, const sheet_frame *frame) {
    float scale = s->scale == 0 ? 1 : s->scale;
    gr_vec2 stretch = vec2_is_zero(s->size)
                          ? gr_xy(scale, scale)
                          : gr_xy(s->size.x / frame->size.x, s->size.y / frame->size.y);
    stretch = gr_mul(stretch, 1 - s->shrink);
    return gr_xy(s->flip_x ? -stretch.x : stretch.x, s->flip_y ? -stretch.y : stretch.y);
}

static gr_normal_map normals_of(const gr_sprite *s, const sheet_frame *frame, const image *from) {
    gr_normal_map map = {.fade = 1 - (float)s->tint.a / 255};
    if (!s->normal_map) return map;
    const asset file =
        is_sheet(s->image) ? sheet_get(s->image)->pages[frame->page] : asset_named(s->image);
    map.texture = normal_map_get(&file, from, s->smooth)->texture;
    return map;
}

static const gr_light_table *lights_for(const gr_sprite *s) {
    return s->normal_map || s->flat ? normal_map_lights() : NULL;
}

static void draw_polygon(const gr_sprite *s, const sheet_frame *frame, const image *from) {
    gr_vertex *vertices = shelf_alloc((size_t)frame->vertex_count, sizeof *vertices);
    for (int i = 0; i < frame->vertex_count; i++) {
        const gr_vertex *in = &frame->vertices[i];
        vertices[i] = (gr_vertex){gr_sub(in->pos, s->pivot),
                                  {in->uv.x / (float)from->width, in->uv.y / (float)from->height},
                                  s->tint};
    }
    const gr_mesh mesh = {from->texture,
                          vertices,
                          .vertex_count = frame->vertex_count,
                          .pos = s->pos,
                          .scale = stretch_of(s, frame),
                          .angle = s->angle};
    gr_draw_mesh(mesh);
    const gr_light_table *lights = lights_for(s);
    if (lights) {
        gr_normal_map map = normals_of(s, frame, from);
        map.fade = 0; // The vertices have it.
        lights->mesh_normals(&mesh, sizeof mesh, sizeof *vertices, &map, sizeof map);
    }
    free(vertices);
}

static gr_quad quad_of(const gr_sprite *s, const sheet_frame *frame) {
    gr_vec2 stretch = stretch_of(s, frame);
    gr_region r = frame->region;
    gr_vec2 drawn = r.width ? gr_xy((float)r.width, (float)r.height) : frame->size;
    gr_vec2 shift = {(frame->shift.x - s->pivot.x) * stretch.x,
                     (frame->shift.y - s->pivot.y) * stretch.y};
    if (frame->rotated) stretch = gr_xy(stretch.y, stretch.x);
    return (gr_quad){.pos = gr_add(s->pos, s->angle == 0 ? shift : gr_rotate(shift, s->angle)),
                     .size = {drawn.x * stretch.x, drawn.y * stretch.y},
                     .region = r,
                     .angle = frame->rotated ? s->angle - GR_PI / 2 : s->angle};
}

static void draw_quad(const gr_sprite *s, const sheet_frame *frame, const image *from) {
    gr_quad quad = quad_of(s, frame);
    image_draw(from, quad, s->tint);
    const gr_light_table *lights = lights_for(s);
    if (!lights || !image_holds(from, quad.region)) return;
    gr_normal_map map = normals_of(s, frame, from);
    map.turn = frame->rotated ? GR_PI / 2 : 0;
    quad.texture = from->texture;
    lights->quad_normals(&quad, sizeof quad, &map, sizeof map);
}

// Takes the caller's sprite, and fills in the defaults. Null if there is nothing to draw.
static const image *take_sprite(gr_sprite *s, sheet_frame *frame, const gr_sprite *given,
                                size_t size) {
    argument_take(s, given, size);
    if (!s->image) gr_warn("a sprite has no image");
    if (!s->image || s->shrink >= 1 || s->fade >= 1) return NULL;
    const image *from = find_frame(s, frame);
    s->tint = color_faded(color_or(s->tint, gr_rgb(0xffffff)), s->fade);
    if (s->sheet_pivot) s->pivot = gr_add(s->pivot, frame->pivot);
    if (!s->upright) s->angle += gr_angle_of(gr_self());
    return from;
}

static void draw(const gr_sprite *given, size_t size) {
    gr_sprite s;
    sheet_frame frame;
    const image *from = take_sprite(&s, &frame, given, size);
    if (from && from->texture.bits && frame.vertices)
        draw_polygon(&s, &frame, from);
    else if (from)
        draw_quad(&s, &frame, from);
}

static gr_vec2 measure(const gr_sprite *given, size_t size) {
    gr_sprite s;
    sheet_frame frame;
    argument_take(&s, given, size);
    if (!s.image) s.image = "";
    find_frame(&s, &frame);
    return frame.size;
}

static gr_vec2 size_of(const char *name) {
    return measure(&(gr_sprite){.image = name}, sizeof(gr_sprite));
}

static int frame_named(const char *sheet_name, const char *name) {
    if (!argument_given(sheet_name, "gr_sprite_frame", "sheet") ||
        !argument_given(name, "gr_sprite_frame", "name"))
        return -1;
    return sheet_frame_named(sheet_get(sheet_name), name);
}

static void slice_named(const char *sheet_name, int number, const char *name, gr_slice *slice) {
    *slice = (gr_slice){0};
    if (!argument_given(sheet_name, "gr_sprite_slice", "sheet") ||
        !argument_given(name, "gr_sprite_slice", "name"))
        return;
    const sheet *from = sheet_get(sheet_name);
    const sheet_frame *frame = frame_of(from, number);
    if (frame) *slice = sheet_slice_named(from, frame, name);
}

static bool animate(gr_animation *animation, size_t animation_size, const gr_clip *given,
                    size_t size, float dt) {
    gr_clip clip;
    gr_animation played;
    if (!argument_given(animation, "gr_animate", "animation")) return false;
    argument_take(&clip, given, size);
    argument_take(&played, animation, animation_size);
    bool ended = animation_play(&played, &clip, dt);
    argument_return(animation, animation_size, &played);
    if (ended) gr_send(gr_self(), "gr.animation_end", clip.tag ? clip.tag : "");
    return ended;
}

static void forget(void) {
    sheet_names_forget_all();
    sheet_forget_all();
    image_forget_all();
}

GR_PLUGIN("gr.sprite") {
    static const gr_sprite_table table = {draw,        size_of,     animate,
                                          frame_named, slice_named, measure};
    gr_provide(GR_SPRITE_SERVICE, GR_SPRITE_VERSION, &table, sizeof table);
    gr_provide(GR_SPRITE_IF_USED, GR_SPRITE_VERSION, &table, sizeof table);
    gr_on_assets(forget);
    gr_on_unload(forget);
}

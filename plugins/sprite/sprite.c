// The service gr.sprite. Its contract is in include/graft/sprite.h.
#include "../common/argument.h"
#include "../common/image.h"
#include "animation.h"
#include "sheet.h"

#include <SDL_stdinc.h>

static const gr_vec2 PLACEHOLDER_SIZE = {32, 32};

static bool is_sheet(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && SDL_strcasecmp(ending, ".json") == 0;
}

// A frame whose region has no width is drawn as a placeholder.
static const image *find_in_sheet(const gr_sprite *s, sheet_frame *frame) {
    static const image none;
    const sheet *from = sheet_get(s->image);
    if (s->frame >= 0 && s->frame < from->frame_count)
        *frame = from->frames[s->frame];
    else if (from->frame_count)
        gr_warn("assets/%s: a frame is asked for that is not among its %d", s->image,
                from->frame_count);
    return from->frame_count ? image_get(&from->image, s->smooth ? IMAGE_SMOOTH : 0) : &none;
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
    if (found->texture.bits &&
        (!r.width || r.x + r.width > found->width || r.y + r.height > found->height))
        gr_warn("assets/%s: a frame or a region lies outside its image of %d by %d", s->image,
                found->width, found->height);
    return found;
}

static void draw(const gr_sprite *given, size_t size) {
    gr_sprite s;
    argument_take(&s, given, size);
    if (!s.image) {
        gr_warn("a sprite has no image");
        return;
    }
    sheet_frame frame;
    const image *from = find_frame(&s, &frame);
    float scale = s.scale == 0 ? 1 : s.scale;
    gr_vec2 stretch = vec2_is_zero(s.size)
                          ? gr_xy(scale, scale)
                          : gr_xy(s.size.x / frame.size.x, s.size.y / frame.size.y);
    if (s.flip_x) stretch.x = -stretch.x;
    if (s.flip_y) stretch.y = -stretch.y;
    gr_region r = frame.region;
    gr_vec2 drawn = r.width ? gr_xy((float)r.width, (float)r.height) : frame.size;
    gr_vec2 shift = {(frame.shift.x - s.pivot.x) * stretch.x,
                     (frame.shift.y - s.pivot.y) * stretch.y};
    gr_quad quad = {.pos = gr_add(s.pos, s.angle == 0 ? shift : gr_rotate(shift, s.angle)),
                    .size = {drawn.x * stretch.x, drawn.y * stretch.y},
                    .region = r,
                    .angle = s.angle};
    image_draw(from, quad, color_or(s.tint, gr_rgb(0xffffff)));
}

static gr_vec2 size_of(const char *name) {
    sheet_frame frame;
    find_frame(&(gr_sprite){.image = name ? name : ""}, &frame);
    return frame.size;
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
    sheet_forget_all();
    image_forget_all();
}

GR_PLUGIN("gr.sprite") {
    static const gr_sprite_table table = {draw, size_of, animate};
    gr_provide(GR_SPRITE_SERVICE, GR_SPRITE_VERSION, &table, sizeof table);
    gr_on_assets(forget);
    gr_on_unload(forget);
}

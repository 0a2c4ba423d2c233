#include "passes.h"

#include "../common/argument.h"
#include "../common/image.h"

enum {
    BLUR_HALVINGS = 8,
    LEVELS_KEPT = 24,
    BLOOM_LEVELS = 5,
    BLOOM_SMALLEST = 12, ///< texels on the short side of the last level; each before has twice
};

// The widest blur that is done at one resolution, in its texels. A wider one is done at half.
static const float DEVIATION_MAX = 2.5f;

#define SHRINK_FIELDS(F) F(vec2, size, {0, 0}) F(f32, threshold, 0) F(bool, bright_only, false)
GR_FIELDS(Shrink, SHRINK_FIELDS);

#define GAUSS_FIELDS(F) F(vec2, deviation, {0, 0})
GR_FIELDS(Gauss, GAUSS_FIELDS);

#define SPREAD_FIELDS(F) F(f32, spread, 0)
GR_FIELDS(Spread, SPREAD_FIELDS);

#define GLOW_FIELDS(F) F(array(f32, 3), gain, {0})
GR_FIELDS(Glow, GLOW_FIELDS);

/// Two textures of one size. All blurs and blooms share them, since a filter's passes run together.
typedef struct level {
    gr_texture first, second;
    gr_vec2 size;
    uint64_t used, picture; ///< its latest use, counted among all, and the picture of that
} level;

static level levels[LEVELS_KEPT];
static const gr_texture picture;

static void level_free(level *l) {
    gr_texture_destroy(l->first);
    gr_texture_destroy(l->second);
    *l = (level){0};
}

// Null if there is no room for its textures. Those that a second has not needed are freed.
static const level *level_of(gr_vec2 size) {
    enum { IDLE_PICTURES = 60 };
    static uint64_t uses;
    size = gr_xy(gr_clamp(roundf(size.x), 1, IMAGE_SIDE_MAX),
                 gr_clamp(roundf(size.y), 1, IMAGE_SIDE_MAX));
    level *found = NULL, *oldest = levels;
    for (level *l = levels; l < levels + LEVELS_KEPT; l++) {
        if (l->size.x == size.x && l->size.y == size.y)
            found = l;
        else if (l->used && l->picture + IDLE_PICTURES < gr_picture_number())
            level_free(l);
        if (l->used < oldest->used) oldest = l;
    }
    if (!found) {
        level_free(found = oldest);
        const gr_image blank = {.width = (int)size.x, .height = (int)size.y};
        *found = (level){gr_texture_create(blank), gr_texture_create(blank), size, 0, 0};
    }
    found->used = ++uses;
    found->picture = gr_picture_number();
    return found->first.bits && found->second.bits ? found : NULL;
}

void passes_forget_textures(void) {
    for (int i = 0; i < LEVELS_KEPT; i++) level_free(&levels[i]);
}

// Of the pen's target, or else of the screen.
static gr_vec2 picture_size(void) {
    const gr_vec2 size = gr_draw_target_size();
    return size.x > 0 ? size : gr_screen_size();
}

static float screen_density(void) {
    gr_draw_push();
    gr_draw_on_screen(true);
    const float density = gr_draw_density();
    gr_draw_pop();
    return density;
}

void passes_blur(const gr_blur *given, size_t size) {
    gr_blur blur;
    argument_take(&blur, given, size);
    if (!gr_may_draw("gr_draw_blur") || !argument_given(given, "gr_draw_blur", "gr_blur") ||
        !argument_finite(blur.radius, "gr_draw_blur") || blur.radius <= 0 || !gr_has_shaders())
        return;
    float density = screen_density();
    int index = 0;
    for (; blur.radius * density > DEVIATION_MAX && index < BLUR_HALVINGS; index++) density /= 2;
    const gr_vec2 whole = picture_size();
    const level *l = level_of(gr_mul(whole, density));
    if (!l) return;

    // Shrinking and stretching blur too: together, with a variance of a quarter of a texel squared.
    const float texels = fminf(blur.radius * density, 4 * DEVIATION_MAX),
                radius = sqrtf(texels * texels - (index ? 0.25f : 0)) / density;
    const Gauss across = {{radius / whole.x, 0}}, down = {{0, radius / whole.y}};
    if (index == 0) {
        gr_draw_filter_between("gr.blur.glsl", Gauss, &across, picture, l->first);
        gr_draw_filter_between("gr.blur.glsl", Gauss, &down, l->first, picture);
        return;
    }
    const Shrink shrink = {.size = l->size};
    gr_draw_filter_between("gr.shrink.glsl", Shrink, &shrink, picture, l->first);
    gr_draw_filter_between("gr.blur.glsl", Gauss, &across, l->first, l->second);
    gr_draw_filter_between("gr.blur.glsl", Gauss, &down, l->second, l->first);
    gr_draw_filter_between("gr.copy.glsl", Shrink, &shrink, l->first, picture);
}

// Their sizes follow the shape of the picture alone, so the glow is the same in any window.
static bool find_bloom_levels(const level *found[BLOOM_LEVELS]) {
    const gr_vec2 screen = picture_size(),
                  shape = gr_mul(screen, BLOOM_SMALLEST / fminf(screen.x, screen.y));
    gr_vec2 size = {roundf(shape.x), roundf(shape.y)};
    for (int i = BLOOM_LEVELS - 1; i >= 0; i--, size = gr_mul(size, 2)) {
        found[i] = level_of(size);
        if (!found[i]) return false;
    }
    return true;
}

// The bright parts are halved again and again. On the way back, each level is mixed with the wider
// glow of those after it.
static gr_texture paint_glow(const gr_bloom *bloom, const level *const by[BLOOM_LEVELS]) {
    gr_texture glow = picture;
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        const Shrink shrink = {by[i]->size, bloom->threshold, .bright_only = true};
        gr_draw_filter_between(i ? "gr.halve.glsl" : "gr.shrink.glsl", Shrink, &shrink, glow,
                               by[i]->first);
        glow = by[i]->first;
    }
    const Spread spread = {gr_clamp(bloom->spread, 0, 1)};
    for (int i = BLOOM_LEVELS - 2; i >= 0; i--) {
        gr_shader_texture("bloom_wider_", glow);
        glow = by[i]->second;
        gr_draw_filter_between("gr.bloom.glsl", Spread, &spread, by[i]->first, glow);
    }
    return glow;
}

void passes_bloom(const gr_bloom *given, size_t size) {
    gr_bloom bloom;
    const level *by[BLOOM_LEVELS];
    argument_take(&bloom, given, size);
    if (!gr_may_draw("gr_draw_bloom") || !argument_given(given, "gr_draw_bloom", "gr_bloom") ||
        !argument_finite(bloom.strength + bloom.threshold + bloom.spread, "gr_draw_bloom") ||
        bloom.strength <= 0 || !gr_has_shaders() || !find_bloom_levels(by))
        return;
    const gr_texture glow = paint_glow(&bloom, by);
    const gr_color color = color_or(bloom.color, gr_rgb(0xffffff));
    const float gain = bloom.strength * (float)color.a / (255 * 255);
    const Glow light = {{gain * (float)color.r, gain * (float)color.g, gain * (float)color.b}};
    gr_draw_push();
    gr_draw_blend(GR_BLEND_ADD);
    gr_shader_texture("bloom_wider_", glow);
    gr_draw_filter_between("gr.glow.glsl", Glow, &light, glow, picture);
    gr_draw_pop();
}

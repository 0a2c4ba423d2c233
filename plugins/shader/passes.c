#include "passes.h"

#include "../common/argument.h"
#include "../common/image.h"

enum {
    BLUR_LEVELS = 9,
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

/// Two textures of one size. All blurs, or all blooms, share them, since a filter's passes run
/// together.
typedef struct level {
    gr_texture first, second;
    gr_vec2 size;
} level;

static level blur_levels[BLUR_LEVELS], bloom_levels[BLOOM_LEVELS];
static const gr_texture picture;

static void level_free(level *l) {
    gr_texture_destroy(l->first);
    gr_texture_destroy(l->second);
    *l = (level){0};
}

// Returns whether it has its textures.
static bool level_resize(level *l, gr_vec2 size) {
    size = gr_xy(gr_clamp(roundf(size.x), 1, IMAGE_SIDE_MAX),
                 gr_clamp(roundf(size.y), 1, IMAGE_SIDE_MAX));
    if (size.x != l->size.x || size.y != l->size.y) {
        level_free(l);
        const gr_image blank = {.width = (int)size.x, .height = (int)size.y};
        *l = (level){gr_texture_create(blank), gr_texture_create(blank), size};
    }
    return l->first.bits && l->second.bits;
}

void passes_forget_textures(void) {
    for (int i = 0; i < BLUR_LEVELS; i++) level_free(&blur_levels[i]);
    for (int i = 0; i < BLOOM_LEVELS; i++) level_free(&bloom_levels[i]);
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
    for (; blur.radius * density > DEVIATION_MAX && index < BLUR_LEVELS - 1; index++) density /= 2;
    level *l = &blur_levels[index];
    if (!level_resize(l, gr_mul(gr_screen_size(), density))) return;

    // Shrinking and stretching blur too: together, with a variance of a quarter of a texel squared.
    const float texels = fminf(blur.radius * density, 4 * DEVIATION_MAX),
                radius = sqrtf(texels * texels - (index ? 0.25f : 0)) / density;
    const Gauss across = {{radius / gr_screen_size().x, 0}},
                down = {{0, radius / gr_screen_size().y}};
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

// Their sizes follow the shape of the screen alone, so the glow is the same in any window.
static bool make_bloom_levels(void) {
    const gr_vec2 screen = gr_screen_size(),
                  shape = gr_mul(screen, BLOOM_SMALLEST / fminf(screen.x, screen.y));
    gr_vec2 size = {roundf(shape.x), roundf(shape.y)};
    for (int i = BLOOM_LEVELS - 1; i >= 0; i--, size = gr_mul(size, 2))
        if (!level_resize(&bloom_levels[i], size)) return false;
    return true;
}

// The bright parts are halved again and again. On the way back, each level is mixed with the wider
// glow of those after it.
static gr_texture paint_glow(const gr_bloom *bloom) {
    gr_texture glow = picture;
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        const Shrink shrink = {bloom_levels[i].size, bloom->threshold, .bright_only = true};
        gr_draw_filter_between(i ? "gr.halve.glsl" : "gr.shrink.glsl", Shrink, &shrink, glow,
                               bloom_levels[i].first);
        glow = bloom_levels[i].first;
    }
    const Spread spread = {gr_clamp(bloom->spread, 0, 1)};
    for (int i = BLOOM_LEVELS - 2; i >= 0; i--) {
        gr_shader_texture("bloom_wider_", glow);
        glow = bloom_levels[i].second;
        gr_draw_filter_between("gr.bloom.glsl", Spread, &spread, bloom_levels[i].first, glow);
    }
    return glow;
}

void passes_bloom(const gr_bloom *given, size_t size) {
    gr_bloom bloom;
    argument_take(&bloom, given, size);
    if (!gr_may_draw("gr_draw_bloom") || !argument_given(given, "gr_draw_bloom", "gr_bloom") ||
        !argument_finite(bloom.strength + bloom.threshold + bloom.spread, "gr_draw_bloom") ||
        bloom.strength <= 0 || !gr_has_shaders() || !make_bloom_levels())
        return;
    const gr_texture glow = paint_glow(&bloom);
    const gr_color color = color_or(bloom.color, gr_rgb(0xffffff));
    const float gain = bloom.strength * (float)color.a / (255 * 255);
    const Glow light = {{gain * (float)color.r, gain * (float)color.g, gain * (float)color.b}};
    gr_draw_push();
    gr_draw_blend(GR_BLEND_ADD);
    gr_shader_texture("bloom_wider_", glow);
    gr_draw_filter_between("gr.glow.glsl", Glow, &light, glow, picture);
    gr_draw_pop();
}

// Shaders, from the bundled service gr.shader. A shader is a file of GLSL in assets/, and each of
// its uniforms takes the field of the same name:
//
//     gr_draw_shader("glow.glsl", Glow, &lamp->glow);   // in `draw`
//     gr_draw_sprite(...);
//
// A file is compiled when it is first drawn with, and again when it changes. If that fails, the
// cause is logged and shown in the window, and the last good build stays. With none, or without
// OpenGL, things are drawn plainly and filters are left out. docs/shaders.md has the language.
//
// `T` is a struct that GR_FIELDS declared, and `fields` points to one, which is read at once. For a
// `T` of GR_NO_FIELDS it is null.
#ifndef GRAFT_SHADER_H
#define GRAFT_SHADER_H

#include <graft/graft.h>
#include <graft/material.h>

// The values of the ready shaders. Embed one, as in F(struct(gr_flash), flash, {0}), pass
// &gr_defaults(gr_bloom), or fill one on the spot. There a colour left zero takes its default, and
// a number is 0. A texel is a pixel of the image that is drawn; for a shape, a unit of the pen.

/// `amount`, from 0 to 1, is how far colours go towards `color`. What is transparent stays so.
#define GR_FLASH_FIELDS_(F) F(f32, amount, 0) F(color, color, {255, 255, 255, 255})
GR_FIELDS(gr_flash, GR_FLASH_FIELDS_);

/// A line of `width` texels around all that is opaque, with round or `square` corners. A sprite, a
/// quad or a rectangle grows to make room for it.
#define GR_OUTLINE_FIELDS_(F) \
    F(f32, width, 1) F(color, color, {255, 255, 255, 255}) F(bool, square, false)
GR_FIELDS(gr_outline, GR_OUTLINE_FIELDS_);

/// Holes open as `amount` goes from 0, whole, to 1, gone. They are about `grain` texels apart, and
/// each `seed` gives others. What the next `edge` of the amount will take glows in `color`.
#define GR_DISSOLVE_FIELDS_(F)           \
    F(f32, amount, 0)                    \
    F(f32, grain, 6)                     \
    F(f32, edge, 0.12f)                  \
    F(color, color, {255, 160, 48, 255}) \
    F(u32, seed, 0)
GR_FIELDS(gr_dissolve, GR_DISSOLVE_FIELDS_);

/// Each colour of `from` that is not transparent becomes that of `to`. Or `image`
/// names a PNG whose top row has the colours to replace, and `row` has theirs; a fraction blends
/// two rows. `amount`, from 0 to 1, is how far colours go.
#define GR_PALETTE_FIELDS_(F)                 \
    F(f32, amount, 1)                         \
    F(array(color, 16), from, {{0, 0, 0, 0}}) \
    F(array(color, 16), to, {{0, 0, 0, 0}})   \
    F(text(64), image, "")                    \
    F(f32, row, 1)
GR_FIELDS(gr_palette, GR_PALETTE_FIELDS_);

/// A Gaussian blur, whose standard deviation is `radius` units of the screen.
#define GR_BLUR_FIELDS_(F) F(f32, radius, 4)
GR_FIELDS(gr_blur, GR_BLUR_FIELDS_);

/// What is brighter than `threshold`, from 0 to 1, glows. The glow is multiplied by `strength` and
/// `color`. As `spread` goes from 0 to 1, it reaches from a hundredth of the screen to a fifth.
#define GR_BLOOM_FIELDS_(F) \
    F(f32, strength, 1)     \
    F(f32, threshold, 0.6f) \
    F(f32, spread, 0.75f)   \
    F(color, color, {255, 255, 255, 255})
GR_FIELDS(gr_bloom, GR_BLOOM_FIELDS_);

/// An old television. Each of these runs from 0, none, to 1: the `curve` of its glass, the dark
/// between its `scanlines`, its `mask` of red, green and blue stripes, the `vignette` in its
/// corners, and the `fringe` of colours at edges. It has `lines` lines. For 0, it has one for each
/// unit of a screen of up to 360, and 270 or somewhat fewer on a taller one.
#define GR_CRT_FIELDS_(F)   \
    F(f32, curve, 0.3f)     \
    F(f32, scanlines, 0.5f) \
    F(f32, mask, 0.2f)      \
    F(f32, vignette, 0.4f)  \
    F(f32, fringe, 0.3f)    \
    F(f32, lines, 0)
GR_FIELDS(gr_crt, GR_CRT_FIELDS_);

typedef struct gr_shader_table {
    void (*pen)(const char *file, const char *struct_name, const gr_field_table *table,
                const void *fields);
    void (*filter)(const char *file, const char *struct_name, const gr_field_table *table,
                   const void *fields, gr_texture from, gr_texture into);
    void (*texture)(const char *name, gr_texture texture);
    void (*blur)(const gr_blur *blur, size_t size);
    void (*bloom)(const gr_bloom *bloom, size_t size);
} gr_shader_table;

#define GR_SHADER_SERVICE "gr.shader"
#define GR_SHADER_VERSION 1
#define GR_SHADER_(member) \
    GR_SERVICE(gr_shader_table, service, GR_SHADER_SERVICE, GR_SHADER_VERSION, member)

// A pointer to another struct does not compile.
// NOLINTBEGIN(bugprone-macro-parentheses)
#ifdef __cplusplus
#define GR_POINTER_TO_(T, ...) static_cast<const T *>(__VA_ARGS__)
#else
#define GR_POINTER_TO_(T, ...) \
    _Generic((__VA_ARGS__), T * : (__VA_ARGS__), const T * : (__VA_ARGS__), void * : (__VA_ARGS__))
#endif
// NOLINTEND(bugprone-macro-parentheses)

static inline gr_texture gr_no_texture_(void) {
    gr_texture none = {0};
    return none;
}

static inline void gr_draw_shader_(const char *file, const char *struct_name,
                                   const gr_field_table *table, const void *fields) {
    GR_SHADER_(pen);
    service->pen(file, struct_name, table, fields);
}

static inline void gr_draw_filter_(const char *file, const char *struct_name,
                                   const gr_field_table *table, const void *fields, gr_texture from,
                                   gr_texture into) {
    GR_SHADER_(filter);
    service->filter(file, struct_name, table, fields, from, into);
}

/// gr_draw_shader(file, T, fields). Pen: the shader of what follows. What shares a shader is
/// batched, whatever its values.
#define gr_draw_shader(file, T, ...) \
    gr_draw_shader_(file, #T, gr_gen_table_##T(), GR_POINTER_TO_(T, __VA_ARGS__))

/// Pen: what follows has no shader.
static inline void gr_draw_no_shader(void) {
    gr_material none;
    memset(&none, 0, sizeof none);
    gr_draw_material(none);
}

/// gr_draw_filter(file, T, fields) repaints all that lies below the pen's layer, inside the pen's
/// clip and with its blend. The filters of one layer run in the order of the calls.
#define gr_draw_filter(file, T, ...)                                              \
    gr_draw_filter_(file, #T, gr_gen_table_##T(), GR_POINTER_TO_(T, __VA_ARGS__), \
                    gr_no_texture_(), gr_no_texture_())

/// As gr_draw_filter, for one pass of several. It reads the texture `from`, and replaces the whole
/// of the texture `into`. Where either is none, that is the picture.
#define gr_draw_filter_between(file, T, fields, from, into) \
    gr_draw_filter_(file, #T, gr_gen_table_##T(), GR_POINTER_TO_(T, fields), from, into)

/// A sampler2D takes the image in assets/ that the text field of its name names. One that has no
/// field takes the texture that was last given here under its name, as of each call above. Any
/// time but inside GR_PLUGIN.
static inline void gr_shader_texture(const char *name, gr_texture texture) {
    GR_SHADER_(texture);
    service->texture(name, texture);
}

/// Pen: a ready shader for what follows, in the place of any other.
static inline void gr_draw_flash(const gr_flash *flash) {
    gr_draw_shader("gr.flash.glsl", gr_flash, flash);
}
static inline void gr_draw_outline(const gr_outline *outline) {
    gr_draw_shader("gr.outline.glsl", gr_outline, outline);
}
static inline void gr_draw_dissolve(const gr_dissolve *dissolve) {
    gr_draw_shader("gr.dissolve.glsl", gr_dissolve, dissolve);
}
static inline void gr_draw_palette(const gr_palette *palette) {
    gr_draw_shader("gr.palette.glsl", gr_palette, palette);
}

/// A ready filter, over all that lies below the pen's layer and inside its clip.
static inline void gr_draw_blur(const gr_blur *blur) {
    GR_SHADER_(blur);
    service->blur(blur, sizeof *blur);
}
static inline void gr_draw_bloom(const gr_bloom *bloom) {
    GR_SHADER_(bloom);
    service->bloom(bloom, sizeof *bloom);
}
static inline void gr_draw_crt(const gr_crt *crt) { gr_draw_filter("gr.crt.glsl", gr_crt, crt); }

#endif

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

typedef struct gr_shader_table {
    void (*pen)(const char *file, const char *struct_name, const gr_field_table *table,
                const void *fields);
    void (*filter)(const char *file, const char *struct_name, const gr_field_table *table,
                   const void *fields, gr_texture from, gr_texture into);
    void (*texture)(const char *name, gr_texture texture);
} gr_shader_table;

#define GR_SHADER_SERVICE "gr.shader"
#define GR_SHADER_VERSION 1
#define GR_SHADER_(member) \
    GR_SERVICE(gr_shader_table, service, GR_SHADER_SERVICE, GR_SHADER_VERSION, member)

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

#endif

// Compiled shaders, and their values as bytes. The bundled service in shader.h is built on these
// calls, and is what a game wants: it reads the files, and takes the values from fields.
// docs/shaders.md has the language.
#ifndef GRAFT_MATERIAL_H
#define GRAFT_MATERIAL_H

#include "abi.h"

enum {
    GR_SHADER_TEXTURES = 4,    ///< the most samplers that a shader may have
    GR_SHADER_WORDS = 1024,    ///< the most numbers that its other uniforms may have in all
    GR_SHADER_BYTES = 1 << 20, ///< of its source
};

/// A uniform that a shader reads. The compiler leaves out those that it does not.
struct gr_uniform {
    const char *name; ///< "tint", or in a struct "lamps[1].pos". An array's has no brackets
    const char *type; ///< as GLSL has it: "vec4"
    gr_kind kind;     ///< of a component: F32, I32, U32 or BOOL. NONE for a sampler2D
    int components;   ///< each is a word of 32 bits, and a matrix has them by columns
    int length;       ///< of an array, or 1
    int offset;       ///< of its first word in `values`, or a sampler's place in `textures`
    bool is_array;    ///< a driver may cut one short after the last item that is read
    uint8_t reserved_[7];
};

/// A shader with values for its uniforms. All zero is none.
struct gr_material {
    gr_shader shader;
    const void *values; ///< words of 32 bits with no gaps, which are copied at once
    int word_count;     ///< those that are lacking are 0
    uint32_t reserved_;
    gr_texture textures[GR_SHADER_TEXTURES]; ///< none reads as white
};

/// Whether shaders are painted: this machine has OpenGL 3.3. If not, that is logged, once. A
/// headless run starts OpenGL here. No state may depend on it. Any time but inside GR_PLUGIN.
static inline bool gr_has_shaders(void);

/// Compiles GLSL. On failure it returns none, and writes lines of `NAME:LINE: cause` into `error`,
/// which is "" if there are no shaders here. Keep a shader as you would a texture.
static inline gr_shader gr_shader_create(const char *name, const char *source, char *error,
                                         size_t error_size);

/// Frees a shader, once this picture is done with it. None, or a stale one, is harmless.
static inline void gr_shader_destroy(gr_shader shader);

/// Tells of a shader's uniforms, from 0. False past the last. The texts last as long as the shader.
static inline bool gr_shader_uniform(gr_shader shader, int index, gr_uniform *uniform) {
    return gr_shader_uniform_(shader, index, uniform, sizeof *uniform);
}

/// Pen: the shader of what follows. It sees positions in the coordinates that the pen has now.
static inline void gr_draw_material(gr_material material) {
    gr_draw_material_(&material, sizeof material);
}

/// Runs a shader over an image, after all that lies below the pen's layer and before all that lies
/// in it. It reads `from`, or with none the picture so far, and `uv` spans that. It replaces the
/// whole of `into`, or with none is drawn over the screen, with the pen's clip and blend. Those of
/// one layer run in the order of the calls. Without a shader it does nothing.
static inline void gr_draw_repaint(gr_material material, gr_texture from, gr_texture into) {
    gr_draw_repaint_(&material, sizeof material, from, into);
}

#endif

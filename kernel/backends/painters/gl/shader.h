// Shaders, each a program for every variant that has been painted with.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_SHADER_H
#define KERNEL_BACKENDS_PAINTERS_GL_SHADER_H

#include "backends/painters/gl/context.h"
#include "backends/painters/gl/glsl.h"

enum { UNIT_TEXTURE, UNIT_VALUES, UNIT_SAMPLERS, UNIT_COUNT = UNIT_SAMPLERS + GR_SHADER_TEXTURES };
enum { CONSTANT_FLOATS = 28 };

typedef struct gl_program {
    GLuint name;         ///< 0 if it has failed
    unsigned generation; ///< of the context in which it was built
    GLint constants_at;
    float constants[CONSTANT_FLOATS]; ///< as it has them
} gl_program;

/// All zero is the painter's own, which has no code of a game's.
typedef struct gl_shader {
    painter_shader base;
    glsl_code code;
    gl_program variants[VARIANT_COUNT];
    unsigned number;  ///< a newer one has a greater
    bool is_left_out; ///< it seems to have hung the card
} gl_shader;

/// As gr_shader_create. Null on failure.
gl_shader *shader_create(gl_context *c, const char *name, const char *source, problem *why);
void shader_destroy(gl_context *c, gl_shader *shader);

bool shader_build(const gl_context *c, gl_shader *shader, unsigned variant, problem *why);

/// The variant, built if need be. Null if that fails, which is logged.
gl_program *shader_program(gl_context *c, gl_shader *shader, unsigned variant);

/// Sets the uniforms of a filter's program, which is in use.
void shader_send_values(const gl_context *c, const gl_shader *shader, const gl_program *program,
                        const uint32_t *values);

#endif

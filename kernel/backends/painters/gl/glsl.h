// The text of programs: the painter's own GLSL, around a game's.
//
// A game declares uniforms, but each instance has values of its own. So but for a filter, which is
// one instance, they become plain variables, which are loaded from a texture before its code runs.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_GLSL_H
#define KERNEL_BACKENDS_PAINTERS_GL_GLSL_H

#include "core/base/log.h"
#include "core/managers/render/picture.h"

/// A variant of a shader has some of these.
enum {
    VARIANT_TEXTURED = 1,
    VARIANT_PREMULTIPLIED = 2, ///< its texture is
    VARIANT_SMOOTH = 4,
    VARIANT_MESH = 8,
    VARIANT_FILTER = 16,
    VARIANT_COUNT = 32,
    VARIANT_PROBE = 32, ///< it keeps its uniforms, for the driver to list, and is never run
};

enum { VALUES_WIDTH = 1024 }; ///< of the texture of values, in texels of four words
enum { GLSL_OWN_LINES = 2 * GR_SHADER_BYTES }; ///< from here on, lines are not the game's

/// A game's code. All null is none.
typedef struct glsl_code {
    char *name;
    char *declared; ///< with its lines as they were, and no comments
    char *plain;    ///< the same, with variables in place of uniforms
} glsl_code;

/// Reads a game's source, and tells whether it has a vertex function. Needs glsl_free either way.
bool glsl_read(glsl_code *code, const char *name, const char *source, bool *moves, problem *why);
void glsl_free(glsl_code *code);

/// One stage of a variant, for free().
char *glsl_stage(const glsl_code *code, const painter_shader *shader, unsigned variant, bool vertex,
                 bool embedded);

/// Fails with the errors in a driver's log, as lines of `NAME:LINE: cause`.
bool glsl_explain(const glsl_code *code, const char *log, problem *why);

#endif

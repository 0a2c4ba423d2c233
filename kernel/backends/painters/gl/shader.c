#include "backends/painters/gl/shader.h"

#include "core/base/text.h"

#include <string.h>

enum { LOG_BYTES = 8192, NAME_BYTES = 256 };

static bool attach_stage(const gl_context *c, const gl_shader *shader, unsigned variant,
                         GLenum kind, GLuint program, problem *why) {
    const gl_functions *gl = &c->call;
    char *text =
        glsl_stage(&shader->code, &shader->base, variant, kind == GL_VERTEX_SHADER, c->embedded);
    const GLuint stage = gl->CreateShader(kind);
    gl->ShaderSource(stage, 1, &(const GLchar *){text}, NULL);
    gl->CompileShader(stage);
    free(text);
    GLint compiled = 0;
    char log[LOG_BYTES] = "";
    gl->GetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
    if (!compiled) gl->GetShaderInfoLog(stage, sizeof log, NULL, log);
    gl->AttachShader(program, stage);
    gl->DeleteShader(stage);
    return compiled || glsl_explain(&shader->code, log, why);
}

// 0 on failure.
static GLuint build(const gl_context *c, const gl_shader *shader, unsigned variant, problem *why) {
    const gl_functions *gl = &c->call;
    const GLuint program = gl->CreateProgram();
    GLint linked = 0;
    if (attach_stage(c, shader, variant, GL_FRAGMENT_SHADER, program, why) &&
        attach_stage(c, shader, variant, GL_VERTEX_SHADER, program, why)) {
        char log[LOG_BYTES] = "";
        gl->LinkProgram(program);
        gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked) return program;
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        fail(why, "%s:1: it does not link: %.*s", shader->code.name ? shader->code.name : "graft",
             (int)strcspn(log, "\r\n"), log);
    }
    gl->DeleteProgram(program);
    return 0;
}

static const struct uniform_type {
    const char *name;
    GLenum type;
    gr_kind kind;
    int components;
} types[] = {
    {"float", GL_FLOAT, GR_KIND_F32, 1},
    {"vec2", GL_FLOAT_VEC2, GR_KIND_F32, 2},
    {"vec3", GL_FLOAT_VEC3, GR_KIND_F32, 3},
    {"vec4", GL_FLOAT_VEC4, GR_KIND_F32, 4},
    {"int", GL_INT, GR_KIND_I32, 1},
    {"ivec2", GL_INT_VEC2, GR_KIND_I32, 2},
    {"ivec3", GL_INT_VEC3, GR_KIND_I32, 3},
    {"ivec4", GL_INT_VEC4, GR_KIND_I32, 4},
    {"uint", GL_UNSIGNED_INT, GR_KIND_U32, 1},
    {"uvec2", GL_UNSIGNED_INT_VEC2, GR_KIND_U32, 2},
    {"uvec3", GL_UNSIGNED_INT_VEC3, GR_KIND_U32, 3},
    {"uvec4", GL_UNSIGNED_INT_VEC4, GR_KIND_U32, 4},
    {"bool", GL_BOOL, GR_KIND_BOOL, 1},
    {"bvec2", GL_BOOL_VEC2, GR_KIND_BOOL, 2},
    {"bvec3", GL_BOOL_VEC3, GR_KIND_BOOL, 3},
    {"bvec4", GL_BOOL_VEC4, GR_KIND_BOOL, 4},
    {"mat2", GL_FLOAT_MAT2, GR_KIND_F32, 4},
    {"mat3", GL_FLOAT_MAT3, GR_KIND_F32, 9},
    {"mat4", GL_FLOAT_MAT4, GR_KIND_F32, 16},
    {"sampler2D", GL_SAMPLER_2D, GR_KIND_NONE, 1},
};

static bool add_uniform(gl_shader *shader, const char *name, GLenum type, int length,
                        problem *why) {
    const struct uniform_type *of = types, *end = types + sizeof types / sizeof *types;
    while (of < end && of->type != type) of++;
    if (of == end || (of->kind == GR_KIND_NONE && strpbrk(name, ".[")))
        return fail(why,
                    "%s: the uniform \"%s\" must be a number, a vector, a square matrix, an array "
                    "or a struct of those, or one sampler2D",
                    shader->code.name, name);
    char *kept = text_copy(name);
    const bool is_array = text_ends_with(kept, "[0]");
    if (is_array) *strrchr(kept, '[') = '\0';
    *array_push(&shader->base.uniforms) =
        (gr_uniform){kept, of->name, of->kind, of->components, length, 0, is_array, {0}};
    return true;
}

// The small ones come first, since the first words are the cheapest to read.
static int compare_uniforms(const void *first, const void *second) {
    const gr_uniform *a = first, *b = second;
    const int larger = a->components * a->length - b->components * b->length;
    return larger ? larger : strcmp(a->name, b->name);
}

static bool lay_out_uniforms(gl_shader *shader, problem *why) {
    int words = 0, samplers = 0;
    array_sort(&shader->base.uniforms, compare_uniforms);
    for (size_t i = 0; i < shader->base.uniforms.count; i++) {
        gr_uniform *uniform = &shader->base.uniforms.at[i];
        int *used = uniform->kind == GR_KIND_NONE ? &samplers : &words;
        uniform->offset = *used;
        *used += uniform->components * uniform->length;
    }
    shader->base.word_count = (words + 3) / 4 * 4;
    if (samplers > GR_SHADER_TEXTURES)
        return fail(why, "%s: it has %d samplers, and may have %d", shader->code.name, samplers,
                    GR_SHADER_TEXTURES);
    return words <= GR_SHADER_WORDS ||
           fail(why, "%s: its uniforms have %d numbers, and may have %d", shader->code.name, words,
                GR_SHADER_WORDS);
}

static bool list_uniforms(const gl_context *c, gl_shader *shader, problem *why) {
    const gl_functions *gl = &c->call;
    const GLuint probe = build(c, shader, VARIANT_PROBE | VARIANT_TEXTURED, why);
    if (!probe) return false;
    GLint count = 0, blocks = 0;
    gl->GetProgramiv(probe, GL_ACTIVE_UNIFORMS, &count);
    gl->GetProgramiv(probe, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
    bool good = !blocks || fail(why, "%s: a uniform block has no fields to take; declare a struct",
                                shader->code.name);
    for (GLint i = 0; good && i < count; i++) {
        char name[NAME_BYTES] = "";
        GLint length = 1;
        GLenum type = 0;
        gl->GetActiveUniform(probe, (GLuint)i, sizeof name, NULL, &length, &type, name);
        const bool is_own = strcmp(name, "gr_texture") == 0 || strncmp(name, "gl_", 3) == 0 ||
                            strncmp(name, "gr_constants", strlen("gr_constants")) == 0;
        good = is_own || add_uniform(shader, name, type, length, why);
    }
    gl->DeleteProgram(probe);
    return good && lay_out_uniforms(shader, why);
}

bool shader_build(const gl_context *c, gl_shader *shader, unsigned variant, problem *why) {
    const gl_functions *gl = &c->call;
    const GLuint name = build(c, shader, variant, why);
    shader->variants[variant] = (gl_program){.name = name, .generation = c->generation};
    if (!name) return false;
    shader->variants[variant].constants_at = gl->GetUniformLocation(name, "gr_constants");
    gl->UseProgram(name);
    gl->Uniform1i(gl->GetUniformLocation(name, "gr_texture"), UNIT_TEXTURE);
    gl->Uniform1i(gl->GetUniformLocation(name, "gr_values"), UNIT_VALUES);
    for (size_t i = 0; i < shader->base.uniforms.count; i++) {
        const gr_uniform *uniform = &shader->base.uniforms.at[i];
        if (uniform->kind == GR_KIND_NONE)
            gl->Uniform1i(gl->GetUniformLocation(name, uniform->name),
                          UNIT_SAMPLERS + uniform->offset);
    }
    return true;
}

gl_shader *shader_create(gl_context *c, const char *name, const char *source, problem *why) {
    gl_shader *made = memory_alloc(sizeof *made);
    if (glsl_read(&made->code, name, source, &made->base.moves, why) &&
        list_uniforms(c, made, why) && shader_build(c, made, VARIANT_TEXTURED, why))
        return made;
    shader_destroy(c, made);
    return NULL;
}

void shader_destroy(gl_context *c, gl_shader *shader) {
    for (const gl_program *each = shader->variants; each < shader->variants + VARIANT_COUNT; each++)
        if (c->made && each->generation == c->generation) c->call.DeleteProgram(each->name);
    for (size_t i = 0; i < shader->base.uniforms.count; i++)
        free((char *)shader->base.uniforms.at[i].name);
    array_free(&shader->base.uniforms);
    glsl_free(&shader->code);
    free(shader);
}

gl_program *shader_program(gl_context *c, gl_shader *shader, unsigned variant) {
    gl_program *program = &shader->variants[variant];
    problem why;
    if (program->generation != c->generation && !shader_build(c, shader, variant, &why))
        log_line("graft: %s", why.text);
    return program->name ? program : NULL;
}

static void send(const gl_functions *gl, GLint at, const gr_uniform *uniform, const void *words) {
    const int size = uniform->components, length = uniform->length;
    if (strncmp(uniform->type, "mat", 3) == 0)
        (size == 4   ? gl->UniformMatrix2fv
         : size == 9 ? gl->UniformMatrix3fv
                     : gl->UniformMatrix4fv)(at, length, GL_FALSE, words);
    else if (uniform->kind == GR_KIND_F32)
        (size == 1   ? gl->Uniform1fv
         : size == 2 ? gl->Uniform2fv
         : size == 3 ? gl->Uniform3fv
                     : gl->Uniform4fv)(at, length, words);
    else if (uniform->kind == GR_KIND_U32)
        (size == 1   ? gl->Uniform1uiv
         : size == 2 ? gl->Uniform2uiv
         : size == 3 ? gl->Uniform3uiv
                     : gl->Uniform4uiv)(at, length, words);
    else
        (size == 1   ? gl->Uniform1iv
         : size == 2 ? gl->Uniform2iv
         : size == 3 ? gl->Uniform3iv
                     : gl->Uniform4iv)(at, length, words);
}

void shader_send_values(const gl_context *c, const gl_shader *shader, const gl_program *program,
                        const uint32_t *values) {
    for (size_t i = 0; i < shader->base.uniforms.count; i++) {
        const gr_uniform *uniform = &shader->base.uniforms.at[i];
        if (uniform->kind != GR_KIND_NONE)
            send(&c->call, c->call.GetUniformLocation(program->name, uniform->name), uniform,
                 values + uniform->offset);
    }
}

// Writes the stages of a program.
#include "backends/painters/gl/glsl.h"

#include "backends/window/pixel.h"
#include "core/base/text.h"

#include <painter_glsl.h>

enum { NEAR_MAX = 8 }; // WebGL 2 has 15 varyings, and the painter needs the others

static void write_word(char **text, const gr_uniform *uniform, int word) {
    const char *cast = uniform->kind == GR_KIND_F32   ? "gr_float"
                       : uniform->kind == GR_KIND_I32 ? "int"
                       : uniform->kind == GR_KIND_U32 ? "uint"
                                                      : "bool";
    text_append(text, word / 4 < NEAR_MAX ? "%s(gr_near[%d].%c)" : "%s(gr_far%d.%c)", cast,
                word / 4, "xyzw"[word % 4]);
}

static void write_loads(char **text, const painter_shader *shader) {
    for (int i = NEAR_MAX; i < shader->word_count / 4; i++)
        text_append(text, "uvec4 gr_far%d = gr_fetch(%d);\n", i, i);
    for (size_t i = 0; i < shader->uniforms.count; i++) {
        const gr_uniform *uniform = &shader->uniforms.at[i];
        for (int item = 0; uniform->kind != GR_KIND_NONE && item < uniform->length; item++) {
            text_append(text, "%s", uniform->name);
            if (uniform->is_array) text_append(text, "[%d]", item);
            text_append(text, " = %s(", uniform->type);
            for (int part = 0; part < uniform->components; part++) {
                write_word(text, uniform, uniform->offset + item * uniform->components + part);
                text_append(text, "%s", part + 1 < uniform->components ? ", " : ");\n");
            }
        }
    }
}

static void write_choices(char **text, unsigned variant) {
    static const char *const names[] = {"TEXTURED", "PREMULTIPLIED", "SMOOTH", "MESH", "FILTER"};
    for (unsigned i = 0; i < sizeof names / sizeof *names; i++)
        if (variant >> i & 1) text_append(text, "#define GR_%s\n", names[i]);
    // In whole numbers, since a locale may write a comma for the point.
    text_append(text,
                "#define GR_PIXEL_MIDDLE (%d.0 / 256.0)\n#define GR_FARTHEST_PIXEL %d.0\n"
                "#define GR_VALUES_WIDTH %d\n",
                (int)(PIXEL_MIDDLE * 256), (int)FARTHEST_PIXEL, VALUES_WIDTH);
}

char *glsl_stage(const glsl_code *code, const painter_shader *shader, unsigned variant, bool vertex,
                 bool embedded) {
    const bool loads = !(variant & (VARIANT_FILTER | VARIANT_PROBE));
    const bool moves = shader->moves && !(variant & VARIANT_FILTER);
    const int quadwords = loads ? shader->word_count / 4 : 0;
    char *text =
        text_format("#version %s\n%s%s%s#define GR_QUADWORDS %d\n#define GR_NEAR %d\n",
                    embedded ? "300 es" : "330 core", vertex ? "#define GR_VERTEX\n" : "",
                    code->name ? "#define GR_SHADED\n" : "", moves ? "#define GR_MOVES\n" : "",
                    quadwords, quadwords < NEAR_MAX ? quadwords : NEAR_MAX);
    write_choices(&text, variant);
    text_append(&text, "#line %d\n%s%s", GLSL_OWN_LINES, glsl_common,
                vertex ? glsl_vertex : glsl_fragment);
    if (!code->name || (vertex && !moves)) return text;

    text_append(&text, "#line 1\n%s\n#line %d\nprecision highp float; precision highp int;\n",
                loads ? code->plain : code->declared, GLSL_OWN_LINES);
    text_append(&text, "%s\nvoid gr_load_values() {\n",
                vertex ? "vec2 gr_vertex(vec2 gr_p, inout vec2 gr_u) { return vertex(gr_p, gr_u); }"
                       : "vec4 gr_shade(vec4 gr_c, vec2 gr_u) { return shade(gr_c, gr_u); }");
    if (loads) write_loads(&text, shader);
    text_append(&text, "}\n");
    return text;
}

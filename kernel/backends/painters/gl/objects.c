// What OpenGL holds for the painter, and a picture's data in it.
#include "backends/painters/gl/private.h"

static void make_samplers(gl_painter *g) {
    const gl_functions *gl = &g->context.call;
    gl->GenSamplers(4, g->objects.samplers[0]);
    for (int i = 0; i < 4; i++) {
        const GLuint name = g->objects.samplers[i / 2][i % 2];
        const GLint filter = i / 2 ? GL_NEAREST : GL_LINEAR;
        const GLint wrap = i % 2 ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        gl->SamplerParameteri(name, GL_TEXTURE_MIN_FILTER, filter);
        gl->SamplerParameteri(name, GL_TEXTURE_MAG_FILTER, filter);
        gl->SamplerParameteri(name, GL_TEXTURE_WRAP_S, wrap);
        gl->SamplerParameteri(name, GL_TEXTURE_WRAP_T, wrap);
    }
}

void objects_make(gl_painter *g) {
    const gl_functions *gl = &g->context.call;
    gl_objects *made = &g->objects;
    *made = (gl_objects){.generation = g->context.generation};
    gl->GenBuffers(4, made->buffers[0]);
    gl->GenVertexArrays(3, made->arrays);
    gl->BindVertexArray(made->arrays[PRIMITIVE_QUAD]);
    for (GLuint i = AT_GIVEN; i <= AT_SOURCE; i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, 1);
    }
    gl->BindVertexArray(made->arrays[PRIMITIVE_MESH]);
    for (GLuint i = AT_GIVEN; i <= AT_VALUES; i++) gl->EnableVertexAttribArray(i);
    make_samplers(g);
    gl->GenTextures(1, &made->values);
    gl->GenTextures(1, &made->white);
    gl->BindTexture(GL_TEXTURE_2D, made->white);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   &(gr_color){255, 255, 255, 255});
    gl->Enable(GL_SCISSOR_TEST);
    gl->Disable(GL_DITHER);
}

static void upload_values(gl_painter *g, const picture *shown) {
    const gl_functions *gl = &g->context.call;
    const int texels = (int)(shown->values.count / 4), rows = texels / VALUES_WIDTH;
    gl->ActiveTexture(GL_TEXTURE0 + UNIT_VALUES);
    gl->BindTexture(GL_TEXTURE_2D, g->objects.values);
    gl->BindSampler(UNIT_VALUES, g->objects.samplers[true][false]);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, VALUES_WIDTH, rows + 1, 0, GL_RGBA_INTEGER,
                   GL_UNSIGNED_INT, NULL);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, VALUES_WIDTH, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                      shown->values.at);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, texels % VALUES_WIDTH, 1, GL_RGBA_INTEGER,
                      GL_UNSIGNED_INT, shown->values.at + (size_t)rows * VALUES_WIDTH * 4);
    gl->ActiveTexture(GL_TEXTURE0 + UNIT_TEXTURE);
}

void objects_upload(gl_painter *g, const picture *shown) {
    const gl_functions *gl = &g->context.call;
    const void *const from[2][2] = {{shown->instances.at, g->plan.instances.at},
                                    {shown->vertices.at, g->plan.vertices.at}};
    size_t ends[2][2] = {{0}};
    for (size_t i = 0; i < g->plan.batches.count; i++) {
        const batch *b = &g->plan.batches.at[i];
        if (b->like->primitive == PRIMITIVE_FILTER) continue;
        size_t *end = &ends[b->like->primitive][b->gathered];
        *end = SDL_max(*end, (size_t)b->first + b->count);
    }
    for (int i = 0; i < 4; i++) {
        const size_t size = ends[i / 2][i % 2] * (i / 2 ? sizeof(mesh_vertex) : sizeof(instance));
        if (!size) continue;
        gl->BindBuffer(GL_ARRAY_BUFFER, g->objects.buffers[i / 2][i % 2]);
        gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, from[i / 2][i % 2], GL_STREAM_DRAW);
    }
    if (shown->values.count) upload_values(g, shown);
}

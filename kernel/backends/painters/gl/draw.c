// The draw calls of a pass, and the state that each needs.
#include "backends/painters/gl/private.h"

#include <string.h>

/// As gr_constants in common.glsl.
typedef struct constants {
    gr_vec2 inset_corner;
    float inset_scale, density;
    gr_vec2 clip_space_scale, clip_space_corner;
    gr_vec2 pen_corner;
    float zoom, time;
    gr_vec2 texel;
    float crisp, unused;
    gr_vec2 screen_size, pass_size;
    area filter_region, filter_bounds;
} constants;

_Static_assert(sizeof(constants) == CONSTANT_FLOATS * sizeof(float), "the shaders have as many");

/// A pass that is being painted.
typedef struct painting {
    gl_painter *g;
    const picture *shown;
    const draw_pass *pass;
    const surface *on;
    transform to;
    surface copy;   ///< of `on`, for filters to read. All zero until one does
    SDL_Rect stale; ///< the part of that which has been painted over since
} painting;

// OpenGL takes a place in a buffer as a pointer.
// NOLINTNEXTLINE(performance-no-int-to-ptr)
#define PLACE(Item, index, member) (const void *)((index) * sizeof(Item) + offsetof(Item, member))

// WebGL 2 cannot start at an instance other than the first, so the attributes move.
static void draw_quads(const gl_functions *gl, const batch *b) {
    const GLsizei size = sizeof(instance);
    gl->VertexAttribPointer(AT_GIVEN, 4, GL_FLOAT, false, size, PLACE(instance, b->first, centre));
    gl->VertexAttribPointer(AT_ANGLE, 1, GL_FLOAT, false, size, PLACE(instance, b->first, angle));
    gl->VertexAttribPointer(AT_COLOR, 4, GL_UNSIGNED_BYTE, true, size,
                            PLACE(instance, b->first, color));
    gl->VertexAttribIPointer(AT_SOURCE, 4, GL_UNSIGNED_SHORT, size, PLACE(instance, b->first, as));
    gl->VertexAttribIPointer(AT_VALUES, 2, GL_UNSIGNED_INT, size,
                             PLACE(instance, b->first, values));
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)b->count);
}

static void draw_meshes(const gl_functions *gl, const batch *b) {
    const GLsizei size = sizeof(mesh_vertex);
    gl->VertexAttribPointer(AT_GIVEN, 4, GL_FLOAT, false, size, PLACE(mesh_vertex, 0, given.pos));
    gl->VertexAttribPointer(AT_COLOR, 4, GL_UNSIGNED_BYTE, true, size,
                            PLACE(mesh_vertex, 0, given.color));
    gl->VertexAttribIPointer(AT_VALUES, 1, GL_UNSIGNED_INT, size, PLACE(mesh_vertex, 0, values));
    gl->DrawArrays(GL_TRIANGLES, (GLint)b->first, (GLsizei)b->count);
}

static void set_blend(const gl_functions *gl, gr_blend blend) {
    gl->Enable(GL_BLEND);
    if (blend == GR_BLEND_MULTIPLY)
        gl->BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    else if (blend == GR_BLEND_ADD)
        gl->BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE);
    else
        gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void bind_texture(gl_painter *g, GLuint unit, painter_texture *texture) {
    const gl_functions *gl = &g->context.call;
    const bool repeats = unit != UNIT_TEXTURE && texture && !texture->was_target;
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    gl->BindTexture(GL_TEXTURE_2D, texture ? surface_texture_name(g, texture) : g->objects.white);
    gl->BindSampler(unit, g->objects.samplers[texture && texture->crisp][repeats]);
}

static constants constants_of(const painting *p, const span *like) {
    const shading *with = &p->shown->shadings.at[like->style.shading];
    const area screen = p->shown->clips.at[0], all = p->shown->clips.at[p->pass->bounds];
    const painter_texture *texture = like->texture;
    const float down = p->on->framebuffer ? 1 : -1;
    return (constants){
        .inset_corner = p->to.inset.corner,
        .inset_scale = p->to.inset.scale,
        .density = p->to.density,
        .clip_space_scale = {2 / (float)p->on->width, down * 2 / (float)p->on->height},
        .clip_space_corner = {-1, -down},
        .pen_corner = with->corner,
        .zoom = with->zoom,
        .time = with->shader ? p->shown->time : 0,
        .texel =
            texture ? gr_xy(1 / (float)texture->width, 1 / (float)texture->height) : gr_xy(1, 1),
        .crisp = texture && texture->crisp ? 1.0f : 0.0f,
        .screen_size = {screen.right, screen.bottom},
        .pass_size = {all.right, all.bottom},
        .filter_region = {0, 0, 1, 1},
        .filter_bounds = {0, 0, 1, 1}};
}

static bool is_shaded(const painting *p, const span *like) {
    const gl_shader *shader = (const gl_shader *)p->shown->shadings.at[like->style.shading].shader;
    return shader && !shader->is_left_out;
}

// Has the next call use the span's shader and its samplers. Null if it cannot.
static gl_program *use_program(const painting *p, const span *like, unsigned variant,
                               const constants *wanted) {
    gl_painter *g = p->g;
    const shading *with = &p->shown->shadings.at[like->style.shading];
    gl_shader *shader = is_shaded(p, like) ? (gl_shader *)with->shader : &g->plain;
    gl_program *program = shader_program(&g->context, shader, variant);
    if (!program) return NULL;
    g->context.call.UseProgram(program->name);
    if (memcmp((const char *)program->constants, (const char *)wanted, sizeof *wanted) != 0) {
        memcpy(program->constants, wanted, sizeof *wanted);
        g->context.call.Uniform4fv(program->constants_at, CONSTANT_FLOATS / 4, program->constants);
    }
    for (size_t i = 0; i < shader->base.uniforms.count; i++) {
        const gr_uniform *uniform = &shader->base.uniforms.at[i];
        if (uniform->kind == GR_KIND_NONE)
            bind_texture(g, UNIT_SAMPLERS + (GLuint)uniform->offset,
                         with->samplers[uniform->offset]);
    }
    return program;
}

static unsigned variant_for(const painter_texture *texture) {
    return !texture ? 0 : VARIANT_TEXTURED | (texture->was_target ? VARIANT_PREMULTIPLIED : 0);
}

static void clip_to(painting *p, const span *like) {
    const SDL_Rect clip = clip_in_pixels(p->shown->clips.at[like->style.clip], p->to);
    surface_clip(p->g, p->on, clip);
    SDL_UnionRect(&p->stale, &clip, &p->stale);
}

static void draw_shapes(painting *p, const batch *b) {
    gl_painter *g = p->g;
    const gl_functions *gl = &g->context.call;
    const span *like = b->like;
    const bool mesh = like->primitive == PRIMITIVE_MESH;
    // A game's shader may read anywhere, and so is always kept inside its region.
    const bool smooth = b->smooth && !(like->texture && is_shaded(p, like));
    const unsigned variant =
        variant_for(like->texture) | (mesh ? VARIANT_MESH : 0) | (smooth ? VARIANT_SMOOTH : 0);
    const constants wanted = constants_of(p, like);
    if (!use_program(p, like, variant, &wanted)) return;
    if (like->texture) bind_texture(g, UNIT_TEXTURE, like->texture);
    set_blend(gl, like->style.blend);
    clip_to(p, like);
    gl->BindVertexArray(g->objects.arrays[like->primitive]);
    gl->BindBuffer(GL_ARRAY_BUFFER, g->objects.buffers[like->primitive][b->gathered]);
    (mesh ? draw_meshes : draw_quads)(gl, b);
}

// Several are kept, so that passes of different sizes do not make one anew in each picture.
static surface scratch_copy(gl_painter *g, const surface *like) {
    int which = SCRATCH_COPIES;
    while (which < SCRATCH_COUNT && (g->objects.scratch[which].width != like->width ||
                                     g->objects.scratch[which].height != like->height))
        which++;
    if (which == SCRATCH_COUNT)
        which = SCRATCH_COPIES + (int)(g->objects.next_copy++ % (SCRATCH_COUNT - SCRATCH_COPIES));
    return surface_scratch(g, which, like->width, like->height);
}

// No texture can be read while it is painted on, so a filter in place reads a copy.
static GLuint picture_so_far(painting *p, bool in_place) {
    const SDL_Rect whole = surface_whole(p->on);
    if (!in_place) return p->on->texture;
    if (!p->copy.texture) {
        p->copy = scratch_copy(p->g, p->on);
        p->stale = whole;
    }
    SDL_Rect part;
    if (SDL_IntersectRect(&p->stale, &whole, &part))
        surface_copy(p->g, p->on, part, &p->copy, part);
    p->stale = (SDL_Rect){0};
    return p->copy.texture;
}

static area in_texture(SDL_Rect box, gr_vec2 texel) {
    return (area){(float)box.x * texel.x, (float)box.y * texel.y, (float)(box.x + box.w) * texel.x,
                  (float)(box.y + box.h) * texel.y};
}

static void draw_filter(painting *p, const batch *b) {
    gl_painter *g = p->g;
    const gl_functions *gl = &g->context.call;
    const span *like = b->like;
    const shading *with = &p->shown->shadings.at[like->style.shading];
    const SDL_Rect all = clip_in_pixels(p->shown->clips.at[p->pass->bounds], p->to);
    const surface on = with->into ? surface_of_texture(g, with->into) : *p->on;
    const GLuint below = like->texture ? 0 : picture_so_far(p, on.texture == p->on->texture);
    constants wanted = constants_of(p, like);
    wanted.clip_space_scale = gr_xy(2, on.framebuffer ? 2 : -2);
    wanted.clip_space_corner = gr_xy(-1, on.framebuffer ? -1 : 1);
    if (below) {
        wanted.texel = gr_xy(1 / (float)p->on->width, 1 / (float)p->on->height);
        wanted.filter_region = in_texture(all, wanted.texel);
        wanted.filter_bounds =
            in_texture(clip_in_pixels(p->shown->clips.at[with->bounds], p->to), wanted.texel);
    }
    const unsigned variant = VARIANT_FILTER | VARIANT_TEXTURED |
                             variant_for(like->texture ? like->texture : p->pass->target);
    const gl_program *program = use_program(p, like, variant, &wanted);
    if (program) {
        if (with->shader->word_count)
            shader_send_values(&g->context, (const gl_shader *)with->shader, program,
                               p->shown->values.at + p->shown->instances.at[b->first].values);
        bind_texture(g, UNIT_TEXTURE, like->texture);
        if (below) gl->BindTexture(GL_TEXTURE_2D, below);
        set_blend(gl, like->style.blend);
        if (with->into || (p->pass->target && like->style.blend == GR_BLEND_ALPHA))
            gl->Disable(GL_BLEND);
        surface_enter(g, &on, with->into ? surface_whole(&on) : all);
        if (with->into)
            surface_clip(g, &on, surface_whole(&on));
        else
            clip_to(p, like);
        if (with->into && on.texture == p->on->texture) p->stale = surface_whole(&on);
        gl->BindVertexArray(g->objects.arrays[PRIMITIVE_FILTER]);
        gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    surface_enter(g, p->on, surface_whole(p->on));
}

void draw_batches(gl_painter *g, const picture *shown, size_t pass, const surface *on,
                  transform to) {
    painting p = {.g = g, .shown = shown, .pass = &shown->passes.at[pass], .on = on, .to = to};
    surface_enter(g, on, surface_whole(on));
    for (size_t i = g->plan.starts.at[pass]; i < g->plan.starts.at[pass + 1]; i++) {
        const batch *b = &g->plan.batches.at[i];
        if (b->like->primitive != PRIMITIVE_FILTER)
            draw_shapes(&p, b);
        else if (is_shaded(&p, b->like))
            draw_filter(&p, b);
    }
}

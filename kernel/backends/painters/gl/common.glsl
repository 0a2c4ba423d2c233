// What both stages of every program start with. glsl.c defines the GR_ names that choose a variant.
// All names here start with gr_, so as not to meet a game's.
precision highp float;
precision highp int;
#ifdef GL_ES // GLSL 3.30 gives samplers no precision
precision highp sampler2D;
precision highp usampler2D;
#endif

// As `struct constants` in draw.c.
uniform vec4 gr_constants[7];
#define gr_inset gr_constants[0].xyz
#define gr_density gr_constants[0].w
#define gr_to_clip_space gr_constants[1]
#define gr_pen_corner gr_constants[2].xy
#define gr_zoom gr_constants[2].z
#define gr_time gr_constants[2].w
#define gr_texel gr_constants[3].xy
#define gr_is_crisp (gr_constants[3].z > 0.0)
#define gr_screen_size gr_constants[4].xy
#define gr_pass_size gr_constants[4].zw
#define gr_filter_region gr_constants[5]
#define gr_filter_bounds gr_constants[6]

// As instance_kind.
const uint gr_box = 0u, gr_oval = 2u;

#ifdef GR_VERTEX
#define GR_VARYING out
#else
#define GR_VARYING in
#endif

// Where the processor paints, as under llvmpipe, this spares a division in each pixel.
#ifndef GL_ES
noperspective
#endif
GR_VARYING vec2 gr_uv; // of a textured quad without a game's shader, in the texture's coordinates
#ifdef GR_MESH
GR_VARYING vec4 gr_tint;
#else
flat GR_VARYING vec4 gr_tint;
#endif

#if defined(GR_SMOOTH) && !defined(GR_TEXTURED)
#define GR_COVERS
flat GR_VARYING vec4 gr_shape; // half its size in pixels, the width of its ring, and its kind
#endif

#ifdef GR_TEXTURED
uniform sampler2D gr_texture;
#if defined(GR_FILTER)
#define gr_region gr_filter_region
#elif defined(GR_MESH)
#define gr_region vec4(0.0, 0.0, 1.0, 1.0)
#else
flat GR_VARYING vec4 gr_region; // its corners in the texture
#endif

// Half a texel in from the region's edge, its neighbours do not bleed in.
vec4 gr_texel_at(vec2 at) {
#if defined(GR_FILTER)
    at = min(max(at, gr_filter_bounds.xy + gr_texel * 0.5), gr_filter_bounds.zw - gr_texel * 0.5);
#elif defined(GR_SMOOTH) || (defined(GR_SHADED) && !defined(GR_MESH))
    at = min(max(at, gr_region.xy + gr_texel * 0.5), gr_region.zw - gr_texel * 0.5);
#endif
    return texture(gr_texture, at);
}
#endif

#ifdef GR_SHADED
GR_VARYING vec2 gr_pos;

#ifdef GR_TEXTURED
#define gr_texture_size ((gr_region.zw - gr_region.xy) / gr_texel)

vec4 gr_sample(vec2 uv) {
    vec4 texel = gr_texel_at(gr_region.xy + uv * (gr_region.zw - gr_region.xy));
#ifdef GR_PREMULTIPLIED
    texel.rgb /= max(texel.a, 1.0 / 512.0);
#endif
    return texel;
}
#else
flat GR_VARYING vec2 gr_texture_size;

vec4 gr_sample(vec2 uv) { return vec4(1.0); }
#endif

// An instance's values are GR_QUADWORDS texels of this. The first GR_NEAR come as varyings.
#if GR_QUADWORDS > 0
uniform usampler2D gr_values;
flat GR_VARYING uvec4 gr_near[GR_NEAR];
flat GR_VARYING int gr_values_start;

uvec4 gr_fetch(int index) {
    int at = gr_values_start + index;
    return texelFetch(gr_values, ivec2(at % GR_VALUES_WIDTH, at / GR_VALUES_WIDTH), 0);
}
#endif

float gr_float(uint word) { return uintBitsToFloat(word); }

// These follow the game's code, which may hide any of GLSL's own functions.
void gr_load_values();
vec4 gr_shade(vec4 color, vec2 uv);
vec2 gr_vertex(vec2 pos, inout vec2 uv);
#endif

// The vertex stage: places a corner of a quad, a mesh or a filter.
#if defined(GR_MESH)
layout(location = 0) in vec4 gr_given; // its position and uv
#elif !defined(GR_FILTER)
layout(location = 0) in vec4 gr_given; // the centre and the size
layout(location = 3) in float gr_angle;
layout(location = 4) in uvec4 gr_source;
#endif
#ifndef GR_FILTER
layout(location = 1) in vec4 gr_color;
layout(location = 2) in uvec2 gr_values_and_kind;
#endif

vec2 gr_in_pixels(vec2 point) { return (gr_inset.xy + point * gr_inset.z) * gr_density; }

vec2 gr_in_pen(vec2 pixel) {
    return ((pixel / gr_density - gr_inset.xy) / gr_inset.z - gr_pen_corner) / gr_zoom;
}

// The quad in pixels: its corner at uv (0, 0), and its sides.
vec2 gr_start, gr_across, gr_down;

vec2 gr_point(vec2 uv) { return gr_in_pen(gr_start + gr_across * uv.x + gr_down * uv.y); }

#if !defined(GR_MESH) && !defined(GR_FILTER)
// As pixel_round.
vec2 gr_snap(vec2 edge) { return floor(edge + (1.0 - GR_PIXEL_MIDDLE)); }

// The rules are those of software/corners.c.
vec2 gr_place_quad(vec2 corner, out vec2 uv) {
    vec2 centre = gr_in_pixels(gr_given.xy), size = gr_given.zw * gr_inset.z * gr_density;
    vec2 axis = gr_angle == 0.0 ? vec2(1.0, 0.0) : vec2(cos(gr_angle), sin(gr_angle));
    uv = corner;
#ifdef GR_TEXTURED
    vec4 source = vec4(gr_source);
    gr_region = vec4(source.xy, source.xy + source.zw) * gr_texel.xyxy;
    // A card's sine may be off by more than the processor's.
    bool upright = abs(fract(gr_angle / 1.57079633 + 0.5) - 0.5) < 1e-5;
    bool snaps = gr_is_crisp ? upright
                             : gr_angle == 0.0 && all(lessThan(abs(abs(size) - source.zw), vec2(0.01)));
    if (snaps) axis = round(axis);
#else
    bool snaps = gr_values_and_kind.y == gr_box;
    size = abs(size);
#endif
    gr_across = axis * size.x;
    gr_down = vec2(-axis.y, axis.x) * size.y;
    gr_start = centre - (gr_across + gr_down) * 0.5;
    vec2 pixel = centre + gr_across * (corner.x - 0.5) + gr_down * (corner.y - 0.5);
    if (snaps) {
        vec2 end = gr_snap(centre + (gr_across + gr_down) * 0.5);
        pixel = gr_snap(pixel);
        gr_start = gr_snap(gr_start);
        gr_across = abs(axis) * (end - gr_start);
        gr_down = abs(axis.yx) * (end - gr_start);
    }
#ifndef GR_TEXTURED
    vec2 sides = snaps ? max(gr_across + gr_down, 1.0) : size;
#ifdef GR_SHADED
    gr_texture_size = abs(gr_given.zw) / gr_zoom;
#endif
#ifdef GR_COVERS
    float ring = uintBitsToFloat(gr_source.x | gr_source.y << 16) * gr_inset.z * gr_density;
    gr_shape = vec4(size * 0.5, ring, float(gr_values_and_kind.y));
    if (!snaps) { // Room for the edge, which fades out over a pixel, or more at a pointed end.
        vec2 margin = (corner - 0.5) * (gr_values_and_kind.y == gr_oval && size.x != size.y ? 2.0 : 1.0);
        pixel += axis * margin.x + vec2(-axis.y, axis.x) * margin.y;
        uv += margin / size;
    }
#endif
    if (gr_angle == 0.0) { // A card loses its way in a shape that is millions of pixels wide.
        vec2 near = clamp(pixel, -GR_FARTHEST_PIXEL, GR_FARTHEST_PIXEL);
        uv += (near - pixel) / sides;
        pixel = near;
    }
#endif
    return pixel;
}
#endif

void main() {
    vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), pixel;
#if defined(GR_FILTER)
    gr_tint = vec4(1.0);
    gr_pos = (uv * gr_pass_size - gr_pen_corner) / gr_zoom;
    pixel = uv;
#else
    gr_tint = gr_color;
#ifdef GR_MESH
    pixel = gr_start = gr_in_pixels(gr_given.xy);
    gr_across = gr_down = vec2(0.0);
    uv = gr_given.zw;
#if defined(GR_SHADED) && !defined(GR_TEXTURED)
    gr_texture_size = vec2(1.0);
#endif
#else
    pixel = gr_place_quad(uv, uv);
#endif

#ifdef GR_SHADED
#if GR_QUADWORDS > 0
    gr_values_start = int(gr_values_and_kind.x / 4u);
    for (int i = 0; i < GR_NEAR; i++) gr_near[i] = gr_fetch(i);
#endif
    gr_pos = gr_in_pen(pixel);
#ifdef GR_MOVES
    gr_load_values();
    vec2 moved = gr_vertex(gr_pos, uv);
    pixel += (moved - gr_pos) * (gr_zoom * gr_inset.z * gr_density);
    gr_pos = moved;
#endif
#elif defined(GR_TEXTURED) && !defined(GR_MESH)
    uv = mix(gr_region.xy, gr_region.zw, uv);
#endif
#endif
    gr_uv = uv;
    gl_Position = vec4(pixel * gr_to_clip_space.xy + gr_to_clip_space.zw, 0.0, 1.0);
}

// A game's file is compiled whole in this stage too, with what only a pixel can do.
#ifdef GR_MOVES
void gr_nothing() {}
#define discard gr_nothing()
#define dFdx(value) (value)
#define dFdy(value) (value)
#define fwidth(value) (value)
#define gl_FragCoord vec4(0.0)
#endif

// The fragment stage. What it gives is premultiplied.
layout(location = 0) out vec4 gr_result;

#ifdef GR_COVERS
// The rules are those of software/smooth.c.
float gr_band_cover(float out_by, float half_width) {
    return clamp(half_width + 0.5 - out_by, 0.0, min(2.0 * half_width, 1.0));
}

float gr_oval_cover(vec2 p, vec2 radii) {
    vec2 unit = p / radii;
    float level = length(unit), slope = length(unit / radii), least = min(radii.x, radii.y);
    return gr_band_cover(least + (slope > 0.0 ? level * (level - 1.0) / slope : -least), least);
}

float gr_cover() {
    vec2 radii = gr_shape.xy, p = abs(gr_uv * 2.0 - 1.0) * radii;
    if (gr_shape.w == float(gr_box)) return 1.0;
    if (gr_shape.w != float(gr_oval)) return gr_band_cover(p.x, radii.x) * gr_band_cover(p.y, radii.y);
    bool is_ring = gr_shape.z > 0.0 && gr_shape.z < min(radii.x, radii.y);
    return gr_oval_cover(p, radii) - (is_ring ? gr_oval_cover(p, radii - gr_shape.z) : 0.0);
}
#endif

void main() {
    vec4 color = gr_tint;
#if defined(GR_SHADED)
    gr_load_values();
    color = clamp(gr_shade(color * gr_sample(gr_uv), gr_uv), 0.0, 1.0);
#elif defined(GR_TEXTURED) && !defined(GR_PREMULTIPLIED)
    color *= gr_texel_at(gr_uv);
#endif
#ifdef GR_COVERS
    color.a *= gr_cover();
#endif
    gr_result = vec4(color.rgb * color.a, color.a);
#if defined(GR_PREMULTIPLIED) && !defined(GR_SHADED)
    gr_result *= gr_texel_at(gr_uv);
#endif
}

#ifdef GR_SHADED
vec2 gr_point(vec2 uv) { return gr_pos; }
#endif

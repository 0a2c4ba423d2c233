// A pass of gr_draw_bloom. Each texel takes from four by four, so that a moving light does not pulse.
uniform vec2 size; // of the smaller image

vec4 shade(vec4 drawn, vec2 uv) {
    vec2 reach = 0.375 / size, other = vec2(reach.x, -reach.y);
    return (gr_sample(uv - reach) + gr_sample(uv + reach) + gr_sample(uv - other) +
            gr_sample(uv + other)) / 4.0;
}

// A pass of gr_draw_bloom: softens one level of the glow, and mixes in the level of half its size.
uniform float spread;
uniform sampler2D bloom_wider_;

vec4 shade(vec4 drawn, vec2 uv) {
    vec3 near = vec3(0.0), far = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = (vec2(i % 2, i / 2) - 0.5) / gr_texture_size;
        near += gr_sample(uv + corner).rgb;
        far += texture(bloom_wider_, uv + 2.0 * corner).rgb;
    }
    return vec4(mix(near, far, spread) / 4.0, 1.0);
}

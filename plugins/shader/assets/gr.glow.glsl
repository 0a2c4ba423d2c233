// The last pass of gr_draw_bloom. A sampler is cheaper than gr_sample where the processor paints.
uniform vec3 gain;
uniform sampler2D bloom_wider_;

// It is no more opaque than it is bright, so that a clear target stays so.
vec4 shade(vec4 drawn, vec2 uv) {
    vec3 light = min(texture(bloom_wider_, uv).rgb * gain, 1.0);
    float most = max(light.r, max(light.g, light.b));
    return vec4(light / max(most, 1e-6), most);
}

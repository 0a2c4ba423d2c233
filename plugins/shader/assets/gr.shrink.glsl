// The first pass of gr_draw_blur and gr_draw_bloom: the mean of the pixels that a texel covers.
uniform vec2 size; // of the smaller image
uniform float threshold;
uniform bool bright_only;

vec4 shade(vec4 drawn, vec2 uv) {
    // One smooth sample is the mean of two by two pixels.
    ivec2 taps = ivec2(clamp(ceil(gr_texture_size / size / 2.0 - 0.05), 1.0, 16.0));
    // In a small picture, such a mean would put much of a bright thing's edge under the threshold.
    bool by_pixels = bright_only && taps.y == 1;
    if (by_pixels) taps = ivec2(2);
    vec4 sum = vec4(0.0);
    for (int y = 0; y < taps.y; y++) {
        for (int x = 0; x < taps.x; x++) {
            vec2 at = uv + ((vec2(x, y) + 0.5) / vec2(taps) - 0.5) / size;
            vec4 c = gr_sample(by_pixels ? (floor(at * gr_texture_size) + 0.5) / gr_texture_size : at);
            c.rgb *= c.a;
            float over = max(c.r, max(c.g, c.b)) - threshold;
            if (bright_only)
                c = vec4(c.rgb * clamp(over / max(1.0 - threshold, 1e-3), 0.0, 1.0), 1.0);
            sum += c;
        }
    }
    return vec4(sum.rgb / max(sum.a, 1e-6), sum.a / float(taps.x * taps.y));
}

// A pass of gr_draw_blur: a Gaussian blur along one axis.
uniform vec2 deviation; // in uv

vec4 weighed(vec2 uv) {
    vec4 c = gr_sample(uv);
    return vec4(c.rgb * c.a, c.a);
}

vec4 shade(vec4 drawn, vec2 uv) {
    float texels = length(deviation * gr_texture_size), total = 1.0;
    vec4 sum = weighed(uv);
    // A smooth sample between two texels gives each its weight.
    for (float x = 1.0; x <= min(3.0 * texels, 32.0); x += 2.0) {
        vec2 pair = vec2(x, x + 1.0) / texels, weights = exp(-0.5 * pair * pair);
        float weight = weights.x + weights.y;
        vec2 offset = deviation / texels * (x + weights.y / weight);
        sum += weight * (weighed(uv - offset) + weighed(uv + offset));
        total += 2.0 * weight;
    }
    return vec4(sum.rgb / max(sum.a, 1e-6), sum.a / total);
}

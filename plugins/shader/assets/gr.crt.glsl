// gr_draw_crt
uniform float curve, scanlines, mask, vignette, fringe, lines;

const float TURN = 6.2831853;

vec4 shade(vec4 drawn, vec2 uv) {
    // The middle of each side stays where it is, and the corners draw in.
    vec2 flat_pos = 2.0 * uv - 1.0;
    vec2 pos = flat_pos * (1.0 + 0.2 * curve * flat_pos.yx * flat_pos.yx);
    vec2 at = 0.5 + 0.5 * pos;
    vec2 on_glass = clamp(0.5 + (0.5 - abs(at - 0.5)) * gr_texture_size, 0.0, 1.0);

    float height = gr_screen_size.y;
    float count = lines > 0.0 ? lines : height <= 360.0 ? height : height / ceil(height / 270.0);
    vec2 apart = vec2(fringe * height / count / gr_screen_size.x, 0.0);
    vec3 light = vec3(gr_sample(at - apart).r, gr_sample(at).g, gr_sample(at + apart).b);

    // Lines of few pixels would beat against those. Under three they stay straight, and under two they
    // fade. Their dark part is moved onto a pixel's middle.
    float pixels = gr_texture_size.y / count, y = pixels < 2.99 ? uv.y : at.y;
    float beam = cos(TURN * (y * count - 0.5 + 0.25 * (1.0 - smoothstep(2.0, 4.0, pixels))));
    light *= 1.0 + scanlines * smoothstep(1.5, 2.0, pixels) * (0.625 * beam - 0.25);

    int stripe = int(uv.x * gr_texture_size.x / max(floor(pixels / 3.0), 1.0)) % 3;
    light *= 1.0 + mask * (1.5 * vec3(equal(ivec3(stripe), ivec3(0, 1, 2))) - 0.5);

    float far = dot(pos, pos) / 2.0;
    light *= max(1.0 - vignette * far * far, 0.0);
    return vec4(light * on_glass.x * on_glass.y, 1.0);
}

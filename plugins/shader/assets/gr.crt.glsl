// gr_draw_crt
uniform float curve, scanlines, mask, vignette, fringe, lines;

const float TURN = 6.2831853;

vec4 shade(vec4 drawn, vec2 uv) {
    // The middle of each side stays where it is, and the corners draw in.
    vec2 flat_pos = 2.0 * uv - 1.0;
    vec2 pos = flat_pos * (1.0 + 0.2 * curve * flat_pos.yx * flat_pos.yx);
    vec2 at = 0.5 + 0.5 * pos;
    vec2 on_glass = clamp(0.5 + (0.5 - abs(at - 0.5)) * gr_texture_size, 0.0, 1.0);

    float count = lines > 0.0 ? lines : gr_screen_size.y / ceil(gr_screen_size.y / 360.0);
    vec2 apart = vec2(fringe * gr_screen_size.y / count / gr_screen_size.x, 0.0);
    vec3 light = vec3(gr_sample(at - apart).r, gr_sample(at).g, gr_sample(at + apart).b);

    // A line is darkest at its foot. With under two pixels to a line, they would beat, and fade.
    float pixels = gr_texture_size.y / count;
    float beam = cos(TURN * (at.y * count - 0.5 + 0.25 * (1.0 - smoothstep(2.0, 4.0, pixels))));
    light *= 1.0 + scanlines * smoothstep(1.5, 2.0, pixels) * (0.625 * beam - 0.25);

    int stripe = int(uv.x * gr_texture_size.x / max(floor(pixels / 3.0), 1.0)) % 3;
    light *= 1.0 + mask * (1.5 * vec3(equal(ivec3(stripe), ivec3(0, 1, 2))) - 0.5);

    float far = dot(pos, pos) / 2.0;
    light *= max(1.0 - vignette * far * far, 0.0);
    return vec4(light * on_glass.x * on_glass.y, 1.0);
}

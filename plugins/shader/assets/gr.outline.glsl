// gr_draw_outline
uniform float width;
uniform vec4 color;
uniform bool square;

const float STEPS_MAX = 8.0; // to each side; those of a wider line are longer than a texel

vec2 vertex(vec2 pos, inout vec2 uv) {
    if (gr_point(vec2(0.0)) == gr_point(vec2(1.0))) return pos; // a mesh cannot grow
    uv += sign(uv - 0.5) * max(width, 0.0) / gr_texture_size;
    return gr_point(uv);
}

// Beyond its frame, a sheet has other frames.
float inside(vec2 uv) { return all(equal(floor(uv), vec2(0.0))) ? 1.0 : 0.0; }

float cover_near(vec2 uv) {
    int steps = int(min(ceil(width), STEPS_MAX));
    vec2 stride = width / float(steps) / gr_texture_size;
    float cover = 0.0;
    for (int y = -steps; y <= steps && cover < 1.0; y++) {
        for (int x = -steps; x <= steps; x++) {
            if (!square && x * x + y * y > steps * steps + steps - 1) continue;
            vec2 at = uv + vec2(x, y) * stride;
            cover = max(cover, inside(at) * gr_sample(at).a);
        }
    }
    return cover;
}

vec4 shade(vec4 drawn, vec2 uv) {
    if (width <= 0.0) return drawn;
    float own = inside(uv) * gr_sample(uv).a;
    if (own >= 1.0) return drawn;
    vec4 ink = color == vec4(0.0) ? vec4(1.0) : color;
    float body = inside(uv) * drawn.a;
    float line = max(cover_near(uv) - own, 0.0) * ink.a * gr_tint.a;
    return vec4((drawn.rgb * body + ink.rgb * line) / max(body + line, 1e-6), body + line);
}

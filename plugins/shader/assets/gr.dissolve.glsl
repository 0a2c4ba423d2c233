// gr_draw_dissolve
uniform float amount, grain, edge;
uniform vec4 color;
uniform uint seed;

// In integers, so that every graphics card gives the same holes.
float chance(ivec2 cell) {
    uint n = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u ^ (seed + 1u) * 0xc2b2ae3du;
    n = (n ^ n >> 15u) * 0x2c1b3c6du;
    n = (n ^ n >> 12u) * 0x297a2d39u;
    return float(n >> 16u) / 65536.0;
}

float hills(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(chance(cell), chance(cell + ivec2(1, 0)), t.x),
               mix(chance(cell + ivec2(0, 1)), chance(cell + ivec2(1, 1)), t.x), t.y);
}

vec4 shade(vec4 drawn, vec2 uv) {
    // A mesh with no texture has no texels, nor a uv to speak of.
    vec2 texel = gr_texture_size == vec2(1.0) ? gr_pos : floor(uv * gr_texture_size) + 0.5;
    vec2 at = texel / (grain > 0.0 ? grain : 1.0);
    // Hills are mostly of a middling height. Evening that out makes the holes grow at a steady pace.
    float height = smoothstep(0.1, 0.9, 0.75 * hills(at) + 0.25 * hills(2.3 * at + 17.0));
    float rim = max(edge, 0.0), front = amount * (1.0 + rim);
    if (amount >= 1.0 || height < front - rim) return vec4(drawn.rgb, 0.0);
    if (height >= front) return drawn;
    vec4 glow = color == vec4(0.0) ? vec4(255.0, 160.0, 48.0, 255.0) / 255.0 : color;
    return vec4(mix(drawn.rgb, glow.rgb, glow.a), drawn.a);
}

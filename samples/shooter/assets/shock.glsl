// The shock wave of a burst: a ring that spreads, and bends the picture as a lens would. Its
// uniforms are the fields of a Spark.
uniform vec2 pos;
uniform float radius, life, age;

vec4 shade(vec4 color, vec2 uv) {
    float left = 1.0 - age / life;
    vec2 away = gr_pos - pos;
    float far = max(length(away), 1.0);
    float across = (far - 1.6 * radius * (1.0 - left * left)) / (0.35 * radius); // -1 to 1 on the ring
    if (abs(across) >= 1.0) return color;

    float lens = 1.0 - across * across;
    vec2 bend = away / far * across * lens * 0.3 * radius * left * gr_zoom / gr_screen_size;
    vec3 light = vec3(gr_sample(uv - 1.15 * bend).r, gr_sample(uv - bend).g,
                      gr_sample(uv - 0.85 * bend).b);
    return vec4(light + vec3(0.03, 0.07, 0.14) * pow(lens, 6.0) * left, 1.0);
}

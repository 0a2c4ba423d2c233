// gr_draw_flash
uniform float amount;
uniform vec4 color;

vec4 shade(vec4 drawn, vec2 uv) {
    vec4 light = color == vec4(0.0) ? vec4(1.0) : color;
    return vec4(mix(drawn.rgb, light.rgb, clamp(amount, 0.0, 1.0) * light.a), drawn.a);
}

uniform float count;
uniform vec4 tint;

vec4 shade(vec4 color, vec2 uv) {
    return mix(color, tint * color.a, 0.5 + 0.5 * sin(6.2832 * count * uv.y));
}

uniform float strength;

vec4 shade(vec4 color, vec2 uv) {
    return vec4(strength, 0.0, 0.0, 1.0);
}

// Multiplies the picture by the ambient light and the light map.
uniform sampler2D light_map;
uniform vec4 ambient;
uniform vec2 start, span; // of the screen, in the light map
uniform float range;

vec4 shade(vec4 color, vec2 uv) {
    vec3 light = ambient.rgb + textureLod(light_map, start + uv * span, 0.0).rgb * range;
    return vec4(color.rgb * light, color.a);
}

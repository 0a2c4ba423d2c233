// Draws a normal map as it lies in the world, where the picture that it belongs to is opaque.
uniform sampler2D light_normal_map;
uniform vec4 region;    // as a quad has it
uniform vec2 right, up; // where the map's red and green point; zero for a flat picture
uniform float opacity;

vec4 shade(vec4 color, vec2 uv) {
    vec2 size = vec2(textureSize(light_normal_map, 0));
    vec2 part = mix(region.zw, size - region.xy, equal(region.zw, vec2(0.0)));
    vec2 place = region.xy + clamp(uv * part, vec2(0.5), part - 0.5);
    vec3 given = (textureLod(light_normal_map, place / size, 0.0).xyz * 255.0 - 128.0) / 127.0;
    vec3 normal = normalize(vec3(right * given.x + up * given.y, max(given.z, 1e-3)));
    return vec4((normal * 127.0 + 128.0) / 255.0, color.a * opacity);
}

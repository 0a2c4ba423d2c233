// Adds one light to the light map. The plugin's shadows.h describes the table, and its
// software.c does the same on the processor.
uniform sampler2D light_shadows;
uniform sampler2D light_normals;

uniform vec2 centre, heading, cone, corner, normals_centre, normals_scale;
uniform float radius, falloff, height, source, depth, buried, unit, range;
uniform vec3 power;
uniform int table;

const int WEDGES = 32, RINGS = 8, DARK = 4095;

vec4 texel_at(int index) { return texelFetch(light_shadows, ivec2(index & 1023, index >> 10), 0); }

vec2 point_at(int index) {
    vec4 texel = texel_at(index);
    return (texel.xz + texel.yw * 256.0) * (255.0 * unit) + corner;
}

// The share of the source that an edge hides from a pixel: positive where the light leaves a
// caster through it, and negative where it enters. Its ends are given along the ray from the
// light (0) to the pixel (1), and beside it. Neighbours' shares add up exactly, so no seam leaks.
float hidden_by(vec2 along, vec2 beside) {
    vec2 between = clamp(along, 0.0, 0.9999);
    float run = along.y - along.x;
    if (between.x == between.y && between.x != along.x) return 0.0;
    beside += (between - along) * (run == 0.0 ? 0.0 : (beside.y - beside.x) / run);
    vec2 share = smoothstep(-1.0, 1.0, beside / ((1.0 - between) * max(source, 1e-6)));
    return share.y - share.x;
}

// A face is whole for the first half of the depth, and then fades. The short, slanted sides of a
// curve are measured from where the ray crosses them, since their nearest points would show teeth.
float sunk_behind(vec2 from, vec2 to, vec2 pixel, vec2 side) {
    vec2 way = to - from, off = pixel - from;
    float square = dot(way, way), across = dot(way, side);
    bool curved = way.x * way.y != 0.0 && square < 0.36 * depth * depth && across != 0.0;
    float along = curved ? -dot(from, side) / across : dot(off, way) / max(square, 1e-12);
    return smoothstep(0.5, 1.0, length(off - way * clamp(along, 0.0, 1.0)) / depth);
}

float unshadowed(vec2 pixel, float reach) {
    float slant = pixel.x / (abs(pixel.x) + abs(pixel.y));
    float turn = pixel.y < 0.0 ? 3.0 + slant : 1.0 - slant;
    int wedge = int(turn * float(WEDGES / 4)) & (WEDGES - 1);
    int ring = min(int(reach / radius * float(RINGS)), RINGS - 1);
    ivec4 cell = ivec4(texel_at(max(table, 0) + ring * WEDGES + wedge) * 255.0 + 0.5);
    int count = table < 0 ? 0 : cell.x | (cell.y & 15) << 8;
    int first = table + (cell.y >> 4 | cell.z << 4 | cell.w << 12);
    int end = count == DARK || reach >= radius ? first : first + 2 * count;

    vec2 ray = pixel / reach, side = vec2(-ray.y, ray.x);
    float exits = count == DARK ? 1.0 : -buried, entries = 0.0;
    for (int i = first; i < end; i += 2) {
        vec2 from = point_at(i), to = point_at(i + 1);
        float hidden = hidden_by(vec2(dot(from, ray), dot(to, ray)) / reach,
                                 vec2(dot(from, side), dot(to, side)));
        exits += max(hidden, 0.0);
        entries += max(-hidden, 0.0) * sunk_behind(from, to, pixel, side);
    }
    return 1.0 - min(max(exits, entries), 1.0);
}

// Beside what a flat pixel gets, so that pictures with and without normal maps go together.
float facing(vec2 pixel) {
    vec4 texel = textureLod(light_normals, normals_centre + pixel * normals_scale, 0.0);
    vec3 normal = (texel.xyz * 255.0 - 128.0) / 127.0;
    return clamp(normal.z - dot(normal.xy, pixel) / height, 0.0, 2.0);
}

vec4 shade(vec4 color, vec2 uv) {
    vec2 pixel = gr_pos - centre;
    if (pixel == vec2(0.0)) pixel.x = 1e-4;
    float reach = length(pixel), share = reach / radius;
    float amount = share < 1.0 ? pow(1.0 - share * share, falloff) : 0.0;
    amount *= smoothstep(cone.x, cone.y, dot(pixel, heading) / reach);
    amount *= unshadowed(pixel, reach) * facing(pixel);
    // The light map has 8 bits for more than white, which would show as bands.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)) + float(table) * 0.618);
    return vec4(power * (amount / range) + (noise - 0.5) * (0.95 / 255.0), 1.0);
}

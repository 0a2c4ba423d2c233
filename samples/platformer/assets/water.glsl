// A lake. It bends and tints what lies in it, and mirrors what stands over it. Save this file while
// the game runs to see a change.
uniform float surface; // its y in the world
uniform vec4 tint;
uniform float waves;  // their height
uniform float mirror; // from 0 to 1

// The picture, this far from this pixel in the world.
vec3 seen(vec2 uv, vec2 away) { return gr_sample(uv + away * gr_zoom / gr_screen_size).rgb; }

float crest(float x) {
    return waves * (0.9 * sin(x * 0.11 + gr_time * 2.1) + 0.6 * sin(x * 0.23 - gr_time * 2.9));
}

// The net of light that waves cast.
float caustics(vec2 at) {
    at *= vec2(0.13, 0.26);
    at += 0.9 * sin(at.yx * 1.3 + gr_time * vec2(1.1, 0.8));
    float net = sin(at.x + gr_time * 0.6) + sin(at.y + 0.7 * sin(at.x * 0.6));
    return 1.0 - smoothstep(0.0, 0.35, abs(net));
}

vec4 shade(vec4 color, vec2 uv) {
    vec2 cell = floor(gr_pos) + 0.5; // the art's own pixels
    float under = cell.y - surface - crest(cell.x);
    if (under < 0.0) return color;

    float depth = max(cell.y - surface, 0.0), deep = min(depth / 36.0, 1.0);
    float sway = waves * sin(cell.y * 0.7 - gr_time * 3.0 + sin(cell.x * 0.04 + gr_time));
    vec3 bed = seen(uv, round(vec2(2.0 * sway, crest(cell.x * 1.7 + cell.y))));
    vec3 water = mix(bed * (0.35 + tint.rgb), tint.rgb * (1.0 - 0.55 * deep), 0.45 + 0.35 * deep);
    water += (0.06 + 0.25 * tint.rgb) * caustics(cell) * (1.0 - 0.75 * deep) * 0.5;

    vec3 sky = seen(uv, vec2(round(sway * (0.6 + 2.0 * deep)), -2.5 * depth - 6.0));
    water = mix(water, sky * (0.8 + 0.3 * tint.rgb), mirror * (1.0 - 0.5 * deep));

    float glint = sin(cell.x * 0.21 + cell.y * cell.y * 7.3 + gr_time * 1.3) *
                  sin(cell.x * 0.053 + cell.y * 2.9 - gr_time * 0.9);
    float foam = under < 1.0 ? 0.85 : under < 2.0 ? 0.3 : glint > 0.95 + 0.05 * deep ? 0.45 : 0.0;
    return vec4(mix(water, vec3(0.95, 1.0, 1.0), foam), 1.0);
}

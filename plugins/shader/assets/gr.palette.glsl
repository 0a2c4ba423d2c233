// gr_draw_palette
uniform float amount, row;
uniform vec4 from[16], to[16];
uniform sampler2D image;

bool matches(vec3 old, vec4 key) {
    return key.a > 0.0 && dot(old - key.rgb, old - key.rgb) < 0.25 / (255.0 * 255.0);
}

vec4 swapped(vec3 old) {
    vec4 result = vec4(old, 1.0);
    // With no way out of it, a compiler unrolls this loop, and needs no array.
    for (int i = 15; i >= 0; i--) result = matches(old, from[i]) ? to[i] : result;

    ivec2 size = textureSize(image, 0);
    int x = size.y > 1 ? 0 : size.x;
    while (x < size.x && !matches(old, texelFetch(image, ivec2(x, 0), 0))) x++;
    if (x == size.x) return result;
    float y = clamp(row, 0.0, float(size.y - 1));
    return mix(texelFetch(image, ivec2(x, floor(y)), 0), texelFetch(image, ivec2(x, ceil(y)), 0),
               fract(y));
}

vec4 shade(vec4 drawn, vec2 uv) {
#ifdef GR_TEXTURED // An image's colours are looked up as they are in its file, and tinted afterwards.
    vec4 swap = swapped(gr_sample(uv).rgb) * vec4(gr_tint.rgb, drawn.a);
#else
    vec4 swap = swapped(drawn.rgb) * vec4(1.0, 1.0, 1.0, drawn.a);
#endif
    return mix(drawn, swap, clamp(amount, 0.0, 1.0));
}

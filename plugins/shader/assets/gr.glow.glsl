// The last pass of gr_draw_bloom. A sampler is cheaper than gr_sample where the processor paints.
uniform vec3 gain;
uniform sampler2D bloom_wider_;

vec4 shade(vec4 drawn, vec2 uv) { return vec4(texture(bloom_wider_, uv).rgb * gain, 1.0); }

// The last pass of gr_draw_blur and gr_draw_bloom, which brings a small image back to full size.
uniform vec3 gain;

vec4 shade(vec4 drawn, vec2 uv) { return gr_sample(uv) * vec4(gain, 1.0); }

// The last pass of gr_draw_blur, which brings a small image back to full size.
vec4 shade(vec4 drawn, vec2 uv) { return drawn; }

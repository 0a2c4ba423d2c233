// The ready filters that take several passes. They use only what shader.h offers to any plugin.
#ifndef SHADER_PASSES_H
#define SHADER_PASSES_H

#include <graft/shader.h>

void passes_blur(const gr_blur *given, size_t size);
void passes_bloom(const gr_bloom *given, size_t size);

void passes_forget_textures(void);

#endif

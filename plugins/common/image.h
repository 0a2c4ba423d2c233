// Images: PNG and JPEG files as textures. Each is loaded when it is first asked for.
#ifndef COMMON_IMAGE_H
#define COMMON_IMAGE_H

#include "asset.h"

#include <graft/graft.h>

enum {
    IMAGE_SIDE_MAX = 8192,
    IMAGE_SMOOTH = 1 << 24,
    IMAGE_KEYED = 1 << 25,    ///< the colour in the low 24 bits is transparent
    IMAGE_ON_WHITE = 1 << 26, ///< a faint pixel takes the colour that it would have over white
};

typedef struct image {
    gr_texture texture; ///< none if the file is missing or broken, which has been logged
    int width, height;
} image;

/// Good until image_forget_all.
const image *image_get(const asset *file, unsigned options);

/// Whether it is not broken, and has that region.
static inline bool image_holds(const image *of, gr_region part) {
    return of->texture.bits && part.x >= 0 && part.y >= 0 && part.width > 0 && part.height > 0 &&
           part.width <= of->width - part.x && part.height <= of->height - part.y;
}

/// Draws a quad of the image. If that is broken or lacks the quad's source, draws a placeholder.
void image_draw(const image *from, gr_quad quad, gr_color tint);

void image_forget_all(void);

#endif

// Normal maps: NAME_n.png beside an image, which gr.light shades it by.
#ifndef COMMON_NORMAL_MAP_H
#define COMMON_NORMAL_MAP_H

#include "image.h"

#include <graft/light.h>

/// That of the image `of`, which was loaded from `file`. It has no texture if it is missing, broken
/// or of another size, which has been logged. Good until image_forget_all.
const image *normal_map_get(const asset *file, const image *of, bool smooth);

/// Null in a package that has no lights. Good until the callback returns.
static inline const gr_light_table *normal_map_lights(void) {
    return gr_service(GR_LIGHT_IF_USED, GR_LIGHT_VERSION, sizeof(gr_light_table));
}

#endif

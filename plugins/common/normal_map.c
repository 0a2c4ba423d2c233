#include "normal_map.h"

#include <stdio.h>
#include <string.h>

const image *normal_map_get(const asset *file, const image *of, bool smooth) {
    static const image none;
    if (!of->texture.bits) return &none;
    const char *ending = strrchr(file->name, '.');
    if (!ending || strpbrk(ending, "/\\")) ending = strchr(file->name, '\0');
    asset beside;
    beside.is_path = file->is_path;
    snprintf(beside.name, sizeof beside.name, "%.*s_n.png", (int)(ending - file->name), file->name);
    const image *found = image_get(&beside, smooth ? IMAGE_SMOOTH : 0);
    if (!found->texture.bits || (found->width == of->width && found->height == of->height))
        return found;
    asset_warn(&beside, "it is %d by %d pixels, and a normal map must be as its image is, %d by %d",
               found->width, found->height, of->width, of->height);
    return &none;
}

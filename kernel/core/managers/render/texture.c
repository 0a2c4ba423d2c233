#include "core/managers/render/texture.h"

static bool check_image(gr_image *image, problem *why) {
    if (image->width < 1 || image->height < 1 || image->width > TEXTURE_SIDE_MAX ||
        image->height > TEXTURE_SIDE_MAX)
        return fail(why, "the image is %d by %d, but each side must be from 1 to %d", image->width,
                    image->height, TEXTURE_SIDE_MAX);
    int row = image->width * (int)sizeof(gr_color);
    if (!image->pitch) image->pitch = row;
    return image->pitch >= row ||
           fail(why, "the pitch is %d bytes, but a row has %d", image->pitch, row);
}

gr_texture texture_create(texture_table *textures, painter *p, gr_image image, problem *why) {
    if (!check_image(&image, why)) return (gr_texture){0};
    painter_texture *pixels = p->create_texture(p, &image, why);
    if (!pixels) return (gr_texture){0};
    uint32_t slot = (uint32_t)textures->slots.count;
    if (textures->unused.count)
        slot = textures->unused.at[--textures->unused.count];
    else
        array_resize(&textures->slots, (size_t)slot + 1);
    if (!++textures->made) textures->made = 1;
    gr_texture handle = {(uint64_t)textures->made << 32 | slot};
    textures->slots.at[slot] =
        (texture_entry){handle.bits, {pixels, image.width, image.height, 0, image.crisp}};
    return handle;
}

bool texture_update(texture_table *textures, painter *p, gr_texture handle, int x, int y,
                    gr_image image, problem *why) {
    const draw_texture *texture = texture_find(textures, handle);
    if (!texture) return fail(why, "the texture is null, or has been destroyed");
    if (!check_image(&image, why)) return false;
    if (x < 0 || y < 0 || x > texture->width - image.width || y > texture->height - image.height)
        return fail(why, "the image is not inside the texture of %d by %d", texture->width,
                    texture->height);
    p->update_texture(p, texture->pixels, x, y, &image);
    return true;
}

void texture_destroy(texture_table *textures, gr_texture handle) {
    if (!texture_find(textures, handle)) return;
    *array_push(&textures->destroyed) = (uint32_t)handle.bits;
    textures->slots.at[(uint32_t)handle.bits].handle = 0;
}

void texture_sweep(texture_table *textures, painter *p) {
    while (textures->destroyed.count) {
        uint32_t slot = textures->destroyed.at[--textures->destroyed.count];
        p->destroy_texture(p, textures->slots.at[slot].texture.pixels);
        textures->slots.at[slot] = (texture_entry){0};
        *array_push(&textures->unused) = slot;
    }
}

void texture_table_free(texture_table *textures, painter *p) {
    for (size_t i = 0; i < textures->slots.count; i++)
        p->destroy_texture(p, textures->slots.at[i].texture.pixels);
    array_free(&textures->slots);
    array_free(&textures->unused);
    array_free(&textures->destroyed);
}

#include "managers/render_texture.h"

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

gr_texture texture_create(texture_table *textures, display *d, gr_image image, problem *why) {
    if (!check_image(&image, why)) return (gr_texture){0};
    display_texture *pixels = display_texture_create(d, &image, why);
    if (!pixels) return (gr_texture){0};
    uint32_t slot = (uint32_t)textures->slots.count;
    if (textures->unused.count)
        slot = textures->unused.at[--textures->unused.count];
    else
        array_resize(&textures->slots, (size_t)slot + 1);
    if (!++textures->made) textures->made = 1;
    gr_texture handle = {(uint64_t)textures->made << 32 | slot};
    textures->slots.at[slot] =
        (texture_slot){handle.bits, {pixels, image.width, image.height, (uint8_t)(slot + 1)}};
    return handle;
}

bool texture_update(texture_table *textures, display *d, gr_texture handle, int x, int y,
                    gr_image image, problem *why) {
    const draw_texture *texture = texture_find(textures, handle);
    if (!texture) return fail(why, "the texture is none, or has been destroyed");
    if (!check_image(&image, why)) return false;
    if (x < 0 || y < 0 || x > texture->width - image.width || y > texture->height - image.height)
        return fail(why, "the image does not lie inside the texture of %d by %d", texture->width,
                    texture->height);
    display_texture_update(d, texture->pixels, x, y, &image);
    return true;
}

void texture_destroy(texture_table *textures, gr_texture handle) {
    if (!texture_find(textures, handle)) return;
    *array_push(&textures->doomed) = (uint32_t)handle.bits;
    textures->slots.at[(uint32_t)handle.bits].handle = 0;
}

void texture_sweep(texture_table *textures) {
    while (textures->doomed.count) {
        uint32_t slot = textures->doomed.at[--textures->doomed.count];
        display_texture_destroy(textures->slots.at[slot].texture.pixels);
        textures->slots.at[slot] = (texture_slot){0};
        *array_push(&textures->unused) = slot;
    }
}

void texture_table_free(texture_table *textures) {
    for (size_t i = 0; i < textures->slots.count; i++)
        display_texture_destroy(textures->slots.at[i].texture.pixels);
    array_free(&textures->slots);
    array_free(&textures->unused);
    array_free(&textures->doomed);
}

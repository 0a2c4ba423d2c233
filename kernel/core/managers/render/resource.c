#include "core/managers/render/resource.h"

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

uint64_t resource_add(resource_table *table, resource made) {
    uint32_t slot = (uint32_t)table->slots.count;
    if (table->unused.count)
        slot = table->unused.at[--table->unused.count];
    else
        array_resize(&table->slots, (size_t)slot + 1);
    if (!++table->made) table->made = 1;
    made.handle = (uint64_t)table->made << 32 | slot;
    table->slots.at[slot] = made;
    return made.handle;
}

gr_texture resource_create_texture(resource_table *table, painter *p, gr_image image,
                                   problem *why) {
    if (!check_image(&image, why)) return (gr_texture){0};
    const draw_texture made = {p->create_texture(p, &image), image.width, image.height,
                               image.crisp};
    return (gr_texture){resource_add(table, (resource){.texture = made})};
}

bool resource_update_texture(resource_table *table, painter *p, gr_texture handle, int x, int y,
                             gr_image image, problem *why) {
    const resource *found = resource_find(table, handle.bits);
    if (!found) return fail(why, "the texture is null, or has been destroyed");
    const draw_texture *texture = &found->texture;
    if (!check_image(&image, why)) return false;
    if (x < 0 || y < 0 || x > texture->width - image.width || y > texture->height - image.height)
        return fail(why, "the image is not inside the texture of %d by %d", texture->width,
                    texture->height);
    p->update_texture(p, texture->pixels, x, y, &image);
    return true;
}

void resource_destroy(resource_table *table, uint64_t handle) {
    if (!resource_find(table, handle)) return;
    *array_push(&table->destroyed) = (uint32_t)handle;
    table->slots.at[(uint32_t)handle].handle = 0;
}

static void release(resource *held, painter *p) {
    p->destroy_texture(p, held->texture.pixels);
    p->destroy_shader(p, held->shader);
    *held = (resource){0};
}

void resource_sweep(resource_table *table, painter *p) {
    while (table->destroyed.count) {
        const uint32_t slot = table->destroyed.at[--table->destroyed.count];
        release(&table->slots.at[slot], p);
        *array_push(&table->unused) = slot;
    }
}

void resource_table_free(resource_table *table, painter *p) {
    for (size_t i = 0; i < table->slots.count; i++) release(&table->slots.at[i], p);
    array_free(&table->slots);
    array_free(&table->unused);
    array_free(&table->destroyed);
}

#include "atlas.h"

#include <math.h>
#include <stdlib.h>

enum {
    PAGE_SIDE = 1024,
    PACKED_MAX = 256, // A larger glyph has a texture to itself.
    SHELF_STEP = 4,
    // The rest are texels. An entry of the table counts as some too, since a space has none.
    ENTRY_COST = 32,
    KEPT_MAX = 12 << 20,
    PICTURE_MAX = 16 << 20,
    OVERDRAFT = 2 << 20,
};

typedef struct entry {
    uint64_t glyph; ///< with its shift and its font's number above it, and so never 0
    uint64_t style;
    atlas_glyph place;
    uint32_t picture; ///< the last that used it
} entry;

_Static_assert(sizeof(glyph_style) == sizeof(uint64_t), "a style is its own key");

// A row of a page, for glyphs of about one height.
typedef struct shelf {
    gr_texture page;
    int x, y;
} shelf;

static struct {
    entry *entries;
    size_t count, capacity; ///< the latter is a power of two
    gr_texture *textures;
    size_t texture_count;
    shelf shelves[PACKED_MAX / SHELF_STEP + 1];
    shelf unused; ///< the rest of the latest page
    uint32_t picture;
    int64_t held, used; ///< in all, and by this picture
} atlas;

void atlas_clear(void) {
    for (size_t i = 0; i < atlas.texture_count; i++) gr_texture_destroy(atlas.textures[i]);
    free(atlas.textures);
    free(atlas.entries);
    memset(&atlas, 0, sizeof atlas);
}

void atlas_begin_picture(void) {
    if (atlas.held > KEPT_MAX + atlas.used * 3 / 2) atlas_clear();
    atlas.picture++;
    atlas.used = 0;
}

float atlas_size_limit(void) {
    if (atlas.used < PICTURE_MAX) return INFINITY;
    int64_t halvings = (atlas.used - PICTURE_MAX) / OVERDRAFT;
    return (float)(256 >> (halvings < 5 ? halvings : 5));
}

static gr_texture add_texture(gr_image image) {
    gr_texture *grown = realloc(atlas.textures, (atlas.texture_count + 1) * sizeof *grown);
    if (!grown) return (gr_texture){0};
    atlas.textures = grown;
    atlas.held += (int64_t)image.width * image.height;
    return atlas.textures[atlas.texture_count++] = gr_texture_create(image);
}

static shelf *shelf_with_room(int width, int height) {
    const int steps = (height + SHELF_STEP - 1) / SHELF_STEP;
    shelf *row = &atlas.shelves[steps];
    if (row->page.bits && row->x + width <= PAGE_SIDE) return row;
    if (!atlas.unused.page.bits || atlas.unused.y + steps * SHELF_STEP > PAGE_SIDE)
        atlas.unused =
            (shelf){add_texture((gr_image){.width = PAGE_SIDE, .height = PAGE_SIDE}), 0, 0};
    *row = atlas.unused;
    atlas.unused.y += steps * SHELF_STEP;
    return row;
}

static atlas_glyph pack(const bitmap *painted) {
    const gr_image image = {
        .pixels = painted->pixels, .width = painted->width, .height = painted->height};
    atlas_glyph place = {.width = (uint16_t)image.width,
                         .height = (uint16_t)image.height,
                         .left = (int16_t)painted->left,
                         .top = (int16_t)painted->top};
    if (image.width > PACKED_MAX || image.height > PACKED_MAX) {
        place.texture = add_texture(image);
    } else if (image.pixels) {
        shelf *row = shelf_with_room(image.width, image.height);
        if (row->page.bits && gr_texture_update(row->page, row->x, row->y, image))
            place.texture = row->page;
        place.x = (uint16_t)row->x;
        place.y = (uint16_t)row->y;
        row->x += image.width;
    }
    return place;
}

static atlas_glyph paint(font *face, uint32_t glyph, int shift, glyph_style style) {
    gr_pause_watchdog();
    bitmap painted = bitmap_of_glyph(face, glyph, (bitmap_style){style.size, shift, style.hinted});
    if (style.layer != LAYER_FILL) {
        bitmap fill = painted;
        painted =
            bitmap_outline(&fill, (float)style.radius / 4, style.layer == LAYER_HOLLOW_OUTLINE);
        free(fill.pixels);
    }
    atlas_glyph place = pack(&painted);
    free(painted.pixels);
    gr_resume_watchdog();
    return place;
}

// The entry, or else the empty one where it belongs.
static inline entry *find(uint64_t glyph, uint64_t style) {
    const uint64_t odd = 0x9e3779b97f4a7c15u, mixed = glyph * odd + style;
    for (size_t at = (size_t)((mixed ^ mixed >> 32) * odd >> 32);; at++) {
        entry *found = &atlas.entries[at & (atlas.capacity - 1)];
        if ((found->glyph == glyph && found->style == style) || !found->glyph) return found;
    }
}

static bool grow(void) {
    const size_t former_capacity = atlas.capacity,
                 capacity = atlas.capacity ? 2 * atlas.capacity : 512;
    entry *former = atlas.entries, *grown = calloc(capacity, sizeof *grown);
    if (!grown) return false;
    atlas.entries = grown;
    atlas.capacity = capacity;
    for (size_t i = 0; i < former_capacity; i++)
        if (former[i].glyph) *find(former[i].glyph, former[i].style) = former[i];
    free(former);
    return true;
}

const atlas_glyph *atlas_get(font *face, uint32_t glyph, int shift, glyph_style style) {
    static const atlas_glyph none;
    if (2 * atlas.count >= atlas.capacity && !grow()) return &none;
    uint64_t glyph_key = (uint64_t)face->number << 40 | (uint64_t)shift << 32 | glyph, style_key;
    memcpy(&style_key, &style, sizeof style_key);
    entry *found = find(glyph_key, style_key);
    if (!found->glyph) {
        *found = (entry){glyph_key, style_key, paint(face, glyph, shift, style), atlas.picture - 1};
        atlas.count++;
        atlas.held += ENTRY_COST;
    }
    if (found->picture != atlas.picture) {
        found->picture = atlas.picture;
        atlas.used += found->place.width * found->place.height + ENTRY_COST;
    }
    return &found->place;
}

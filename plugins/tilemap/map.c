// Keeping maps, and looking things up in them.
#include "read.h"

#include "../common/shelf.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct map_block {
    struct map_block *next;
    double items[];
} map_block;

static shelf maps;

void *map_alloc(map *m, size_t count, size_t size) {
    map_block *made = shelf_alloc(1, sizeof *made + count * size);
    made->next = m->blocks;
    m->blocks = made;
    return made->items;
}

const char *map_keep_text(map *m, const char *text) {
    return memcpy(map_alloc(m, strlen(text) + 1, 1), text, strlen(text) + 1);
}

static bool release(const char *name, void *item) {
    (void)name;
    map *m = item;
    for (map_block *next; m->blocks; m->blocks = next) {
        next = m->blocks->next;
        free(m->blocks);
    }
    json_decref(m->documents);
    return true;
}

map *map_get(const asset *file) {
    bool is_new;
    map *m = shelf_obtain(&maps, file->name, file->is_path, sizeof *m, &is_new);
    if (!is_new) return m;
    flaw why = {0};
    m->file = *file;
    read_map(m, &why);
    m->loaded = !why.text[0];
    if (m->loaded) return m;
    if (!file->is_path) gr_warn("%s", why.text);
    release(NULL, m);
    *m = (map){.flaw = why, .file = *file, .grid = {.width = 32, .height = 32}};
    return m;
}

void map_forget_all(void) {
    shelf_sweep(&maps, release);
    image_forget_all();
}

const image *map_image_get(map_image *of, bool for_tint) {
    static const image none;
    if (!of->name) return &none;
    if (of->loaded[for_tint]) return of->loaded[for_tint];
    asset file = asset_named(of->name);
    file.is_path = of->is_path;
    return of->loaded[for_tint] = image_get(&file, of->options | (for_tint ? IMAGE_ON_WHITE : 0));
}

const property *property_named(properties all, const char *name) {
    for (int i = all.count; name && i--;)
        if (strcmp(all.at[i].name, name) == 0) return &all.at[i];
    return NULL;
}

tileset *map_tileset(const map *m, uint32_t gid) {
    for (int i = m->tileset_count; i--;)
        if (m->tilesets[i].first <= (gid & GR_TILE_NUMBER)) return &m->tilesets[i];
    return NULL;
}

static int compare_id(const void *id, const void *item) {
    uint32_t a = *(const uint32_t *)id, b = ((const tile *)item)->id;
    return (a > b) - (a < b);
}

tile *map_tile(const map *m, uint32_t gid) {
    const tileset *set = map_tileset(m, gid);
    if (!set) return NULL;
    uint32_t id = (gid & GR_TILE_NUMBER) - set->first;
    return bsearch(&id, set->tiles, (size_t)set->tile_count, sizeof *set->tiles, compare_id);
}

static bool has_path(const layer *l, const char *path, size_t length) {
    size_t own = strlen(l->name);
    if (own > length || memcmp(path + length - own, l->name, own) != 0) return false;
    return own == length || (path[length - own - 1] == '/' && l->group &&
                             has_path(l->group, path, length - own - 1));
}

const layer *map_layer(const map *m, const char *name) {
    const layer *l = m->layers;
    while (l && !has_path(l, name, strlen(name))) l = l->next;
    return l;
}

static int compare_number(const void *number, const void *item) {
    return *(const int *)number - (*(const thing *const *)item)->number;
}

const thing *map_thing(const map *m, int number) {
    const thing *const *found =
        number > 0 && m->things
            ? bsearch(&number, m->things, (size_t)m->thing_count, sizeof *m->things, compare_number)
            : NULL;
    return found ? *found : NULL;
}

static uint64_t mix_text(uint64_t digest, const char *text) {
    return XXH64(text, strlen(text) + 1, digest);
}

uint64_t thing_digest(const thing *t) {
    const float numbers[] = {t->pos.x, t->pos.y,           t->size.x,         t->size.y,
                             t->angle, t->layer->offset.x, t->layer->offset.y};
    uint64_t digest = XXH64(numbers, sizeof numbers, (uint64_t)t->tile << 32 | (uint32_t)t->number);
    digest = XXH64(t->points, (size_t)t->point_count * sizeof *t->points,
                   mix_text(mix_text(digest, t->name), t->class));
    for (int i = 0; i < t->properties.count; i++) {
        const property *p = &t->properties.at[i];
        digest = mix_text(digest, p->name);
        digest = p->value.kind == GR_KIND_TEXT ? mix_text(digest, p->value.as.text)
                                               : XXH64(&p->value.as.u, sizeof(uint64_t), digest);
    }
    return digest;
}

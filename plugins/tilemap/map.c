// Keeping maps, and looking things up in them.
#include "collider.h"
#include "grid.h"
#include "read.h"

#include "../common/normal_map.h"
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

static void load(map *m, const char *name, bool is_path) {
    flaw why = {0};
    asset file = asset_named(name);
    file.is_path = is_path;
    const map empty = {.file = file, .grid = {.width = 32, .height = 32}};
    *m = empty;
    gr_pause_watchdog();
    read_map(m, &why);
    gr_resume_watchdog();
    m->loaded = !why.text[0];
    if (m->loaded) return;
    if (!is_path) gr_warn("%s", why.text);
    release(NULL, m);
    *m = empty;
    m->flaw = why;
}

map *map_get(const char *name, bool is_path) {
    bool is_new;
    map *m = shelf_obtain(&maps, name, is_path, sizeof *m, &is_new);
    if (is_new) load(m, name, is_path);
    return m;
}

void map_read_again(map *m) {
    const asset file = m->file;
    release(NULL, m);
    load(m, file.name, file.is_path);
}

void map_forget_all(void) {
    gr_pause_watchdog();
    shelf_sweep(&maps, release);
    gr_resume_watchdog();
    project_forget_all();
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

gr_texture map_image_normals(map_image *of) {
    if (!of->normals) {
        asset file = asset_named(of->name);
        file.is_path = of->is_path;
        of->normals = normal_map_get(&file, map_image_get(of, false), of->options & IMAGE_SMOOTH);
    }
    return of->normals->texture;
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
    const int64_t a = *(const int64_t *)number, b = (*(const thing *const *)item)->number;
    return (a > b) - (a < b);
}

const thing *map_thing(const map *m, int64_t number) {
    const thing *const *found =
        number > 0 && m->things
            ? bsearch(&number, m->things, (size_t)m->thing_count, sizeof *m->things, compare_number)
            : NULL;
    return found ? *found : NULL;
}

static uint64_t mix_text(uint64_t digest, const char *text) {
    return XXH64(text, strlen(text) + 1, digest);
}

uint64_t name_digest(const char *name) { return name && *name ? mix_text(0, name) : 0; }

uint64_t value_digest(gr_value value, uint64_t seed) {
    return value.kind == GR_KIND_TEXT ? mix_text(seed, value.as.text)
                                      : XXH64(&value.as.u, sizeof(uint64_t), seed);
}

uint64_t part_digest(const world_part *part) {
    return mix_text(XXH64(&part->pos, sizeof part->pos, 0), part->file);
}

uint64_t thing_digest(const thing *t) {
    const float numbers[] = {t->pos.x, t->pos.y,           t->size.x,         t->size.y,
                             t->angle, t->layer->offset.x, t->layer->offset.y};
    uint64_t digest = XXH64(numbers, sizeof numbers, (uint64_t)t->tile << 32 | (uint32_t)t->number);
    digest = XXH64(t->points, (size_t)t->point_count * sizeof *t->points,
                   mix_text(mix_text(digest, t->name), t->class));
    for (int i = 0; i < t->properties.count; i++) {
        const property *p = &t->properties.at[i];
        if (p->origin == FROM_ITSELF) digest = value_digest(p->written, mix_text(digest, p->name));
    }
    return digest;
}

uint64_t thing_inherited_digest(const map *m, const thing *t) {
    const gr_vec2 place[] = {thing_centre(m, t), thing_size(m, t)};
    uint64_t digest = XXH64(place, sizeof place, t->is_shaped ? collider_digest(m, t) : 0);
    for (int i = 0; i < t->properties.count; i++) {
        const property *p = &t->properties.at[i];
        if (!p->is_replaced)
            digest = value_digest(p->other_form, value_digest(p->value, mix_text(digest, p->name)));
    }
    return digest;
}

// The names are in order, and null stands past the last.
bool type_exists(const char *name) {
    int low = 0, high = 1;
    while (gr_registered(GR_ROLE_TYPE, high)) high *= 2;
    while (low < high) {
        int middle = (low + high) / 2;
        const char *found = gr_registered(GR_ROLE_TYPE, middle);
        int order = found ? strcmp(name, found) : -1;
        if (order == 0) return true;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

bool thing_is_scenery(const thing *t) {
    return !*t->class || (t->is_scenery && !type_exists(t->class));
}

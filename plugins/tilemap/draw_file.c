// The script command map-image.
#include "draw.h"

#include "../common/shelf.h"

#include <SDL_image.h>

#include <errno.h>
#include <math.h>

enum { PIXELS_MAX = 1 << 28, SIDE_MAX = 32767 };

typedef struct portrait {
    map *map;
    span bounds;
} portrait;

// A map is its own only part.
static int count_parts(const map *m) { return m->is_world ? m->part_count : 1; }

static placed part_of(map *m, int index) {
    if (!m->is_world) return (placed){.map = m};
    return (placed){.map = map_get(m->parts[index].file, true), .pos = m->parts[index].pos};
}

static void draw_portrait(void *context) {
    const portrait *p = context;
    for (int i = 0; i < count_parts(p->map); i++) {
        placed part = part_of(p->map, i);
        part.pos = gr_sub(part.pos, p->bounds.min);
        draw_map(&part, (span){{0, 0}, gr_sub(p->bounds.max, p->bounds.min)});
    }
}

// As in Tiled, the picture grows by the farthest that any layer is shifted each way.
static span bounds_of(const map *m) {
    span cells = grid_span(&m->grid, m->box), all = cells;
    for (const layer *l = m->layers; l; l = l->next) {
        if (l->kind == LAYER_GROUP) continue;
        all.min = gr_xy(fminf(all.min.x, cells.min.x + floorf(l->offset.x)),
                        fminf(all.min.y, cells.min.y + floorf(l->offset.y)));
        all.max = gr_xy(fmaxf(all.max.x, cells.max.x + ceilf(l->offset.x)),
                        fmaxf(all.max.y, cells.max.y + ceilf(l->offset.y)));
    }
    return all;
}

static bool write_png(const char *path, gr_color *pixels, int width, int height) {
    IMG_Init(IMG_INIT_PNG); // If it fails, so does writing.
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width,
                                                              SDL_PIXELFORMAT_RGBA32);
    SDL_RWops *file = surface ? SDL_RWFromFile(path, "wb") : NULL;
    bool written = file && IMG_SavePNG_RW(surface, file, false) == 0;
    if (file && SDL_RWclose(file) != 0) written = false;
    SDL_FreeSurface(surface);
    return written;
}

static bool portray(const char *map_path, const char *out, flaw *why) {
    map *m = map_get(map_path, true);
    if (!m->loaded) return flawed(why, "%s", m->flaw.text);
    span bounds = count_parts(m) ? span_none : (span){0};
    for (int i = 0; i < count_parts(m); i++) {
        placed part = part_of(m, i);
        if (!part.map->loaded) return flawed(why, "%s", part.map->flaw.text);
        if (part.map->is_world)
            return flawed(why, "%s: a world cannot be a part of a world", part.map->file.name);
        bounds = span_join(bounds, span_moved(bounds_of(part.map), part.pos));
    }
    gr_vec2 size = gr_sub(bounds.max, bounds.min);
    if (!(size.x >= 1 && size.y >= 1 && size.x <= SIDE_MAX && size.y <= SIDE_MAX &&
          size.x * size.y <= (float)PIXELS_MAX))
        return flawed(
            why,
            "%s: its picture would be %.0f by %.0f pixels; the limits are %d a side and %d in all",
            map_path, size.x, size.y, SIDE_MAX, PIXELS_MAX);
    int width = (int)size.x, height = (int)size.y;
    portrait p = {m, bounds};
    gr_color *pixels = shelf_alloc((size_t)width * (size_t)height, sizeof *pixels);
    gr_draw_offscreen(pixels, width, height, draw_portrait, &p);
    errno = 0;
    bool written =
        write_png(out, pixels, width, height) ||
        flawed(why, "cannot write %s: %s", out, errno ? strerror(errno) : SDL_GetError());
    free(pixels);
    return written;
}

const char *draw_to_file(int count, const char *const *words) {
    static flaw why;
    why.text[0] = '\0';
    if (count != 3) return "write map-image MAP OUT.png";
    if (gr_repeating()) return NULL;
    map_forget_all(); // Nothing watches a file that is outside assets/.
    gr_pause_watchdog();
    bool written = portray(words[1], words[2], &why);
    gr_resume_watchdog();
    return written ? NULL : why.text;
}

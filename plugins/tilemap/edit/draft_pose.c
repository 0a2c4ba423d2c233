// From a game object's centre, size and angle back to what Tiled writes.
#include "draft.h"

#include "../../common/json_edit.h"
#include "../grid.h"

#include <stdio.h>
#include <stdlib.h>

enum { DECIMALS_MAX = 5 };

static void set_number(draft *d, const char *key, float number) {
    d->dialect->set(&d->lines, key, json_edit_number(number, true).text, false);
}

double draft_digits(double number, int digits) {
    char text[32];
    return snprintf(text, sizeof text, "%.*g", digits, number) > 0 ? strtod(text, NULL) : number;
}

// More digits would go at Tiled's next save, which would change the object's digest.
static float as_tiled(const draft *d, double number) {
    return (float)draft_digits(number, d->dialect->pose_digits);
}

// Adding zero makes -0 into 0.
static float rounded(const draft *d, double number, int decimals) {
    const double unit = pow(10, decimals);
    return as_tiled(d, round(number * unit) / unit) + 0.0f;
}

void draft_move(draft *d, gr_vec2 centre) {
    thing *t = &d->thing;
    const gr_vec2 was = t->pos, off = gr_sub(centre, thing_centre(d->map, t)),
                  across = grid_step(&d->map->grid, gr_xy(1024, 0)),
                  down = grid_step(&d->map->grid, gr_xy(0, 1024));
    const double area = ((double)across.x * down.y - (double)across.y * down.x) / 1024,
                 x = was.x + ((double)off.x * down.y - (double)off.y * down.x) / area,
                 y = was.y + ((double)off.y * across.x - (double)off.x * across.y) / area;
    if (!d->is_new && off.x == 0 && off.y == 0) return;
    // The fewest decimals that come nearest, so that the errors of floats stay out of the file.
    gr_vec2 best = was;
    float least = INFINITY;
    for (int decimals = 0; decimals <= DECIMALS_MAX; decimals++) {
        t->pos = gr_xy(off.x == 0 && down.x == 0 ? was.x : rounded(d, x, decimals),
                       off.y == 0 && across.y == 0 ? was.y : rounded(d, y, decimals));
        const float miss = gr_distance(centre, thing_centre(d->map, t));
        if (miss < least) least = miss, best = t->pos;
    }
    t->pos = best;
    if (d->is_new || best.x != was.x) set_number(d, "x", best.x);
    if (d->is_new || best.y != was.y) set_number(d, "y", best.y);
}

static bool stretch_polygon(draft *d, gr_vec2 size, flaw *why) {
    thing *t = &d->thing;
    const gr_vec2 was = thing_size(d->map, t);
    if (t->shape != GR_MAP_POLYGON || !t->is_shaped || was.x <= 0 || was.y <= 0)
        return flawed(why, "a line has no size in Tiled, nor has a polygon without `shapes`");
    for (int i = 0; i < t->point_count; i++)
        t->points[i] = gr_xy(rounded(d, (double)t->points[i].x * size.x / was.x, 4),
                             rounded(d, (double)t->points[i].y * size.y / was.y, 4));
    d->dialect->set_polygon(&d->lines, t->points, t->point_count);
    return true;
}

bool draft_resize(draft *d, gr_vec2 size, flaw *why) {
    thing *t = &d->thing;
    const gr_vec2 centre = thing_centre(d->map, t);
    if (size.x <= 0 || size.y <= 0) return flawed(why, "a size in Tiled must be above zero");
    if (t->shape == GR_MAP_POLYGON || t->shape == GR_MAP_POLYLINE) {
        if (!stretch_polygon(d, size, why)) return false;
    } else {
        t->size = gr_xy(as_tiled(d, size.x), as_tiled(d, size.y));
        d->dialect->make_rectangle(&d->lines);
        set_number(d, "width", t->size.x);
        set_number(d, "height", t->size.y);
    }
    draft_move(d, centre);
    return true;
}

void draft_turn(draft *d, float angle) {
    thing *t = &d->thing;
    const gr_vec2 centre = thing_centre(d->map, t);
    float degrees = 0;
    for (int decimals = 0; decimals <= DECIMALS_MAX; decimals++) {
        degrees = rounded(d, (double)angle / (GR_PI / 180), decimals);
        t->angle = degrees * (GR_PI / 180);
        if (fabsf(t->angle - angle) <= 5e-7f) break;
    }
    set_number(d, "rotation", degrees);
    if (!t->is_turned && !(t->is_shaped && angle != 0))
        t->is_turned = draft_set(d, PROPERTY_TURNED, gr_value_bool(true), &(flaw){0});
    draft_move(d, centre);
}

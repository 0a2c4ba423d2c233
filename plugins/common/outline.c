#include "outline.h"

#include <graft/math.h>

#include <math.h>

enum { FEWEST_SIDES = 8, MOST_SIDES = OUTLINE_MAX - GR_POLYGON_MAX };

// A multiple of four, so that an upright circle or capsule reaches each side of its box.
static int sides_of_circle(float radius, float tolerance) {
    const float needed = GR_PI * gr_sqrt(radius / (2 * tolerance));
    return needed < MOST_SIDES ? 4 * (int)ceilf(gr_max(needed, FEWEST_SIDES) / 4) : MOST_SIDES;
}

static gr_vec2 normal_of(gr_vec2 from, gr_vec2 to) {
    return gr_normalize(gr_xy(to.y - from.y, from.x - to.x));
}

// `start` is from the centre to the first point.
static void add_arc(outline *made, gr_vec2 centre, gr_vec2 start, float step, int count) {
    for (int i = 0; i < count && made->count < OUTLINE_MAX; i++)
        made->points[made->count++] = gr_add(centre, gr_rotate(start, step * (float)i));
}

static void add_corner(outline *made, const gr_hull *hull, int index, int sides) {
    const gr_vec2 at = hull->points[index],
                  in = normal_of(hull->points[(index + hull->count - 1) % hull->count], at),
                  out = normal_of(at, hull->points[(index + 1) % hull->count]);
    const float turn = gr_atan2(fabsf(in.x * out.y - in.y * out.x), gr_dot(in, out));
    const float share = turn / (2 * GR_PI) * (float)sides + 0.01f;
    const int steps = share >= 1 ? (int)share : 1;
    add_arc(made, at, gr_mul(in, hull->radius), turn / (float)steps, steps + 1);
}

outline outline_of(const gr_hull *hull, float tolerance) {
    outline made = {0};
    if (!(hull->radius > 0)) {
        for (; made.count < hull->count; made.count++)
            made.points[made.count] = hull->points[made.count];
        return made;
    }
    const int sides = sides_of_circle(hull->radius, tolerance);
    if (hull->count == 1)
        add_arc(&made, hull->points[0], gr_xy(hull->radius, 0), 2 * GR_PI / (float)sides, sides);
    else
        for (int i = 0; i < hull->count; i++) add_corner(&made, hull, i, sides);
    return made;
}
